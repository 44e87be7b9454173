# For an IDE, or where there is no make. The game is every .cpp file here.
#
#   cmake -B build && cmake --build build --parallel --target play
#
# Give the first command -DSANITIZE=ON for the sanitizers, or -DCMAKE_BUILD_TYPE=Release to optimise.
# The target `dist` writes dist.zip, of the game with its assets, and `web` writes web.zip.
cmake_minimum_required(VERSION 3.16...3.25)
set(CMAKE_BUILD_TYPE Debug CACHE STRING "Debug builds quickly, and Release runs quickly")
project(game LANGUAGES CXX)
option(SANITIZE "Stop at the first use of freed memory, or other undefined behaviour" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(game separate/medley.cpp ${sources})
target_compile_features(game PRIVATE cxx_std_20)

# What does not depend on the game is compiled once, for the parts of medley that the game uses.
set(parts ${PROJECT_BINARY_DIR}/CMakeFiles/parts.hpp)
add_custom_target(find_parts COMMAND ${CMAKE_COMMAND} -DGAME=${PROJECT_SOURCE_DIR} -DOUT=${parts}
                  -P ${PROJECT_SOURCE_DIR}/separate/find_parts.cmake BYPRODUCTS ${parts} VERBATIM)
add_dependencies(game find_parts)
target_compile_definitions(game PRIVATE MEDLEY_SEPARATE)
target_include_directories(game PRIVATE .)
target_precompile_headers(game PRIVATE libraries.hpp ${parts})

# Saving needs nlohmann/json. A copy shows Emscripten that, and none of this machine's others.
find_path(JSON_FOLDER nlohmann/json.hpp HINTS ${PROJECT_SOURCE_DIR} PATHS /usr/include /usr/local/include
          /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH)
if(JSON_FOLDER)
  file(COPY ${JSON_FOLDER}/nlohmann DESTINATION include FOLLOW_SYMLINK_CHAIN)
  target_include_directories(game SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
endif()

if(SANITIZE AND MSVC)
  target_compile_options(game PRIVATE /fsanitize=address)
elseif(SANITIZE)
  target_compile_options(game PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
  # With this one check, which GCC does not know, Clang 14 cannot compile a script that is inline.
  target_compile_options(game PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fno-sanitize=function>)
  target_compile_definitions(game PRIVATE _GLIBCXX_ASSERTIONS)
  target_link_options(game PRIVATE -fsanitize=address,undefined)
endif()

set(assets ${PROJECT_SOURCE_DIR}/assets)
set(zip ${CMAKE_COMMAND} -E tar cf)

if(EMSCRIPTEN)
  find_package(Python3 REQUIRED)
  set(embedded ${PROJECT_BINARY_DIR}/assets.js)
  add_custom_target(embed COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/embed.py ${assets} ${embedded}
                    BYPRODUCTS ${embedded} VERBATIM)
  add_dependencies(game embed)
  set_target_properties(game PROPERTIES OUTPUT_NAME index SUFFIX .html
                        LINK_DEPENDS "${PROJECT_SOURCE_DIR}/page.html;${embedded}")
  target_compile_options(game PRIVATE -fwasm-exceptions -msimd128)
  target_link_options(game PRIVATE -fwasm-exceptions -sSINGLE_FILE -sALLOW_MEMORY_GROWTH
                      -sTOTAL_STACK=4MB -sENVIRONMENT=web -sMINIFY_HTML=0
                      -sFORCE_FILESYSTEM --pre-js ${embedded}
                      --shell-file ${PROJECT_SOURCE_DIR}/page.html)
  add_custom_target(web COMMAND ${zip} ${PROJECT_SOURCE_DIR}/web.zip --format=zip index.html
                    DEPENDS game VERBATIM)
  return()
endif()

# The page is a second build of this file. Debian's Emscripten needs the NODE_PATH.
find_program(EMCMAKE NAMES emcmake emcmake.bat)
if(EMCMAKE)
  add_custom_target(web
    COMMAND ${EMCMAKE} ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B cmake-web -DCMAKE_BUILD_TYPE=Release
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs
            ${CMAKE_COMMAND} --build cmake-web --parallel --target web
    USES_TERMINAL VERBATIM)
else()
  add_custom_target(web
    COMMAND ${CMAKE_COMMAND} -E echo "This needs Emscripten. Get it, and run cmake -B again:"
            https://emscripten.org/docs/getting_started/downloads.html
    COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
endif()

# SFML 3 is built as static libraries by default, but is found as shared ones unless asked.
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(NOT TARGET SFML::Graphics AND NOT DEFINED SFML_STATIC_LIBRARIES)
  set(SFML_STATIC_LIBRARIES ON)
  find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
  unset(SFML_STATIC_LIBRARIES)
endif()
if(TARGET SFML::Graphics)
  set(sfml SFML::Graphics SFML::Audio SFML::Window SFML::System)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
  set(sfml sfml-graphics sfml-audio sfml-window sfml-system)
endif()
target_link_libraries(game PRIVATE ${sfml})

# Windows looks for a shared SFML's DLLs beside the program. SFML 2 has OpenAL's with its own.
set(dlls)
foreach(library ${sfml})
  get_target_property(type ${library} TYPE)
  if(WIN32 AND type STREQUAL SHARED_LIBRARY)
    list(APPEND dlls $<TARGET_FILE:${library}>)
  endif()
endforeach()
if(WIN32 AND EXISTS ${SFML_DIR}/../../../bin/openal32.dll)
  list(APPEND dlls ${SFML_DIR}/../../../bin/openal32.dll)
endif()
if(dlls)
  add_custom_command(TARGET game POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${dlls} $<TARGET_FILE_DIR:game>)
endif()

install(TARGETS game DESTINATION .)
install(FILES ${dlls} DESTINATION .)
install(DIRECTORY ${assets} DESTINATION . OPTIONAL)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # A player may have no SFML, so a shared one goes along.
  set_target_properties(game PROPERTIES INSTALL_RPATH $ORIGIN/lib)
  target_link_options(game PRIVATE LINKER:--disable-new-dtags)
  install(CODE [[
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "$<TARGET_FILE:game>" RESOLVED_DEPENDENCIES_VAR found
         PRE_INCLUDE_REGEXES "^lib(sfml|openal|sndio|FLAC|vorbis|ogg)" PRE_EXCLUDE_REGEXES .)
    file(MAKE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/lib")
    foreach(library ${found}) # As files, since a link may not survive the zip.
      configure_file("${library}" "${CMAKE_INSTALL_PREFIX}/lib" COPYONLY)
    endforeach()]])
endif()
add_custom_target(dist
  COMMAND ${CMAKE_COMMAND} -E remove_directory dist
  COMMAND ${CMAKE_COMMAND} --install . --config $<CONFIG> --prefix dist
  COMMAND ${CMAKE_COMMAND} -E chdir dist ${zip} ${PROJECT_SOURCE_DIR}/dist.zip --format=zip .
  DEPENDS game VERBATIM)

# Graphics drivers leak, and their reports would bury yours.
add_custom_target(play
  COMMAND ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0 UBSAN_OPTIONS=print_stacktrace=1
          $<TARGET_FILE:game>
  DEPENDS game
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  USES_TERMINAL VERBATIM)
