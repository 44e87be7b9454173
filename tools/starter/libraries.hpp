// Compiled once, and read before each .cpp file. Add the big headers that you never edit, and the
// macros that they must see, such as MEDLEY_WITH_PLUGINS. For medley::save, which is slow to
// compile, define MEDLEY_WITH_SAVE at the top of the one .cpp file that saves.
#define MEDLEY_WITH_APP
#define MEDLEY_WITH_RUN
#include "medley.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <random>
#include <string>
#include <vector>
