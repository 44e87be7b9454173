# Points the whole build at the generated header, in place of include/.

medley_generated = [
  custom_target(
    output: 'medley.hpp',
    command: [python, files('generate.py'), '@OUTDIR@'],
    # The file is rewritten only when it differs, so this alone rebuilds nothing.
    build_always_stale: true,
    build_by_default: true,
  ),
]
medley_include = meson.current_build_dir()
medley_dep = declare_dependency(
  sources: medley_generated,
  include_directories: '.',
  # As where no Boost is installed.
  compile_args: '-DMEDLEY_DETAIL_BUNDLED_HANA',
  dependencies: [dl_dep, json_dep],
)
