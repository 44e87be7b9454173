// An entity's shape, which is its `bounds()`.
#pragma once

#include <medley/game/space/overlaps.hpp>
#include <medley/world/query/each.hpp>

namespace medley::detail {

/// `bounds` may be listed in the fan-out too, and the entity's own is then `on_bounds`.
template <class... Methods>
auto bounds_among(bundle<Methods...>)
    -> first_of<joined<keep_if<Methods::template has_address<bounds_method::decoys>, Methods>...,
                       bundle<bounds_method>>>;

template <class Results>
inline constexpr bool are_shapes = false;
template <class Result, class... Others>
inline constexpr bool are_shapes<bundle<Result, Others...>> = (box_or_circle<Result> && ... &&
                                                               box_or_circle<Others>);

/// The last `bounds` wins. An entity whose only one is in an absent part has no shape.
struct last_shape {
    enum class form : unsigned char { none, box, circle };

    form is = form::none;
    box square;
    circle disc;

    bool take(const box& result) {
        square = result;
        is = form::box;
        return true;
    }
    bool take(const circle& result) {
        disc = result;
        is = form::circle;
        return true;
    }

    bool found() const { return is != form::none; }
    shape outline() const { return is == form::box ? shape(square) : shape(disc); }
};

template <class Site>
struct shape_at {
    using self = typename Site::self_type;
    using method = decltype(detail::bounds_among(typename self::medley_fanout::methods{}));
    using bounds = plan<method, Site, reach::many_hosts>;
    static constexpr bool is_lacking = bounds::is_empty;
    static constexpr bool is_known =
        are_shapes<typename bounds::results> || bounds::kinds::any_unknown;

    static last_shape get([[maybe_unused]] const Site& at) {
        last_shape sink;
        if constexpr (!bounds::kinds::any_unknown) bounds::feed(sink, at);
        return sink;
    }
};

} // namespace medley::detail
