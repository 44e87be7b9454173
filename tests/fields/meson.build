# In the single header, fields/ is part of the plugins.
static_library('field_types', 'types.cpp', cpp_args: '-DMEDLEY_WITH_PLUGINS',
               dependencies: medley_dep)
