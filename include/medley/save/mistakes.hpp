// Every compile error about saving. support/mistake.hpp says how these are raised.
#pragma once

#include <medley/fields/field.hpp>
#include <medley/support/mistake.hpp>

#include <cstddef>
#include <type_traits>

namespace medley::detail::saving {

/// GCC prints the name as a string. Clang 14 has it only inside the field's own type.
template <reflection::char_array Name>
struct field_called {};

template <class Field>
auto label_of() {
    if constexpr (requires { std::integral_constant<std::size_t, Field::name.size()>{}; }) {
        return field_called<reflection::copy_of<Field::name.size()>(Field::name)>{};
    }
}

template <reflection::at Address>
struct field_at {};

/// An aggregate's field goes by its number, which would tell the reader of an error little.
template <class Field>
struct with_its_name : answer<Field> {};
template <class Owner, std::size_t Index, class Type>
struct with_its_name<reflection::field<Owner, Index, Type>>
    : answer<field_at<reflection::at{reflection::addresses_in<Owner>.all[Index]}>> {};

template <class Label, class Type, class Field>
struct cannot_save {
    static_assert(never<Type>,
                  "medley: a field of this type cannot be saved, by save or by `make watch`. The "
                  "<> of cannot_save name it. Use a medley::id, a medley::rng, a number, a string, "
                  "a struct or a container, or leave it out: `using medley_fields = "
                  "medley::fields<...>;`.");
};

template <class Type>
struct saves_a_pointer {
    static_assert(never<Type>, "medley: save and load take the thing itself, and not a pointer to "
                               "it. Put a * before it.");
};

/// Names the field whose type has the mistake.
template <class Field, class Mistake>
struct in_field : Mistake {};

template <class Field>
struct cannot_change {
    static_assert(never<Field>,
                  "medley: a field that is const, or cannot be assigned, cannot be loaded. Make "
                  "it static, or leave it out: `using medley_fields = medley::fields<...>;`.");
};

template <class Field, class Type>
struct needs_default {
    static_assert(never<Type>,
                  "medley: load has to make one of these, so it needs a default constructor.");
};

template <class Field, class Type>
struct needs_move {
    static_assert(never<Type>, "medley: load has to move one of these into its place, so it needs "
                               "a move constructor.");
};

template <class Field>
struct id_of_which_world {
    static_assert(never<Field>,
                  "medley: this id or handle is beside several types of world that it could be "
                  "from. Keep it in a system of its own world.");
};

template <class Type>
struct loads_into_const {
    static_assert(never<Type>, "medley: load changes its first argument, so that must be a "
                               "variable that is not const. The text comes second.");
};

template <class Type>
struct not_a_text {
    static_assert(never<Type>, "medley: load takes the text itself, as a string. Read the file "
                               "into one first, or take it out of its optional with *.");
};

} // namespace medley::detail::saving
