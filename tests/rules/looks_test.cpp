#include "support/catch.hpp"

#include "acdream/dat/builder.hpp"
#include "acdream/rules/looks.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a heritage's other body wears the main body's clothes, over its own look", "[rules]") {
    constexpr DataId main_body{0x02001A0E};
    constexpr DataId other_body{0x02001A9C};
    constexpr DataId shirt{0x10000001};
    constexpr DataId sleeve{0x01000007};
    constexpr DataId tail{0x01000008};
    dat::ClothingTable table;
    table.parts_by_setup.entries = {{main_body, {{3, sleeve}}}};
    dat::LibraryBuilder files;
    files.add(shirt, table);
    const dat::Gender gender{.setup = main_body,
                             .appearance = {.parts = {{20, tail}}},
                             .hair_styles = {{.alternate_setup = other_body}}};
    const std::vector<rules::Clothing> clothes{{.table = shirt}};

    const protocol::CharacterLooks looks{.hair_style = 0};
    const dat::Appearance appearance =
        rules::appearance_of(dat::Library{files.images()}, gender, looks, clothes);
    CHECK(rules::setup_of(gender, looks) == other_body);
    REQUIRE(appearance.parts.size() == 2);
    CHECK(appearance.parts[0].model == tail);
    CHECK(appearance.parts[1].model == sleeve);
}

} // namespace
} // namespace acdream::test
