#include "support/catch.hpp"
#include "support/files.hpp"
#include "vtank/route.hpp"

namespace acdream::vtank {
namespace {

using test::has_text;

Route route_of(std::string lines) {
    std::ranges::replace(lines, '|', '\n');
    return parse_route("uTank2 NAV 1.2\n" + lines, "way.nav");
}

TEST_CASE("a route's numbers become metres from the world's corner", "[vtank]") {
    const Route route = route_of("1|3|0|-101,95|0|2.5E-02|0|9|0|0|0|0|90|True|250|"
                                 "6|0|0|0|0|Gate|14|True|1|2|0.1");
    CHECK(route.kind == RouteKind::loop);
    CHECK(glm::distance(route.points.at(0).place, {0, 24'468, 6}) < 1e-6);
    CHECK(in_words(route.points.at(1)) == "jump at a walk towards 90 degrees, charged for 0.25 s");
    CHECK(in_words(route.points.at(2)) == "use Gate at 2.000N, 1.000E, height 24.0 m");
    CHECK(route_of("3|Ann|-5").leader == "Ann");
}

TEST_CASE("a route that is written reads back the same", "[vtank]") {
    const Route written{.kind = RouteKind::back_and_forth,
                        .points = {{PointKind::place, {48'000.125, 3, -6}},
                                   {PointKind::vendor, {1, 2, 3}, "Bram", 0x8000'0001},
                                   {PointKind::chat, {}, "two\nlines"}}};
    const Route read = parse_route(route_text(written), "way.nav");
    CHECK(glm::distance(read.points.at(0).place, written.points[0].place) < 1e-3);
    CHECK(read.points.at(1).id == 0x8000'0001);
    CHECK(read.points.at(2).text == "two lines");
}

TEST_CASE("a bad route names its line", "[vtank]") {
    CHECK_THROWS_WITH(parse_route("UTL\n", "way.nav"), has_text("way.nav line 1"));
    CHECK_THROWS_WITH(route_of("4|1|12|0|0|0|0"), has_text("line 4: a point's type"));
    CHECK_THROWS_WITH(route_of("4|1|0|nan|0|0|0"), has_text("line 5: a point's east"));
    CHECK_THROWS_WITH(route_of("4|2|0|0|0|0|0"), has_text("line 9: the file ends"));
    CHECK_THROWS_WITH(route_of("4|0|0|0|0|0|0"), has_text("line 4: the route has ended"));
}

TEST_CASE("other projects' routes load", "[vtank]") {
    NEEDS_TEST_DATA();
    const auto read = [](const std::string& name) {
        return parse_route(test::read_file(test::test_data("player-files/" + name)), name).points;
    };
    const std::vector<RoutePoint> errand = read("recomp_sawato.nav");
    CHECK(errand.size() == 6);
    CHECK(in_words(errand.at(0)) == "walk to 28.407S, 59.546E, height 12.0 m");
    CHECK(errand.at(2).id == 2'090'184'732);
    CHECK(errand.at(4).text == "/ls");
    CHECK(read("emp_lower_north.nav").at(2).place.z == Approx(0.005).margin(1e-5));
}

} // namespace
} // namespace acdream::vtank
