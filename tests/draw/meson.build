test('draw', executable('draw', 'draw.cpp', dependencies: doctest_dep), suite: 'draw')
