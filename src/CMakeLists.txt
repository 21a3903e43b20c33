acdream_module(core PRIVATE spdlog::spdlog)
target_link_libraries(acdream_core PUBLIC glm::glm fmt::fmt)

acdream_module(dat USES core PRIVATE ZLIB::ZLIB JPEG::JPEG)
acdream_module(world USES dat PRIVATE Threads::Threads)
acdream_module(physics USES world)
acdream_module(anim USES dat)
acdream_module(command USES core)
acdream_module(protocol USES core BATCH 12)
acdream_module(rules USES dat protocol)
acdream_module(net USES core PRIVATE acdream_sockets PkgConfig::Pcap)
acdream_module(game USES physics anim rules command BATCH 14)
acdream_module(client USES game net protocol PRIVATE ZLIB::ZLIB Threads::Threads)
acdream_module(camera USES physics)
acdream_module(visibility USES world)
acdream_module(scene USES game camera visibility)
acdream_module(render USES scene PRIVATE glad PkgConfig::Stb)
acdream_module(profile USES camera PRIVATE PkgConfig::Toml PkgConfig::PugiXml)
acdream_module(vtank USES core PRIVATE PkgConfig::Pcre2)
acdream_module(plugins USES client profile vtank PRIVATE PkgConfig::Lua nlohmann_json::nlohmann_json)
acdream_module(ui USES scene plugins PRIVATE PkgConfig::ImGui)

# The mixer is a library apart, so that its test for ThreadSanitizer does not need the game.
acdream_module(mixing USES dat PRIVATE SDL2::SDL2 FOLDERS audio/mixing)
acdream_module(audio USES mixing game profile PRIVATE SDL2::SDL2 EXCEPT audio/mixing)

acdream_module(server USES net rules physics anim PRIVATE nlohmann_json::nlohmann_json)

# The demo is two libraries, so that what only needs its world does not need the game.
acdream_module(demo USES rules PRIVATE PkgConfig::Stb EXCEPT demo/guide demo/hosting)
acdream_module(demo_play USES demo client profile server FOLDERS demo/guide demo/hosting)
add_library(acdream_demogen ALIAS acdream_demo)

# For the tools and the tests. The game does not link it.
acdream_module(stand_in USES demo)

acdream_module(app USES client render ui audio demo_play
    PRIVATE SDL2::SDL2 PkgConfig::Stb Threads::Threads nlohmann_json::nlohmann_json)
acdream_module(reference USES world)
acdream_module(soak USES app reference)

# Released functions that our own programs no longer call. Any other project's target gets them
# by linking a module that had some.
acdream_module(compat USES soak)
foreach(module protocol profile)
    target_link_libraries(acdream_${module} INTERFACE
        $<$<NOT:$<BOOL:$<TARGET_PROPERTY:ACDREAM_OWN_TARGET>>>:acdream_compat>)
endforeach()

acdream_optimise(acdream_core acdream_dat acdream_world acdream_physics acdream_visibility
    acdream_scene acdream_render acdream_mixing acdream_audio acdream_demo acdream_stand_in)
if(ACDREAM_SANITIZE)
    # The tests call it for every pixel, and it is their judge, not their subject.
    target_compile_options(acdream_reference PRIVATE -O2 -fno-sanitize=all)
    set_target_properties(acdream_reference PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()

file(GLOB shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
acdream_embed(acdream_render shaders ${shaders})
file(GLOB shipped_plugins CONFIGURE_DEPENDS plugins/shipped/*.lua)
acdream_embed(acdream_plugins plugins ${shipped_plugins})
acdream_embed(acdream_ui fonts
    "${ACDREAM_FONT_DIR}/AveriaSerifGWF-Regular.ttf" "${ACDREAM_FONT_DIR}/AveriaSerifGWF-Bold.ttf")

# All that the demo world's files depend on, so that a cached copy is never stale.
file(GLOB_RECURSE generator_sources CONFIGURE_DEPENDS core/* dat/* demo/*
    rules/items.hpp rules/magic.* rules/materials.cpp rules/sheet.cpp
    "${PROJECT_SOURCE_DIR}/include/acdream/rules/content.hpp"
    "${PROJECT_SOURCE_DIR}/include/acdream/dat/*" "${PROJECT_SOURCE_DIR}/include/acdream/demogen/*")
list(FILTER generator_sources EXCLUDE REGEX "/src/demo/(guide|hosting)/")
acdream_digest(acdream_demo generator ${generator_sources})

acdream_program(acdream main.cpp)
target_compile_definitions(acdream PRIVATE ACDREAM_VERSION="${PROJECT_VERSION}")
target_compile_definitions(acdream_game PRIVATE ACDREAM_VERSION="${PROJECT_VERSION}")
target_link_libraries(acdream PRIVATE acdream_app)
install(TARGETS acdream)
if(WIN32)
    target_link_options(acdream_core INTERFACE -Wl,--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
    enable_language(RC)
    target_sources(acdream PRIVATE "${PROJECT_SOURCE_DIR}/tools/packaging/acdream.rc")
    set_target_properties(acdream PROPERTIES WIN32_EXECUTABLE ON) # It opens no console.
endif()

# Every library of the game, without linking it. tools/windows --check builds this.
add_custom_target(compile-game)
foreach(module core dat world physics anim command protocol rules net game client camera visibility
        scene render profile vtank plugins ui mixing audio server demo demo_play app)
    add_dependencies(compile-game acdream_${module})
endforeach()
