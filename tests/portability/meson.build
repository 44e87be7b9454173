headers = ['medley.hpp', 'medley/entity.hpp', 'medley/world.hpp', 'medley/game.hpp',
           'medley/fields.hpp', 'medley/app.hpp', 'medley/inspector.hpp', 'medley/plugins.hpp']
if sfml_dep.found()
  headers += ['medley/run.hpp', 'medley/sfml.hpp']
endif

foreach header : headers
  name = fs.stem(header) + '_twice'
  naming = '-DHEADER=<@0@>'.format(header)
  needs = [medley_dep, header in ['medley/run.hpp', 'medley/sfml.hpp'] ? sfml_dep : []]
  other = static_library(name, 'header_twice.cpp', cpp_args: naming, dependencies: needs)
  program = executable(name, 'header_twice.cpp', cpp_args: [naming, '-DWITH_MAIN'],
                       link_whole: other, dependencies: needs)
  test(header + ' alone, in two files', program, suite: 'portability')
endforeach

# Warnings are errors in all of these, and some show only when optimising.
program = executable('lean', 'game.cpp', dependencies: medley_dep,
  override_options: ['optimization=2', 'cpp_eh=none', 'cpp_rtti=false', 'b_sanitize=none'])
test('at -O2 with no exceptions and no RTTI', program, suite: 'portability')

system_header = {'windows': 'windows.h', 'linux': 'X11/Xlib.h'}.get(host_machine.system(), '')
if system_header != ''
  program = executable('after_system_header', 'game.cpp', dependencies: medley_dep,
    cpp_args: '-DSYSTEM_HEADER=<@0@>'.format(system_header), override_options: 'b_sanitize=none')
  test('after ' + system_header, program, suite: 'portability')
endif

checks = ['OlderStandard', 'Macros']
if cpp.get_id() == 'clang' and cpp.get_define('__GLIBCXX__', prefix: '#include <cstddef>') != ''
  checks += 'MsvcLayout'
endif

foreach name : checks
  test(name, python, args: [files('neighbours.py'), name, ' '.join(headers), compile_command],
       env: python_env, depends: medley_generated, suite: 'portability', timeout: 120)
endforeach
