# The test files that are compiled together, named without "_test.cpp". In a batch, the names in
# anonymous namespaces must differ. A file that is not listed is compiled alone, which works but
# takes a few seconds more.

acdream_test_batch(engine
    anim/animator
    command/parsing command/table command/task
    core/bytes core/platform core/position core/text
    dat/archive dat/conformance dat/records dat/strings dat/tables
    demo/cache demo/demo_world demo/kit demo/walkabout stand_in/stand_in
    net/channel net/vectors
    physics/movement physics/obstacle_index physics/recorded_walks
    reference/reference
    tools/dat_subcommands
    world/box_tree world/limits world/terrain_detail world/world
    architecture)

acdream_test_batch(view
    camera/camera camera/modern camera/modes camera/pitfalls
    scene/sky
    soak/soak
    visibility/memory visibility/pitfalls visibility/portal_walk)

acdream_test_batch(game
    client/message_report client/session_live client/session
    game/adventure game/chat_commands game/hooks game/limits game/message_order game/play
    game/readiness game/rules
    compat/adapters
    protocol/long_capture protocol/messages protocol/recordings
    server/behaviour server/server)
acdream_keep_small_on_windows(${game_batch})

acdream_test_batch(features
    app/replay
    game/appraisal game/book game/drift game/shop game/shortcuts game/things game/titles game/wording
    rules/looks rules/stat_values
    server/trade
    ui/hud ui/icon_layers ui/shop_panel)

acdream_test_batch(magic
    app/menagerie
    game/crafting game/flight game/magic game/status
    rules/magic
    server/lessons
    stand_in/spells
    ui/magic_panel)

acdream_test_batch(people
    app/many_trades app/party
    game/allegiance game/barber game/channels game/chess game/fellowship game/friends game/housing
    game/secure_trade
    ui/people_panels)

acdream_test_batch(servers
    app/bad_day app/live_patch
    client/other_servers client/patching
    profile/keymap
    ui/link_watch)

acdream_test_batch(app
    app/clock app/commands app/controls app/cottage_tour app/demo_cottage app/demo_tour app/devices
    app/diagnostics app/doctor app/killed_save app/options app/program app/quality app/quest app/released_files app/script app/window
    profile/character_settings profile/profile
    ui/chat_box ui/chat_completion ui/chat_input ui/imgui_version ui/keys_form ui/login_screen ui/panel_set)

acdream_test_batch(plugins
    plugins/api plugins/sandbox plugins/shipped
    ui/plugins_panel
    vtank/loot vtank/route)

acdream_test_batch(audio
    audio/clip audio/mixer audio/output audio/sound_player audio/soundscape)

acdream_test_batch(render
    render/comfort render/culling render/effects render/land render/light render/objects
    render/portal_masks render/portals render/surfaces render/textures)
