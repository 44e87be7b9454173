if not meson.is_cross_build()
  foreach name : ['calls', 'parts', 'with', 'world']
    test(
      'instructions_of_' + name,
      python,
      args: [files('check.py', name + '.cpp'), compile_command],
      depends: medley_generated,
      suite: 'codegen',
      timeout: 120,
    )
  endforeach
endif
