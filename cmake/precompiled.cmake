# A precompiled header remembers the path of its source. CMake's own is in the build tree, so one that ccache brought
# from another clone would break when that clone went. This one's source is in the folder that all clones share.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/precompiled.hpp)
file(SHA1 ${PROJECT_SOURCE_DIR}/cmake/precompiled.hpp contents)
set(ADJUTANT_PRECOMPILED ${ADJUTANT_HEADERS}/precompiled-${contents}.hpp)
configure_file(cmake/precompiled.hpp ${ADJUTANT_PRECOMPILED} COPYONLY)
set_source_files_properties(${ADJUTANT_PRECOMPILED} PROPERTIES LANGUAGE CXX)

function(use_precompiled_header target)
  set(header ${target}_header)
  add_library(${header} OBJECT EXCLUDE_FROM_ALL ${ADJUTANT_PRECOMPILED})
  foreach(property COMPILE_OPTIONS COMPILE_DEFINITIONS)
    set_property(TARGET ${header} PROPERTY ${property} $<TARGET_PROPERTY:${target},${property}>)
  endforeach()
  target_include_directories(${header} SYSTEM PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_compile_options(${header} PRIVATE "SHELL:-x c++-header" -fpch-instantiate-templates
    "SHELL:-Xclang -fno-pch-timestamp")
  # OBJECT_DEPENDS takes no generator expression, so the compiled header is given a path that is known now.
  set(compiled ${PROJECT_BINARY_DIR}/${target}.pch)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${header} $<TARGET_OBJECTS:${header}> DEPENDS_EXPLICIT_ONLY
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:${header}> ${compiled})
  set_source_files_properties(${ARGN} PROPERTIES OBJECT_DEPENDS ${compiled}
    COMPILE_FLAGS "-Xclang -include-pch -Xclang \"${compiled}\"")
endfunction()
