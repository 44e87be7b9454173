# tools/bench sets up its own build folders and does the measuring. Here, results are only checked.

benchmark_dep = dependency('benchmark', include_type: 'system')
entt_dep = dependency('entt', 'EnTT', required: false, include_type: 'system')
flecs_dep = dependency('flecs', required: false, include_type: 'system')
if not flecs_dep.found()
  flecs_dep = dependency('flecs', method: 'cmake', modules: 'flecs::flecs_static',
    required: false, include_type: 'system')
endif

sources = ['main.cpp', 'heap.cpp', 'by_hand.cpp', 'medley.cpp', 'overlaps.cpp', 'steady_frame.cpp']
sources += ['time.cpp', 'look_ups.cpp', 'growth.cpp', 'tell.cpp', 'inspector.cpp']
if json_dep.found()
  sources += 'save.cpp'
endif

# tools/bench takes the compiler and the include paths for its compile times from these two.
executable('with_medley', 'small/with_medley.cpp', dependencies: medley_dep, build_by_default: false)
if entt_dep.found()
  executable('with_entt', 'small/with_entt.cpp', dependencies: entt_dep, build_by_default: false)
  sources += 'entt.cpp'
endif
if openmp_dep.found()
  sources += 'threads.cpp'
endif
if flecs_dep.found()
  sources += 'flecs.cpp'
endif

contests = executable('contests', sources,
  dependencies: [medley_dep, benchmark_dep, entt_dep, flecs_dep, openmp_dep])

# It fails if the canvas and the vertex array by hand disagree.
drawing = executable('drawing', 'drawing.cpp', dependencies: medley_dep)
test('drawing', drawing, suite: 'bench', timeout: 300)

python_path = environment()
python_path.append('PYTHONPATH', meson.current_source_dir(), meson.project_source_root() / 'tools')
foreach name, works : {'run_time': '^(?!compile)', 'compile_time': '^compile'}
  test(name, python, args: ['-B', '-m', 'measure', '--check-in', meson.project_build_root(), works],
    env: python_path,
    depends: contests, suite: 'bench', timeout: 300)
endforeach
