// Reads a value of each kind. docs/saves.md has the format.
#pragma once

#include <medley/save/text/members.hpp>
#include <medley/save/write.hpp>
#include <medley/support/staged.hpp>

#include <algorithm>
#include <iterator>
#include <new>
#include <type_traits>
#include <utility>

namespace medley::detail::saving {

template <class T>
bool read(reader& in, const node& from, T& target);

template <class T>
bool read_container(reader& in, const node& from, T& target);

template <class World>
bool read_world(reader& in, const node& from, World& world);

/// A default `T` to read into, which is on the heap if it is large.
template <class T>
struct fresh : staged<T> {
    fresh() { this->object = ::new (this->address()) T(); }
    T& operator*() const { return *this->object; }
};

template <class T>
bool read_new(reader& in, const node& from, T& made) {
    const reader::in_new is_new(in);
    return in.spend(from, sizeof(T)) && saving::read(in, from, made);
}

/// Null while an `optional` or a holder has no `T`.
template <class T, class Holder>
T* present_in(Holder& holder) {
    if constexpr (kind_of<Holder> == kind::optional) {
        return holder ? __builtin_addressof(*holder) : nullptr;
    } else {
        return holder.template holds<T>() ? holder.template find<T>() : nullptr;
    }
}

/// Before their turn comes, the destructor of an old entity may have ended what they change.
template <class T, class Holder>
struct changes_to_present final : change {
    explicit changes_to_present(Holder& of) : holder(of), present(saving::present_in<T>(of)) {}
    void make(failures& failed) override {
        if (saving::present_in<T>(holder) == present) changes.make(failed);
    }

    Holder& holder;
    T* present;
    change_list changes;
};

template <class T, class Holder>
bool read_present(reader& in, const node& from, Holder& holder) {
    const bool is_in_array = may_be_null<T>() && from.is == form::array && from.size == 1;
    if (may_be_null<T>() && !goes_as_id<T> && !is_in_array) {
        return in.wrong_type(from, "[value] or null");
    }
    const node& value = is_in_array ? from[0] : from;
    T* const present = saving::present_in<T>(holder);
    if (present == nullptr) {
        const fresh<T> made;
        return saving::read_new(in, value, *made) && in.put(holder, std::move(*made));
    }
    if (in.is_in_new()) return saving::read(in, value, *present);
    auto* const later = new changes_to_present<T, Holder>(holder);
    in.put_off.add(later);
    const reader::putting_into those(in, later->changes);
    return saving::read(in, value, *present);
}

template <class Part, class Storage>
bool read_part(reader& in, const node& from, Storage& storage) {
    if constexpr (!Part::is_held) {
        const bool was_absent = from.is == form::null && !may_be_null<Storage>();
        return was_absent ? note_now_present(in, from) : saving::read(in, from, storage);
    } else if (from.is != form::null) {
        return saving::read_present<typename Part::type>(in, from, storage);
    } else {
        return !entry_traits<typename Part::entry>::may_be_empty || in.put(storage, nothing{});
    }
}

template <class Part, class Host>
bool read_part_of(reader& in, const node& from, void* host) {
    return saving::read_part<Part>(in, from,
                                   detail::stored<typename Part::entry>(*static_cast<Host*>(host)));
}

template <class Field, class T>
bool read_field(reader& in, const node& from, void* object) {
    return saving::read(in, from, Field::of(*static_cast<T*>(object)));
}

template <class T, class Parts = reflection::parts_in<T>,
          class Fields = reflection::known_fields<T>>
struct members_of;

template <class T, class... Parts, class... Fields>
struct members_of<T, bundle<Parts...>, bundle<Fields...>> {
    static constexpr std::size_t count = sizeof...(Parts) + sizeof...(Fields);
    static constexpr member all[count + 1] = {
        {{},
         read_part_of<Parts, T>,
         Parts::has_rivals ? &marked<typename Parts::entry> : nullptr}...,
        {Fields::name, read_field<Fields, T>}...};
};

template <class T>
bool read_members(reader& in, const node& from, T& target) {
    member_list list{members_of<T>::all, members_of<T>::count};
    if constexpr (any_host<T>) {
        list.names =
            &saving::member_names(reflection::parts_in<T>{}, reflection::known_fields<T>{});
    } else {
        list.owner = &reflection::namer_of<T>;
    }
    return read_members(in, from, __builtin_addressof(target), list);
}

template <class Proxy, class Entity, class... Entries>
bool put_parts([[maybe_unused]] reader& in, [[maybe_unused]] Proxy& target,
               [[maybe_unused]] Entity& made, bundle<Entries...> /*entries*/) {
    return (in.put(detail::stored<Entries>(target), std::move(detail::stored<Entries>(made))) &&
            ...);
}

/// One that is not read as part of a world.
template <class T>
bool read_entity(reader& in, const node& from, T& target) {
    const fresh<entity_of<T>> made;
    if (const reader::in_new is_new(in); !saving::read_members(in, from, *made)) return false;
    if constexpr (any_proxy<T>) {
        return saving::put_parts(in, target, *made, typename T::medley_part_list{});
    } else {
        return in.put(target, std::move(*made));
    }
}

template <class T>
bool read_scalar(reader& in, const node& from, T& value) {
    if constexpr (kind_of<T> == kind::boolean) {
        if (from.is != form::boolean) return in.wrong_type(from, "true or false");
        value = from.whole != 0;
        return true;
    } else if constexpr (std::is_floating_point_v<T>) {
        return saving::read_real(in, from, value);
    } else if constexpr (std::is_same_v<T, char>) {
        return read_letter(in, from, value);
    } else if constexpr (kind_of<T> == kind::id) {
        return read_id(in, from, value.medley_parts, entity_named<T>);
    } else {
        return saving::read_whole(in, from, value);
    }
}

template <class Enum>
bool read_enum(reader& in, const node& from, Enum& target) {
    using number = std::underlying_type_t<Enum>;
    number value{};
    if (from.is == form::string) {
        std::int64_t named = 0;
        if (!read_enumerator(in, from, in.text_of(from), reflection::enumerators_of<Enum>(), named))
            return false;
        value = static_cast<number>(named);
    } else if (!saving::read_whole(in, from, value)) {
        return false;
    }
    return in.put(target, static_cast<Enum>(value));
}

/// What the file lacks stays as it is, here too.
template <class Element>
bool read_array(reader& in, const node& from, Element* elements, std::size_t size) {
    if (!in.expect_array(from)) return false;
    if (from.size > size) note_long_array(in, size);
    node::iterator item = from.begin();
    for (std::size_t index = 0; index < size && index < from.size; ++index, ++item) {
        if (!saving::read(in, *item, elements[index])) return false;
    }
    return true;
}

inline bool read_letters(reader& in, const node& from, char* array, std::size_t size) {
    std::string letters;
    if (!read_string(in, from, letters)) return false;
    const std::size_t most = from.is == form::string ? size - 1 : size;
    if (letters.size() > most) {
        return in.fail(from, "too long: it has room for " + std::to_string(most) + " bytes");
    }
    letters.resize(size);
    for (const char letter : letters) in.put(*array++, letter);
    return true;
}

template <class First, class Second>
bool read_pair(reader& in, const node& from, First& first, Second& second) {
    if (from.is != form::array || from.size != 2) return in.wrong_type(from, "[first, second]");
    return saving::read(in, from[0], first) && saving::read(in, from[1], second);
}

/// Reads into a copy, since what is put off cannot be looked at.
template <class T>
bool read_checked(reader& in, const node& from, T& target) {
    T copy = target;
    if (const reader::in_new is_new(in); !saving::read_members(in, from, copy)) return false;
    const char* const fault = copy.medley_fault();
    return fault == nullptr ? in.put(target, std::move(copy)) : in.fail(from, fault);
}

template <class T>
bool read(reader& in, const node& from, T& target) {
    constexpr kind is = kind_of<T>;
    if constexpr (has_own_form<T>) {
        return own_form<T>::read(in, from, target);
    } else if constexpr (goes_by_json<T>) {
        return saving::read_by_json(in, from, target);
    } else if constexpr (goes_as_base<T>) {
        return saving::read<reflection::base_of<T>>(in, from, target);
    } else if constexpr (is == kind::boolean || is == kind::number || is == kind::id) {
        T value{};
        return saving::read_scalar(in, from, value) && in.put(target, value);
    } else if constexpr (is == kind::enumeration) {
        return saving::read_enum(in, from, target);
    } else if constexpr (is == kind::string) {
        std::string letters;
        return read_string(in, from, letters) && in.put(target, std::move(letters));
    } else if constexpr (std::is_same_v<std::remove_extent_t<T>, char>) {
        return read_letters(in, from, target, sizeof target);
    } else if constexpr (is == kind::array) {
        return saving::read_array(in, from, std::data(target), std::size(target));
    } else if constexpr (is == kind::optional) {
        if (from.is == form::null) return in.put(target, std::nullopt);
        return saving::read_present<typename T::value_type>(in, from, target);
    } else if constexpr (is == kind::pair) {
        return saving::read_pair(in, from, target.first, target.second);
    } else if constexpr (is == kind::container || is == kind::adaptor) {
        return saving::read_container(in, from, target);
    } else if constexpr (any_world<T>) {
        return saving::read_world(in, from, target);
    } else if constexpr (is == kind::host) {
        return saving::read_entity(in, from, target);
    } else if constexpr (requires { target.medley_fault(), target = T(target); }) {
        return saving::read_checked(in, from, target);
    } else {
        return saving::read_members(in, from, target);
    }
}

} // namespace medley::detail::saving
