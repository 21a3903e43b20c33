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
