// `save` and `load`, which <medley/save.hpp> publishes.
#pragma once

#include <medley/save/loaded.hpp>
#include <medley/save/own_forms.hpp>
#include <medley/save/read_world.hpp>

#include <new>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace medley {

/// Tests as true if the load was made.
struct [[nodiscard]] load_result {
    /// One line: where, and why. It is empty unless the load failed and changed nothing.
    std::string error;
    /// What the game had no place for, and which scripts start again.
    std::vector<std::string> notes;

    explicit operator bool() const { return error.empty(); }
};

namespace detail::saving {

template <class... Worlds>
worlds_in_reach types_in(bundle<Worlds...> /*worlds*/) {
    worlds_in_reach all;
    (all.push_back(entity_types_of<Worlds>()), ...);
    return all;
}

template <class T>
load_result load_into(T& target, std::string_view text) {
    reader in;
#if MEDLEY_DETAIL_EXCEPTIONS
    try {
#endif
        in.worlds = saving::types_in(typename survey<T>::worlds{});
        if (!in.open(text) || !saving::read(in, in.root(), target))
            return {std::move(in.error), {}};
#if MEDLEY_DETAIL_EXCEPTIONS
    } catch (const std::bad_alloc&) {
        return {"out of memory", {}}; // Short enough to need none.
    }
#endif
    failures failed;
    in.put_off.make(failed);
    saving::send_loaded(target, failed);
    failed.rethrow();
    return {{}, std::move(in.notes)};
}

namespace calls {

/// Gives the text of a world, an entity, or anything that a field may be.
template <class T>
[[nodiscard]] std::string save([[maybe_unused]] const T& value) {
    if constexpr (sound<typename survey<T>::mistake_in_saving>) {
        writer out{saving::types_in(typename survey<T>::worlds{})};
        saving::write(out, value);
        return out.finish();
    } else {
        return {};
    }
}

/// Changes `target` to what the text says, or else not at all. Each world in it is sent `loaded`.
template <class T, class Text>
load_result load([[maybe_unused]] T&& target, [[maybe_unused]] const Text& text) {
    using type = std::remove_cvref_t<T>;
    constexpr bool is_variable =
        std::is_same_v<T, type&> || (std::is_same_v<T, type> && any_proxy<T>);
    using mistake = first_mistake<
        unless<!std::is_pointer_v<type>, saves_a_pointer<type>>,
        unless<is_variable, loads_into_const<type>>,
        unless<std::is_convertible_v<const Text&, std::string_view>, not_a_text<Text>>,
        typename survey<type>::mistake_in_loading>;
    if constexpr (sound<mistake>) {
        return saving::load_into<type>(target, text);
    } else {
        return {};
    }
}

} // namespace calls
} // namespace detail::saving
} // namespace medley
