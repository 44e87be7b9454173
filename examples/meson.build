# Each example is examples/<name>/main.cpp. With the tests on, each is also run and checked.

foreach name : ['hello', 'garage', 'rewind']
  if not fs.exists(name / 'main.cpp')
    continue
  endif
  program = executable(name, name / 'main.cpp', dependencies: medley_dep)
  if get_option('tests')
    test(name, python, args: [expect_output, files(name / 'expected.txt'), program],
         suite: 'examples')
  endif
endforeach

if not sfml_dep.found()
  subdir_done()
endif

# Game seconds of self-play: enough for the two games to reach a later stage, a death and a restart.
foreach name, seconds : {'asteroids': 150, 'shooter': 150, 'starfield': 4, 'ships': 10}
  program = executable(name, name / 'main.cpp', dependencies: [medley_dep, sfml_dep])
  if get_option('tests')
    picture = meson.current_build_dir() / name + '.png'
    test(name, xvfb_run, suite: 'examples', timeout: 300, args: [xvfb_args, program,
         '--self-play', seconds.to_string(), '--seed', '1', '--screenshot', picture])
  endif
  if get_option('tests') and name == 'starfield'
    test('starfield against a vertex array', xvfb_run, suite: 'examples', timeout: 300,
         args: [xvfb_args, program, '--compare', '2', '--stars', '2000'])
  endif
endforeach
