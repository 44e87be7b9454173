#if defined(MEDLEY_SEPARATE) // A linter reads each file without it.
// [implementation]
#define MEDLEY_IMPLEMENTATION
#define MEDLEY_WITH_SAVE // and each other part that any file uses
#include "medley.hpp"
// [/implementation]
#endif
