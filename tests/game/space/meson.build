foreach name : ['values', 'overlaps', 'find_pairs', 'world_overlaps', 'look_ups']
  program = executable(name, name + '.cpp', dependencies: [doctest_dep, threads_dep])
  test(name, program, suite: 'game', timeout: 120)
endforeach
