file(GLOB tool_sources CONFIGURE_DEPENDS acdream-tool/*.cpp)
add_executable(acdream-tool ${tool_sources})
target_link_libraries(acdream-tool PRIVATE
    acdream_core acdream_dat acdream_demogen acdream_soak acdream_world acdream_net acdream_protocol acdream_warnings
    nlohmann_json::nlohmann_json)
install(TARGETS acdream-tool)
