# The runner needs only Vulkan, so that it can be carried to a machine with a GPU.
find_package(nlohmann_json REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB driver CONFIGURE_DEPENDS ../execution/harness/vulkan_*.cc)
add_executable(woad-meaning runner.cc ${driver})
woad_target_defaults(woad-meaning)
target_include_directories(woad-meaning PRIVATE ..)
target_link_libraries(woad-meaning PRIVATE Vulkan::Vulkan SPIRV-Headers::SPIRV-Headers
                      nlohmann_json::nlohmann_json)
set_target_properties(woad-meaning PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_test(NAME meaning COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_meaning.py)
set_tests_properties(meaning PROPERTIES ENVIRONMENT "WOAD_BUILD=${PROJECT_BINARY_DIR}")
