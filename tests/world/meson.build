foreach name : ['calls']
  test(name, executable(name, name + '.cpp', dependencies: doctest_dep), suite: 'world')
endforeach
