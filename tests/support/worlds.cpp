#include "support/worlds.hpp"

#include "support/files.hpp"

namespace acdream::test {

const demogen::DemoWorld& demo() {
    static const demogen::DemoWorld world = demogen::make_demo_world();
    return world;
}

world::Assets& demo_assets() {
    static world::Assets assets{dat::Library{demo().files}};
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
