# serve.py, tests/run and tools/dev configure this with the pinned toolchain: see docs/building.md.
cmake_minimum_required(VERSION 3.28)
project(adjutant C CXX)

include(cmake/flags.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/sources.cmake)

add_library(adjutant_play OBJECT)
add_library(adjutant_core STATIC $<TARGET_OBJECTS:adjutant_play>)
own_sources(adjutant_core core PLAY_IN adjutant_play)
target_link_libraries(adjutant_play PRIVATE fmt)
target_compile_options(adjutant_core PRIVATE ${ADJUTANT_SMALL})
target_link_libraries(adjutant_core PUBLIC fmt PRIVATE pegtl sodium uchardet utf8proc zlib)
embed_files(adjutant_core adjutant::assets core/files/assets.hpp ${PROJECT_SOURCE_DIR}/assets *.toml *.css)

# Under Emscripten this is adjutant.js, for node: the tests compare its battles with the native ones.
add_executable(adjutant)
own_sources(adjutant tools/cli)
target_link_libraries(adjutant PRIVATE adjutant_core)
target_compile_options(adjutant PRIVATE ${ADJUTANT_SMALL})

if(EMSCRIPTEN)
  target_link_options(adjutant PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)

  add_executable(adjutant_web)
  own_sources(adjutant_web imgui_ui web)
  target_link_libraries(adjutant_web PRIVATE adjutant_core imgui_backends)
  embed_files(adjutant_web adjutant::web::fonts web/fonts.hpp ${ADJUTANT_FONTS} *.ttf)
  target_compile_options(adjutant_web PRIVATE ${ADJUTANT_SMALL})
  target_link_options(adjutant_web PRIVATE -lembind --no-entry
    -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
    -sINCOMING_MODULE_JS_API=canvas -sGL_TRACK_ERRORS=0 -sTEXTDECODER=2 -Wl,--wrap=glGetIntegerv)
else()
  add_executable(core_tests)
  own_sources(core_tests tests/core)
  target_link_libraries(core_tests PRIVATE adjutant_core catch2 zlib)
  target_compile_definitions(core_tests PRIVATE ADJUTANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    # Optimising the tests themselves takes longer than it saves.
    target_compile_options(core_tests PRIVATE -O0)
    # Counting edges costs the tests little, and saves compiling the core once more for the fuzzer.
    foreach(part play core)
      target_compile_options(adjutant_${part} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endforeach()
    add_executable(fuzz)
    own_sources(fuzz tests/fuzz)
    target_link_libraries(fuzz PRIVATE adjutant_core)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  else()
    target_compile_options(core_tests PRIVATE ${ADJUTANT_SMALL})
  endif()
endif()
