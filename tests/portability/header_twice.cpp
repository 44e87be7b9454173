// Compiled twice for each public header and linked together, which finds a missing include or a
// missing `inline`. The build names the header, and gives one of the two a main.
#if defined(HEADER)
#include HEADER
#endif

#if defined(WITH_MAIN)
int main() {}
#endif
