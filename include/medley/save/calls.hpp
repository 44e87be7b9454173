// `save` and `load`.
#pragma once

#include <medley/save/own_forms.hpp>
#include <medley/save/worlds.hpp>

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

inline load_result load_by(bool (*read)(reader&, const node&, void*), void* target,
                           std::string_view text) {
    reader in;
#if MEDLEY_DETAIL_EXCEPTIONS
    try {
#endif
        if (!in.open(text) || !read(in, in.root(), target)) return {std::move(in.error), {}};
#if MEDLEY_DETAIL_EXCEPTIONS
    } catch (const std::bad_alloc&) {
        return {"out of memory", {}}; // Short enough to need none.
    }
#endif
    in.commit();
    return {{}, std::move(in.notes)};
}

template <class T>
bool read_whole_text(reader& in, const node& from, void* target) {
    return saving::read(in, from, *static_cast<T*>(target));
}

} // namespace detail::saving

namespace kit {

/// Gives the text of a world, an entity, or anything that a field may be.
template <class T>
[[nodiscard]] std::string save([[maybe_unused]] const T& value) {
    detail::saving::writer out;
    if constexpr (detail::sound<detail::saving::mistake_in_saving<T>>) {
        detail::saving::write(out, value);
    }
    out.text += '\n';
    return std::move(out.text);
}

/// Changes `target` to what the text says, or else not at all. A world is then sent `loaded`.
template <class T, class Text>
load_result load([[maybe_unused]] T&& target, [[maybe_unused]] const Text& text) {
    namespace saving = detail::saving;
    using type = std::remove_cvref_t<T>;
    constexpr bool is_variable =
        std::is_same_v<T, type&> || (std::is_same_v<T, type> && detail::any_proxy<T>);
    using mistake =
        detail::first_mistake<detail::unless<is_variable, saving::loads_into_const<type>>,
                              detail::unless<std::is_convertible_v<const Text&, std::string_view>,
                                             saving::not_a_text<Text>>,
                              saving::mistake_in_loading<type>>;
    if constexpr (detail::sound<mistake>) {
        return saving::load_by(saving::read_whole_text<type>, __builtin_addressof(target), text);
    } else {
        return {};
    }
}

} // namespace kit
} // namespace medley
