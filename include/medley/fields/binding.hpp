// Reaches an aggregate's fields by a structured binding, of which each length must be written out.
#pragma once

#include <medley/fields/probing.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace medley::detail::reflection {

inline constexpr std::size_t most_fields_bound = 128;

/// `bind(object, function)` gives `function(fields...)`.
template <std::size_t Count>
struct binder {
    template <class T, class Function>
    static constexpr auto bind(T& /*object*/, Function function) {
        return function();
    }
};

// clang-format off
#define MEDLEY_DETAIL_BIND(count, ...)                                                             \
    template <>                                                                                    \
    struct binder<(count)> {                                                                       \
        template <class T, class Function>                                                         \
        static constexpr auto bind(T& object, Function function) {                                 \
            auto& [__VA_ARGS__] = object;                                                          \
            return function(__VA_ARGS__);                                                          \
        }                                                                                          \
    };
// NAMES_8 is eight names, and BIND_8 is eight bindings, each one name longer than the last.
#define MEDLEY_DETAIL_NAMES_2(n) n##a, n##b
#define MEDLEY_DETAIL_NAMES_8(n) MEDLEY_DETAIL_NAMES_2(n##a), MEDLEY_DETAIL_NAMES_2(n##b),         \
                                 MEDLEY_DETAIL_NAMES_2(n##c), MEDLEY_DETAIL_NAMES_2(n##d)
#define MEDLEY_DETAIL_NAMES_32(n) MEDLEY_DETAIL_NAMES_8(n##a), MEDLEY_DETAIL_NAMES_8(n##b),        \
                                  MEDLEY_DETAIL_NAMES_8(n##c), MEDLEY_DETAIL_NAMES_8(n##d)
#define MEDLEY_DETAIL_BIND_2(count, ...)                                                           \
    MEDLEY_DETAIL_BIND(count, __VA_ARGS__)                                                         \
    MEDLEY_DETAIL_BIND((count) + 1, __VA_ARGS__, f_1)
#define MEDLEY_DETAIL_BIND_8(count, ...)                                                           \
    MEDLEY_DETAIL_BIND_2(count, __VA_ARGS__)                                                       \
    MEDLEY_DETAIL_BIND_2((count) + 2, __VA_ARGS__, f_2, f_3)                                       \
    MEDLEY_DETAIL_BIND_2((count) + 4, __VA_ARGS__, f_2, f_3, f_4, f_5)                             \
    MEDLEY_DETAIL_BIND_2((count) + 6, __VA_ARGS__, f_2, f_3, f_4, f_5, f_6, f_7)
#define MEDLEY_DETAIL_BIND_32(count, ...)                                                          \
    MEDLEY_DETAIL_BIND_8(count, __VA_ARGS__)                                                       \
    MEDLEY_DETAIL_BIND_8((count) + 8, __VA_ARGS__, MEDLEY_DETAIL_NAMES_8(f_8))                     \
    MEDLEY_DETAIL_BIND_8((count) + 16, __VA_ARGS__, MEDLEY_DETAIL_NAMES_8(f_8),                    \
                         MEDLEY_DETAIL_NAMES_8(f_16))                                              \
    MEDLEY_DETAIL_BIND_8((count) + 24, __VA_ARGS__, MEDLEY_DETAIL_NAMES_8(f_8),                    \
                         MEDLEY_DETAIL_NAMES_8(f_16), MEDLEY_DETAIL_NAMES_8(f_24))

MEDLEY_DETAIL_BIND_32(1, f_0)
MEDLEY_DETAIL_BIND_32(33, f_0, MEDLEY_DETAIL_NAMES_32(f_32))
MEDLEY_DETAIL_BIND_32(65, f_0, MEDLEY_DETAIL_NAMES_32(f_32), MEDLEY_DETAIL_NAMES_32(f_64))
MEDLEY_DETAIL_BIND_32(97, f_0, MEDLEY_DETAIL_NAMES_32(f_32), MEDLEY_DETAIL_NAMES_32(f_64),
                      MEDLEY_DETAIL_NAMES_32(f_96))
// clang-format on

#undef MEDLEY_DETAIL_BIND
#undef MEDLEY_DETAIL_BIND_2
#undef MEDLEY_DETAIL_BIND_8
#undef MEDLEY_DETAIL_BIND_32
#undef MEDLEY_DETAIL_NAMES_2
#undef MEDLEY_DETAIL_NAMES_8
#undef MEDLEY_DETAIL_NAMES_32

template <class Types>
inline constexpr bool has_union = false;
template <class... Types>
inline constexpr bool has_union<bundle<Types...>> = (std::is_union_v<Types> || ...);

/// A structured binding would give what its `get` gives, not its fields.
template <class T>
concept tuple_like = requires {
    std::tuple_size<T>::value;
};

/// The bases that `Types` start with, counted, and the last of them that is not empty.
template <std::size_t Count, std::size_t CountWithData, class WithData>
struct bases {
    static constexpr std::size_t count = Count, count_with_data = CountWithData;
    using with_data = WithData;
};

template <class T, class Found>
auto find_bases(bundle<> /*types*/, Found found) {
    return found;
}

template <class T, class Next, class... Rest, std::size_t Count, std::size_t WithData, class Last>
auto find_bases(bundle<Next, Rest...> /*types*/, bases<Count, WithData, Last> found) {
    if constexpr (!std::is_base_of_v<Next, T> || std::is_same_v<Next, Last>) {
        return found;
    } else if constexpr (std::is_empty_v<Next>) {
        return find_bases<T>(bundle<Rest...>{}, bases<Count + 1, WithData, Last>{});
    } else {
        return find_bases<T>(bundle<Rest...>{}, bases<Count + 1, WithData + 1, Next>{});
    }
}

template <class T>
using bases_of = decltype(find_bases<T>(typename probed_fields<T>::types{}, bases<0, 0, void>{}));

template <class T>
concept quickly_counted = __is_class(T) && __is_aggregate(T) && !any_host<T> && quick_count<T> != 0;

template <class T>
inline constexpr std::size_t own_field_count =
    length<typename probed_fields<T>::types> - bases_of<T>::count;
template <quickly_counted T>
inline constexpr std::size_t own_field_count<T> = quick_count<T>;

/// Each base and each field was seen for what it is.
template <class T>
concept wholly_probed = std::is_class_v<T> && !any_host<T> && probed_fields<T>::is_whole &&
                        has_base<T> == (bases_of<T>::count != 0);

/// A structured binding is sure to compile. One that doesn't is an error that can't be caught.
template <class T>
concept bindable = !tuple_like<T> &&
                   (quickly_counted<T> || (wholly_probed<T> && bases_of<T>::count_with_data == 0 &&
                                           !has_union<typename probed_fields<T>::types> &&
                                           own_field_count<T> <= most_fields_bound));

/// Gives `function(fields...)`. A bit-field binds only to a const reference.
template <class T, class Function>
constexpr auto with_fields(T& object, Function function) {
    return binder<own_field_count<std::remove_const_t<T>>>::bind(object, function);
}

struct list_types {
    template <class... Fields>
    bundle<Fields...> operator()(const Fields&... /*fields*/) const {
        return {};
    }
};

template <class T, class Before, class Field>
auto with_length() {
    if constexpr (std::is_reference_v<Field> || std::is_array_v<Field>) {
        return answer<Field>{};
    } else {
        constexpr std::size_t count = count_elements<known<T, Before>, Field>();
        return answer<std::conditional_t<count == 1, Field, Field[count]>>{};
    }
}

template <class T, class... Before>
auto with_lengths(bundle<Before...> /*before*/, bundle<> /*rest*/, auto done) {
    return done;
}

template <class T, class... Before, class Next, class... Rest, class... Done>
auto with_lengths(bundle<Before...> /*before*/, bundle<Next, Rest...> /*rest*/,
                  bundle<Done...> /*done*/) {
    using field = typename decltype(with_length<T, bundle<Before...>, Next>())::type;
    return with_lengths<T>(bundle<Before..., Next>{}, bundle<Rest...>{}, bundle<Done..., field>{});
}

template <class T>
auto list_field_types() {
    using types = typename probed_fields<T>::types;
    if constexpr (!bindable<T> || bases_of<T>::count != 0) {
        return reflection::with_lengths<T>(bundle<>{}, types{}, bundle<>{});
    } else {
        return decltype(reflection::with_fields(some<T&>(), list_types{})){};
    }
}

/// A bundle of the types of T's bases and fields, as nearly as they can be learnt. A type that is
/// no aggregate has none.
template <class T>
using field_types = decltype(reflection::list_field_types<T>());

} // namespace medley::detail::reflection
