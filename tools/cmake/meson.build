# Installs what CMake's find_package looks for. Meson's cmake module would need CMake to do it.

config_dir = get_option('datadir') / 'cmake' / 'medley'

foreach name : ['medley-config.cmake', 'medley-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: {
      'config_dir': get_option('prefix') / config_dir,
      'include_dir': get_option('prefix') / get_option('includedir'),
      'version': meson.project_version(),
    },
    format: 'cmake@',
    install_dir: config_dir,
  )
endforeach
install_data('medley-target.cmake', install_dir: config_dir)
