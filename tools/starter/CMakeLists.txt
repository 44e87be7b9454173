# For an IDE, or where there is no make. The game is every .cpp file here.
#
#   cmake -B build && cmake --build build --parallel --target play
#
# Give the first command -DSANITIZE=ON for the sanitizers, or -DCMAKE_BUILD_TYPE=Release to optimise.
cmake_minimum_required(VERSION 3.16...3.25)
set(CMAKE_BUILD_TYPE Debug CACHE STRING "Debug builds quickly, and Release runs quickly")
project(game LANGUAGES CXX)
option(SANITIZE "Stop at the first use of freed memory, or other undefined behaviour" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(game ${sources})
target_compile_features(game PRIVATE cxx_std_20)
target_precompile_headers(game PRIVATE libraries.hpp)

if(SANITIZE AND MSVC)
  target_compile_options(game PRIVATE /fsanitize=address)
elseif(SANITIZE)
  target_compile_options(game PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_definitions(game PRIVATE _GLIBCXX_ASSERTIONS)
  target_link_options(game PRIVATE -fsanitize=address,undefined)
endif()

find_package(SFML 3 QUIET COMPONENTS Graphics)
if(TARGET SFML::Graphics)
  target_link_libraries(game PRIVATE SFML::Graphics)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
  target_link_libraries(game PRIVATE sfml-graphics)
endif()

# Graphics drivers leak, and their reports would bury yours.
add_custom_target(play
  COMMAND ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1
          $<TARGET_FILE:game>
  DEPENDS game
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  USES_TERMINAL VERBATIM)
