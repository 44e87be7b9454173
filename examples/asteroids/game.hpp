// The rules: who hits whom, stages, lives and the score. Entities live in plain vectors.
#pragma once

#include "entities.hpp"

#include <string>
#include <vector>

struct Game {
    Scene scene;
    int stage = 0;
    int lives = 3;
    medley::timer next_ship{0}, next_stage{0}, next_ufo{8}, next_beat{1};
    bool is_low_beat = false;

    std::vector<Ship> ships{}; // one, or none while it is dead
    std::vector<Rock> rocks{};
    std::vector<Ufo> ufos{};
    std::vector<Bullet> bullets{}, alien_bullets{};
    std::vector<Explosion> explosions{};
    std::vector<Debris> debris{};

    explicit Game(rng random) : scene{.controls = {}, .random = random} {}

    bool over() const { return lives == 0 && ships.empty(); }

    void for_each_list(auto visit) {
        visit(debris);
        visit(explosions);
        visit(rocks);
        visit(ufos);
        visit(bullets);
        visit(alien_bullets);
        visit(ships);
    }

    void collide(auto& these, auto& those) {
        for (auto& one : these) {
            for (auto& other : those) {
                if (one.broken || other.broken) continue;
                if (distance(one.at, other.at) >= one.radius + other.radius) continue;
                one.hit(scene);
                other.hit(scene);
            }
        }
    }

    void update(float dt) {
        if (over() && scene.controls.pressed(key::enter)) *this = Game(scene.random);
#ifndef __EMSCRIPTEN__ // in a browser, Escape leaves the full screen
        if (scene.controls.pressed(key::escape)) app::quit();
#endif
        beat_heart(dt);
        send_in_newcomers(dt);
        for (const Ship& ship : ships) scene.ship_at = ship.at;

        for_each_list([&](auto& list) {
            for (auto& entity : list) entity.update(scene, dt);
        });
        collide(bullets, rocks);
        collide(bullets, ufos);
        collide(ships, rocks);
        collide(ships, ufos);
        collide(ships, alien_bullets);
        for_each_list([](auto& list) {
            std::erase_if(list, [](const auto& entity) { return !entity.alive(medley::all_of); });
        });
        add_what_was_left();
    }

    void draw(app::canvas& canvas) {
        rng sky; // the same seed, so the same stars, in every frame
        for (int star = 0; star < 120; ++star) {
            const vec2 at = point_in(sky, screen);
            const float size = sky.between(1, 2.2F);
            canvas.rectangle({at.x, at.y, size, size}, {.color = {90, 100, 150}, .layer = -2});
        }
        for_each_list([&](const auto& list) {
            for (const auto& entity : list) entity.draw(canvas);
        });
        draw_status(canvas);
    }

    void draw_status(app::canvas& canvas) const {
        using app::align;
        canvas.text(std::to_string(scene.score), {.at = {24, 20}, .size = 40});
        for (int life = 0; life < lives; ++life) {
            Ship spare;
            spare.at = {36 + 32 * static_cast<float>(life), 86};
            spare.shield.stop();
            spare.draw(canvas);
        }
        canvas.text("STAGE " + std::to_string(stage),
                    {.at = {screen.x - 24, 24}, .align = align::right});
        if (over())
            canvas.text("GAME OVER",
                        {.at = {screen.x / 2, 260}, .size = 80, .align = align::center});
        if (over() || scene.score == 0) {
            canvas.text(over() ? "Enter plays again"
                               : "Left and Right turn, Up thrusts, Space fires",
                        {.at = {screen.x / 2, 420}, .align = align::center});
        }
    }

    /// Two notes, which quicken as the rocks run out.
    void beat_heart(float dt) {
        if (ships.empty() || !next_beat.tick(dt)) return;
        int mass = 0;
        for (const Rock& rock : rocks) mass += rock.size * rock.size;
        next_beat.restart(std::min(0.3F + 0.02F * static_cast<float>(mass), 1.F));
        is_low_beat = !is_low_beat;
        app::play(sfx::beat, {.volume = 0.3F, .pitch = is_low_beat ? 0.9F : 1});
    }

    void send_in_newcomers(float dt) {
        if (ships.empty() && lives > 0 && next_ship.tick(dt)) {
            next_ship.restart(1.5F);
            --lives;
            ships.emplace_back();
        }
        if (rocks.empty() && next_stage.tick(dt)) {
            next_stage.restart(1.5F);
            ++stage;
            const vec2 keep_clear = ships.empty() ? screen / 2.F : ships.front().at;
            for (int i = 0; i < 3 + stage; ++i)
                scene.fragments.push_back({keep_clear + any_way(scene.random, 260, 320), 3});
        }
        if (ufos.empty() && next_ufo.tick(dt)) {
            next_ufo.restart(scene.random.between(8.F, 14.F));
            ufos.emplace_back(scene.random);
        }
    }

    void add_what_was_left() {
        const float pace = 0.85F + 0.15F * static_cast<float>(stage);
        for (const Fragment& fragment : scene.fragments)
            rocks.emplace_back(fragment, pace, scene.random);
        for (const Shot& shot : scene.shots)
            (shot.team == Team::player ? bullets : alien_bullets).emplace_back(shot);
        for (const Blast& blast : scene.blasts) {
            explosions.emplace_back(blast);
            for (int i = 0; i < 12; ++i) debris.emplace_back(blast, scene.random);
        }
        scene.fragments.clear();
        scene.shots.clear();
        scene.blasts.clear();
    }
};
