// Where the columns are in a page, and the proxy that stands for one entity in them.
#pragma once

#include <medley/entity/call/call.hpp>
#include <medley/world/storage/pages.hpp>
#include <medley/world/storage/prefetch.hpp>

namespace medley::detail {

/// A column starts `per_slot * page::size + gaps` bytes into its page.
struct column_start {
    std::size_t per_slot = 0;
    std::size_t gaps = 0;
};

struct column_item {
    std::size_t bytes, alignment;
};

/// Where column `number` of `count` starts. With `count` for `number`, where the last one ends.
constexpr column_start start_of_column(const column_item* items, std::size_t count,
                                       std::size_t number, std::uint32_t shift) {
    // Arrays that lie a power of two apart share a set of the cache, which holds only a few of
    // them. Without the gap, a loop over twelve columns takes five times as long.
    const std::size_t gap = count > 4 ? cache_line : 0;
    column_start start{sizeof(column_record) + sizeof(std::uint32_t), 0};
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t alignment = items[i].alignment;
        start.per_slot = rounded_up(start.per_slot << shift, alignment) >> shift;
        start.gaps = rounded_up(start.gaps, alignment);
        if (i == number) break;
        start.per_slot += items[i].bytes;
        if (i + 1 != count) start.gaps += gap;
    }
    return start;
}

template <class Entity, class Entries = typename Entity::medley_part_list>
struct column_layout;
template <class Entity, class... Entries>
struct column_layout<Entity, bundle<Entries...>> {
    static constexpr std::uint32_t shift = first_shift_for(sizeof(Entity), std::size_t{256} << 10U);
    static constexpr std::size_t count = sizeof...(Entries);
    static constexpr column_item items[] = {
        {sizeof(storage_of<Entries>), alignof(storage_of<Entries>)}..., {}};

    template <class Entry>
    static constexpr column_start start = start_of_column(items, count,
                                                          position_of<Entry, Entries...>, shift);

    static constexpr std::size_t alignment = alignof(medley_part_set<bundle<Entries...>>);
    static constexpr column_start end = start_of_column(items, count, count, shift);
    static constexpr std::size_t entities_at = start_of_column(items, count, 0, shift).per_slot
                                               << shift;
    static constexpr page_shape shape{shift, false, alignment, entities_at,
                                      rounded_up((end.per_slot << shift) + end.gaps, alignment) -
                                          entities_at};
};

/// Entity number `run + step` of a page. `step` is less than the first page's size.
struct column_spot {
    unsigned char* columns;
    std::size_t page_size, run, step;
};

namespace bases {

template <class Entity>
struct medley_proxy;

template <class Entity>
struct medley_proxy_base {
    using medley_is_proxy = void;
    using medley_entity = Entity;
    using medley_fanout = typename Entity::medley_fanout;
    using medley_self = medley_proxy<Entity>;
    using medley_base = medley_proxy_base;
    using medley_part_list = typename Entity::medley_part_list;
    static constexpr bool medley_is_faulty = false;

    MEDLEY_DETAIL_ACCESSOR explicit medley_proxy_base(const column_spot& at) : medley_at(at) {}
    explicit medley_proxy_base(anchor at)
        : medley_at{static_cast<unsigned char*>(at.address), std::bit_floor(at.index),
                    at.index - std::bit_floor(at.index), 0} {}

    // A copy would outlast its place, and shed its const.
    medley_proxy_base(const medley_proxy_base&) = delete;
    medley_proxy_base& operator=(const medley_proxy_base&) = delete;
    ~medley_proxy_base() = default;

    /// The page's size is a power of two above the index, so one number holds both.
    anchor medley_anchor() const {
        return {medley_at.columns,
                static_cast<std::uint32_t>(medley_at.page_size + medley_at.run + medley_at.step)};
    }

    /// GCC tells columns of unlike items apart only if a loop steps through them as arrays, and
    /// only if those are too short to reach each other. Hence the run and the step.
    template <class Entry>
    MEDLEY_DETAIL_ACCESSOR storage_of<Entry>& medley_stored() const {
        using layout = column_layout<Entity>;
        using array = storage_of<Entry>[layout::shape.first_size()];
        constexpr std::size_t per_slot =
            layout::template start<Entry>.per_slot - (layout::entities_at >> layout::shift);
        constexpr std::size_t gaps = layout::template start<Entry>.gaps;
        return (*static_cast<array*>(
            static_cast<void*>(medley_at.columns + per_slot * medley_at.page_size + gaps +
                               medley_at.run * sizeof(storage_of<Entry>))))[medley_at.step];
    }

    column_spot medley_at;
};

template <class Entity>
using proxy_methods =
    typename Entity::medley_fanout::template medley_methods<medley_proxy_base<Entity>>;

/// `self` for an entity in columns. Its components are reached by asks or `medley::get`.
template <class Entity>
struct medley_proxy : proxy_methods<Entity> {
    using medley_inherited = proxy_methods<Entity>;
    using medley_inherited::medley_inherited;
};

} // namespace bases

/// The entity type behind an entity or a proxy.
template <class Self>
struct entity_behind : answer<Self> {};
template <class Entity>
struct entity_behind<medley_proxy<Entity>> : answer<Entity> {};
template <class Self>
using entity_of = typename entity_behind<std::remove_cvref_t<Self>>::type;

} // namespace medley::detail
