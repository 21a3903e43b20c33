if(NOT TARGET Catch2::Catch2)
    find_package(Catch2 REQUIRED)
endif()

# The tests' own sources take longer to optimise than to run, and UBSan would double that time.
# Under AddressSanitizer, GCC 12 warns wrongly inside std::regex.
add_compile_options(${ACDREAM_NO_OPTIMISATION})
if(ACDREAM_SANITIZE MATCHES undefined)
    add_compile_options(-fno-sanitize=undefined)
endif()
if(ACDREAM_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wno-maybe-uninitialized)
endif()

# These two run for every pixel, which is too slow under a sanitizer unless they are optimised.
if(ACDREAM_HOT_OPTIMISATION)
    set_source_files_properties(render/surface_map.cpp support/cottage_reference.cpp PROPERTIES
        COMPILE_OPTIONS ${ACDREAM_HOT_OPTIMISATION}
        SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Catch2's main is slow to compile, so the test programs share it.
add_library(acdream_test_main STATIC main.cpp)
target_include_directories(acdream_test_main PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(acdream_test_main PUBLIC Catch2::Catch2 acdream_warnings)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
acdream_keep_own_system(support_sources)
add_library(acdream_test_support STATIC ${support_sources})
acdream_unity(acdream_test_support)
target_compile_definitions(acdream_test_support PUBLIC
    ACDREAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    ACDREAM_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(acdream_test_support PUBLIC
    acdream_test_main acdream_compat acdream_stand_in nlohmann_json::nlohmann_json)

# It holds no message or feature, or a change to one of those would rebuild every test.
acdream_precompile(acdream_test_support camera/chase_camera.hpp demogen/demo_world.hpp
    demogen/kit/rooms.hpp physics/body.hpp world/world.hpp)
target_precompile_headers(acdream_test_support PRIVATE support/catch.hpp)

# Together and unoptimised, the names of the released variants overflow a Windows object file.
function(acdream_keep_small_on_windows)
    if(WIN32)
        set_source_files_properties(${ARGN} PROPERTIES
            COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endfunction()
acdream_keep_small_on_windows(support/stage.cpp)

function(acdream_test_batch name)
    list(TRANSFORM ARGN APPEND _test.cpp)
    set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${name})
    set(${name}_batch ${ARGN} PARENT_SCOPE)
endfunction()
include(batches.cmake)

function(acdream_test_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE acdream_test_support)
    target_precompile_headers(${name} REUSE_FROM acdream_test_support)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${ACDREAM_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

file(GLOB_RECURSE cpu_sources CONFIGURE_DEPENDS *_test.cpp)
list(FILTER cpu_sources EXCLUDE REGEX "/tests/(render|threads)/[^/]*$")
if(WIN32)
    # These need a POSIX shell, its signals or xdotool.
    list(FILTER cpu_sources EXCLUDE REGEX "/app/(bad_day|killed_save|live_patch|many_trades|window)_test")
endif()
acdream_test_program(acdream-tests ${cpu_sources})
target_link_libraries(acdream-tests PRIVATE SDL2::SDL2 ZLIB::ZLIB)
add_dependencies(acdream-tests acdream acdream-tool)
add_test(NAME cpu COMMAND acdream-tests ~[window]~[app])
add_test(NAME cpu-app COMMAND acdream-tests ~[window][app]) # About half, for a second core.
if(NOT WIN32)
    add_test(NAME window COMMAND acdream-tests [window]) # It opens an X display of its own.
endif()

# These need OpenGL, which Mesa's software renderer gives without a display or a GPU.
file(GLOB gl_sources CONFIGURE_DEPENDS render/*.cpp)
set_source_files_properties(render/gallery.cpp render/studio.cpp render/surface_map.cpp
    PROPERTIES UNITY_GROUP render)
acdream_test_program(acdream-gl-tests ${gl_sources})
target_link_libraries(acdream-gl-tests PRIVATE SDL2::SDL2)
add_test(NAME gl COMMAND acdream-gl-tests)

# These use few modules, so that building them again for ThreadSanitizer is quick.
file(GLOB thread_sources CONFIGURE_DEPENDS threads/*.cpp)
add_executable(acdream-thread-tests ${thread_sources})
set_target_properties(acdream-thread-tests PROPERTIES ACDREAM_OWN_TARGET ON)
acdream_unity(acdream-thread-tests)
target_link_libraries(acdream-thread-tests PRIVATE
    acdream_test_main acdream_mixing acdream_demo acdream_physics Threads::Threads)
add_test(NAME threads COMMAND acdream-thread-tests)
