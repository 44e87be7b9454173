// A well-behaved plugin, built in several versions.
#include "game.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#if !defined(VERSION)
#define VERSION 1
#endif

struct Counter {
    // GCC would keep the first version of this for the life of the process.
    static constexpr std::array<char, 2> name{'v', '0' + VERSION};
    int updates = 0;

#if defined(FAIL_TO_START)
    Counter() { throw std::runtime_error("no counter today"); }
#endif

    void update(World& world, Journal& journal, float dt) {
        journal.text.append(name.data(), name.size()).append(":" + std::to_string(++updates));
        journal.signature = VERSION == 1 ? "signed by the first version" : "signed by another";
        medley::each(world,
                     [&](Position& at) { at.x += static_cast<decltype(at.x)>(dt * VERSION); });
    }
    void draw(const auto& self, std::string& picture) const {
        picture += std::to_string(medley::count(self)) + " entities";
    }
};

struct Listener {
    static void on(Journal& journal, const Ping& ping) {
        journal.text += "ping " + std::to_string(ping.loudness);
    }
    static void on(Journal& journal, const medley::destroyed&) { journal.text += "mourned"; }
    static void reload(Journal& journal, const Caller* caller) {
        journal.text += caller != nullptr ? "watched" : "alone";
    }
};

struct Census {
    static medley::flow on(World& world, Orders& orders, Journal& journal,
                           const medley::added<Position>& event) {
        journal.census += '+' + std::to_string(static_cast<int>(event.component.x));
        if (const auto order = std::exchange(orders.on_added, {})) order(world);
        return medley::flow::stop; // It has no effect on this event.
    }
    static void on(Journal& journal, const medley::removed<Position>& event) {
        journal.census += '-' + std::to_string(static_cast<int>(event.component.x));
    }
};

MEDLEY_PLUGIN(World, Counter, Listener, Census);
