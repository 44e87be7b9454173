// In a game's folder, this is compiled once and read before each .cpp file.
#define MEDLEY_WITH_APP
#include "medley.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>
#include <vector>
