cmake_minimum_required(VERSION 3.21)
project(acdream VERSION 0.1.0 LANGUAGES C CXX)

option(ACDREAM_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)
option(ACDREAM_FUZZ "Build the fuzz targets, under ASan and UBSan. It needs Clang" OFF)
set(ACDREAM_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

include(GNUInstallDirs)
include(tools/cmake/Toolchain.cmake)
include(tools/cmake/Packages.cmake)
include(tools/cmake/Glad.cmake)
include(tools/cmake/Digest.cmake)
include(tools/cmake/Embed.cmake)
include(tools/cmake/Module.cmake)

add_subdirectory(src)
add_subdirectory(tools)
include(tools/cmake/Shipping.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
