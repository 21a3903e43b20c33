# Language level, optimisation, warnings, and the tools that make builds quick.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # A library need not wait for those that it uses.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# With no build type, as players build it: -O2 with assertions on. A sanitized build is slow to
# compile, so it is optimised only lightly, and has line numbers for its reports.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT MSVC)
    if(ACDREAM_SANITIZE)
        add_compile_options(-Og -g1)
        set(ACDREAM_HOT_OPTIMISATION -O1)
    else()
        add_compile_options(-O2)
    endif()
    set(ACDREAM_NO_OPTIMISATION -O0)
endif()

# Names the targets that the tests spend their time in, which a sanitized build optimises further.
function(acdream_optimise)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE ${ACDREAM_HOT_OPTIMISATION})
    endforeach()
endfunction()

# Later Clangs name some of fmt's templates otherwise than the GCC that built the system's copy.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 18)
    add_compile_definitions(FMT_HEADER_ONLY=1)
endif()

if(ACDREAM_FUZZ)
    set(ACDREAM_SANITIZE address,undefined)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(ACDREAM_SANITIZE)
    add_compile_options(-fsanitize=${ACDREAM_SANITIZE} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${ACDREAM_SANITIZE})
endif()
if(ACDREAM_SANITIZE MATCHES address)
    add_compile_definitions(ACDREAM_ADDRESS_SANITIZER)
endif()
if(ACDREAM_SANITIZE MATCHES undefined)
    add_compile_options(-fsanitize=float-cast-overflow) # GCC leaves it out of "undefined".
endif()

# GCC spends a tenth of a large unit's time collecting its own garbage. Where each core has 2 GB, it
# can wait until it holds 1 GB.
cmake_host_system_information(RESULT memory_mb QUERY TOTAL_PHYSICAL_MEMORY)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR memory_wanted_mb "${cores} * 2000")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_BUILD_TYPE
        AND memory_mb GREATER_EQUAL memory_wanted_mb)
    add_compile_options(--param=ggc-min-heapsize=1048576)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE_PROGRAM}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld HAVE_LLD)
if(HAVE_LLD)
    add_link_options(-fuse-ld=lld)
endif()

add_library(acdream_warnings INTERFACE)
if(MSVC)
    target_compile_options(acdream_warnings INTERFACE /W4 $<$<BOOL:${ACDREAM_WERROR}>:/WX>)
else()
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(acdream_warnings INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wno-missing-field-initializers $<$<BOOL:${ACDREAM_WERROR}>:-Werror>)
endif()

# Clang warns inside GCC 12's std::stable_sort, and of the __COUNTER__ in Catch2's macros.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT MSVC)
    target_compile_options(acdream_warnings INTERFACE
        -Wno-deprecated-declarations -Wno-c2y-extensions -Wno-unknown-warning-option)
endif()
