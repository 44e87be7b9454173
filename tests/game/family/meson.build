test('family', executable('family', 'family.cpp', dependencies: doctest_dep), suite: 'game', timeout: 120)
