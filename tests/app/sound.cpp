// What reaches a back end's speakers. desktop.py and browser.py listen to them.
#include <medley/app/sound/sound.hpp>
#include <medley/app/sound/wav.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <string>

namespace {

namespace app = medley::app;
using app::detail::wav;
using u16 = std::uint16_t;
using i16 = std::int16_t;

template <class... Numbers>
std::string bytes(Numbers... numbers) {
    return (std::string(reinterpret_cast<const char*>(&numbers), sizeof numbers) + ...);
}

std::string chunk(const char* name, const std::string& body) {
    return name + bytes(static_cast<std::uint32_t>(body.size())) + body;
}

std::string stereo(int coding, int bits, const std::string& more = "") {
    return chunk("fmt ",
                 bytes(u16(coding), u16{2}, 8000, 2000 * bits, u16(bits / 4), u16(bits)) + more);
}

std::string riff(const std::string& chunks) { return chunk("RIFF", "WAVE" + chunks); }

std::string levels() { return bytes(i16{16'383}, i16{-32'767}, i16{32'767}, i16{0}); }
std::string plainest() { return riff(stereo(1, 16) + chunk("data", levels())); }

} // namespace

TEST_CASE("each way to write a WAV gives the same plain one") {
    const std::string format = stereo(1, 16), data = chunk("data", levels());
    const std::string floats = chunk("data", bytes(0.5F, -1.F, 7.F, NAN));
    const std::string zero(1, '\0');
    std::string files[] = {
        plainest(),
        riff(stereo(3, 32) + chunk("fact", bytes(2)) + floats),
        riff(stereo(3, 64) + chunk("data", bytes(0.5, -1e300, 1.0, 0.0))),
        riff(stereo(0xFFFE, 32, bytes(u16{22}, u16{32}, 3, 3, 0, 0, 0)) + floats),
        riff(chunk("bext", "odd") + zero + format + chunk("note", "unpadded!") + data),
        riff(data + format + chunk("LIST", "cut short").substr(0, 12)),
        "RIFF" + bytes(-1) + "WAVE" + format + "data" + bytes(-1) + levels() + "x",
        "RIFF" + bytes(36) + "WAVE" + format + "data" + bytes(0) + levels(),
        "RIFF" + bytes(52) + "WAVE" + format + data, // It has counted its own header.
        "RF64" + bytes(-1) + "WAVE" + chunk("ds64", bytes(0LL, 8LL, 2LL, 0)) + format + "data" +
            bytes(-1) + levels() + chunk("LIST", "tags"),
    };
    for (std::string& file : files) {
        app::detail::make_plain_if_wav(file);
        CHECK(file == plainest());
    }
}

TEST_CASE("a WAV that is cut short, makes no sense or is compressed is told apart") {
    const std::string whole = plainest();
    for (std::size_t length = 12; length < whole.size(); ++length)
        CHECK(wav(std::string_view(whole).substr(0, length)).judge() == wav::verdict::broken);
    CHECK(wav(riff(stereo(17, 4) + chunk("data", "..."))).judge() == wav::verdict::compressed);
    CHECK(wav("OggS").judge() == wav::verdict::other_format);

    for (std::size_t at = 0; at < 44; ++at) {
        for (const char byte : {'\0', '\3', '\x7F', '\xFF'}) {
            std::string file = whole;
            file[at] = byte;
            app::detail::make_plain_if_wav(file);
            CHECK(file.size() <= whole.size());
        }
    }
}

TEST_CASE("of a crowd of sounds in one frame, the last 32 are started") {
    const app::sound hum = app::make_sound("crowd", 0.01F, [](float t) { return t; });
    for (int number = 1; number <= 50; ++number)
        app::play(hum, {.volume = static_cast<float>(number) / 64});
    const auto& desk = app::detail::desk;
    REQUIRE(desk.cue_count == 32);
    CHECK(desk.cues[0].how.volume * 64 == 19);
    CHECK(desk.cues[31].how.volume * 64 == 50);
}
