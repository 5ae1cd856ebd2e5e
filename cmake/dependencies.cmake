# Third-party libraries. tools/setup/ downloads them, checks them against tools/setup/pins.py and passes their folders.

if(NOT ADJUTANT_HEADERS)
  message(FATAL_ERROR "Build with `python3 serve.py --build` or `tools/dev build`, which set up the dependencies.")
endif()

# A static library of the files that match some patterns in a folder. Starting the compiler costs more than most of them
# do, so the files of each pattern after JOINED are compiled as one.
function(third_party target folder)
  cmake_parse_arguments(PARSE_ARGV 2 patterns "" "" JOINED)
  add_library(${target} STATIC EXCLUDE_FROM_ALL)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(pattern IN LISTS patterns_UNPARSED_ARGUMENTS patterns_JOINED)
    file(GLOB sources ${folder}/${pattern})
    target_sources(${target} PRIVATE ${sources})
    if(pattern IN_LIST patterns_JOINED)
      string(MAKE_C_IDENTIFIER ${pattern} group)
      set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  target_compile_options(${target} PRIVATE -w)
endfunction()

# cereal, CLI11, {fmt}, nlohmann_json and toml++.
include_directories(SYSTEM ${ADJUTANT_HEADERS})

add_library(pegtl INTERFACE)
target_include_directories(pegtl SYSTEM INTERFACE ${ADJUTANT_SOURCE_PEGTL}/include)

third_party(fmt ${CMAKE_CURRENT_LIST_DIR} fmt.cpp)
target_compile_definitions(fmt PUBLIC FMT_USE_LOCALE=0)

third_party(utf8proc ${ADJUTANT_SOURCE_UTF8PROC} utf8proc.c)
target_include_directories(utf8proc SYSTEM PUBLIC ${ADJUTANT_SOURCE_UTF8PROC})
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
# It adds to a null pointer, which it never follows, while it measures its output.
target_compile_options(utf8proc PRIVATE $<$<CONFIG:Sanitize>:-fno-sanitize=pointer-overflow>)

third_party(uchardet ${ADJUTANT_SOURCE_UCHARDET}/src LangModels/*.cpp JOINED *.cpp)
target_include_directories(uchardet SYSTEM PUBLIC ${ADJUTANT_SOURCE_UCHARDET}/src)

# Only its portable code for hashes, signatures and boxes.
set(sodium_folder ${ADJUTANT_SOURCE_LIBSODIUM}/src/libsodium)
third_party(sodium ${sodium_folder}
  crypto_box/crypto_box.c crypto_box/crypto_box_easy.c crypto_box/curve25519xsalsa20poly1305/*.c
  crypto_core/ed25519/ref10/*.c crypto_core/hsalsa20/ref2/*.c crypto_core/salsa/ref/*.c
  crypto_generichash/crypto_generichash.c crypto_generichash/blake2b/ref/*ref.c
  crypto_generichash/blake2b/ref/generichash_blake2b.c crypto_hash/sha512/cp/*.c
  crypto_onetimeauth/poly1305/*.c crypto_onetimeauth/poly1305/donna/*.c
  crypto_scalarmult/curve25519/*.c crypto_scalarmult/curve25519/ref10/*.c crypto_secretbox/crypto_secretbox_easy.c
  crypto_sign/ed25519/ref10/keypair.c crypto_sign/ed25519/ref10/open.c crypto_sign/ed25519/ref10/sign.c
  crypto_stream/salsa20/*.c crypto_stream/salsa20/ref/*.c crypto_verify/sodium/*.c
  sodium/codecs.c sodium/core.c sodium/utils.c)
target_include_directories(sodium SYSTEM PUBLIC ${sodium_folder}/include PRIVATE ${sodium_folder}/include/sodium)
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED=1)
# The linker then drops the functions that would need its other parts.
target_compile_options(sodium PRIVATE -Os -ffunction-sections -fdata-sections -fno-sanitize=all)
target_link_options(sodium INTERFACE -Wl,--gc-sections)

# Built from source natively too, so that a save has the same bytes everywhere.
third_party(zlib ${ADJUTANT_SOURCE_ZLIB}
  adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
target_compile_options(zlib PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-Os>)
target_include_directories(zlib SYSTEM PUBLIC ${ADJUTANT_SOURCE_ZLIB})

if(NOT EMSCRIPTEN)
  # Emscripten's C library has an iconv of its own.
  target_link_libraries(uchardet PUBLIC ${ADJUTANT_TOOLS}/lib/libiconv.a)

  third_party(catch2 ${ADJUTANT_SOURCE_CATCH2} extras/catch_amalgamated.cpp)
  target_include_directories(catch2 SYSTEM PUBLIC ${ADJUTANT_SOURCE_CATCH2}/extras)
  target_compile_options(catch2 PRIVATE -O0)
  return()
endif()

# SDL's ready-made SDL_config_emscripten.h spares its slow configure checks.
set(sdl_parts . atomic cpuinfo dynapi events file hidapi joystick/dummy joystick/emscripten loadso/dlopen misc
  misc/emscripten render stdlib thread thread/generic timer timer/unix video video/dummy video/emscripten)
list(TRANSFORM sdl_parts APPEND /*.c)
third_party(sdl2 ${ADJUTANT_SOURCE_SDL2}/src joystick/*.c JOINED ${sdl_parts})
target_include_directories(sdl2 SYSTEM PUBLIC ${ADJUTANT_SOURCE_SDL2}/include)
target_compile_options(sdl2 PRIVATE -fwrapv-pointer -Oz -DNDEBUG)
# SDL only opens the canvas. Its other parts would only take time to build.
target_compile_definitions(sdl2 PRIVATE SDL_LEAN_AND_MEAN=1
  SDL_AUDIO_DISABLED=1 SDL_JOYSTICK_DISABLED=1 SDL_RENDER_DISABLED=1 SDL_SENSOR_DISABLED=1)

third_party(imgui ${ADJUTANT_SOURCE_IMGUI} imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${ADJUTANT_SOURCE_IMGUI})
# A map passes the 64K vertices that 16-bit indices can reach in WebGL.
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned
  IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_FILE_FUNCTIONS)
target_compile_options(imgui PRIVATE -Oz)

third_party(imgui_backends ${ADJUTANT_SOURCE_IMGUI}/backends imgui_impl_opengl3.cpp imgui_impl_sdl2.cpp)
target_include_directories(imgui_backends SYSTEM PUBLIC ${ADJUTANT_SOURCE_IMGUI}/backends)
target_compile_definitions(imgui_backends PUBLIC IMGUI_IMPL_OPENGL_ES3)
target_compile_options(imgui_backends PRIVATE -Oz)
target_link_libraries(imgui_backends PUBLIC imgui sdl2)
