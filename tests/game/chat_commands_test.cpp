// What a line typed into chat comes to.
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

struct Chatter : PackTable {
    /// Types a line, and lets so many seconds pass.
    void type(const std::string& line, int seconds = 0) {
        game.run({"say", {line}});
        for (int tick = 0; tick <= seconds * game::ticks_per_second; ++tick) {
            game.tick(world);
        }
    }

    /// Of the time since the last call, with "|" after each.
    std::string spoken() {
        std::string text;
        for (const protocol::AnyMessage& message : game.take_all_messages()) {
            text += message.is<protocol::Talk>() ? message.get<protocol::Talk>().text + "|" : "";
        }
        return text;
    }
};

TEST_CASE("a server keeps its own commands, and those typed with an at sign", "[game][chat]") {
    using Case = std::pair<std::string, std::string>;
    const auto [typed, sent] =
        GENERATE(Case{"/acehelp", "@acehelp|"}, Case{"/raise 5", "@raise 5|"},
                 Case{"@show sheet", "@show sheet|"}, Case{"@take it", "@take it|"},
                 Case{"@help take", "@help take|"}, Case{"/help commands", "@help commands|"},
                 Case{"/say /loc", "/loc|"}, Case{"@s hi", "hi|"}, Case{"@loc", ""},
                 Case{"/show sheet", ""}, Case{"/help take", ""});
    CAPTURE(typed);
    Chatter chatter;
    chatter.type(typed);
    CHECK(chatter.spoken() == sent);
}

TEST_CASE("a command typed into chat runs to its end, and says why it failed", "[game][chat]") {
    Chatter chatter;
    chatter.type("/face 90", 3);
    CHECK(heading_of(chatter.game.player()->body.position.frame.rotation) == Approx(90));
    CHECK(chatter.printed().empty());

    chatter.type("/take Moon", 6);
    CHECK(chatter.printed() == "There is no \"Moon\" for that.|");
    chatter.type("/give Moon");
    CHECK(chatter.printed() == "Write it as \"give ITEM, RECIPIENT[, N]\".|");
}

TEST_CASE("chat still works while many commands run in the background", "[game][chat]") {
    Chatter chatter;
    for (std::size_t i = 0; i < cmd::Shell::max_background_tasks; ++i) {
        chatter.type("/wait 1000");
    }
    chatter.type("hello");
    CHECK(chatter.spoken() == "hello|");
}

TEST_CASE("a fight that was typed ends when the player does something else", "[game][chat]") {
    Chatter chatter;
    protocol::CreateObject rat = Table::creation_of({0x80000001});
    rat.object.game.name = "Rat";
    rat.object.game.flags = protocol::description_flag::attackable;
    chatter.receive(rat);
    chatter.type("/attack Rat", 1);
    CHECK(chatter.printed().empty());
    chatter.type(GENERATE("/toggle-combat off", "/goto 168 70"), 1);
    CHECK_THAT(chatter.printed(), has_text("The fight with \"Rat\" was broken off.|"));
}

TEST_CASE("Tab offers only loose things to take", "[game][chat]") {
    Chatter chatter;
    protocol::CreateObject thing = Table::creation_of({0x80000001});
    thing.object.game = {.name = "Bread"};
    chatter.receive(thing);
    thing.object.id = {0x80000002};
    thing.object.game = {.name = "Barn Door", .flags = protocol::description_flag::stuck};
    chatter.receive(thing);
    CHECK(chatter.game.shell().complete("take b") == std::vector<std::string>{"take Bread"});
    CHECK(chatter.game.shell().complete("use b").size() == 2);
}

TEST_CASE("help lists the commands, and explains one", "[game][chat]") {
    Chatter chatter;
    chatter.type("/help");
    const std::string overview = chatter.printed();
    CHECK_THAT(overview, has_text("/show titles, /title|"));
    CHECK_THAT(overview, !has_text("/raise"));
    chatter.type("/help /t");
    CHECK_THAT(chatter.printed(), has_text("/tell NAME, TEXT: Speaks to one player"));
}

TEST_CASE("what a server says is never run as a command", "[game][chat]") {
    Chatter chatter;
    chatter.receive(protocol::SystemText{"/die now"});
    chatter.receive(protocol::HeardTell{"/die now", "x, /die now", other_id});
    chatter.type("/r /die now");
    const auto sent = chatter.game.take_all_messages();
    REQUIRE(sent.size() == 1);
    CHECK(sent[0].get<protocol::Tell>().recipient == "x, /die now");
}

TEST_CASE("every wait on a silent server ends in a failure", "[game][chat]") {
    const cmd::Call call =
        GENERATE(cmd::Call{"use", {other_id}}, cmd::Call{"examine", {other_id}},
                 cmd::Call{"take", {other_id}}, cmd::Call{"give", {other_id, player_id}},
                 cmd::Call{"loot"}, cmd::Call{"answer", {true}}, cmd::Call{"raise", {"Strength"}},
                 cmd::Call{"expect", {"hello"}}, cmd::Call{"lifestone"}, cmd::Call{"die", {"now"}});
    CAPTURE(call.name);
    Chatter chatter;
    cmd::Task task = chatter.game.shell().start(call);
    constexpr int max_ticks = 41 * game::ticks_per_second;
    for (int tick = 0; tick < max_ticks && task.state() == cmd::Task::State::pending; ++tick) {
        task.poll(static_cast<double>(tick) / game::ticks_per_second);
        chatter.game.tick(chatter.world);
    }
    CHECK(task.state() == cmd::Task::State::failed);
}

} // namespace
} // namespace acdream::test
