// Tells a plugin that has just started `added` for what is there already, as a system that is
// attached is told. Otherwise each reload would bring it a `removed` that had no `added`.
#pragma once

#include <medley/plugins/host.hpp>
#include <medley/support/failures.hpp>
#include <medley/world.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace medley::detail::plugin {

/// The world's bit for an entity, which is set from its `added` until its `removed`.
template <class Interest, class... Interests>
bool was_told(const slot_table& table, std::size_t slot, bundle<Interests...> /*all*/) {
    constexpr std::size_t number = position_of<Interest, Interests...>;
    const std::size_t byte = slot * ((sizeof...(Interests) + 7) / 8) + number / 8;
    return byte < table.told.size() && (table.told[byte] >> number % 8 & 1) != 0;
}

/// For the route of one `added<Component>`.
template <class World, class Route, class Component, class Collections = collections_of<World>>
class late_start;

template <class World, class Route, class Component, class... Collections>
class late_start<World, Route, Component, bundle<Collections...>> {
public:
    static void note_what_is_owed(World& world, instance& plugin) {
        (note_owed_in<Collections>(world, plugin), ...);
    }

    static void tell(World& world, std::size_t index, failures& failed) {
        if constexpr ((is_heard_in<Collections> || ...)) {
            medley::each(world, [&](id who, Component& component) {
                // A handler may have reloaded the plugin, or moved it by loading more.
                instance& plugin = plugins_of(world)[index];
                if (!plugin.settle(Route::index, who)) return;
                MEDLEY_DETAIL_ATTEMPT(failed,
                                      Route::call(plugin, world, added<Component>{who, component}));
            });
        }
    }

private:
    using host = entry_with<medley_host, World>;
    using of_host = interest<listener<World, host, host>, Component>;

    template <class Collection>
    using interests = interests_of<World, typename Collection::entity>;
    template <class Collection>
    static constexpr bool is_heard_in = contains<interests<Collection>, of_host>;

    template <class Collection>
    static void note_owed_in([[maybe_unused]] World& world, [[maybe_unused]] instance& plugin) {
        if constexpr (is_heard_in<Collection>) {
            const slot_table& table = detail::table_in(world, Collection::type);
            for (std::uint32_t slot = 0; slot < table.slot_count; ++slot) {
                if (!was_told<of_host>(table, slot, interests<Collection>{})) continue;
                plugin.owe(Route::index,
                           id(detail::id_in(table, Collection::shape, Collection::type, slot)));
            }
        }
    }
};

template <class World, class Route, class Arguments = typename Route::arguments>
struct late_start_on : answer<bundle<>> {};
template <class World, class Route, class Component>
struct late_start_on<World, Route, bundle<const added<Component>&>>
    : answer<keep_if<is_for_event<Route>, late_start<World, Route, Component>>> {};

template <class World, class... Starts>
void catch_up(World& world, [[maybe_unused]] failures& failed, bundle<Starts...> /*starts*/) {
    plugin_list& plugins = plugins_of(world);
    // All are noted first, since one plugin's handler may destroy what another is yet to hear of.
    std::vector<std::size_t> started;
    for (std::size_t index = 0; index < plugins.size(); ++index) {
        if (!plugins[index].take_novelty()) continue;
        (Starts::note_what_is_owed(world, plugins[index]), ...);
        started.push_back(index);
    }
    for ([[maybe_unused]] const std::size_t index : started)
        (Starts::tell(world, index, failed), ...);
}

template <class World, class... Routes>
auto late_starts(bundle<Routes...>) -> joined<typename late_start_on<World, Routes>::type...>;

template <class World>
void tell_new_plugins([[maybe_unused]] World& world, [[maybe_unused]] failures& failed) {
    if constexpr (is_fine<mistake_in_world<World>>)
        plugin::catch_up(world, failed, decltype(plugin::late_starts<World>(routes_of<World>{})){});
}

/// Gives what `load` does. The plugins that it started are told, also if a later one throws.
template <class World, class Load>
plugin_list::errors start_plugins(World& world, Load load) {
    plugin_list& plugins = plugins_of(world);
    plugin_list::errors errors;
    failures failed;
    MEDLEY_DETAIL_ATTEMPT(failed, errors = load(plugins));
    plugin::tell_new_plugins(world, failed);
    failed.rethrow();
    return errors;
}

} // namespace medley::detail::plugin
