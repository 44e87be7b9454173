// What `app::inspector` does in `update` and `draw`. Under `run` that is only to make its panel
// known: the loop gives it the input, asks it before each step, and draws it last. In a test or a
// loop of the game's own, these two stand in for the loop.
#pragma once

#include <medley/app/inspector.hpp>
#include <medley/app/inspector/panel.hpp>
#include <medley/app/inspector/worlds.hpp>

#include <cstddef>

namespace medley::app::detail {
namespace inspecting {

inline bool is_run() { return being_fed != nullptr; }

/// What a bot or a test has put into the controls. Under `run`, a click there was the player's, and
/// the panel has seen it.
inline void take_injected(overlay& panel, drawing::input& keys) {
    if (!is_run()) panel.point_at({keys.pointer().x, keys.pointer().y});
    for (std::size_t which = 0; which < (is_run() ? key_count : drawing::no_control); ++which) {
        const auto seen = keys[which];
        if (seen.by_hand || !(seen.held || seen.released)) continue;
        const bool took_press = seen.held && panel.takes(which, true);
        const bool took_release = !seen.down && panel.takes(which, false);
        if (took_press || took_release) keys.hide(which);
    }
}

} // namespace inspecting

template <any_world World>
struct inspector_handlers<World> {
    using mistake = medley::detail::no_mistake;

    static flow update(overlay*& panel, const World& world) {
        make_once(panel, world);
        if (inspecting::is_run() && on_top == nullptr) on_top = panel;
        if (controls* const keys = inspecting::part_if_any<controls>(editable(world)))
            inspecting::take_injected(*panel, medley_input_of(*keys));
        return inspecting::is_run() || panel->lets_step() ? flow::next : flow::stop;
    }

    /// Of several worlds, the last that is drawn has the panel.
    static void draw(overlay*& panel, const World& world, canvas& onto) {
        make_once(panel, world);
        if (inspecting::is_run())
            on_top = panel;
        else
            panel->draw(onto, onto.size());
    }

private:
    /// A game draws through a const reference, but the world that it plays is not const.
    static World& editable(const World& world) { return const_cast<World&>(world); }

    static void make_once(overlay*& panel, const World& world) {
        if (panel != nullptr) return;
        panel = new inspecting::panel(
            inspecting::subject_of(editable(world), medley::detail::collections_of<World>{}));
    }
};

} // namespace medley::app::detail
