// What a part knows of its world, such as which systems listen for it, does not go with a copy
// that the game makes. When the world itself copies or moves a part, it hands that over. The
// original is const after a copy, and not after a move.
#pragma once

#include <medley/entity/parts/parts.hpp>

namespace medley::detail {

template <class Stored, class Original>
MEDLEY_DETAIL_ACCESSOR inline void keep([[maybe_unused]] Stored& copy,
                                        [[maybe_unused]] Original& original) {
    if constexpr (requires { copy.medley_keep(original); }) copy.medley_keep(original);
}

template <class Host, class Original, class... Entries>
MEDLEY_DETAIL_INLINE void keep_parts([[maybe_unused]] Host& copy,
                                     [[maybe_unused]] Original& original,
                                     bundle<Entries...> /*entries*/) {
    (detail::keep(detail::stored<Entries>(copy), detail::stored<Entries>(original)), ...);
}

} // namespace medley::detail
