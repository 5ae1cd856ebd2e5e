# The build step behind embed_files().

list(SORT FILES)
list(LENGTH FILES count)
set(rows "")
foreach(path IN LISTS FILES)
  file(RELATIVE_PATH name ${FOLDER} ${path})
  file(SIZE ${path} size)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include <array>

#include \"${HEADER}\"

std::span<const adjutant::Asset> ${NAME}() {
  static constexpr std::array<Asset, ${count}> files{{
${rows}  }};
  return files;
}
")
