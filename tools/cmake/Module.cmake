# How the project's libraries and programs are declared.

# acdream_unity(TARGET [BATCH n])
#
# Compiles the target's sources as one file, or n at a time. Headers are then parsed, and templates
# instantiated, once for each batch. BATCH 1 compiles each source alone.
function(acdream_unity target)
    cmake_parse_arguments(UNITY "" "BATCH" "" ${ARGN})
    if(NOT UNITY_BATCH)
        set(UNITY_BATCH 0) # To CMake, this means all of them.
    endif()
    if(ACDREAM_UNITY AND NOT UNITY_BATCH EQUAL 1)
        set_target_properties(${target} PROPERTIES
            UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${UNITY_BATCH})
    endif()
endfunction()

# What every target of ours has: the warnings, and the private headers as "module/file.hpp".
function(acdream_own_target target)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PRIVATE acdream_warnings)
    set_target_properties(${target} PROPERTIES ACDREAM_OWN_TARGET ON)
endfunction()

# acdream_module(NAME [USES module...] [PRIVATE library...] [BATCH n]
#                [FOLDERS folder...] [EXCEPT folder...])
#
# Makes the static library acdream_NAME from src/NAME, or from FOLDERS, leaving out EXCEPT. USES are
# the modules that it builds on; PRIVATE libraries stay out of its public headers. For BATCH, see
# acdream_unity.
function(acdream_module name)
    cmake_parse_arguments(MODULE "" "BATCH" "USES;PRIVATE;FOLDERS;EXCEPT" ${ARGN})
    if(NOT MODULE_FOLDERS)
        set(MODULE_FOLDERS ${name})
    endif()
    list(TRANSFORM MODULE_USES PREPEND acdream_)
    list(TRANSFORM MODULE_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
    foreach(folder IN LISTS MODULE_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "^${folder}/")
    endforeach()
    if(NOT sources)
        add_library(acdream_${name} INTERFACE)
        target_link_libraries(acdream_${name} INTERFACE ${MODULE_USES})
        return()
    endif()

    add_library(acdream_${name} STATIC ${sources})
    target_include_directories(acdream_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(acdream_${name} PUBLIC ${MODULE_USES} PRIVATE ${MODULE_PRIVATE})
    acdream_own_target(acdream_${name})
    acdream_unity(acdream_${name} BATCH ${MODULE_BATCH})
endfunction()

# acdream_program(NAME source...)
function(acdream_program name)
    add_executable(${name} ${ARGN})
    acdream_own_target(${name})
endfunction()

# acdream_precompile(TARGET header...)
#
# Parses the headers once for a target that is compiled in many pieces.
function(acdream_precompile target)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/include/acdream/")
    target_precompile_headers(${target} PRIVATE <algorithm> <fmt/format.h> ${ARGN})
endfunction()
