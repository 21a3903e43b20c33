#include "command/task.hpp"
#include "support/catch.hpp"

namespace acdream::cmd {
namespace {

bool never(Elapsed /*elapsed*/) {
    return false;
}

TEST_CASE("a wait that times out fails with its reason, and stays failed", "[command]") {
    Task task = Task::until(never, {"no answer", 2});
    CHECK(task.poll(100) == Task::State::pending);
    CHECK(task.poll(101.9) == Task::State::pending);
    REQUIRE(task.poll(102) == Task::State::failed);
    CHECK(task.failure() == "no answer");
    CHECK(task.poll(103) == Task::State::failed);
}

TEST_CASE("steps run in order, and each has its own time", "[command]") {
    bool is_open = false;
    int later_steps = 0;
    Task task = Task::until([&](Elapsed) { return is_open; }, {"shut", 5}).then([&] {
        ++later_steps;
        return Task::until(never, {"empty", 5});
    });
    CHECK(task.poll(0) == Task::State::pending);
    CHECK(later_steps == 0);
    is_open = true;
    CHECK(task.poll(4) == Task::State::pending);
    CHECK(task.poll(8) == Task::State::pending);
    REQUIRE(task.poll(9) == Task::State::failed);
    CHECK(task.failure() == "empty");
    CHECK(later_steps == 1);
}

TEST_CASE("a step that fails ends the task", "[command]") {
    bool went_on = false;
    const auto go_on = [&went_on] {
        went_on = true;
        return Task::done();
    };
    Task thrown = Task::without_timeout([](Elapsed) -> bool { fail("refused"); }).then(go_on);
    Task returned = Task::done().then([] { return Task::failed("refused"); }).then(go_on);
    for (Task* task : {&thrown, &returned}) {
        REQUIRE(task->poll(0) == Task::State::failed);
        CHECK(task->failure() == "refused");
    }
    CHECK_FALSE(went_on);
}

} // namespace
} // namespace acdream::cmd
