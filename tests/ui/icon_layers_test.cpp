#include "dat/mappers.hpp"
#include "support/catch.hpp"
#include "support/hex.hpp"
#include "ui/items/icon_layers.hpp"

#include "acdream/dat/builder.hpp"
#include "acdream/dat/surface.hpp"

namespace acdream::test {
namespace {

TEST_CASE("an icon's white takes the effect's tile, over its type's background", "[ui]") {
    dat::LibraryBuilder files;
    std::uint32_t last_id = 0x06000000;
    const auto picture = [&](const std::string& bgra) {
        const Bytes data = bytes_from_hex(bgra);
        const auto width = static_cast<std::uint32_t>(data.size() / 4);
        ++last_id;
        files.add(DataId{last_id}, dat::Image{.width = width, .height = 1, .data = data});
        return DataId{last_id};
    };
    dat::DidMapper tiles;
    tiles.ids.entries = {{3, picture("ff0000ff")}, {33, picture("000000ff")}};
    files.add(dat::icon_effect_tiles_id, tiles);
    dat::DidMapper backgrounds;
    backgrounds.ids.entries = {{2, picture("00ff00ff")}};
    files.add(dat::icon_backgrounds_id, backgrounds);
    protocol::GameData item{.icon = picture("ffffffff 0000ffff 00000000"), .item_type = 0x2};
    const dat::Library library{files.images()};

    const auto rgba_of = [&library](const protocol::GameData& thing) {
        return ui::compose_icon(library, ui::icon_layers_of(thing)).value().rgba;
    };
    using Rgba = std::vector<std::uint8_t>;
    CHECK(rgba_of(item) == Rgba{0, 0, 0, 255, 255, 0, 0, 255, 0, 255, 0, 255});
    item.icon_effects = 0xC;
    CHECK(rgba_of(item) == Rgba{0, 0, 255, 255, 255, 0, 0, 255, 0, 255, 0, 255});
}

} // namespace
} // namespace acdream::test
