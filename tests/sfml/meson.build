if not sfml_dep.found()
  subdir_done()
endif

with_sfml = [doctest_dep, sfml_dep]
test('controls', executable('controls', 'controls.cpp', dependencies: with_sfml), suite: 'sfml')

# Mesa's driver leaks a few bytes in any program that opens a window.
windowed = {'ASAN_OPTIONS': 'detect_leaks=0'}

font = '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf'
if not fs.exists(font)
  warning('fonts-dejavu-core is not installed, so text in an sf::Font is not tested')
endif
program = executable('canvas', 'canvas.cpp', dependencies: with_sfml)
test('canvas', xvfb_run, args: [xvfb_args, program], suite: 'sfml', timeout: 120,
     env: windowed + (fs.exists(font) ? {'TEST_FONT': font} : {}))

x11_dep = dependency('x11', include_type: 'system')
program = executable('run', 'run.cpp', dependencies: [with_sfml, x11_dep])
test('run', xvfb_run, args: [xvfb_args, program], suite: 'sfml', timeout: 120, env: windowed)

# Built as plainly as a game may be.
sample = executable('sample', 'sample.cpp', dependencies: [medley_dep, sfml_dep],
                    override_options: ['cpp_eh=none', 'cpp_rtti=false'])
test('no display', python, args: [files('no_display.py'), sample], suite: 'sfml')

sfml_include = sfml_dep.get_variable(pkgconfig: 'includedir', default_value: '.')
test('sfml mistakes', python,
     args: [check_mistakes, files('mistakes.cpp'), compile_command, '-I' + sfml_include],
     depends: medley_generated, suite: 'mistakes', timeout: 120)
