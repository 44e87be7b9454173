// Compiled once, and read before each .cpp file. Add the big headers that you never edit, and the
// macros that they must see, such as MEDLEY_WITH_SAVE for medley::save.
#define MEDLEY_WITH_APP
#define MEDLEY_WITH_RUN
#include "medley.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <random>
#include <string>
#include <vector>
