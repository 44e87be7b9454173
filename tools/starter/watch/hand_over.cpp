// The game's side of `make watch`, which is compiled once and not after each edit.
#define MEDLEY_DETAIL_HAND_OVER
#define MEDLEY_WITH_RUN
#include "medley.hpp"
