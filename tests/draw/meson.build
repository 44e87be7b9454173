# Sprites are written another way when optimising.
program = executable('draw', 'draw.cpp', dependencies: doctest_dep, override_options: 'optimization=1')
test('draw', program, suite: 'draw')
