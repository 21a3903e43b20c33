#include "game/titles/titles.hpp"
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

using game::TitleId;
using State = cmd::Task::State;

/// The character holds titles 901 and 902, and the 0 that ACE can list, and wears 902.
struct TitledTable : PackTable {
    TitledTable() {
        receive_event("29000000 01000000 86030000 03000000 00000000 86030000 85030000");
        CHECK(!game.take_all_events().empty());
    }

    cmd::Task start(std::string_view line) {
        return game.shell().start(cmd::parse_line(game.shell().table(), line));
    }

    const game::Titles& titles = game.feature<game::Titles>();
};

TEST_CASE("the server's list and updates give the titles held and worn", "[game][titles]") {
    TitledTable table;
    CHECK(table.titles.held() == std::vector<TitleId>{{901}, {902}});
    CHECK(table.titles.worn() == TitleId{902});

    table.receive_event("2B000000 84030000 00000000");
    CHECK(table.titles.held() == std::vector<TitleId>{{900}, {901}, {902}});
    CHECK(table.titles.worn() == TitleId{902});

    table.receive_event("2B000000 85030000 01000000");
    CHECK(table.titles.held().size() == 3);
    CHECK(table.titles.worn() == TitleId{901});
}

TEST_CASE("show titles prints each, and marks the one that is worn", "[game][titles]") {
    TitledTable table;
    CHECK(table.start("show titles").poll(0) == State::done);
    std::vector<std::string> lines;
    for (const game::AnyEvent& event : table.game.take_all_events()) {
        lines.push_back(event.get<game::ChatLine>().text);
    }
    CHECK(lines == std::vector<std::string>{"Title: #901", "Title: #902 (worn)"});
}

TEST_CASE("wearing a title waits for the server, and fails without its answer", "[game][titles]") {
    TitledTable table;
    cmd::Task task = table.start("title 901");
    CHECK(task.poll(0) == State::pending);
    const auto sent = table.game.take_all_messages();
    REQUIRE(sent.size() == 1);
    protocol::ActionStream actions;
    CHECK(protocol::encode_for_server(sent[0], actions).bytes ==
          bytes_from_hex("B1F70000 01000000 2C000000 85030000"));

    SECTION("it answers") {
        table.receive_event("2B000000 85030000 01000000");
        CHECK(task.poll(1) == State::done);
    }
    SECTION("it does not") {
        CHECK(task.poll(9) == State::pending);
        REQUIRE(task.poll(10) == State::failed);
        CHECK(task.failure() == "the server did not change the title");
    }
}

TEST_CASE("a title that is worn, or is not held, is never asked for", "[game][titles]") {
    TitledTable table;
    CHECK(table.start("title #902").poll(0) == State::done);
    cmd::Task task = table.start("title 5");
    REQUIRE(task.poll(0) == State::failed);
    CHECK(task.failure() == "you hold no title \"5\"");
    CHECK(table.game.take_all_messages().empty());
}

} // namespace
} // namespace acdream::test
