sources = {
  'allocation': ['storage/allocation.cpp'],
  'arguments': ['host/arguments.cpp'],
  'asked_parts': ['query/asked_parts.cpp'],
  'calls': ['host/calls.cpp'],
  'ending': ['life/ending.cpp'],
  'life': ['life/life.cpp'],
  'shapes': ['storage/shapes.cpp'],
  'throwing': ['life/throwing.cpp'],
  'limits': ['storage/limits.cpp'],
  'ordered': ['query/ordered.cpp'],
  'storage': ['storage/storage.cpp'],
  'edge_cases': ['api/edge_cases.cpp', 'api/second_file.cpp'],
}
# The prefix keeps the program `limits` from being found as <limits>.
foreach name, files : sources
  program = executable('world_' + name, files, dependencies: doctest_dep)
  test('world_' + name, program, suite: 'world', timeout: 300)
endforeach

properties = executable('properties', 'model/properties.cpp', include_directories: '..', dependencies: medley_dep)
test('properties', properties, suite: 'world', timeout: 3600)

if not meson.is_cross_build()
  threads = executable(
    'threads',
    'query/threads.cpp',
    dependencies: [medley_dep, threads_dep],
    override_options: ['b_sanitize=thread'],
  )
  test('threads', threads, suite: 'world', timeout: 120)
endif

# It is slow to compile and to run, so the sanitized build leaves it to the other.
if get_option('b_sanitize') == 'none' and not meson.is_cross_build()
  largest = executable('largest', 'host/largest.cpp', include_directories: '..', dependencies: medley_dep)
  test('largest', largest, suite: 'world', timeout: 300)
endif
