foreach name : ['fixed_step', 'overlaps', 'find_pairs', 'world_overlaps']
  program = executable(name, name + '.cpp', dependencies: [doctest_dep, threads_dep])
  test(name, program, suite: 'game', timeout: 120)
endforeach

if not meson.is_cross_build()
  test('game_mistakes', python,
    args: [files('../mistakes/check.py', 'mistakes.cpp'), compile_command],
    depends: medley_generated, suite: 'game', timeout: 120)
endif
