// The back ends decode sounds, but each refuses some WAVs that audio editors write: SFML 2 those
// with floats, an odd chunk or no length, and Chromium those with doubles. So both are given the
// same samples under the plainest header.
#pragma once

#include <medley/app/files/asset.hpp>
#include <medley/support/nan.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace medley::app::detail {

class wav {
public:
    enum class verdict { other_format, broken, compressed, playable };

    /// `file` must outlive it.
    explicit wav(std::string_view file) : file_(file) {
        is_wav_ = file.size() >= 12 && file.substr(8, 4) == "WAVE" &&
                  (file.starts_with("RIFF") || file.starts_with("RF64"));
        if (is_wav_) find_chunks();
    }

    [[nodiscard]] verdict judge() const {
        if (!is_wav_) return verdict::other_format;
        if (!has_samples_ || format_.size() < 16 || channels() == 0 || rate() == 0)
            return verdict::broken;
        const std::size_t width = sample_bytes();
        const bool is_known = (coding() == whole_numbers && width >= 1 && width <= 4) ||
                              (coding() == floats && (width == 4 || width == 8));
        return is_known ? verdict::playable : verdict::compressed;
    }

    /// Of one that is playable. Floats become 16-bit numbers.
    [[nodiscard]] std::string plain() const {
        const std::size_t count = samples_.size() / (sample_bytes() * channels()) * channels();
        const std::size_t width = coding() == floats ? 2 : sample_bytes();
        std::string out;
        const auto put = [&](std::size_t number, std::size_t bytes) {
            for (std::size_t i = 0; i < bytes; ++i) out += static_cast<char>(number >> 8 * i);
        };
        out += "RIFF";
        put(36 + count * width, 4);
        out += "WAVEfmt ";
        put(16, 4);
        put(whole_numbers, 2);
        put(channels(), 2);
        put(rate(), 4);
        put(rate() * channels() * width, 4);
        put(channels() * width, 2);
        put(8 * width, 2);
        out += "data";
        put(count * width, 4);
        if (coding() != floats) return out.append(samples_.data(), count * width);

        const std::size_t header = out.size(), stride = sample_bytes();
        out.resize(header + count * width);
        char* const levels = out.data() + header;
        const char* const first = samples_.data();
        for (std::size_t i = 0; i < count; ++i) {
            const std::int16_t level = level_of(first + i * stride, stride);
            std::memcpy(levels + 2 * i, &level, 2);
        }
        return out;
    }

private:
    static constexpr std::size_t whole_numbers = 1, floats = 3, extensible = 0xFFFE;

    static std::size_t number_in(std::string_view bytes, std::size_t at, std::size_t width) {
        std::size_t number = 0;
        for (std::size_t i = at + width; i-- > at && i < bytes.size();)
            number = 256 * number + static_cast<unsigned char>(bytes[i]);
        return number;
    }

    /// A float may go past full level.
    static std::int16_t level_of(const char* bytes, std::size_t width) {
        float narrow = 0;
        double wide = 0;
        std::memcpy(width == 4 ? static_cast<void*>(&narrow) : &wide, bytes, width);
        if (width == 4) wide = static_cast<double>(narrow);
        if (medley::detail::is_nan(wide)) return 0;
        return static_cast<std::int16_t>(32'767 * (wide > 1 ? 1 : wide < -1 ? -1 : wide));
    }

    void find_chunks() {
        std::size_t length_in_rf64 = 0;
        for (std::size_t at = 12; at + 8 <= file_.size();) {
            const std::string_view name = file_.substr(at, 4), rest = file_.substr(at + 8);
            std::size_t length = number_in(file_, at + 4, 4);
            if (name == "data" && is_left_open(length, at + 8))
                length = length_in_rf64 != 0 ? length_in_rf64 : rest.size();
            if (length > rest.size()) return;

            const std::string_view body = rest.substr(0, length);
            if (name == "ds64") length_in_rf64 = number_in(body, 8, 4);
            if (name == "fmt ") format_ = body;
            if (name == "data") {
                samples_ = body;
                has_samples_ = true;
            }
            // A zero follows an odd length, though some writers forget it.
            const bool is_padded = length % 2 == 1 && length < rest.size() && rest[length] == 0;
            at += 8 + length + (is_padded ? 1 : 0);
        }
    }

    /// A program that writes to a pipe cannot go back to give the lengths. It leaves them huge, or
    /// as they were before the first sample.
    [[nodiscard]] bool is_left_open(std::size_t length, std::size_t start) const {
        return length >= 0x7FFF'0000 || (length == 0 && number_in(file_, 4, 4) <= start);
    }

    [[nodiscard]] std::size_t coding() const {
        const std::size_t tag = number_in(format_, 0, 2);
        return tag == extensible ? number_in(format_, 24, 2) : tag;
    }
    [[nodiscard]] std::size_t channels() const { return number_in(format_, 2, 2); }
    [[nodiscard]] std::size_t rate() const { return number_in(format_, 4, 4); }
    [[nodiscard]] std::size_t sample_bytes() const { return (number_in(format_, 14, 2) + 7) / 8; }

    std::string_view file_, format_, samples_;
    bool is_wav_ = false, has_samples_ = false;
};

/// Leaves a file of any other format as it is.
inline void make_plain_if_wav(std::string& file) {
    if (const wav parts(file); parts.judge() == wav::verdict::playable) file = parts.plain();
}

/// For a file that a back end has refused. Only some of them read a compressed WAV.
inline void complain_of_sound(const asset& file) {
    if (wav(file.bytes).judge() == wav::verdict::compressed)
        complain(file.path + " is a compressed WAV. Export it as PCM, or as Ogg Vorbis");
    else
        file.complain_of_contents("a sound");
}

} // namespace medley::app::detail
