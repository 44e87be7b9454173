# shellcheck shell=bash

# configure DIR OPTION...: sets up a build folder, and shows Meson's output only if that fails.
configure() {
    local dir=$1 output again=
    shift
    [[ ! -f $dir/build.ninja ]] || again=--reconfigure
    output=$(meson setup $again "$dir" "$@" 2>&1) || {
        echo "$output" >&2
        return 1
    }
}
