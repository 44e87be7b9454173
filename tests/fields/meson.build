static_library('field_types', 'types.cpp', dependencies: medley_dep)
test('walking', executable('walking', 'walking.cpp', dependencies: doctest_dep), suite: 'fields')
