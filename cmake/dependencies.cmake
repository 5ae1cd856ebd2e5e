# Third-party libraries. tools/setup/ downloads them, checks them against tools/setup/pins.py and passes their folders.

if(NOT ADJUTANT_HEADERS)
  message(FATAL_ERROR "Build with `python3 serve.py --build` or `tools/dev build`, which set up the dependencies.")
endif()

# A static library of the files that match some patterns in a folder.
function(third_party target folder)
  list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
  file(GLOB sources ${patterns})
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${sources})
  target_compile_options(${target} PRIVATE -w)
endfunction()

# cereal, toml++ and nlohmann_json.
add_library(header_libraries INTERFACE)
target_include_directories(header_libraries SYSTEM INTERFACE ${ADJUTANT_HEADERS})

# Built from source natively too, so that a save has the same bytes everywhere.
third_party(zlib ${ADJUTANT_SOURCE_ZLIB}
  adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
target_compile_options(zlib PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-Os>)
target_include_directories(zlib SYSTEM PUBLIC ${ADJUTANT_SOURCE_ZLIB})

if(NOT EMSCRIPTEN)
  third_party(catch2 ${ADJUTANT_SOURCE_CATCH2} extras/catch_amalgamated.cpp)
  target_include_directories(catch2 SYSTEM PUBLIC ${ADJUTANT_SOURCE_CATCH2}/extras)
  target_compile_options(catch2 PRIVATE -O0)
  return()
endif()

# SDL's ready-made SDL_config_emscripten.h spares its slow configure checks.
set(sdl_parts . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo dynapi events file filesystem/emscripten
  haptic haptic/dummy hidapi joystick joystick/dummy joystick/emscripten loadso/dlopen locale locale/emscripten misc misc/emscripten
  power power/emscripten render render/opengles2 render/software sensor sensor/dummy stdlib thread thread/generic
  timer timer/unix video video/dummy video/emscripten video/yuv2rgb)
list(TRANSFORM sdl_parts APPEND /*.c)
third_party(sdl2 ${ADJUTANT_SOURCE_SDL2}/src ${sdl_parts})
target_include_directories(sdl2 SYSTEM PUBLIC ${ADJUTANT_SOURCE_SDL2}/include)
target_compile_options(sdl2 PRIVATE -fwrapv-pointer -Oz -DNDEBUG)
# SDL only opens the canvas. Its other parts would add to the download.
target_compile_definitions(sdl2 PRIVATE SDL_LEAN_AND_MEAN=1
  SDL_AUDIO_DISABLED=1 SDL_JOYSTICK_DISABLED=1 SDL_RENDER_DISABLED=1 SDL_SENSOR_DISABLED=1)

third_party(imgui ${ADJUTANT_SOURCE_IMGUI} imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
target_include_directories(imgui SYSTEM PUBLIC ${ADJUTANT_SOURCE_IMGUI})
# A map passes the 64K vertices that 16-bit indices can reach in WebGL.
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned
  IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_FILE_FUNCTIONS)
target_compile_options(imgui PRIVATE -Oz ${ADJUTANT_NO_UNWINDING})

third_party(imgui_backends ${ADJUTANT_SOURCE_IMGUI}/backends imgui_impl_opengl3.cpp imgui_impl_sdl2.cpp)
target_include_directories(imgui_backends SYSTEM PUBLIC ${ADJUTANT_SOURCE_IMGUI}/backends)
target_compile_definitions(imgui_backends PUBLIC IMGUI_IMPL_OPENGL_ES3)
target_compile_options(imgui_backends PRIVATE -Oz)
target_link_libraries(imgui_backends PUBLIC imgui sdl2)
