find_package(GTest REQUIRED)

if(WOAD_FUZZERS)
  # The tests share the fuzzers' build of the library. Their own code is then quicker to compile.
  add_compile_options(-O0 -fno-sanitize=fuzzer-no-link)
endif()

# woad_test(FOLDER LIBRARY...) makes one test program of the sources under test/FOLDER.
function(woad_test folder)
  string(REPLACE "/" "_" name "${folder}_test")
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cc)
  add_executable(${name} ${sources})
  woad_target_defaults(${name})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(${name} PRIVATE WOAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE ${ARGN} woad_abseil GTest::gmock GTest::gtest_main)
  list(LENGTH sources count)
  if(count GREATER 3)
    woad_precompile(${name} <gmock/gmock.h>)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endfunction()

woad_test(base woad_base)

woad_test(ir woad_ir)

woad_test(text woad_api)

woad_test(wgsl/reader woad_wgsl_reader)

woad_test(wgsl/writer woad_api)

if(WOAD_TOOLS)
  woad_test(spirv/reader woad_tools woad_api)
  woad_test(spirv/writer woad_tools woad_api)
endif()

woad_test(glsl woad_api)

woad_test(hlsl woad_api)

woad_test(msl woad_api)

woad_test(api woad::woad)
woad_test(api/json woad_api)
# A program of its own, since it replaces the allocator, and so does ThreadSanitizer.
woad_test(out_of_memory woad::woad)
target_sources(out_of_memory_test PRIVATE api/every_call.cc)

find_package(PNG REQUIRED)
woad_test(examples PNG::PNG)
add_dependencies(examples_test c-example cmake-example webgpu-example webgpu-scene wgsl-to-spirv)
if(TARGET ball)
  add_dependencies(examples_test ball)
  target_compile_definitions(examples_test PRIVATE WOAD_HAS_PROJECT_EXAMPLE)
endif()

if(WOAD_WGPU_PREFIX)
  add_subdirectory(wgpu)
endif()

if(WOAD_TOOLS)
  find_package(CLI11 REQUIRED)
  find_package(Threads REQUIRED)
  find_package(SPIRV-Headers REQUIRED)
  find_package(SPIRV-Tools-opt REQUIRED)
  find_package(glslang REQUIRED)
  add_library(woad_hlsl_stand_in STATIC hlsl_stand_in/compile.cc hlsl_stand_in/fix_spirv.cc
              hlsl_stand_in/respell.cc)
  woad_target_defaults(woad_hlsl_stand_in)
  target_include_directories(woad_hlsl_stand_in PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(woad_hlsl_stand_in PRIVATE glslang::SPIRV SPIRV-Tools-opt
                        glslang::glslang glslang::glslang-default-resource-limits
                        SPIRV-Headers::SPIRV-Headers)
  add_executable(hlsl-stand-in hlsl_stand_in/main.cc)
  woad_target_defaults(hlsl-stand-in)
  target_link_libraries(hlsl-stand-in PRIVATE woad_hlsl_stand_in woad_abseil CLI11::CLI11)
  set_target_properties(hlsl-stand-in PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

  find_package(Vulkan REQUIRED)
  find_library(EGL_LIBRARY EGL REQUIRED)
  find_library(GLES_LIBRARY GLESv2 REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS execution/harness/*.cc)
  add_library(woad_harness STATIC ${sources})
  woad_target_defaults(woad_harness)
  target_include_directories(woad_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(woad_harness PUBLIC woad_tools woad_api woad_hlsl_stand_in woad_abseil
                        GTest::gmock Vulkan::Vulkan ${EGL_LIBRARY} ${GLES_LIBRARY})
  woad_test(execution woad_harness)
  add_subdirectory(meaning)

  woad_test(raise woad_fuzz_targets)
  woad_test(interpreter woad_fuzz_targets)
  woad_test(fuzzers woad_fuzz_targets)

  add_executable(woad-differential differential/main.cc differential/pipelines.cc
                 differential/worker.cc execution/vulkan_input.cc)
  woad_target_defaults(woad-differential)
  target_link_libraries(woad-differential PRIVATE woad_fuzz_targets woad_harness SPIRV-Tools-opt
                        CLI11::CLI11)
  set_target_properties(woad-differential PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  find_package(nlohmann_json REQUIRED)
  add_executable(woad-draw pixels/draw/main.cc pixels/draw/pair_json.cc)
  woad_target_defaults(woad-draw)
  target_link_libraries(woad-draw PRIVATE woad_harness nlohmann_json::nlohmann_json)
  set_target_properties(woad-draw PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

  add_test(NAME differential COMMAND woad-differential --first 0 --count 12)
  # On the other pipelines, these two seeds meet a fault of llvmpipe: see docs/testing.md.
  set(pipelines raised,wgsl,reread,optimized,spirv)
  add_test(NAME differential_12 COMMAND woad-differential --first 12 --via ${pipelines},roundtrip)
  add_test(NAME differential_13 COMMAND woad-differential --first 13 --via ${pipelines})
  add_test(NAME differential_from_14 COMMAND woad-differential --first 14 --count 20)
  add_test(NAME differential_numbers
           COMMAND woad-differential --numbers int8,int16,int64,float64 --count 12)
endif()

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME layering COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/layering_test.py)

set(guide ${PROJECT_SOURCE_DIR}/docs/embedding.md)
add_custom_command(OUTPUT embedding_guide.cc DEPENDS ${guide} extract_code.py VERBATIM
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/extract_code.py ${guide} embedding_guide.cc)
add_executable(embedding_guide embedding_guide.cc)
woad_warnings(embedding_guide)
target_link_libraries(embedding_guide PRIVATE woad::woad)
add_test(NAME embedding_guide COMMAND embedding_guide)
set_tests_properties(embedding_guide PROPERTIES PASS_REGULAR_EXPRESSION
  "^pixels: group 0, binding 0, at least 16 bytes\nbrighten: [0-9]+ words, 128 invocations\n$")

if(WOAD_TOOLS)
  add_test(NAME expectations COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/expectations
           --check --woad $<TARGET_FILE:woad>)
  add_test(NAME command COMMAND Python3::Interpreter -B -m unittest discover
           -s ${CMAKE_CURRENT_SOURCE_DIR}/command)
  set_tests_properties(command PROPERTIES
                       ENVIRONMENT "WOAD=$<TARGET_FILE:woad>;CC=${CMAKE_C_COMPILER}")
endif()
