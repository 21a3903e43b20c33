// What a plugin cannot do.
#include "plugins/lua/pattern_cost.hpp"
#include "support/catch.hpp"
#include "support/plugin_run.hpp"

#include <fmt/core.h>

namespace acdream::test {
namespace {

TEST_CASE("a fault stops that plugin alone, with its file and line", "[plugins]") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"x = = 1", "unexpected symbol"},
        {"error({})", "an error that is not text"},
        {"error('bare', 0)", "bare"},
        {"acdream.on('chat', function() local x = nil + 1 end)", "attempt to perform arithmetic"},
        {"acdream.wait('long')", "bad argument #1 to 'wait'"},
        {"while true do end", "it ran too long"},
        {"while true do pcall(function() while true do end end) end", "it ran too long"},
        {"while true do pcall(table.sort, {1, 2}, function() while true do end end) end",
         "it ran too long"},
        {"local x <close> = setmetatable({}, {__close = function() while true do end end})",
         "it ran too long"},
        {"local function f() return 1 + f() end f()", ""},
        {"local t = {} for i = 1, 99 do t[i] = ('x'):rep(1 << 20) .. i end", "it needs over 16 MB"},
        {"('x'):rep(1e6):gsub('.', print)", "it ran too long"},
        {"(''):rep(1 << 60)", "bad argument"},
        {"('a'):rep(200):find('.-.-.-.-.-.-b')", "that pattern would take too long"},
        {"table.move({}, 1, 1 << 60, 2)", "a list of over"},
        {"table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 1)",
         "a table with __len"},
        {"setmetatable({}, {__gc = function() while true do end end})", "bad argument #2"},
        {"local t = {} t.t = t acdream.save(t)", "its tables are nested too deeply"},
        {"local t = {} for i = 1, 19 do t = {t, t, t} end acdream.save(t)", "that is over 1 MB"},
        {"table.sort({1, 2}, function() acdream.wait(1) end)", "a function that Lua's library"},
        {"acdream.command('passwd', '', print)", "/passwd is the game's own"},
        {"acdream.command('tell', '', print)", "/tell is the game's own"},
        {"require('io')", "bad argument #1"},
    };
    PluginRun run;
    for (std::size_t index = 0; index < faults.size(); ++index) {
        run.add_plugin(fmt::format("bad{}", index), "\n;" + faults[index].first);
    }
    run.add_plugin("compiled", "\x1bLuaT");
    run.add_plugin("breeder", "local function f() acdream.spawn(f) acdream.spawn(f) end f()");
    run.add_plugin("clinger", "local function f() acdream.spawn(f) for i = 1, 2e6 do end end\n"
                              "acdream.on('leave', f)");
    run.add_plugin("chatty",
                   "for i = 1, 150 do ('x'):rep(10):gsub('.', print) acdream.wait(0) end");
    run.add_plugin("good", "acdream.wait(8) print('still here')");
    const std::string chat = run.play("say hello\nwait 9");
    for (std::size_t index = 0; index < faults.size(); ++index) {
        CAPTURE(faults[index].first);
        CHECK_THAT(chat, has_text(fmt::format("has stopped: bad{}.lua:2: {}", index,
                                              faults[index].second)));
    }
    CHECK_THAT(chat, has_text("attempt to load a binary chunk") && has_text("still here") &&
                         has_text("chatty prints too much"));
}

TEST_CASE("a plugin has no files, no shell and none of the player's own commands", "[plugins]") {
    PluginRun run;
    run.write("secret.utl", "UTL\n1\n0\n");
    run.add_plugin("nosy", R"lua(
        assert(not (io or debug or package or load or loadfile or dofile or string.dump))
        assert(not (os.execute or os.getenv or os.remove or os.exit))
        assert(not acdream.use_profile("../secret") and not acdream.route("/etc/hosts"))
        assert(not acdream.save_route("..\\out", {points = {}}))
        for _, line in ipairs({"screenshot a.png", "say /SCREENSHOT a.png", "say @passwd a b",
            "say /passwd a b", "speak  @passwd a b", "say /s @passwd a b", "say /say @PASSWD a b", "log",
            "reply hi", "say @r hi", "speak @afk away", "squelch Ann", "press hide-interface",
            "unlock-item Boots", "die now", "automation on", "plugin load xp", "panel chat"}) do
          local worked, reason = acdream.run(line)
          assert(not worked and (reason:find("only the player") or reason:find("not as speech")), line)
        end
        acdream.wait(1)
        print(acdream.run("drop", "Boots"))
    )lua");
    run.play("lock-item Boots\nexpect false Boots is locked");
}

TEST_CASE("only a search that would take long is refused", "[plugins]") {
    using plugins::is_quick_search;
    using plugins::Search;
    std::string line;
    while (line.size() < 1000) {
        line += "some (words) ";
    }
    for (const char* usual : {"^(%S*)%s*(.-)%s*$", "(.*) (.*) (.*)", "%b()", "%f[%w]%w+", "(%a)%1",
                              "[%]x-z]+", "[", "%", "(.-)never"}) {
        CAPTURE(usual);
        CHECK(is_quick_search(Search::replace, usual, line, 0));
    }
    for (const char* slow :
         {"(.*) (.*) (.*)x", ".-.-.-%d", "(.+)(.+)(.+)%1%2%3x", "[^x]*[^x]*[^x]*x"}) {
        CAPTURE(slow);
        CHECK_FALSE(is_quick_search(Search::match, slow, line, 0));
    }
}

} // namespace
} // namespace acdream::test
