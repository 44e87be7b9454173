if host_machine.system() == 'linux' and not meson.is_cross_build()
  test('gdb', python, args: [files('debugging.py'), compile_command], env: python_env,
       depends: medley_generated, suite: 'debugger', timeout: 300)
endif
