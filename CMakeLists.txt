# For FetchContent and add_subdirectory: this defines medley::medley and builds nothing.
# The project itself is built with Meson.
cmake_minimum_required(VERSION 3.16...3.25)

file(STRINGS meson.build version_line REGEX "^  version: ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(medley VERSION ${version} LANGUAGES CXX)

set(medley_INCLUDE_DIR "${PROJECT_SOURCE_DIR}/include")
include(tools/cmake/medley-target.cmake)
