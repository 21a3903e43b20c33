#include "support/catch.hpp"

#include "acdream/app/clock.hpp"
#include "acdream/core/platform.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a suspension counts as a short pause only where it is forgiven", "[app]") {
    app::Clock offline{std::nullopt};
    app::Clock online{std::nullopt};
    offline.forgive_pauses(true);
    sleep_seconds(5.2);
    offline.next_frame(false);
    online.next_frame(false);
    CHECK(offline.now() == Approx(5));
    CHECK(online.now() >= 5.2);
}

} // namespace
} // namespace acdream::test
