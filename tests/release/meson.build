# It uses every core by itself.
if not meson.is_cross_build()
  test('released programs', python, suite: 'release', is_parallel: false, timeout: 600,
       args: [files('guard.py'), '--compiler', ' '.join(cpp.cmd_array())])
endif
