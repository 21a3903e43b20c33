// The plugins that come with the game, but for following.
#include "support/catch.hpp"
#include "support/plugin_run.hpp"

namespace acdream::test {
namespace {

/// A script of tools/scripts, up to one of its lines.
std::string script_until(const char* name, const char* line) {
    const std::string script = read_file(source_dir() / "tools/scripts" / name);
    return script.substr(0, script.find(line));
}

PluginRun& with_automation(PluginRun& run) {
    run.flags.emplace_back("--automation");
    return run;
}

TEST_CASE("a buff is renewed before it ends, and the wand put away again", "[plugins]") {
    PluginRun run;
    run.add_plugin("watcher", R"lua(
        local function left() return (acdream.enchantments()[1] or {}).seconds end
        repeat acdream.wait(1) until left()
        repeat local before = left() acdream.wait(1) until assert(left(), "it ran out") > before
        print("renewed")
    )lua");
    const std::string chat = with_automation(run).play(script_until("magic.txt", "# A buff") + R"(
        say /rebuff add Ember Bolt
        expect no lasting, helpful spell
        plugin do rebuff add bark skin
        plugin do rebuff on
        wait 620
        show inventory
        expect Carried: Hazel Wand)");
    CHECK_THAT(chat, has_text("renewed") && !has_text("has stopped") && !has_text("not renewed"));
}

TEST_CASE("a wand that could not be put away is put away later", "[plugins]") {
    PluginRun run;
    run.write("plugins/rebuff.lua", R"lua(
        local run, was_refused = acdream.run, false
        function acdream.run(command, ...)
          if command == "unequip" and not was_refused then
            was_refused = true
            return false, "you are too busy"
          end
          return run(command, ...)
        end
    )lua" + read_file(source_dir() / "src/plugins/shipped/rebuff.lua"));
    CHECK_THAT(with_automation(run).play(script_until("magic.txt", "# A buff") + R"(
        plugin do rebuff add bark skin
        plugin do rebuff on
        wait 40
        show inventory)"),
               has_text("Bark Skin is on you") && has_text("Carried: Hazel Wand"));
}

TEST_CASE("a foe that shoots at the player is fought", "[plugins]") {
    PluginRun run;
    CHECK_THAT(with_automation(run).play(script_until("magic.txt", "# A buff") + R"(
        say /assist with Embr Bolt
        expect no spell named
        plugin do assist with Ember Bolt
        plugin do assist me
        goto 176 37.5
        cast Ember Bolt, Poacher
        wait 40)"),
               has_text("slain Poacher"));
}

TEST_CASE("a foe that cannot be reached is left alone for longer than was spent on it",
          "[plugins]") {
    PluginRun run;
    run.write("plugins/assist.lua", R"lua(
        local run, failed_at = acdream.run, nil
        function acdream.run(command, ...)
          if command ~= "attack" then
            return run(command, ...)
          elseif failed_at then
            print(("again after %d s"):format((acdream.now() - failed_at) // 1))
          end
          run("wait 10")
          failed_at = acdream.now()
          return false, "it is out of reach"
        end
    )lua" + read_file(source_dir() / "src/plugins/shipped/assist.lua"));
    CHECK_THAT(with_automation(run).play(script_until("magic.txt", "# A buff") + R"(
        plugin do assist me
        goto 176 37.5
        cast Ember Bolt, Poacher
        wait 50)"),
               has_text("You stop fighting Poacher: it is out of reach.") &&
                   has_text("again after 25 s"));
}

TEST_CASE("a recorded route is walked through a door and a portal", "[plugins]") {
    PluginRun run;
    const std::string way = script_until("quest.txt", "power 60");
    with_automation(run).play("plugin do route record\n" + way +
                              "wait 1\nplugin do route save way");
    CHECK_THAT(run.play("plugin do route go WAY\nwait 5\nhold stop 0.1\nexpect route is stopped\n"
                        "automation on\nwait 90\nloc"),
               has_text("The route has ended") && has_text("Your location is: 0xFDFD"));
}

TEST_CASE("a route goes round a house that is in its way, and jumps", "[plugins]") {
    PluginRun run;
    run.add_plugin("maker", R"lua(
        local me = acdream.character()
        local behind_cottage = { x = me.x // 192 * 192 + 86, y = me.y // 192 * 192 + 99, z = me.z }
        assert(acdream.run("goto 86 73"))
        assert(acdream.run("goto 88 84"))
        assert(require("walking").go_to(behind_cottage))
        print("behind the cottage")
        assert(acdream.run("plugin do route go leap"))
        repeat acdream.wait(0) until acdream.character().z > me.z + 0.3
        print("in the air")
    )lua");
    run.write("routes/leap.nav", "uTank2 NAV 1.2\n4\n1\n9\n0\n0\n0\n0\n90\nFalse\n800\n");
    CHECK_THAT(with_automation(run).play("wait 60"),
               has_text("behind the cottage") && has_text("in the air") && has_text("has ended"));
}

TEST_CASE("a route goes round what stands between it and a portal or a vendor", "[plugins]") {
    PluginRun run;
    with_automation(run);
    SECTION("the queen") {
        run.write("routes/out.nav",
                  "uTank2 NAV 1.2\n4\n1\n6\n0\n0\n0\n0\nPortal to the Garden\n14\nTrue\n0\n0\n0\n");
        CHECK_THAT(run.play(script_until("quest.txt", "power 60") +
                            "plugin do route go out\nwait 60\nloc"),
                   has_text("The route has ended") && has_text("Your location is: 0x7F7F"));
    }
    SECTION("a stall") {
        run.flags.insert(run.flags.end(), {"--at", "0x7F7F003B [187 60 20]"});
        run.write("routes/shop.nav", "uTank2 NAV 1.2\n4\n1\n5\n0\n0\n0\n0\n0\nHazel\n");
        CHECK_THAT(run.play("plugin do route go shop\nwait 90\nshow shop"),
                   has_text("The route has ended") && has_text("Steel Dagger"));
    }
}

TEST_CASE("a route that is cut short by death says so", "[plugins]") {
    PluginRun run;
    with_automation(run).play("plugin do route record\ngoto 167 73\ngoto 20 73\n"
                              "plugin do route save west, back and forth\ngoto 167 73");
    CHECK_THAT(run.play("plugin do route go west\nwait 3\nsay /die now\nwait 40"),
               has_text("you are dead"));
}

TEST_CASE("a plugin's searches for a way take turns, and even a hopeless one waits", "[plugins]") {
    PluginRun run;
    run.add_plugin("seeker", R"lua(
        local me = acdream.character()
        acdream.spawn(function() acdream.way(me.x + 3, me.y, me.z + 20) print("long") end)
        acdream.spawn(function() assert(acdream.way(me.x + 3, me.y)) print("short") end)
        repeat until acdream.way(0, 0)
    )lua");
    const std::string chat = run.play("wait 15");
    REQUIRE_THAT(chat, has_text("short") && !has_text("has stopped"));
    CHECK(chat.find("long") < chat.find("short"));
}

TEST_CASE("a route finds the stairs to the inn's upper floor and to its cellar", "[plugins]") {
    const double height_m = GENERATE(23.3, 17.0);
    PluginRun run;
    run.flags.insert(run.flags.end(), {"--at", "0x7F7F0035 [155 95 20]"});
    run.add_plugin("climber", fmt::format("local height = {}", height_m) + R"lua(
        local me = acdream.character()
        local goal = { kind = "place", x = me.x, y = me.y + 2, z = height }
        assert(acdream.save_route("stairs", { kind = "once", points = { goal } }))
        assert(acdream.run("plugin do route go stairs"))
        repeat acdream.wait(1) until math.abs(acdream.character().z - height) < 0.1
        print("on that floor")
    )lua");
    CHECK_THAT(with_automation(run).play("wait 30"),
               has_text("on that floor") && has_text("has ended"));
}

TEST_CASE("a route's chat is shown before it runs, and is held to a plugin's rules", "[plugins]") {
    PluginRun run;
    run.write("routes/odd.nav",
              "uTank2 NAV 1.2\n4\n2\n4\n0\n0\n0\n0\nHello\n4\n0\n0\n0\n0\n@passwd a b\n");
    const std::string chat = with_automation(run).play(R"(say /route trust odd
        expect The route would type: Hello
        wait 2
        plugin do route trust odd
        expect at point 2, only the player may change a password)");
    CHECK(chat.find("You say, \"Hello") == chat.rfind("You say"));
    CHECK(chat.find("You say, \"Hello") > chat.find("type /route trust odd"));
}

TEST_CASE("a route with more chat than can be read is refused", "[plugins]") {
    PluginRun run;
    std::string route = "uTank2 NAV 1.2\n4\n201\n";
    for (int line = 0; line < 201; ++line) {
        route += "4\n0\n0\n0\n0\nHello\n";
    }
    run.write("routes/long.nav", route);
    CHECK_THAT(
        with_automation(run).play("say /route go long\nwait 1\nsay /route trust long\nwait 1"),
        has_text("201 chat lines, and the limit is 200") && !has_text("Hello"));
}

TEST_CASE("a route that follows somebody is stopped like any other", "[plugins]") {
    PluginRun run;
    run.write("routes/ann.nav", "uTank2 NAV 1.2\n3\nAnn\n1\n");
    CHECK_THAT(with_automation(run).play("plugin do route go ann\nplugin do route stop"),
               has_text("You follow nobody") && has_text("The route is stopped"));
}

TEST_CASE("a recording is kept until it is saved or discarded, and repeats no point", "[plugins]") {
    PluginRun run;
    const std::string chat = run.play(R"(plugin load route
        plugin do route record
        goto 168 60
        say /route stop
        expect A route is being recorded
        say /route record
        expect A route is being recorded
        plugin do route discard
        wait 1
        plugin do route record
        wait 1
        plugin do route save here)");
    CHECK_THAT(chat, has_text("saved, with 1 point."));
}

TEST_CASE("a rebuff with nothing to do says so", "[plugins]") {
    PluginRun run;
    CHECK_THAT(with_automation(run).play(script_until("magic.txt", "# A buff") + R"(
        say /rebuff on
        expect Choose a spell first
        plugin do rebuff add bark skin
        plugin do rebuff now
        wait 20
        plugin do rebuff now
        wait 1)"),
               has_text("No spell needs renewing"));
}

TEST_CASE("an item that cannot be taken hides none that come after it", "[plugins]") {
    PluginRun run;
    run.write("loot/all.utl", "UTL\n1\n1\nAll\n\n0;1\n");
    run.write("plugins/looter.lua", R"lua(
        local run = acdream.run
        function acdream.run(command, ...)
          if command == "take" and acdream.object(...).name == "Iron Helm" then
            return false, "it is too heavy"
          end
          return run(command, ...)
        end
    )lua" + read_file(source_dir() / "src/plugins/shipped/looter.lua"));
    CHECK_THAT(
        with_automation(run).play(script_until("quest.txt", "loot\n") +
                                  "wait 1\nplugin do looter profile all\nsay /looter take\nwait 9"),
        has_text("Looted Bread") && has_text("Iron Helm could not be taken"));
}

TEST_CASE("a route uses nothing of the player's, and a chest's things are not sold", "[plugins]") {
    PluginRun run;
    run.write("routes/sly.nav", "uTank2 NAV 1.2\n4\n1\n7\n0\n0\n0\n0\nBoots\n37\nTrue\n0\n0\n0\n");
    run.write("loot/all.utl", "UTL\n1\n2\nFood\n\n0;1;7\n0\n6\nRest\n\n0;3\n");
    CHECK_THAT(
        with_automation(run).play("plugin do route go sly\nexpect Boots is not in sight\n" +
                                  script_until("quest.txt", "loot\n") +
                                  "wait 1\nplugin do looter profile all\nplugin do looter take"),
        has_text("Looted Bread") && !has_text(": sell."));
}

TEST_CASE("a corpse is looted by a profile, and the loot is found from another character",
          "[plugins]") {
    PluginRun run;
    run.write("loot/mine.utl", "UTL\n1\n1\nQuest\n\n0;1;1\n0\nLocket\n1\n");
    const std::string chat = with_automation(run).play("plugin do looter profile mine\n" +
                                                       script_until("quest.txt", "wait 4") + R"(
        plugin do looter on
        wait 12
        plugin do looter dry
        expect Marigold's Locket: keep (line 4, Quest: keep if its name matches "Locket")
        expect Old Sword: leave (no rule matches)
        plugin do xp
        expect an hour. The next level in)");
    CHECK(chat.find("Looted Marigold's Locket") == chat.rfind("Looted"));
    run.flags.insert(run.flags.end(), {"--character", "Other"});
    run.play("plugin do find locket\nexpect Marigold's Locket (1): Wanderer on");
}

TEST_CASE("a vendor's profile sells and restocks, and spares what is locked", "[plugins]") {
    PluginRun run;
    run.write("loot/Orrin.utl",
              "UTL\n1\n2\nTapers\n\n0;10;1\n70\n0\nTaper\n1\nScarabs\n\n0;3;1\n0\nScarab\n1\n");
    const std::string lesson = script_until("magic.txt", "# A buff") + "use Orrin\n";
    CHECK_THAT(with_automation(run).play(lesson + R"(plugin do looter restock
        plugin do looter restock
        show inventory
        expect Prismatic Taper (70)
        lock-item Tin Scarab
        plugin do looter sell)"),
               !has_text("You sell Tin Scarab"));
    run.play(lesson + "plugin do looter sell\nexpect You sell Tin Scarab");
}

} // namespace
} // namespace acdream::test
