#include "support/worlds.hpp"

#include "support/files.hpp"

#include "acdream/dat/character.hpp"

namespace acdream::test {

const demogen::DemoWorld& demo() {
    static const demogen::DemoWorld world = demogen::make_demo_world();
    return world;
}

world::Assets& demo_assets() {
    static world::Assets assets{dat::Library{demo().files}};

    // Loading these again for each test would take most of the tests' time.
    static const std::array kept{
        world_around(assets, landblock_of(demo().landmarks.start.cell)),
        world_around(assets, landblock_of(demo().landmarks.views.at("pit").cell))};
    return assets;
}

world::Assets& cottage_assets() {
    static world::Assets assets{dat::Library::open(test_data("holtburg-cottage"))};
    return assets;
}

world::World world_around(world::Assets& assets, LandblockId centre) {
    world::Loader loader{assets, world::Loading::at_once};
    world::World world;
    world.keep_around(centre, 1, loader);
    return world;
}

Yard::Yard(LandblockId west) : site{west} {
    for (std::size_t i = 0; i < region.land.heights_m.size(); ++i) {
        region.land.heights_m[i] = static_cast<float>(i);
    }
    const Bytes grey(4, std::byte{0xC0});
    stone = files.add_material({.width = 1, .height = 1, .data = grey}, 1);
}

void Yard::add_solid(const demogen::Shape& shape, const Frame& frame) {
    demogen::Collision collision;
    collision.add_solid(shape);
    site.add_static(files.add_model(shape, collision), frame);
}

void Yard::add_box(glm::vec3 corner, glm::vec3 opposite) {
    add_solid(demogen::box(stone, corner, opposite));
}

demogen::Room Yard::room(glm::vec3 corner, glm::vec3 opposite) const {
    return {demogen::inside_out(demogen::box(stone, corner, opposite))};
}

const world::World& Yard::load() {
    files.add(dat::region_id, region);
    site.finish(files, terrain);
    if (const std::optional<LandblockId> east = neighbour(site.block(), 1, 0)) {
        demogen::Site{*east}.finish(files, {});
    }
    assets.emplace(dat::Library{files.files()});
    world_ = world_around(*assets, site.block());
    return world_;
}

void Yard::add_player() {
    constexpr DataId setup_id{0x02000001};
    constexpr DataId motions_id{0x09000001};
    const dat::Library& demo_files = demo_assets().library();
    dat::Setup setup =
        files.one_part_setup(demogen::box(stone, {-0.2F, -0.2F, 0}, {0.2F, 0.2F, 1.8F}));
    setup.spheres = {human.foot, human.head};
    setup.step_up_m = human.step_up_m;
    setup.step_down_m = human.step_down_m;
    files.add(setup_id, setup);

    auto table = demo_files.find<dat::MotionTable>(motions_id).value();
    table.links.clear();
    for (auto& [key, cycle] : table.cycles) {
        DataId& animation = cycle.clips.at(0).animation;
        animation = files.add(demo_files.find<dat::Animation>(animation).value());
    }
    files.add(motions_id, table);
    files.add(dat::skill_table_id, demo_files.find<dat::SkillTable>(dat::skill_table_id).value());
    files.add(dat::character_creation_id,
              demo_files.find<dat::CharacterCreation>(dat::character_creation_id).value());
}

DataId Yard::add_texture(const dat::Image& image) {
    return files.add(dat::Texture{.images = {files.add(image)}});
}

demogen::Material Yard::paint(std::uint32_t rgb, dat::Surface surface) {
    const Bytes pixel{static_cast<std::byte>(rgb), static_cast<std::byte>(rgb >> 8),
                      static_cast<std::byte>(rgb >> 16), std::byte{0xFF}};
    surface.texture = add_texture({.width = 1, .height = 1, .data = pixel});
    return {files.add(surface)};
}

Position Yard::at(glm::vec3 point) const {
    return position_in(land_cell_at(site.block(), point).value(), site.block(), {point});
}

demogen::Outline across_y(float y, glm::vec2 low, glm::vec2 high) {
    return {{low.x, y, low.y}, {high.x, y, low.y}, {high.x, y, high.y}, {low.x, y, high.y}};
}

demogen::Outline across_x(float x, glm::vec2 low, glm::vec2 high) {
    return {{x, low.x, low.y}, {x, high.x, low.y}, {x, high.x, high.y}, {x, low.x, high.y}};
}

} // namespace acdream::test
