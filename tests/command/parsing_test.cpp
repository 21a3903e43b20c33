#include "command/completion.hpp"
#include "command/parsing.hpp"
#include "shop.hpp"
#include "support/catch.hpp"

namespace acdream::cmd {
namespace {

TEST_CASE("a line is cut into its arguments, and can be written back", "[command]") {
    using Case = std::pair<std::string, Call>;
    const auto [line, call] =
        GENERATE(Case{"BUY Apple", {"buy", {"Apple"}}}, Case{"b  Apple ,3", {"buy", {"Apple", 3}}},
                 Case{"buy \"Bow, Fine\"", {"buy", {"Bow, Fine"}}},
                 Case{"buy Bow, Fine, 2", {"buy", {"Bow, Fine", 2}}},
                 Case{"swap Bow, Fine, Axe", {"swap", {"Bow, Fine", "Axe"}}},
                 Case{"swap Axe, \"Bow, Fine\", 4", {"swap", {"Axe", "Bow, Fine", 4}}},
                 Case{"shout Loudly \"Hi\",  all {}", {"shout", {2, "\"Hi\",  all {}"}}},
                 Case{"show   Stock", {"show stock"}});
    CAPTURE(line);
    const Table table = test::shop_commands();
    CHECK(parse_line(table, line) == call);
    CHECK(parse_line(table, line_of(*table.find(call.name), call)) == call);
}

TEST_CASE("a wrong line is refused with how to write it", "[command]") {
    using Case = std::pair<std::string, std::string>;
    const auto [line, reason] =
        GENERATE(Case{"buy", "write it as \"buy ITEM[, N]\""},
                 Case{"buy Apple,", "write it as \"buy ITEM[, N]\""},
                 Case{"buy Apple, 0", "\"0\" is not an amount such as 5"},
                 Case{"shout madly hi", "\"madly\" is none of softly, loudly"},
                 Case{"show", "write it as \"show stock\""},
                 Case{"show prices", "\"prices\" is none of stock"},
                 Case{"show stock now", "write it as \"show stock\""},
                 Case{"Steal Apple", "unknown command \"steal\""});
    CHECK_THROWS_WITH(parse_line(test::shop_commands(), line), reason);
}

TEST_CASE("Tab completes names, a group's members and arguments", "[command]") {
    using Lines = std::vector<std::string>;
    using Case = std::pair<std::string, Lines>;
    const auto [typed, lines] =
        GENERATE(Case{"sh", {"shout ", "show "}}, Case{"show s", {"show stock"}},
                 Case{"buy a", {"buy Apple", "buy Axe"}}, Case{"B bo", {"B \"Bow, Fine\""}},
                 Case{"swap \"Bow, Fine\", ax", {"swap \"Bow, Fine\", Axe"}},
                 Case{"shout l", {"shout loudly"}}, Case{"buy Axe, ", {}}, Case{"steal a", {}});
    CAPTURE(typed);
    test::Shop shop;
    Context context;
    context.provide(shop);
    CHECK(complete(test::shop_commands(), context, typed) == lines);
}

} // namespace
} // namespace acdream::cmd
