# serve.py, tests/run and tools/dev configure this with the pinned toolchain: see docs/building.md.
cmake_minimum_required(VERSION 3.28)
project(adjutant C CXX)

include(cmake/flags.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/precompiled.cmake)

# Gives a target every source under a folder, and our warnings. A new file needs no change here.
# Any further words are a filter for list(FILTER).
function(own_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(ARGN)
    list(FILTER sources ${ARGN})
  endif()
  target_sources(${target} PRIVATE ${sources})
  target_compile_options(${target} PRIVATE ${ADJUTANT_WARNINGS})
  use_precompiled_header(${target} ${sources})
endfunction()

# A simulation spends its time here. The rest of the core, which is most of the download, is compiled for size.
set(hurried "/core/(boards/|[a-z]+/(play|field|opponent)/|[a-z]+/(game|play|ask|dice|secrets)[.]cpp)")
add_library(adjutant_play OBJECT)
own_sources(adjutant_play core INCLUDE REGEX ${hurried})
target_include_directories(adjutant_play PUBLIC ${PROJECT_SOURCE_DIR})

add_library(adjutant_core STATIC $<TARGET_OBJECTS:adjutant_play>)
own_sources(adjutant_core core EXCLUDE REGEX ${hurried})
target_compile_options(adjutant_core PRIVATE ${ADJUTANT_SMALL})
target_include_directories(adjutant_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(adjutant_core PRIVATE header_libraries zlib)
embed_files(adjutant_core adjutant::assets core/engine/assets.hpp ${PROJECT_SOURCE_DIR}/assets *.toml)

# Under Emscripten this is adjutant.js, for node: the tests compare its battles with the native ones.
add_executable(adjutant)
own_sources(adjutant tools/cli)
target_link_libraries(adjutant PRIVATE adjutant_core header_libraries)

if(EMSCRIPTEN)
  target_link_options(adjutant PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)

  add_library(adjutant_ui STATIC)
  own_sources(adjutant_ui imgui_ui)
  target_link_libraries(adjutant_ui PUBLIC adjutant_core imgui)
  target_compile_options(adjutant_ui PRIVATE ${ADJUTANT_SMALL} $<$<CONFIG:Release>:-fno-rtti>)

  add_executable(adjutant_web)
  own_sources(adjutant_web web)
  target_link_libraries(adjutant_web PRIVATE adjutant_ui imgui_backends)
  embed_files(adjutant_web adjutant::web::fonts web/fonts.hpp ${ADJUTANT_FONTS} *.ttf)
  target_compile_options(adjutant_web PRIVATE ${ADJUTANT_SMALL})
  target_link_options(adjutant_web PRIVATE ${ADJUTANT_SMALL} -lembind --no-entry
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS)
else()
  add_executable(core_tests)
  own_sources(core_tests tests/core)
  target_link_libraries(core_tests PRIVATE adjutant_core catch2 header_libraries zlib)
  target_compile_definitions(core_tests PRIVATE ADJUTANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
