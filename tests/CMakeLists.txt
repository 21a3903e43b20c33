find_package(Catch2 REQUIRED)

# UBSan would double the time that the tests' own sources take to compile. Under AddressSanitizer,
# GCC 12 warns wrongly inside std::regex.
if(ACDREAM_SANITIZE MATCHES undefined)
    add_compile_options(-fno-sanitize=undefined)
endif()
if(ACDREAM_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wno-maybe-uninitialized)
endif()

# Catch2's main is slow to compile, so the test programs share it.
add_library(acdream_test_main STATIC main.cpp)
target_include_directories(acdream_test_main PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(acdream_test_main PUBLIC Catch2::Catch2 acdream_warnings)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(acdream_test_support STATIC ${support_sources})
target_compile_definitions(acdream_test_support PRIVATE
    ACDREAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    ACDREAM_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(acdream_test_support PUBLIC
    acdream_test_main acdream_compat nlohmann_json::nlohmann_json)

acdream_precompile(acdream_test_support client/client.hpp)

file(GLOB_RECURSE cpu_sources CONFIGURE_DEPENDS *_test.cpp)
list(FILTER cpu_sources EXCLUDE REGEX "/tests/(render|threads)/[^/]*$")
add_executable(acdream-tests ${cpu_sources})
target_link_libraries(acdream-tests PRIVATE acdream_test_support)
target_precompile_headers(acdream-tests PRIVATE support/catch.hpp)
acdream_precompile(acdream-tests app/visit.hpp)
add_dependencies(acdream-tests acdream acdream-tool)
add_test(NAME cpu COMMAND acdream-tests ~[window])
add_test(NAME window COMMAND acdream-tests [window]) # It opens an X display of its own.

# These need OpenGL, which Mesa's software renderer gives without a display or a GPU.
file(GLOB gl_sources CONFIGURE_DEPENDS render/*.cpp)
add_executable(acdream-gl-tests ${gl_sources})
target_link_libraries(acdream-gl-tests PRIVATE acdream_test_support SDL2::SDL2)
target_precompile_headers(acdream-gl-tests PRIVATE support/catch.hpp)
acdream_precompile(acdream-gl-tests scene/builder.hpp)
acdream_optimise(acdream-gl-tests) # They go through pictures pixel by pixel.
add_test(NAME gl COMMAND acdream-gl-tests)

# These use few modules, so that building them again for ThreadSanitizer is quick.
file(GLOB thread_sources CONFIGURE_DEPENDS threads/*.cpp)
acdream_program(acdream-thread-tests ${thread_sources})
target_link_libraries(acdream-thread-tests PRIVATE
    acdream_test_main acdream_demo acdream_physics Threads::Threads)
add_test(NAME threads COMMAND acdream-thread-tests)
