// `parallel_each`: `each` on OpenMP's threads.
#pragma once

#include <medley/world/query/each.hpp>

#if defined(_OPENMP)
#define MEDLEY_DETAIL_PARALLEL_FOR _Pragma("omp parallel for schedule(static)")
#else
#define MEDLEY_DETAIL_PARALLEL_FOR
#endif

namespace medley {
namespace detail {

/// Waking the threads takes about as long as a simple function does for this many entities.
inline constexpr std::uint32_t fewest_in_parallel = 512;

/// A collection is cut into this many pieces, which the threads share out.
inline constexpr std::uint32_t parallel_pieces = 64;

/// The last piece has the fresh entities too, as they come last in `each`.
inline cutoff piece_of(cutoff whole, std::uint32_t piece) {
    const std::uint32_t blocks = blocks_for(whole.places);
    const std::uint32_t first = blocks * piece / parallel_pieces;
    if (piece + 1 == parallel_pieces) return {whole.places, whole.fresh, first};
    return {blocks * (piece + 1) / parallel_pieces * block_size, 0, first};
}

template <class Parameter, class Site, source From = source_of<without_qualifiers<Parameter>, Site>>
inline constexpr bool is_safe_in_parallel =
    From == source::sibling || From == source::nowhere ||
    (From == source::system &&
     std::is_const_v<std::remove_pointer_t<std::remove_reference_t<Parameter>>>);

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
        unless<std::is_invocable_v<const F&, Parameters...>, mutable_in_parallel<F>>,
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

template <class Match, class Collection, class World, class F>
void for_each_in_parallel(World& world, cutoff whole, const F& f) {
    using self = const_like<World, typename Collection::self>;
    if (detail::table_in(world, Collection::type).live_count < fewest_in_parallel) {
        detail::for_each_in_piece<Match, Collection, self>(world, whole, f);
        return;
    }
    // An exception must not leave its thread. The one that `each` would have met first goes on.
    failures failed[parallel_pieces];
    MEDLEY_DETAIL_PARALLEL_FOR
    for (int piece = 0; piece < int{parallel_pieces}; ++piece) {
        MEDLEY_DETAIL_ATTEMPT(failed[piece],
                              detail::for_each_in_piece<Match, Collection, self>(
                                  world, piece_of(whole, static_cast<std::uint32_t>(piece)), f));
    }
    for (const failures& in_piece : failed) in_piece.rethrow();
}

template <class Match, class World, class F, class... Collections>
void for_each_match_in_parallel(World& world, [[maybe_unused]] const F& f,
                                bundle<Collections...> /*matches*/) {
    [[maybe_unused]] const loop_scope loop(world.medley_state.now);
    (detail::for_each_in_parallel<Match, Collections>(
         world, loop.start(detail::table_in(world, Collections::type)), f),
     ...);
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
