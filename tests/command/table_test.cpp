#include "command/shell.hpp"
#include "shop.hpp"
#include "support/catch.hpp"

namespace acdream::cmd {
namespace {

using Texts = std::vector<std::string>;

struct Counter {
    Counter() { shell.context().provide(shop); }

    test::Shop shop;
    Table table = test::shop_commands();
    Texts reports;
    Shell shell{table, [this](const std::string& report) {
                    reports.push_back(report);
                }};
};

TEST_CASE("a name is looked up, and an id is taken as it is", "[command]") {
    Counter counter;
    counter.shell.run({"buy", {"axe", 3}});
    counter.shell.run({"buy", {ObjectId{77}}});
    CHECK(counter.shop.log == Texts{"3 of 2", "1 of 77"});
}

TEST_CASE("a command waits a while for what it names to appear", "[command]") {
    Counter counter;
    Task task = counter.shell.start({"buy", {"Pear"}});
    CHECK(task.poll(0) == Task::State::pending);
    SECTION("it comes") {
        counter.shop.stock.emplace_back("Pear");
        CHECK(task.poll(1) == Task::State::done);
        CHECK(counter.shop.log == Texts{"1 of 4"});
    }
    SECTION("it does not") {
        REQUIRE(task.poll(2) == Task::State::failed);
        CHECK(task.failure() == "no Pear");
    }
}

TEST_CASE("a failure in the background is reported once, as a sentence", "[command]") {
    Counter counter;
    counter.shell.start_in_background({"shout", {1, "hi"}});
    counter.shell.start_in_background({"buy", {"Pear"}});
    for (const double now : {0, 1, 2, 3}) {
        counter.shell.advance(now);
    }
    CHECK(counter.reports == Texts{"Nobody hears.", "No Pear."});
}

TEST_CASE("only so many commands run in the background", "[command]") {
    Counter counter;
    for (std::size_t i = 0; i <= Shell::max_background_tasks; ++i) {
        counter.shell.start_in_background({"buy", {"Pear"}});
    }
    CHECK(counter.reports == Texts{"Too many commands are still running."});
}

TEST_CASE("a call that no handler fits cannot pass unnoticed", "[command]") {
    Counter counter;
    const Call call = GENERATE(Call{"steal"}, Call{"show"}, Call{"buy"}, Call{"buy", {1, "many"}},
                               Call{"buy", {1, 2, 3}});
    CHECK_THROWS_AS(counter.shell.run(call), std::logic_error);
}

TEST_CASE("a command that does not fit its function or the table is rejected", "[command]") {
    Table table = test::shop_commands();
    const auto add = [&table](Description description) {
        description.help = "Tries.";
        table.add(std::move(description), [](float) {});
    };
    CHECK_THROWS_AS(add({.name = "try"}), std::logic_error);
    CHECK_THROWS_AS(add({.name = "try", .arguments = {word("TEXT")}}), std::logic_error);
    CHECK_THROWS_AS(add({.name = "try", .arguments = {optional(number("X"))}}), std::logic_error);
    CHECK_THROWS_AS(add({.name = "b", .arguments = {number("X")}}), std::logic_error);
    CHECK_THROWS_AS(add({.name = "buy more", .arguments = {number("X")}}), std::logic_error);
    CHECK_NOTHROW(add({.name = "try", .arguments = {number("X")}}));
}

} // namespace
} // namespace acdream::cmd
