# Each folder lists its own tests, in a suite named after it. A doctest file:
#
#   test('calls', executable('calls', 'calls.cpp', dependencies: doctest_dep), suite: 'entity')
#
# One that opens a window, inside `if sfml_dep.found()`:
#
#   program = executable('window', 'window.cpp', dependencies: [doctest_dep, sfml_dep])
#   test('window', xvfb_run, args: [xvfb_args, program], suite: 'sfml')
#
# A file of mistakes, in the form that mistakes/check.py describes:
#
#   test('mistakes', python, args: [check_mistakes, files('mistakes.cpp'), compile_command],
#        depends: medley_generated, suite: 'mistakes', timeout: 600)
#
# A program with a sanitizer of its own takes `medley_dep` and `threads_dep` in place of
# `doctest_dep`, whose main is built with the others, and
# `override_options: ['b_sanitize=thread']`. Put it inside `if not meson.is_cross_build()`.

# Debian's doctest has no pkg-config file, so look for the header. Homebrew's is beside its Boost.
cpp.has_header('doctest/doctest.h', args: boost_args, required: true)

# Asserts that expand to a single call compile faster.
doctest_args = ['-DDOCTEST_CONFIG_SUPER_FAST_ASSERTS']

# medley, <doctest/doctest.h>, a main, and <support/...>.
doctest_dep = declare_dependency(
  compile_args: doctest_args + boost_args,
  include_directories: '.',
  link_whole: static_library('doctest_main', 'support/main.cpp', cpp_args: doctest_args + boost_args),
  dependencies: medley_dep,
)

# This build's compiler, its standard, and where medley is. No warning or optimisation flags.
compile_command = cpp.cmd_array() + get_option('cpp_args') + boost_args + ['-I' + medley_include]
if get_option('cpp_std') != 'none'
  compile_command += '-std=' + get_option('cpp_std')
endif

# Lets a Python test import from support/.
python_env = {'PYTHONPATH': meson.current_source_dir() / 'support', 'PYTHONDONTWRITEBYTECODE': '1'}

# test(name, python, args: [expect_output, file, program]) compares what a program prints.
expect_output = files('support/expect_output.py')
check_mistakes = files('mistakes/check.py')

subdir('entity')
subdir('world')
subdir('game')
subdir('draw')
subdir('fields')
subdir('save')
subdir('app')
subdir('sfml')
subdir('plugins')
subdir('debugger')
subdir('mistakes')
subdir('codegen')
subdir('portability')
subdir('snippets')
subdir('packaging')
subdir('tools')
subdir('release')
