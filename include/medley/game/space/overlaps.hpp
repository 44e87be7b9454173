// Overlaps among the shapes of a plain array.
#pragma once

#include <medley/game/space/find_pairs.hpp>
#include <medley/game/space/shapes.hpp>
#include <medley/support/config.hpp>
#include <medley/support/scratch.hpp>

#include <cstddef>
#include <type_traits>

namespace medley {
namespace detail {

template <class T, class Shape>
concept is_shape = std::is_base_of_v<Shape, std::remove_cvref_t<T>>;

template <class T>
concept box_or_circle = (is_shape<T, box> != is_shape<T, circle>);

template <class Pointer>
concept shape_pointer = std::is_pointer_v<Pointer> && box_or_circle<std::remove_pointer_t<Pointer>>;

template <class Range>
concept shape_array = std::is_bounded_array_v<Range> && box_or_circle<std::remove_extent_t<Range>>;

template <class Range>
concept shape_container = requires(Range& range) {
    { range.data() } -> shape_pointer;
};

template <class Range>
concept shape_list = requires(Range& range) {
    { range.begin() } -> shape_pointer;
};

template <class Range>
concept iterable = requires(Range& range) {
    range.begin() != range.end();
};

template <class Range>
concept shape_range = shape_array<Range> ||
    (iterable<Range> && (shape_container<Range> || shape_list<Range>));

} // namespace detail

/// Given two shapes, says whether they overlap.
///
/// Given a contiguous range of shapes, calls `f(i, j)`, with `i < j`, for each two that overlap. It
/// works on a copy, so `f` may change the range; the indices are those from before the call.
// It is one function, since a second would compete with a game's own `overlaps(a, b)`.
template <class Shapes, class F>
std::conditional_t<detail::box_or_circle<Shapes> || detail::box_or_circle<F>, bool, void>
overlaps(Shapes&& shapes, F&& f) {
    constexpr bool is_range = detail::shape_range<std::remove_reference_t<Shapes>>;
    constexpr bool takes_indices = std::is_invocable_v<F&, std::size_t, std::size_t>;
    if constexpr (detail::box_or_circle<Shapes> && detail::box_or_circle<F>) {
        const detail::shape a = shapes, b = f;
        return a.is_somewhere() && b.is_somewhere() && detail::shapes_overlap(a, b);
    } else if constexpr (detail::box_or_circle<Shapes> || detail::box_or_circle<F>) {
        static_assert(detail::box_or_circle<Shapes> && detail::box_or_circle<F>,
                      "medley: overlaps(a, b) takes two shapes, each a medley::box or a "
                      "medley::circle. For a point, write medley::box{x, y}");
        return false;
    } else if constexpr (!is_range) {
        static_assert(is_range,
                      "medley: give overlaps a vector, array or span of medley::box or of "
                      "medley::circle. For a world, name two filters: overlaps<A, B>(world, f)");
    } else if constexpr (!takes_indices) {
        static_assert(takes_indices, "medley: give overlaps a function of two indices into the "
                                     "range: [&](std::size_t i, std::size_t j) { ... }");
    } else {
        static_assert(std::is_void_v<std::invoke_result_t<F&, std::size_t, std::size_t>>,
                      "medley: overlaps can't be stopped early and would ignore the function's "
                      "result. Return nothing");
        detail::scratch<detail::sided_shape> copy;
        for (const auto& outline : shapes) copy.push_back({outline, detail::side::both});
        detail::find_pairs(copy.data(), copy.size(), f);
    }
}

} // namespace medley
