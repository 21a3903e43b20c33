# acdream_module(NAME [USES module...] [PRIVATE library...])
#
# Makes the static library acdream_NAME from src/NAME. USES are the modules that it builds on;
# PRIVATE libraries stay out of its public headers.
function(acdream_module name)
    cmake_parse_arguments(MODULE "" "" "USES;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    if(NOT sources)
        add_library(acdream_${name} INTERFACE)
        return()
    endif()
    list(TRANSFORM MODULE_USES PREPEND acdream_)

    add_library(acdream_${name} STATIC ${sources})
    target_include_directories(acdream_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(acdream_${name}
        PUBLIC ${MODULE_USES}
        PRIVATE acdream_warnings ${MODULE_PRIVATE})
endfunction()

# acdream_precompile(TARGET header...)
#
# Parsing the big variants of messages and commands takes most of the time of a source that uses
# them, so a target with many such sources parses them once. tools/lint does without, and so
# checks that each source includes those of our headers that it needs.
function(acdream_precompile target)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/include/acdream/")
    target_precompile_headers(${target} PRIVATE <algorithm> <fmt/format.h> ${ARGN})
endfunction()
