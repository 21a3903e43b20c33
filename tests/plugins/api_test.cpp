#include "plugins/reference.hpp"
#include "support/catch.hpp"
#include "support/plugin_run.hpp"

namespace acdream::test {
namespace {

TEST_CASE("the reason for a failed command can end a plugin's own sentence", "[plugins]") {
    PluginRun run;
    run.add_plugin("asker", R"lua(
        acdream.command("refuse", "Fails.", function() return false, "You are too busy." end)
        print(("It failed: %s!"):format(select(2, acdream.run("plugin do refuse"))))
    )lua");
    CHECK_THAT(run.play("wait 1"), has_text("too busy!"));
}

TEST_CASE("the plugins' reference and annotations are those that the tables give", "[plugins]") {
    INFO("Each file says at its top how to make it again.");
    CHECK(read_file(source_dir() / "docs/plugin-reference.md") == plugins::reference_page());
    CHECK(read_file(source_dir() / "docs/acdream.lua") == plugins::annotations());
}

TEST_CASE("a plugin gives commands, waits for them, and hears all but its own lines", "[plugins]") {
    PluginRun run;
    run.add_plugin("walker", R"lua(
        acdream.on("chat", function(line) print("heard " .. line.kind .. ": " .. line.text) end)
        local before = acdream.character()
        assert(acdream.run("hold forward 1") and acdream.now() >= 1)
        assert(require("walking") == require("walking"))
        assert(require("walking").distance(before, acdream.character()) > 2)
        assert(acdream.run("speak", "one, two") and acdream.run("expect one, two"))
        assert(acdream.objects("lifestone", 30)[1].distance < 30 and acdream.stat("Strength") > 0)
        assert(#acdream.appraise(acdream.items()[1].id) > 0)
        print(acdream.run("fly"))
        acdream.run("loc")
        print(acdream.run("expect one, two"))
    )lua");
    const std::string chat = run.play("wait 15");
    CHECK_THAT(chat,
               has_text("heard speech: You say, \"one, two\"") && !has_text("heard other: heard"));
    CHECK_THAT(chat,
               has_text("false unknown command \"fly\"") && has_text("false no chat line held"));
}

TEST_CASE("the guide's plugin has a command and a panel, and keeps its settings", "[plugins]") {
    const std::string guide = read_file(source_dir() / "docs/plugins.md");
    const std::size_t start = guide.find("```lua\n") + 7;
    PluginRun run;
    run.add_plugin("greeter", guide.substr(start, guide.find("```", start) - start));
    run.play("plugin click greeter, 2\nexpect You say, \"Well met\"\n"
             "plugin click greeter, 3, Hail, all\nhelp greet\nexpect /greet: Says your greeting");
    run.play(
        "say /greet\nexpect Hail, all\nplugin reload greeter\nplugin do greet\nexpect Hail, all");

    const std::filesystem::path saved =
        run.path("plugin-settings/greeter/on-acdream/as-wanderer.json");
    CHECK_THAT(read_file(saved), has_text("\"version\": 1"));
    write_file(saved, "{\"version\": 1, oops");
    CHECK_THAT(run.play("plugin click greeter, 3, Anew\nwait 1"),
               has_text("wanderer.json is damaged"));
    CHECK(read_file(saved.string() + ".damaged") == "{\"version\": 1, oops");
}

TEST_CASE("nothing acts until automation is on, and a movement key stops it", "[plugins]") {
    PluginRun run;
    run.write("plugins/pacer.lua", R"lua(
        acdream.command("pace", "", function()
          return acdream.job("Pacing", function()
            acdream.run("press turn-left")
            while true do acdream.run("speak step") acdream.wait(1) end
          end)
        end)
        acdream.command("try", "", function() print(acdream.run("speak unasked")) end)
    )lua");
    const std::string chat = run.play(R"(plugin load pacer
        plugin do try
        expect false automation is off
        say /pace
        expect Automation is off for this server; if
        automation on
        plugin do pace
        expect step
        show plugins
        expect pacer: acting
        hold back 0.1
        expect pacer is stopped, since you moved
        wait 1
        loc
        wait 3
        loc)");
    const std::string after = chat.substr(chat.find("Your location is"));
    const std::string place = after.substr(0, after.find('\n') + 1);
    CHECK(after.starts_with(place + place));
    CHECK_THAT(chat, !has_text("You say, \"unasked"));
}

TEST_CASE("the key that stops a plugin stays down, and brief acts count too", "[plugins]") {
    PluginRun run;
    run.add_plugin("runner", "acdream.run('hold forward 20')");
    run.add_plugin("talker", R"lua(
        while true do
          acdream.spawn(function() acdream.run("speak", "at " .. math.floor(acdream.now())) end)
          acdream.wait(1)
        end)lua");
    run.add_plugin("judge", R"lua(
        acdream.wait(2)
        local before = acdream.character().y
        acdream.wait(1)
        print(acdream.character().y > before + 1 and "still running"))lua");
    CHECK_THAT(run.play("wait 1.5\nhold forward 3"),
               has_text("at 1") && !has_text("at 2") && has_text("still running"));
}

TEST_CASE("a key frees a turn that is kept by waiting, and no plugin has autorun", "[plugins]") {
    PluginRun run;
    run.add_plugin("hog", "acdream.take_turn() while true do acdream.run('wait 1') end");
    run.add_plugin("next", R"lua(
        print(acdream.run("hold Autorun 0.1"))
        acdream.take_turn()
        print("my turn"))lua");
    const std::string chat =
        run.play("wait 3\nhold back 0.1\nexpect hog is stopped\nexpect my turn");
    CHECK_THAT(chat, has_text("only the player may use \"autorun\""));
}

TEST_CASE("turning automation on again does not disturb a plugin that is at work", "[plugins]") {
    PluginRun run;
    run.add_plugin("worker", R"lua(
        local starts = 0
        local function begin()
          acdream.job("Working", function()
            starts = starts + 1
            print("start " .. starts)
            acdream.wait(100)
          end)
        end
        acdream.on("automation", begin))lua");
    CHECK_THAT(run.play("wait 1\nautomation on\nwait 1\nautomation on\nwait 1"),
               has_text("start 1") && !has_text("start 2"));
}

TEST_CASE("a plugin that is missing is refused before the game begins", "[plugins]") {
    const ProgramResult result = run_program("acdream", {"--headless", "--plugin", "none.lua"});
    CHECK(result.exit_status == 2);
    CHECK_THAT(result.errors, has_text("none.lua"));
}

} // namespace
} // namespace acdream::test
