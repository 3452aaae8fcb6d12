cmake_minimum_required(VERSION 3.25)
project(woad VERSION 0.1.0 LANGUAGES C CXX)

option(WOAD_WERROR "Treat warnings as errors" OFF)
option(WOAD_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(cmake/Components.cmake)

add_subdirectory(src)
add_subdirectory(cmd)
if(WOAD_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
