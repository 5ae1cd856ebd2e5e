# Compiles files into a target. The generated source defines `std::span<const adjutant::Asset> NAME()`, which HEADER
# declares. It lists the files under FOLDER that match any further argument, sorted by path.
function(embed_files target name header folder)
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
  set(output ${CMAKE_BINARY_DIR}/generated/${target}_files.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DHEADER=${header} -DFOLDER=${folder} "-DFILES=${files}"
      -DOUTPUT=${output} -P ${script}
    DEPENDS ${files} ${script} DEPENDS_EXPLICIT_ONLY
    COMMENT "Embedding ${ARGN}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
