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

# The libraries' headers that most sources use are parsed once, for all of our targets.
add_library(acdream_common_headers OBJECT "${PROJECT_SOURCE_DIR}/tools/cmake/common_headers.cpp")
target_link_libraries(acdream_common_headers PRIVATE glm::glm fmt::fmt acdream_warnings)
target_precompile_headers(acdream_common_headers PRIVATE
    "${PROJECT_SOURCE_DIR}/tools/cmake/common_headers.hpp")

# What every target of ours has: the warnings, and the private headers as "module/file.hpp".
function(acdream_own_target target)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PRIVATE acdream_warnings)
    set_target_properties(${target} PROPERTIES
        ACDREAM_OWN_TARGET ON PRECOMPILE_HEADERS_REUSE_FROM acdream_common_headers)
endfunction()

# A feature whose structs are in src/protocol/FEATURE.hpp has its sources, in any module, compiled
# alone. Otherwise an edit to that header would rebuild the whole of each of those modules.
function(acdream_keep_features_apart)
    file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/protocol/*.hpp")
    foreach(header IN LISTS headers)
        get_filename_component(feature "${header}" NAME_WE)
        if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/src/game/${feature}")
            set(sources ${ARGN})
            list(FILTER sources INCLUDE REGEX "/${feature}(/|\\.cpp$)")
            set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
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
    acdream_keep_features_apart(${sources})
endfunction()

# acdream_program(NAME source...)
function(acdream_program name)
    add_executable(${name} ${ARGN})
    acdream_own_target(${name})
endfunction()

# acdream_precompile(TARGET header...)
#
# For a target that cannot use the common precompiled header, such as the tests: gives it its own,
# with those headers of ours in it. A change to any of them then rebuilds the whole target.
function(acdream_precompile target)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/include/acdream/")
    target_precompile_headers(${target} PRIVATE
        "${PROJECT_SOURCE_DIR}/tools/cmake/common_headers.hpp" ${ARGN})
endfunction()
