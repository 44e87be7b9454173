// `parallel_each`: `each` on OpenMP's threads.
#pragma once

#include <medley/world/query/each.hpp>

namespace medley {
namespace detail {

/// Waking the threads takes about as long as some trigonometry does for this many entities.
inline constexpr std::uint32_t fewest_in_parallel = 512;

/// The loop is cut into this many pieces. Threads take them by turns, since the living may all be
/// at one end of a collection, and take the same ones in each frame, which their caches still hold.
inline constexpr int parallel_pieces = 64;

/// Fresh entities come last in a collection, and count as one block.
inline std::uint32_t blocks_before(cutoff end) {
    return blocks_for(end.places) + (end.fresh != 0 ? 1 : 0);
}

/// Some of the blocks of all the matching collections, numbered in the order of `each`.
struct block_range {
    std::uint32_t first, last;

    block_range piece(int number) const {
        const std::int64_t length = last - first;
        return {first + static_cast<std::uint32_t>(length * number / parallel_pieces),
                first + static_cast<std::uint32_t>(length * (number + 1) / parallel_pieces)};
    }

    /// Gives the part that is in the next collection, and numbers the rest from the one after.
    cutoff take(cutoff whole) {
        const std::uint32_t blocks = blocks_before(whole);
        const std::uint32_t from = first < blocks ? first : blocks;
        const std::uint32_t to = last < blocks ? last : blocks;
        first -= from;
        last -= to;
        if (from == to) return {};
        if (to == blocks) return {whole.places, whole.fresh, from};
        return {to * block_size < whole.places ? to * block_size : whole.places, 0, from};
    }
};

/// What is taken by value is left to `each`'s own error.
template <class Parameter, class Site, source From = source_of<without_qualifiers<Parameter>, Site>>
inline constexpr bool is_safe_in_parallel =
    std::is_class_v<Parameter> || From == source::sibling || From == source::nowhere ||
    (From == source::system &&
     std::is_const_v<std::remove_pointer_t<std::remove_reference_t<Parameter>>>);

/// A plain call would not tell: a `mutable` lambda with no capture converts to a function.
template <class F, class... Parameters>
concept has_const_call = std::is_pointer_v<F> || requires(const F& f) {
    f.operator()(std::declval<Parameters>()...);
};

template <class F, class Parameters, class World, class Collections>
struct mistake_in_parallel : answer<unsafe_in_parallel<F>> {};
template <class F, class... Parameters, class World, class... Collections>
struct mistake_in_parallel<F, bundle<Parameters...>, World, bundle<Collections...>> {
    template <class Site>
    static constexpr bool is_safe_at =
        ((is_safe_in_parallel<Parameters, Site> &&
          !is_whole_of_proxy<without_qualifiers<Parameters>, typename Site::self_type>)&&...);

    using type = first_mistake<
        unless<(is_safe_at<site_in<Collections, World>> && ...), unsafe_in_parallel<F>>,
        unless<has_const_call<F, Parameters...>, mutable_in_parallel<F>>,
        unless<std::is_void_v<std::invoke_result_t<F&, Parameters...>>, result_in_parallel<F>>>;
};

/// The world is const here, so that no thread writes to what they share. The entities need not be.
template <class Match, class Collection, class Self, class World, class F>
void for_each_in_piece(const World& world, cutoff piece, const F& shared) {
    // Behind a reference, a captured `dt` might be any component's field, and would not vectorise.
    const pick<std::is_trivially_copy_constructible_v<F> && sizeof(F) <= cache_line, F, const F&>
        f = shared;
    using function = query_function<const F>;
    const function visit{f};
    detail::for_each_live<Collection, const World, site<Self, const World>>(
        world, piece, static_cast<if_matching<Match, Collection, function>>(visit));
}

/// Calls `visit` with ranges that together are `all`.
template <class Visit>
void share_out(block_range all, [[maybe_unused]] std::size_t entities, const Visit& visit) {
#if defined(_OPENMP)
    if (entities >= fewest_in_parallel) {
        // An exception must not leave its thread. The one that `each` would have met first goes on.
        failures failed[parallel_pieces];
#pragma omp parallel for schedule(static, 1)
        for (int piece = 0; piece < parallel_pieces; ++piece) {
            MEDLEY_DETAIL_ATTEMPT(failed[piece], visit(all.piece(piece)));
        }
        for (const failures& in_piece : failed) in_piece.rethrow();
        return;
    }
#endif
    visit(all);
}

template <class Match, class World, class F, class... Collections>
void for_each_match_in_parallel(World& world, [[maybe_unused]] const F& f,
                                bundle<Collections...> /*matches*/) {
    inside_world<World> inside(world);
    {
        [[maybe_unused]] const loop_scope loop(world.medley_state.now);
        const cutoff ends[] = {loop.start(detail::table_in(world, Collections::type))..., {}};
        block_range all{0, 0};
        for (const cutoff& end : ends) all.last += blocks_before(end);
        const std::size_t entities =
            (std::size_t{0} + ... + detail::table_in(world, Collections::type).live_count);

        detail::share_out(all, entities, [&]([[maybe_unused]] block_range range) {
            [[maybe_unused]] const cutoff* end = ends;
            (detail::for_each_in_piece<Match, Collections,
                                       const_like<World, typename Collections::self>>(
                 world, range.take(*end++), f),
             ...);
        });
    }
    inside.leave();
}

} // namespace detail

/// `each` on OpenMP's threads, or on one without OpenMP. `f` takes the entity's components, its id
/// and const systems, and returns nothing. Changing the world through a capture is a data race.
template <class... Filters, class World, class F>
void parallel_each([[maybe_unused]] World& world, [[maybe_unused]] F&& f) {
    if constexpr (detail::is_sound_world<World>()) {
        using function = std::decay_t<F>;
        using query = detail::query<World, function, bundle<Filters...>>;
        using matches = typename query::match::collections;
        using mistake =
            typename detail::mistake_in_parallel<function, detail::parameters_taken_by<F>, World,
                                                 matches>::type;
        if constexpr (detail::sound<mistake>) {
            detail::for_each_match_in_parallel<typename query::match, World, function>(
                world, f, typename query::template over<matches>::collections{});
        }
    }
}

} // namespace medley
