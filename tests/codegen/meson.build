if not meson.is_cross_build()
  test(
    'same_instructions',
    python,
    args: [files('check.py', 'calls.cpp'), compile_command],
    depends: medley_generated,
    suite: 'codegen',
    timeout: 120,
  )
endif
