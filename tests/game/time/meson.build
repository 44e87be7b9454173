foreach name : ['fixed_step']
  test(name, executable(name, name + '.cpp', dependencies: doctest_dep), suite: 'game')
endforeach
