// All the game's sound: one system, which hears the events that the others send.
#pragma once

#include "resources.hpp"

#include <cmath>

/// Eight seconds of a kick drum, a bass and an arpeggio, over four chords.
inline float drive(float t) {
    constexpr int roots[] = {0, -4, 3, -2}, chords[2][4] = {{0, 3, 7, 12}, {0, 4, 7, 12}};
    const int sixteenth = static_cast<int>(t * 8), bar = sixteenth / 16 % 4;
    const auto note = [&](int semitones, float length) {
        const float age = std::fmod(t, length);
        const float hertz = 55 * std::exp2(static_cast<float>(roots[bar] + semitones) / 12);
        return buzz(age * hertz) * (1 - age / length);
    };
    const float since_kick = std::fmod(t, 0.5F);
    const float kick = std::sin(45 * (1 - std::exp(-20 * since_kick))) * std::exp(-9 * since_kick);
    return 0.5F * kick + 0.3F * note(sixteenth % 4 < 2 ? 0 : 12, 0.25F) +
           0.12F * note(36 + chords[bar == 0 ? 0 : 1][sixteenth % 4], 0.125F);
}

struct Sounds {
    app::sound shot = zap("shot", 0.07F, 900, 300), tick = zap("tick", 0.04F, 240, 160);
    app::sound shield = zap("shield", 0.6F, 200, 1400), defeat = zap("defeat", 1.4F, 400, 30);
    app::sound burst = boom("burst", 0.6F), music = app::make_sound("drive", 8, drive);

    void on(const NewGame&) const { app::play_music(music, {.volume = 0.4F}); }
    void on(const Shot&) const { app::play(shot, {.volume = 0.07F}); }
    void on(const Scare&) const { app::play(shield, {.volume = 0.25F}); }

    void on(const Blast& blast) const {
        if (blast.power < 1)
            app::play(tick, {.volume = 0.1F});
        else
            app::play(burst, {.volume = 0.2F * blast.power, .pitch = 1.5F / blast.power});
    }

    void on(const PlayerDied&) const {
        app::stop_music();
        app::play(defeat, {.volume = 0.3F});
    }
};
