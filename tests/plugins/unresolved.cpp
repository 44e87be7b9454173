// A plugin that calls a function which is nowhere.
extern "C" const void* forgotten_function();

extern "C" const void* medley_plugin_1() { return forgotten_function(); }
