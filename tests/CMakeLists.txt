find_package(Catch2 REQUIRED)

# Helpers for both test programs, and Catch2's main, which is slow to compile.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(acdream_test_support STATIC ${support_sources})
target_include_directories(acdream_test_support PUBLIC .)
target_compile_definitions(acdream_test_support PRIVATE
    ACDREAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    ACDREAM_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(acdream_test_support PUBLIC
    Catch2::Catch2 nlohmann_json::nlohmann_json acdream_warnings
    acdream_core acdream_dat acdream_world acdream_physics acdream_anim acdream_protocol
    acdream_net acdream_game acdream_client acdream_camera acdream_visibility acdream_scene
    acdream_render acdream_ui acdream_demogen acdream_server acdream_app acdream_reference
    acdream_soak acdream_rules acdream_profile)

file(GLOB_RECURSE cpu_sources CONFIGURE_DEPENDS *_test.cpp)
list(FILTER cpu_sources EXCLUDE REGEX "/tests/render/[^/]*$")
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
add_test(NAME gl COMMAND acdream-gl-tests)
