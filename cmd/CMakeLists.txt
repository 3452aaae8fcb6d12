find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
# Its package would link a shared library, and the headers are enough.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cc)
add_executable(woad ${sources})
add_executable(woad::command ALIAS woad)
target_link_libraries(woad PRIVATE woad::woad woad::tools CLI11::CLI11 Threads::Threads)
target_include_directories(woad SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR} ${STB_INCLUDE_DIR})
woad_optimize_for_size(woad)
if(WOAD_STATIC_COMMAND)
  # Loading and relocating libraries takes longer than translating most shaders.
  target_link_options(woad PRIVATE -static LINKER:--gc-sections)
endif()

set(programs woad)
if(WOAD_BUILD_TESTS)
  add_executable(woad-bench bench/main.cc)
  # It needs glibc, and only scripts/check-scaling needs it.
  add_executable(woad-scaling-meter EXCLUDE_FROM_ALL bench/scaling_meter.cc)
  foreach(program woad-bench woad-scaling-meter)
    target_sources(${program} PRIVATE cli/files.cc cli/signal_cleanup.cc)
    target_link_libraries(${program} PRIVATE woad::woad woad_abseil Threads::Threads)
    list(APPEND programs ${program})
  endforeach()
endif()

# None can see src/: they use only the public API.
foreach(program IN LISTS programs)
  woad_warnings(${program})
  target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
