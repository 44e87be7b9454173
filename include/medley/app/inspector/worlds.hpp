// From a world's types to a `subject`. This and values.hpp are all that is compiled for each game.
#pragma once

#include <medley/app/inspector/values.hpp>
#include <medley/game/family/family.hpp>
#include <medley/game/space/bounds.hpp>

#include <cstdint>
#include <type_traits>

namespace medley::app::detail::inspecting {

namespace core = medley::detail;

/// Null if the host lacks such a part, for now or for good.
template <class Part, class Host>
auto* part_if_any([[maybe_unused]] Host& host) {
    if constexpr (core::lookup<Part, Host>::is == core::presence::never ||
                  !core::is_fine<core::mistake_in_find<Part, Host>>) {
        return static_cast<Part*>(nullptr);
    } else {
        return core::find_part<Part>(host);
    }
}

// Where an entity is

template <class Method, class Site, class... Parts>
constexpr bool all_fit(bundle<Parts...> /*parts*/) {
    return ([] {
        if constexpr (std::is_same_v<Parts, core::own_entry>) {
            return core::is_bundle<
                core::resolved<typename Method::own, typename Site::self_type, Site>>;
        } else if constexpr (core::has_name<Method, Parts>) {
            return core::is_bundle<core::resolved<Method, Parts, Site>>;
        } else {
            return true;
        }
    }() && ...);
}

/// A game that makes no look-ups is free to mean something else by `bounds`.
template <class Site>
constexpr bool has_bounds() {
    using method = decltype(core::bounds_among(typename Site::self_type::medley_fanout::methods{}));
    using called = core::all_parts_of<core::entries_called<method, Site>>;
    if constexpr (core::length<called> != 0 && inspecting::all_fit<method, Site>(called{})) {
        return core::shape_at<Site>::is_known;
    } else {
        return false;
    }
}

struct is_point {
    template <class Part>
    static constexpr bool value = requires(const typename Part::type& part) {
        requires number<decltype(part.x)> && number<decltype(part.y)>;
    };
};

struct is_called_position {
    template <class Part>
    static constexpr bool value =
        reflection::last_word(reflection::spelling_of<typename Part::type>()).starts_with("Pos");
};

/// The components with an `x` and a `y`, of which the first stands for where the entity is.
template <class Self, class Points = core::filtered<reflection::parts_in<Self>, is_point>>
using points_in = core::joined<core::filtered<Points, is_called_position>, Points>;

// What a subject points to

template <class World>
void show_family(sheet& out, const World& world, id who) {
    const core::family_tree tree(world);
    const core::relative self = tree.find(who);
    if (!self) return;
    core::scratch<id> children;
    tree.list_living_children(self, children);
    out.add_link("parent", tree.parent_of(self).who);
    inspecting::show_items<core::buffer<id>>(out, "children", children);
}

template <class World, class Collection>
struct entity_functions {
    using site = core::site_in<Collection, World>;
    using points = points_in<typename Collection::self>;
    static constexpr bool is_shaped = inspecting::has_bounds<site>();

    static location locate_at(const site& at) {
        if constexpr (is_shaped) {
            if (const core::last_shape bounds = core::shape_at<site>::get(at); bounds.found())
                return {bounds.outline(), true};
        }
        if constexpr (core::length<points> != 0) {
            if (const auto* const spot = core::first_of<points>::of(at.self))
                return {box{static_cast<float>(spot->x), static_cast<float>(spot->y), 0, 0}};
        }
        return {};
    }

    static location locate(void* world, std::uint32_t slot) {
        return locate_at(core::site_at<Collection>(*static_cast<World*>(world), slot));
    }

    static void show(sheet& out, void* untyped, id who) {
        World& world = *static_cast<World*>(untyped);
        if constexpr (core::may_hold<family>::value<Collection>)
            inspecting::show_family(out, world, who);
        inspecting::show_members(out,
                                 core::site_at<Collection>(world, who.medley_parts.slot()).self);
    }

    static constexpr entity_type type() {
        if constexpr (is_shaped || core::length<points> != 0) {
            return {show, locate};
        } else {
            return {show, nullptr};
        }
    }
};

template <class World>
void show_systems(sheet& out, void* world) {
    inspecting::show_members(out, *static_cast<World*>(world));
}

template <class World>
void look_through_camera(void* world, vec2 screen, view& seen) {
    if (const camera* const lens = inspecting::part_if_any<camera>(*static_cast<World*>(world)))
        seen = lens->view(screen);
}

template <class World, class... Collections>
subject subject_of(World& world, bundle<Collections...> /*all*/) {
    static constexpr entity_type types[] = {entity_functions<World, Collections>::type()...};
    return {reflection::entity_names_in(world), MEDLEY_DETAIL_ADDRESS(world), show_systems<World>,
            look_through_camera<World>, types};
}

} // namespace medley::app::detail::inspecting
