#include "support/catch.hpp"
#include "ui/chat/chat_completion.hpp"

#include "acdream/core/text.hpp"

namespace acdream::test {
namespace {

std::vector<std::string> complete_from_few(std::string_view partial) {
    std::vector<std::string> found;
    for (const char* line :
         {"loc", "use Cellar Door", "use cellar Portal", "use Ren\u00E8", "use Ren\u00E9"}) {
        if (lower_case(line).starts_with(lower_case(partial))) {
            found.emplace_back(line);
        }
    }
    return found;
}

TEST_CASE("Tab completes an only candidate, and leaves other lines alone", "[ui]") {
    ui::ChatCompletion completion;
    CHECK(completion.complete("/l", complete_from_few) == "/loc");
    CHECK(completion.candidates().empty());
    CHECK(completion.complete("/xyz", complete_from_few) == "/xyz");
    CHECK(completion.complete("lo", complete_from_few) == "lo");
    CHECK(completion.complete("", complete_from_few).empty());
}

TEST_CASE("Tab completes what several candidates share, and then steps through them", "[ui]") {
    ui::ChatCompletion completion;
    std::string line = completion.complete("/use c", complete_from_few);
    CHECK(line == "/use Cellar ");
    CHECK(completion.candidates().size() == 2);
    for (const char* expected : {"/use Cellar Door", "/use cellar Portal", "/use Cellar Door"}) {
        line = completion.complete(line, complete_from_few);
        CHECK(line == expected);
    }
}

TEST_CASE("an edit between two Tabs starts the completion afresh", "[ui]") {
    ui::ChatCompletion completion;
    const std::string line = completion.complete("/use c", complete_from_few);
    CHECK(completion.complete(line + "p", complete_from_few) == "/use cellar Portal");
    CHECK(completion.candidates().empty());
}

TEST_CASE("Tab never completes half of a character", "[ui]") {
    CHECK(ui::ChatCompletion{}.complete("/use r", complete_from_few) == "/use Ren");
}

} // namespace
} // namespace acdream::test
