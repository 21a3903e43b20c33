# How the project's libraries and programs are declared.

# Drops from a list the sources that are for another system: NAME_windows.cpp, or NAME_posix.cpp.
macro(acdream_keep_own_system list)
    if(WIN32)
        list(FILTER ${list} EXCLUDE REGEX "_posix\\.cpp$")
    else()
        list(FILTER ${list} EXCLUDE REGEX "_windows\\.cpp$")
    endif()
endmacro()

# Compiles the target's sources as one file. Headers are then parsed, and templates instantiated,
# only once.
function(acdream_unity target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ACDREAM_UNITY} UNITY_BUILD_BATCH_SIZE 0)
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

# Compiles a module's sources together, `batch` at a time or with 0 all at once. The sources of the
# features whose structs are in src/protocol/FEATURE.hpp are a unit apart. Otherwise an edit to such
# a header would rebuild the whole of each module that has a part in the feature.
function(acdream_group_sources target batch)
    set(others ${ARGN})
    set(of_features "")
    file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/protocol/*.hpp")
    foreach(header IN LISTS headers)
        get_filename_component(feature "${header}" NAME_WE)
        if(IS_DIRECTORY "${PROJECT_SOURCE_DIR}/src/game/${feature}")
            set(own ${others})
            list(FILTER own INCLUDE REGEX "/${feature}(/|\\.cpp$)")
            list(FILTER others EXCLUDE REGEX "/${feature}(/|\\.cpp$)")
            list(APPEND of_features ${own})
        endif()
    endforeach()

    foreach(kind others of_features)
        set(count 0)
        foreach(source IN LISTS ${kind})
            set(unit 0)
            if(batch)
                math(EXPR unit "${count} / ${batch}")
            endif()
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${kind}_${unit})
            math(EXPR count "${count} + 1")
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ACDREAM_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# acdream_module(NAME [USES module...] [PRIVATE library...] [BATCH n]
#                [FOLDERS folder...] [EXCEPT folder...])
#
# Makes the static library acdream_NAME from src/NAME, or from FOLDERS, leaving out EXCEPT. USES are
# the modules that it builds on; PRIVATE libraries stay out of its public headers. For BATCH, see
# acdream_group_sources.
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
    acdream_keep_own_system(sources)
    if(NOT sources)
        add_library(acdream_${name} INTERFACE)
        target_link_libraries(acdream_${name} INTERFACE ${MODULE_USES})
        return()
    endif()

    add_library(acdream_${name} STATIC ${sources})
    target_include_directories(acdream_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include")
    target_link_libraries(acdream_${name} PUBLIC ${MODULE_USES} PRIVATE ${MODULE_PRIVATE})
    acdream_own_target(acdream_${name})
    acdream_group_sources(acdream_${name} "${MODULE_BATCH}" ${sources})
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
