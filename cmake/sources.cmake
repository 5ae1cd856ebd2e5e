include(${CMAKE_CURRENT_LIST_DIR}/precompiled.cmake)

# Most of what a file costs is the headers and templates that its neighbours use too, so neighbours are compiled as one
# unit. A unit is a folder; but a layer, game or feature takes in those below it, and a game has four:
#   GAME/play      the files at its top, with field/ and play/
#   GAME/opponent
#   GAME/words     with module.cpp: all that may see a Scene
#   GAME           the rest
function(unit_of source)
  cmake_path(GET source PARENT_PATH unit)
  string(REPLACE / ";" steps ${source})
  list(POP_FRONT steps top folder below)
  if(top STREQUAL core AND folder MATCHES "^(games|features)$" AND steps)
    string(APPEND folder /${below})
    list(POP_FRONT steps below)
  endif()
  if(top STREQUAL core AND below AND NOT below STREQUAL boards)
    set(unit core/${folder})
    if(EXISTS ${PROJECT_SOURCE_DIR}/${unit}/module.cpp)
      if(below STREQUAL words OR below STREQUAL module.cpp)
        set(unit ${unit}/words)
      elseif(below STREQUAL opponent)
        set(unit ${unit}/opponent)
      elseif(NOT steps OR below STREQUAL field OR below STREQUAL play)
        set(unit ${unit}/play)
      endif()
    endif()
  endif()
  return(PROPAGATE unit)
endfunction()

# Gives a target every source under some folders, and our warnings. A new file needs no change here.
# With PLAY_IN, the units that a simulation runs go to that other target.
function(own_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" PLAY_IN "")
  set(simulated boards opponent play)
  list(TRANSFORM given_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
  foreach(source IN LISTS sources)
    unit_of(${source})
    list(APPEND units ${unit})
    string(APPEND includes_of_${unit} "#include \"${source}\"\n")
  endforeach()

  list(REMOVE_DUPLICATES units)
  foreach(unit IN LISTS units)
    file(CONFIGURE OUTPUT unity/${unit}.cpp CONTENT "${includes_of_${unit}}")
    cmake_path(GET unit FILENAME name)
    set(owner ${target})
    if(given_PLAY_IN AND name IN_LIST simulated)
      set(owner ${given_PLAY_IN})
    endif()
    list(APPEND units_of_${owner} ${PROJECT_BINARY_DIR}/unity/${unit}.cpp)
  endforeach()

  foreach(owner ${target} ${given_PLAY_IN})
    target_sources(${owner} PRIVATE ${units_of_${owner}})
    target_include_directories(${owner} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(${owner} PRIVATE ${ADJUTANT_WARNINGS})
    use_precompiled_header(${owner} ${units_of_${owner}})
  endforeach()
endfunction()
