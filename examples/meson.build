# Each example is examples/<name>/main.cpp. With the tests on, each is also run and checked.

foreach name : ['hello', 'garage', 'rewind']
  program = executable(name, name / 'main.cpp', dependencies: medley_dep)
  if get_option('tests')
    test(name, python, args: [expect_output, files(name / 'expected.txt'), program],
         suite: 'examples')
  endif
endforeach

if not sfml_dep.found()
  subdir_done()
endif

# The plugin of `phases`, and the second version of it that self-play swaps in. Unoptimised, it
# rebuilds sooner.
winds = []
foreach name, flags : {'wind': [], 'wind_westward': '-DWESTWARD'}
  winds += shared_module(name, 'phases/wind.cpp', cpp_args: flags, name_prefix: '',
                         dependencies: [medley_dep, sfml_dep], override_options: 'optimization=0')
endforeach

# Game seconds of self-play. The two games need theirs to reach a later stage, a death and a restart.
self_play = {'asteroids': 150, 'shooter': 150, 'starfield': 4, 'ships': 10, 'phases': 10}

# Mesa's driver leaks in any program that opens a window.
windowed = {'ASAN_OPTIONS': 'detect_leaks=0'}

foreach name, seconds : self_play
  threads = name == 'starfield' ? openmp_dep : []
  program = executable(name, name / 'main.cpp', dependencies: [medley_dep, sfml_dep, threads],
                       link_depends: name == 'phases' ? winds : [])
  if get_option('tests')
    picture = meson.current_build_dir() / name + '.png'
    test(name, xvfb_run, suite: 'examples', timeout: 300, env: windowed, args: [xvfb_args, program,
         '--self-play', seconds.to_string(), '--seed', '1', '--screenshot', picture])
  endif
  if get_option('tests') and name == 'starfield'
    test('starfield against a vertex array', xvfb_run, suite: 'examples', timeout: 300,
         env: windowed, args: [xvfb_args, program, '--compare', '2', '--stars', '2000'])
  endif
endforeach
