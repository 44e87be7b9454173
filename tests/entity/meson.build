foreach name : ['fanout', 'calls', 'changes']
  test(name, executable(name, name + '.cpp', dependencies: doctest_dep), suite: 'entity')
endforeach
