// A plugin that does awkward things to order, and that can't be copied.
#include "game.hpp"

#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

struct Unruly {
    std::vector<std::unique_ptr<int>> looks_copyable;
    std::string farewell = "the unruly system finished its update";

    medley::flow update(World& world, Orders& orders, Journal& journal, float /*dt*/) const {
        using Act = Orders::Act;
        switch (std::exchange(orders.act, Act::nothing)) {
        case Act::nothing: break;
        case Act::stop: return medley::flow::stop;
        case Act::unload: medley::unload_plugins(world, orders.own_file); break;
        case Act::misuse: medley::detail::misuse("from a plugin");
        case Act::throw_error: throw std::runtime_error("from a plugin");
        case Act::spawn: medley::spawn<Spark>(world, Position{7}); break;
        case Act::dismiss_caller: medley::detach<Caller>(world); break;
        }
        if (const auto call_back = std::exchange(orders.call_back, {})) call_back(world);
        journal.text += farewell;
        return medley::flow::next;
    }
};

MEDLEY_PLUGIN(World, Unruly);
