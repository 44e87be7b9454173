// In a game's folder, this is compiled once and read before each .cpp file. The back end is left to
// main.cpp, since each file pays a little for all that is here.
#define MEDLEY_WITH_APP
#include "medley.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>
