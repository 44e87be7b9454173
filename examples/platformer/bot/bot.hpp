// A player that knows no level by heart. It imagines some moves, and makes the one that ends
// nearest the beacon, so it also tells whether a level of your own can be finished.
#pragma once

#include "../../support/options.hpp"
#include "route.hpp"

#include <cstdio>
#include <vector>

inline app::controls& controls_of(Game& game) { return medley::get<app::controls>(game.world); }

class Bot {
public:
    void play(const Game& game, app::controls& keys) {
        const World& world = game.world;
        if (medley::find<Title>(world) != nullptr) keys.tap(app::key::enter);
        if (const int level = medley::get<Progress>(world).level; level != level_) {
            level_ = level;
            route_ = Route(medley::get<tilemap>(world));
            dice_ = medley::get<medley::rng>(world);
        }

        const Hero* hero = medley::first<Hero>(world);
        if (hero == nullptr || medley::find<Playing>(world) == nullptr) {
            plan_ = {};
        } else if (step_ >= plan_.path.size() ||
                   distance(plan_.path[step_], medley::get<Position>(*hero)) > 6) {
            plan_ = best_plan(world, *hero);
            step_ = 0;
        }
        keys.hold(app::key::left, plan_.move.push(step_) < 0);
        keys.hold(app::key::right, plan_.move.push(step_) > 0);
        if (step_ == 0) keys.hold(app::key::space, false); // so that a jump is a new press
        keys.hold(app::key::space, step_ < plan_.move.jump);
        ++step_;
    }

    /// Prints the outcome. False if a game of that length should have come further.
    bool report(const Game& game, float seconds) const {
        const auto& progress = medley::get<Progress>(game.world);
        const bool finished = medley::find<Ending>(game.world) != nullptr;
        std::printf("level: %d\ncoins: %d\ndeaths: %d\nseconds: %.0f\nfinished: %s\n", level_ + 1,
                    progress.coins, progress.deaths, static_cast<double>(progress.seconds),
                    finished ? "yes" : "no");
        return example::expect(progress.coins > 0 || seconds < 10, "a coin") &&
               example::expect(finished || seconds < 400, "the ending");
    }

private:
    static constexpr float dt = 1 / 60.F;

    /// The keys to hold, with times in steps.
    struct Move {
        float side = 0;
        std::size_t from = 0, until = 0, jump = 0;
        float push(std::size_t step) const { return step >= from && step < until ? side : 0; }
    };

    struct Plan {
        Move move;
        std::vector<vec2> path;
        float cost = 1e9F;
    };

    Plan best_plan(const World& world, const Hero& hero) {
        std::vector<Move> moves{{0, 0, 8}, {0, 0, 0, 99}};
        for (const float side : {-1.F, 1.F}) {
            moves.insert(moves.end(), {{side, 0, 8},
                                       {side, 0, 24},
                                       {side, 0, 48},
                                       {side, 0, 99, 8},
                                       {side, 0, 16, 99},
                                       {side, 0, 28, 99},
                                       {side, 0, 99, 99},
                                       {side, 14, 99, 99}});
        }
        // Chance keeps it from failing the same way twice, and has more say when it is stuck.
        if (distance(medley::get<Position>(hero), last_spot_) > 64) {
            last_spot_ = medley::get<Position>(hero);
            plans_there_ = 0;
        }
        const float whim = ++plans_there_ < 60 ? 8.F : 150.F;
        Plan best;
        for (const Move& move : moves) {
            if (move.jump > 0 && !hero.on_floor && move.until < 99) continue;
            Plan plan = imagine(world, hero, move);
            plan.cost += dice_.between(0.F, whim);
            if (plan.cost < best.cost) best = plan;
        }
        return best;
    }

    /// Follows a move until it lands, by a rough copy of the hero's rules.
    Plan imagine(const World& world, const Hero& hero, Move move) const {
        const auto& tuning = medley::get<JumpTuning>(world);
        const auto& map = medley::get<tilemap>(world);
        Position p = hero;
        Velocity v = hero;
        std::vector<Lift> lifts;
        medley::each<Lift>(world, [&](const Lift& lift) { lifts.push_back(lift); });
        std::vector<Threat> threats;
        medley::each<Harmful>(world,
                              [&](const Position& at, const Body& body, const Velocity* way) {
                                  if (distance(at, p) < 160)
                                      threats.push_back({body.bounds(at), way ? *way : Velocity{}});
                              });

        Plan plan{move, {}};
        if (move.jump > 0 && hero.on_floor) v.y = -tuning.speed;
        for (std::size_t step = 0; step < 120; ++step) {
            plan.path.push_back(p);
            v.x +=
                std::clamp(move.push(step) * hero.top_speed - v.x, -hero.grip * dt, hero.grip * dt);
            if (step > 0 && step == move.jump && v.y < 0) v.y *= tuning.cut;
            Falls{}.update(v, tuning, dt);

            const medley::motion m =
                medley::slide<Solid, medley::without<Shuttles>>(world, hero.bounds(p), v * dt);
            p = {{m.box.x + m.box.w / 2, m.box.y + m.box.h}};
            const bool landed = ride(lifts, p, v) || m.floor;
            if (landed || m.ceiling) v.y = 0;
            if (m.left || m.right) v.x = 0;
            map.each('b', box{p.x - 4, p.y - 7, 8, 1}, [&](box) { v.y = -tuning.spring_speed; });

            if (is_hurt(map, threats, p)) {
                plan.cost = 1e8F - 100 * static_cast<float>(step); // later is better
                return plan;
            }
            if (landed && v.y == 0 && step + 1 >= (move.jump > 0 ? 2 : move.until)) {
                // It must have room to stop, and a moment to think again.
                const Position rest{{p.x + v.x / 18, p.y}};
                const box toes{rest.x - 2, p.y - 2, 4, 1};
                bool is_safe = !m.floor || medley::slide<Solid>(world, toes, {0, 4}).floor;
                for (int n = 0; n < 8; ++n) is_safe = is_safe && !is_hurt(map, threats, rest);
                plan.cost =
                    route_.left_from(p) + 0.9F * static_cast<float>(step) + (is_safe ? 0.F : 200.F);
                return plan;
            }
        }
        return plan;
    }

    /// Moves the lifts on by a step. True if one of them then carries the feet.
    static bool ride(std::vector<Lift>& lifts, Position& feet, const Velocity& v) {
        bool carried = false;
        for (Lift& lift : lifts) {
            lift.update(dt);
            const box deck = lift.bounds(lift);
            if (v.y < 0 || feet.x < deck.x || feet.x > deck.x + deck.w) continue;
            if (feet.y < deck.y - 1 || feet.y > deck.y + 6) continue;
            feet = {{feet.x + medley::get<Velocity>(lift).x * dt, deck.y}};
            carried = true;
        }
        return carried;
    }

    struct Threat {
        box area;
        vec2 velocity;
    };

    /// Moves the threats on by a step too.
    static bool is_hurt(const tilemap& map, std::vector<Threat>& threats, vec2 feet) {
        bool hurt = false;
        for (const char sharp : {'^', '~'})
            map.each(sharp, box{feet.x - 4, feet.y - 9, 8, 3}, [&](box) { hurt = true; });
        for (Threat& threat : threats) {
            threat.area.x += threat.velocity.x * dt;
            threat.area.y += threat.velocity.y * dt;
            hurt = hurt || medley::overlaps(threat.area, box{feet.x - 8, feet.y - 16, 16, 18});
        }
        return hurt;
    }

    int level_ = -1;
    Route route_;
    Plan plan_;
    std::size_t step_ = 0;
    medley::rng dice_;
    vec2 last_spot_;
    int plans_there_ = 0;
};
