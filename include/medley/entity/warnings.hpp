// Every warning about entities and calls. support/warning.hpp says how they are given.
#pragma once

#include <medley/support/warning.hpp>

namespace medley::detail {

template <class Method, class Part>
struct own_handler_in_part {
    MEDLEY_DETAIL_WARNING("medley: a component's or system's `on_m` is never called, since only an "
                          "entity or a world has that name. Rename it: `on_update` to `update`.")
};

template <class Part, class Event>
struct on_for_rvalues {
    MEDLEY_DETAIL_WARNING(
        "medley: an `on` that is qualified with && is never called. Remove the &&.")
};

} // namespace medley::detail
