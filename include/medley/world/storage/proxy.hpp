// A page of columns, and the proxy that stands for one entity in it.
#pragma once

#include <medley/entity/call/call.hpp>
#include <medley/world/storage/pages.hpp>
#include <medley/world/storage/prefetch.hpp>

namespace medley::detail {

/// The arrays are members of one struct, which tells the compiler that they cannot overlap. No
/// page is ever constructed or destroyed as a whole: the collection builds and ends the items.
template <class Entry, std::uint32_t Size>
struct column {
    storage_of<Entry> items[Size];
};

/// Arrays that lie a power of two apart share a set of the cache, which holds only a few of them.
/// Without the gap, a loop over twelve columns takes five times as long.
template <class Entry, std::uint32_t Size>
struct staggered_column : column<Entry, Size> {
    unsigned char gap[cache_line];
};

template <class Entity>
inline constexpr std::uint32_t column_shift = page_shift_for(sizeof(Entity),
                                                             std::size_t{256} << 10U);

template <class Entity, class Entries = typename Entity::medley_part_list,
          std::uint32_t Size = 1U << column_shift<Entity>>
struct column_page;
template <class Entity, class... Entries, std::uint32_t Size>
struct column_page<Entity, bundle<Entries...>, Size>
    : pick<(sizeof...(Entries) > 4), staggered_column<Entries, Size>, column<Entries, Size>>... {
    static constexpr std::uint32_t size = Size;

    MEDLEY_DETAIL_INLINE void prefetch_heads() const {
        (detail::prefetch_head(static_cast<const column<Entries, Size>&>(*this).items), ...);
    }
};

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

    MEDLEY_DETAIL_ACCESSOR medley_proxy_base(column_page<Entity>* page, std::size_t index)
        : medley_page(page), medley_index(index) {}
    explicit medley_proxy_base(anchor at)
        : medley_page(static_cast<column_page<Entity>*>(at.address)), medley_index(at.index) {}

    // A copy would outlast its place, and shed its const.
    medley_proxy_base(const medley_proxy_base&) = delete;
    medley_proxy_base& operator=(const medley_proxy_base&) = delete;
    ~medley_proxy_base() = default;

    anchor medley_anchor() const { return {medley_page, static_cast<std::uint32_t>(medley_index)}; }

    template <class Entry>
    MEDLEY_DETAIL_ACCESSOR storage_of<Entry>& medley_stored() const {
        return static_cast<column<Entry, column_page<Entity>::size>&>(*medley_page)
            .items[medley_index];
    }

    column_page<Entity>* medley_page;
    std::size_t medley_index;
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

/// The entity type behind an entity or a proxy.
template <class Self>
struct entity_behind : answer<Self> {};
template <class Entity>
struct entity_behind<medley_proxy<Entity>> : answer<Entity> {};
template <class Self>
using entity_of = typename entity_behind<std::remove_cvref_t<Self>>::type;

} // namespace medley::detail
