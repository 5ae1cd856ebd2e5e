# serve.py, tests/run and tools/dev configure this with the pinned toolchain: see docs/building.md.
cmake_minimum_required(VERSION 3.28)
project(adjutant C CXX)

include(cmake/flags.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/precompiled.cmake)

# Gives a target every source under a folder, and our warnings. A new file needs no change here.
# ONLY and EXCEPT are patterns for the paths to take and to leave.
function(own_sources target folder)
  cmake_parse_arguments(PARSE_ARGV 2 paths "" "ONLY;EXCEPT" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(paths_ONLY)
    list(FILTER sources INCLUDE REGEX ${paths_ONLY})
  endif()
  if(paths_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${paths_EXCEPT})
  endif()
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE ${ADJUTANT_WARNINGS})
  use_precompiled_header(${target} ${sources})
endfunction()

# A simulation spends its time here. The rest of the core, which is most of the download, is compiled for size.
set(hurried "/core/(boards/|[a-z]+/(play|field|opponent|forecast)/|[a-z]+/(game|play|ask|dice|secrets)[.]cpp)")
add_library(adjutant_play OBJECT)
own_sources(adjutant_play core ONLY ${hurried})

# These turn a battle into words, fields or menus. tools/checks/lint.py sees that they catch nothing.
set(wordy "/core/((assessor|paper|quick|[a-z]+/(words|history|counsel|format|corrections|invariants))/|workshop/(board|form|trade))")
add_library(adjutant_words OBJECT)
own_sources(adjutant_words core ONLY ${wordy})
target_compile_options(adjutant_words PRIVATE ${ADJUTANT_SMALL} ${ADJUTANT_NO_UNWINDING})

add_library(adjutant_core STATIC $<TARGET_OBJECTS:adjutant_play> $<TARGET_OBJECTS:adjutant_words>)
own_sources(adjutant_core core EXCEPT "${hurried}|${wordy}")
target_compile_options(adjutant_core PRIVATE ${ADJUTANT_SMALL})
target_include_directories(adjutant_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(adjutant_core PRIVATE header_libraries zlib)
if(EMSCRIPTEN)
  # Only cereal and its archives' base need type information, which names every lambda.
  foreach(part play words core)
    target_compile_options(adjutant_${part} PRIVATE $<$<CONFIG:Release>:-fno-rtti>)
  endforeach()
  set_source_files_properties(core/engine/archive.cpp core/saves/envelope.cpp core/saves/json_archive.cpp
    PROPERTIES COMPILE_OPTIONS -frtti COMPILE_FLAGS "")  # The precompiled header would clash.
endif()
embed_files(adjutant_core adjutant::assets core/engine/assets.hpp ${PROJECT_SOURCE_DIR}/assets *.toml)

# Under Emscripten this is adjutant.js, for node: the tests compare its battles with the native ones.
add_executable(adjutant)
own_sources(adjutant tools/cli)
target_link_libraries(adjutant PRIVATE adjutant_core header_libraries)

if(EMSCRIPTEN)
  target_link_options(adjutant PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)

  # Likewise these, which only draw.
  set(drawn "/imgui_ui/(art|battle|editor|kit|lab|result|screens|sheets)/")
  add_library(adjutant_screens OBJECT)
  own_sources(adjutant_screens imgui_ui ONLY ${drawn})
  target_link_libraries(adjutant_screens PRIVATE imgui)
  target_compile_options(adjutant_screens PRIVATE ${ADJUTANT_SMALL} ${ADJUTANT_NO_UNWINDING} $<$<CONFIG:Release>:-fno-rtti>)

  add_library(adjutant_ui STATIC $<TARGET_OBJECTS:adjutant_screens>)
  own_sources(adjutant_ui imgui_ui EXCEPT ${drawn})
  target_link_libraries(adjutant_ui PUBLIC adjutant_core imgui)
  target_compile_options(adjutant_ui PRIVATE ${ADJUTANT_SMALL} $<$<CONFIG:Release>:-fno-rtti>)

  add_executable(adjutant_web)
  own_sources(adjutant_web web)
  target_link_libraries(adjutant_web PRIVATE adjutant_ui imgui_backends)
  embed_files(adjutant_web adjutant::web::fonts web/fonts.hpp ${ADJUTANT_FONTS} *.ttf)
  target_compile_options(adjutant_web PRIVATE ${ADJUTANT_SMALL})
  target_link_options(adjutant_web PRIVATE ${ADJUTANT_SMALL} -lembind --no-entry
    -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
    -sINCOMING_MODULE_JS_API=canvas -sGL_TRACK_ERRORS=0 -sTEXTDECODER=2 -Wl,--wrap=glGetIntegerv)
  file(STRINGS web/left_out.cpp left_out REGEX "__wrap_")
  foreach(line IN LISTS left_out)
    if(line MATCHES "__wrap_([A-Za-z0-9_]+)")
      target_link_options(adjutant_web PRIVATE -Wl,--wrap=${CMAKE_MATCH_1})
    endif()
  endforeach()
else()
  add_executable(core_tests)
  own_sources(core_tests tests/core)
  target_link_libraries(core_tests PRIVATE adjutant_core catch2 header_libraries zlib)
  target_compile_definitions(core_tests PRIVATE ADJUTANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    # Counting edges costs the tests little, and saves compiling the core once more for the fuzzer.
    foreach(part play words core)
      target_compile_options(adjutant_${part} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endforeach()
    add_executable(fuzz)
    own_sources(fuzz tests/fuzz)
    target_link_libraries(fuzz PRIVATE adjutant_core)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  endif()
endif()
