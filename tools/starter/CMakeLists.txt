# For an IDE, or where there is no make: cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.16...3.25)
project(game LANGUAGES CXX)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(game ${sources})
target_compile_features(game PRIVATE cxx_std_20)

find_package(SFML 3 QUIET COMPONENTS Graphics)
if(TARGET SFML::Graphics)
  target_link_libraries(game PRIVATE SFML::Graphics)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
  target_link_libraries(game PRIVATE sfml-graphics)
endif()
