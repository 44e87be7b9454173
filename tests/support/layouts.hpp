// Runs one test on both layouts: TEST_CASE_TEMPLATE("...", Layout, Rows, Columns).
#pragma once

#include <medley/world.hpp>

namespace support {

struct Rows {
    template <class Entity>
    using of = Entity;
};

struct Columns {
    template <class Entity>
    using of = medley::columns<Entity>;
};

template <class Layout, class Entity>
using In = typename Layout::template of<Entity>;

} // namespace support
