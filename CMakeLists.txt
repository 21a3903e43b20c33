cmake_minimum_required(VERSION 3.21)
project(acdream VERSION 0.1.0 LANGUAGES C CXX)

option(ACDREAM_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)

include(GNUInstallDirs)
include(tools/cmake/Toolchain.cmake)
include(tools/cmake/Packages.cmake)
include(tools/cmake/Glad.cmake)
include(tools/cmake/Digest.cmake)
include(tools/cmake/Embed.cmake)
include(tools/cmake/Module.cmake)

add_subdirectory(src)
add_subdirectory(tools)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
