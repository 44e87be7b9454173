#define MEDLEY_IMPLEMENTATION
#define MEDLEY_WITH_SAVE // and each other part that any file uses
#include "medley.hpp"
