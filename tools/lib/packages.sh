# shellcheck shell=bash
# `require PACKAGE...` makes sure of Debian's packages, or of what they provide.

has_command() { command -v "$1" >/dev/null; }

# What a compiler needs to find BOOST_ROOT's or Homebrew's headers: one flag, or nothing.
boost_flag() { python3 "${BASH_SOURCE[0]%/*}/boost.py" 2>/dev/null || true; }

has_header() {
    local boost
    boost=$(boost_flag)
    echo "#include <$1>" | ${CXX:-c++} ${boost:+"$boost"} -E -x c++ - >/dev/null 2>&1
}

# macOS has no nproc.
job_count() { echo "${MEDLEY_JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}"; }

has_package() { [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>&1) == installed ]]; }

# Looks for the thing itself where it can, so that a copy from anywhere will do.
is_present() {
    case $1 in
    clang) has_command clang++ ;;
    doctest-dev) has_header doctest/doctest.h ;;
    emscripten) has_command em++ ;;
    g++-mingw-w64-x86-64-posix) has_command x86_64-w64-mingw32-g++-posix ;;
    libbenchmark-dev) has_header benchmark/benchmark.h ;;
    libboost-dev) has_header boost/hana/version.hpp ;;
    libsfml-dev) pkg-config --exists sfml-all 2>/dev/null ;;
    libstb-dev) has_header stb/stb_truetype.h ;;
    libx11-dev) has_header X11/Xlib.h ;;
    ninja-build) has_command ninja ;;
    nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
    nodejs) has_command node ;;
    xvfb) has_command xvfb-run ;;
    # These have nothing to look for that is the same everywhere.
    fonts-* | lib* | locales | wine64) ! has_command dpkg-query || has_package "$1" ;;
    *) has_command "$1" ;;
    esac
}

require() {
    local package missing=() as_root=
    for package in "$@"; do
        is_present "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    ((EUID == 0)) || as_root=sudo
    if ! has_command apt-get || { ((EUID != 0)) && ! has_command sudo; }; then
        echo "Please install these, named here as Debian names them, and run this again:" >&2
        printf '  %s\n' "${missing[@]}" >&2
        return 1
    fi

    echo "Installing missing packages with apt-get: ${missing[*]}"
    # One unreachable source fails the update, though the install may not need that source.
    $as_root apt-get update -qq || true
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}

# What every build needs, and what a window needs where there is no display.
# shellcheck disable=SC2034
{
    build_packages=(g++ meson ninja-build pkg-config python3 libboost-dev)
    xvfb_packages=(xvfb xauth libgl1-mesa-dri)
}
