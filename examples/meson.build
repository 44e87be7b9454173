# Each example is examples/<name>/main.cpp. With the tests on, each is also run and checked.

foreach name : ['hello', 'garage', 'rewind']
  if not fs.exists(name / 'main.cpp')
    continue
  endif
  program = executable(name, name / 'main.cpp', dependencies: medley_dep)
endforeach

if not sfml_dep.found()
  subdir_done()
endif

foreach name : ['asteroids', 'shooter', 'starfield', 'ships']
  if not fs.exists(name / 'main.cpp')
    continue
  endif
  program = executable(name, name / 'main.cpp', dependencies: [medley_dep, sfml_dep])
endforeach
