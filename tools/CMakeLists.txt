file(GLOB tool_sources CONFIGURE_DEPENDS acdream-tool/*.cpp)
add_executable(acdream-tool ${tool_sources})
target_link_libraries(acdream-tool PRIVATE
    acdream_core acdream_dat acdream_demogen acdream_soak acdream_world acdream_net acdream_protocol acdream_warnings
    nlohmann_json::nlohmann_json)
acdream_precompile(acdream-tool world/world.hpp)
install(TARGETS acdream-tool)

file(GLOB bench_sources CONFIGURE_DEPENDS acdream-bench/*.cpp)
add_executable(acdream-bench ${bench_sources})
target_link_libraries(acdream-bench PRIVATE
    acdream_app acdream_warnings glad SDL2::SDL2 nlohmann_json::nlohmann_json)
acdream_precompile(acdream-bench app/visit.hpp)
pkg_check_modules(Bullet QUIET IMPORTED_TARGET bullet)
if(Bullet_FOUND)
    target_link_libraries(acdream-bench PRIVATE PkgConfig::Bullet)
    target_compile_definitions(acdream-bench PRIVATE ACDREAM_HAS_BULLET)
endif()

# Every build compiles the fuzz targets, so that they cannot rot. Only ACDREAM_FUZZ links them.
function(acdream_fuzzer name module)
    if(ACDREAM_FUZZ)
        add_executable(fuzz-${name} fuzz/${name}.cpp fuzz/entry.cpp)
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${name} OBJECT fuzz/${name}.cpp fuzz/entry.cpp)
    endif()
    target_link_libraries(fuzz-${name} PRIVATE acdream_${module} acdream_warnings)
endfunction()
acdream_fuzzer(dat dat)
acdream_fuzzer(packet net)
acdream_fuzzer(message protocol)
acdream_fuzzer(script app)
acdream_fuzzer(settings profile)
