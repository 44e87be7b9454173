// A shared library that is no plugin, and that must not even be started.
#include <cstdlib>

namespace {

struct Alarm {
    Alarm() { std::abort(); }
};
const Alarm alarm_on_load;

} // namespace
