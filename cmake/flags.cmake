# The three build types: Quick for development, Sanitize for finding faults, Release for users.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(ADJUTANT_WARNINGS -Wall -Wextra -Wshadow -Werror
  -Wno-missing-field-initializers -Wno-missing-designated-field-initializers)

foreach(language C CXX)
  set(CMAKE_${language}_FLAGS_QUICK "-O0")
  set(CMAKE_${language}_FLAGS_SANITIZE "-O1 -fsanitize=address,undefined -fno-sanitize-recover=all")
  set(CMAKE_${language}_FLAGS_RELEASE "-O2 -DNDEBUG")
endforeach()

# For code that is seldom the slow part: it compiles sooner so, and makes a smaller download.
set(ADJUTANT_SMALL $<$<CONFIG:Release>:-Oz>)

# WebAssembly has no fused multiply-add, and one seed must give one battle everywhere.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
  # libc++'s newer std::function, which makes the screens compile a third sooner.
  add_compile_definitions(_LIBCPP_ABI_OPTIMIZED_FUNCTION)
  # Legacy exceptions and no SIMD keep the page working on iPads back to 15.2.
  add_compile_options(-fwasm-exceptions -sWASM_LEGACY_EXCEPTIONS)
  add_link_options(-fwasm-exceptions -sWASM_LEGACY_EXCEPTIONS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
    -Wno-version-check $<$<CONFIG:Quick>:--profiling-funcs>)
  set(CMAKE_EXE_LINKER_FLAGS_RELEASE "")
else()
  add_compile_options("$<$<NOT:$<CONFIG:Release>>:-gline-tables-only;-fno-omit-frame-pointer;-D_GLIBCXX_ASSERTIONS>")
  if(LINUX)
    # The system's C++ library may be older than the toolchain's.
    add_link_options(-fuse-ld=lld -static-libstdc++ -static-libgcc)
  endif()
  set(CMAKE_BUILD_RPATH ${ADJUTANT_TOOLS}/lib)
endif()
