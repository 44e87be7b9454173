// Plays what the game has asked for through SFML. A game that asks for nothing opens no device.
#pragma once

#include <medley/app/desktop/sfml_errors.hpp>
#include <medley/app/files/asset.hpp>
#include <medley/app/sound/sound.hpp>
#include <medley/app/sound/wav.hpp>

#include <SFML/Audio.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace medley::app::detail {

class speakers {
public:
    speakers() = default;
    speakers(const speakers&) = delete;
    speakers& operator=(const speakers&) = delete;
    ~speakers() { stop_music(); }

    void take_cues() {
        const tables_lock lock;
        const std::size_t count = std::exchange(desk.cue_count, 0);
        if (count == 0 && desk.music.what == nullptr && !has_device_) return;
        if (!has_device()) {
            for (std::size_t i = 0; i < count; ++i) check_unheard(*desk.cues[i].what);
            if (desk.music.what != nullptr) check_unheard(*desk.music.what);
            return;
        }
        for (std::size_t i = 0; i < count; ++i) start(desk.cues[i]);

        const bool is_new = std::exchange(music_changes_, desk.music_changes) != desk.music_changes;
        if (is_new) choose_music(desk.music.what);
        if (music_ == nullptr) return;
        set(*music_, {desk.music.how.volume * desk.music_volume, desk.music.how.pitch});
        if (is_new) music_->play();
    }

private:
    struct voice {
        std::optional<sf::Sound> sound;
        std::size_t started = 0;
    };

    // SFML has no call that tells, and with no device SFML 2 would keep a core busy with the music.
    bool has_device() {
        if (!has_device_) {
            const sfml_errors errors;
            device_.emplace();
            has_device_ = !errors.mention("audio device") && !errors.mention("audio context");
            if (!*has_device_) {
                device_.reset();
                complain("there is no sound device, so the game is silent");
            }
        }
        return *has_device_;
    }

    static asset read(const recording& what) {
        asset file(what.name);
        make_plain_if_wav(file.bytes);
        return file;
    }

    /// A broken file is reported on a machine with no device too.
    static void check_unheard(recording& what) {
        if (std::exchange(what.was_checked_unheard, true) || !what.samples.empty()) return;
        const sfml_errors unprinted;
        const asset file = read(what);
        if (!sf::InputSoundFile().openFromMemory(file.bytes.data(), file.bytes.size()))
            complain_of_sound(file);
    }

    static void set(sf::SoundSource& source, const play_options& how) {
        source.setVolume(100 * how.volume);
        source.setPitch(how.pitch);
    }

    static void loop(auto& source) {
#if SFML_VERSION_MAJOR >= 3
        source.setLooping(true);
#else
        source.setLoop(true);
#endif
    }

    static bool fill(sf::SoundBuffer& buffer, const recording& made) {
#if SFML_VERSION_MAJOR >= 3
        return buffer.loadFromSamples(made.samples.data(), made.samples.size(), 1,
                                      samples_per_second, {sf::SoundChannel::Mono});
#else
        return buffer.loadFromSamples(made.samples.data(), made.samples.size(), 1,
                                      samples_per_second);
#endif
    }

    /// Null if there is nothing to hear.
    const sf::SoundBuffer* buffer_for(recording& what) {
        const auto [entry, is_new] = buffers_.try_emplace(&what);
        sf::SoundBuffer& buffer = entry->second;
        if (std::exchange(what.has_new_samples, false) || is_new) {
            const sfml_errors unprinted;
            if (!what.samples.empty()) return fill(buffer, what) ? &buffer : nullptr;
            const asset file = read(what);
            if (!buffer.loadFromMemory(file.bytes.data(), file.bytes.size()))
                complain_of_sound(file);
        }
        return buffer.getDuration() > sf::Time::Zero ? &buffer : nullptr;
    }

    void start(const cue& next) {
        const sf::SoundBuffer* const buffer = buffer_for(*next.what);
        if (buffer == nullptr) return;
        voice* chosen = voices_;
        for (voice& each : voices_) {
            if (each.sound && each.sound->getStatus() == sf::SoundSource::Status::Stopped)
                each.started = 0;
            if (each.started < chosen->started) chosen = &each;
        }
        chosen->started = ++starts_;
        set(chosen->sound.emplace(*buffer), next.how);
        chosen->sound->play();
    }

    /// A file is decoded as it plays, since a whole track would stall the game.
    void choose_music(recording* track) {
        music_ = nullptr;
        streamed_.reset();
        made_music_.reset();
        if (track == nullptr) return;
        if (!track->samples.empty()) {
            const sf::SoundBuffer* const buffer = buffer_for(*track);
            if (buffer == nullptr) return;
            loop(made_music_.emplace(*buffer));
            music_ = &*made_music_;
            return;
        }
        const asset& file = music_file_.emplace(read(*track));
        const sfml_errors unprinted;
        loop(streamed_.emplace());
        if (streamed_->openFromMemory(file.bytes.data(), file.bytes.size()))
            music_ = &*streamed_;
        else
            complain_of_sound(file);
    }

    // SFML keeps the device open for as long as any sound exists.
    std::optional<sf::Music> device_;
    std::optional<bool> has_device_; // Unknown until the first sound.

    std::map<const recording*, sf::SoundBuffer> buffers_;
    voice voices_[most_voices];
    std::size_t starts_ = 0;

    std::optional<asset> music_file_;
    std::optional<sf::Music> streamed_;
    std::optional<sf::Sound> made_music_;
    sf::SoundSource* music_ = nullptr;
    unsigned music_changes_ = 0;
};

} // namespace medley::app::detail
