if not meson.is_cross_build()
  foreach name : [
    'handlers',
    'results',
    'lists',
    'methods',
    'world_lists',
    'world_calls',
    'world_functions',
    'threads',
  ]
    test(
      'mistakes_in_' + name,
      python,
      args: [check_mistakes, files(name + '.cpp'), compile_command],
      depends: medley_generated,
      suite: 'mistakes',
      timeout: 600,
    )
  endforeach
endif
