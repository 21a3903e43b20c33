// Records that are sound but enormous.
#include "support/catch.hpp"
#include "support/memory_cap.hpp"
#include "support/worlds.hpp"

#include <set>

namespace acdream::test {
namespace {

constexpr DataId model_id{0x01000001};
constexpr DataId setup_id{0x02000001};
constexpr DataId levels_id{0x11000001};

bool is_placeholder(const world::Model& model) {
    return model.parts.size() == 1 && model.parts[0].mesh->surfaces == std::vector{DataId{}};
}

TEST_CASE("a record over its type's limit is refused unread", "[world][limits]") {
    const MemoryCap cap;
    CHECK_THROWS_WITH(dat::decode<dat::GfxObj>(model_id, Bytes((8 << 20) + 1), "client_portal.dat"),
                      has_text("client_portal.dat 0x01000001") &&
                          has_text("the limit for a GfxObj"));

    const dat::Image large{.width = 2048, .height = 2048, .data = Bytes(16 << 20)};
    const DataId image_id{0x06000001};
    CHECK(dat::decode<dat::Image>(image_id, dat::encode(image_id, large)).width == 2048);
}

TEST_CASE("a model with too many parts, surfaces or levels is a placeholder", "[world][limits]") {
    const auto load = [](std::size_t parts, std::size_t surfaces, std::size_t levels) {
        dat::LibraryBuilder files;
        files.add(dat::region_id, dat::Region{});
        files.add(levels_id, dat::DetailLevels{{levels, {.model = model_id}}});
        files.add(model_id,
                  dat::GfxObj{.surfaces = {surfaces, DataId{}}, .detail_levels = levels_id});
        files.add(setup_id, dat::Setup{.parts = {parts, model_id}});
        return world::Assets{dat::Library{files.images()}}.model(setup_id);
    };
    const MemoryCap cap;
    CHECK(load(1024, 4, 3)->parts.size() == 1024);
    CHECK(load(1, 512, 1)->parts.back().materials.size() == 512);
    CHECK(load(1, 2, 32)->parts.back().levels.size() == 32);

    CHECK(is_placeholder(*load(1024, 512, 32)));
    CHECK(is_placeholder(*load(1'000'000, 512, 32)));
    CHECK(is_placeholder(*load(1, 1'000'000, 32)));
    CHECK(load(1, 2, 100'000)->parts.back().levels.empty());
}

TEST_CASE("past their budget, further looks are left plain until some are let go",
          "[world][limits]") {
    Yard yard;
    const DataId palette = yard.files.add(dat::Palette{std::vector<dat::Colour>(256)});
    const dat::Image image{.width = 1024,
                           .height = 1024,
                           .format = dat::PixelFormat::index8,
                           .data = Bytes(1 << 20),
                           .palette = palette};
    const DataId id = yard.files.add_model(
        demogen::box(yard.files.add_material(image, 1), glm::vec3{0}, glm::vec3{1}));
    yard.load();
    const auto plain = yard.assets->model(id);
    const auto dyed = [&](int number) {
        const dat::PaletteChange change{palette, static_cast<std::uint8_t>(number),
                                        static_cast<std::uint8_t>(number >> 8)};
        return yard.assets->model(id, {palette, {change}})->parts[0].materials[0];
    };

    const MemoryCap cap;
    std::set<std::shared_ptr<const world::Material>> worn;
    for (int number = 0; number < 1000; ++number) {
        worn.insert(dyed(number));
    }
    CHECK(worn.erase(plain->parts[0].materials[0]) == 1);
    CHECK(worn.size() == world::Assets::max_worn_bytes / (4 << 20));
    worn.clear();
    CHECK(dyed(1000) != plain->parts[0].materials[0]);
}

TEST_CASE("a physics tree as deep as a record has room for still collides", "[world][limits]") {
    const MemoryCap cap;
    Yard yard;
    const demogen::Shape crate = demogen::box(yard.stone, {-1, -1, -1}, {1, 1, 1});
    demogen::Collision collision;
    collision.add_solid(crate);
    dat::GfxObj model = demogen::make_model(crate, collision);
    std::vector<dat::BspNode>& nodes = model.mesh.physics_bsp.nodes;
    nodes.clear();
    for (std::int32_t depth = 1; depth < 200'000; ++depth) {
        nodes.push_back({.tag = dat::BspTag::positive, .positive = depth});
    }
    nodes.push_back({.polygons = {0, 1, 2, 3, 4, 5}});
    const DataId id = yard.files.add(model);
    yard.load();
    CHECK(
        yard.assets->model(id)->parts[0].mesh->collision.find_touching({{0, 0, 1}, 0.1F}).size() ==
        1);
}

} // namespace

} // namespace acdream::test
