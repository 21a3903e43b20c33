#include "support/catch.hpp"

#include "acdream/core/position.hpp"

namespace acdream {
namespace {

TEST_CASE("offsets keep their precision at the map's far corner", "[core]") {
    const Position from{CellId{0xFDFE0039}, {.origin = {191.999F, 5, 0}}};
    const Position to{CellId{0xFEFE0001}, {.origin = {0.001F, 5, 0}}};
    CHECK(offset(from, to).x == Approx(0.002).margin(0.00005));
}

TEST_CASE("the land cell under a point may be in another landblock", "[core]") {
    constexpr LandblockId holtburg{0xA9, 0xB4};
    CHECK(land_cell_at(holtburg, {84, 7.1F, 0}) == CellId{0xA9B40019});
    CHECK(land_cell_at(holtburg, {190, -1, 0}) == CellId{0xA9B30040});
    CHECK_FALSE(land_cell_at({0, 0}, {-1, 0, 0}));
    CHECK_FALSE(land_cell_at(holtburg, {NAN, 0, 0}));
}

TEST_CASE("headings run clockwise from north", "[core]") {
    CHECK((rotation_from_heading(90) * local_forward).x == Approx(1));
    CHECK(heading_of(glm::quat{0, 0, 0, 1}) == Approx(180));
    CHECK(turn_between(350, 10) == Approx(20));
}

TEST_CASE("location text is read in each form that players paste", "[core]") {
    const auto text = GENERATE("Your location is: 0xA9B40019 [84.000000 7.1 94] 1 0 0 0",
                               "0xA9B40019 [84 7.1 94]", " a9b40019 84 7.1 94 ");
    CHECK(parse_location(text) == Position{CellId{0xA9B40019}, {.origin = {84, 7.1F, 94}}});
}

TEST_CASE("location text keeps its rotation in the order w x y z", "[core]") {
    const std::string text =
        "0x7D640014 [67.197197 95.557037 12.004999] -0.600000 0.000000 0.000000 0.800000";
    const Position position = parse_location(text).value();
    CHECK(position.frame.rotation.w == Approx(-0.6));
    CHECK(format_location(position) == text);
}

TEST_CASE("impossible locations are refused", "[core]") {
    const auto text = GENERATE("", "0xA9B40019 [84 7.1]", "0xA9B40000 [1 2 3]", "0xA9B40041 1 2 3",
                               "0xA9B40019 [nan 2 3]", "0xA9B40019 [1 2 3] 0 0 0 0",
                               "0xA9B40019 [1e9 2 3]", "0xFFFF0001 [1 2 3]");
    CHECK_FALSE(parse_location(text));
}

TEST_CASE("map coordinates are retail's", "[core]") {
    CHECK(map_coordinates(CellId{0xA9B40019}) == "42.1N, 33.6E");
    CHECK(map_coordinates(CellId{0xC98C0028}) == "10.8N, 59.3E");
    CHECK(map_coordinates(CellId{0x7D640014}) == "21.6S, 1.7W");
    CHECK_FALSE(map_coordinates(CellId{0xA9B40171}));
}

} // namespace
} // namespace acdream
