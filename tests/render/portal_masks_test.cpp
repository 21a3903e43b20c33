// Compares, pixel by pixel, where the renderer shows the outdoors with where reference rays do.
#include "render/studio.hpp"
#include "support/catch.hpp"
#include "support/cottage_reference.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

namespace acdream {
namespace {

namespace cottage = test::cottage;
using test::CottageReference;

/// Whether a ray from the eye ends outdoors: on the shell, the land or the sky.
bool ends_outdoors(const camera::Eye& eye, glm::vec2 pixels) {
    const CottageReference& reference = CottageReference::get();
    const glm::vec3 direction = test::sight_line(eye, test::screen_point(pixels));
    if (is_indoors(eye.arm_end.cell)) {
        const auto hit = reference.cast_inside(eye.position, direction);
        return hit && hit->is_front_door;
    }
    const auto hit = reference.cast_outside(eye.position, direction);
    return !hit || !hit->is_front_door;
}

/// None if an edge crosses the pixel.
std::optional<bool> is_outdoors_at(const camera::Eye& eye, glm::ivec2 pixel) {
    int count = 0;
    for (const glm::ivec2 corner : {glm::ivec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        count += ends_outdoors(eye, pixel + corner) ? 1 : 0;
    }
    return count % 4 == 0 ? std::optional{count == 4} : std::nullopt;
}

struct Tally {
    int outdoors = 0;
    int indoors = 0;
    int wrong = 0;
};

/// With the outdoors unlit and the rooms fully lit, only the outdoors and holes are black. The
/// other way round, only the rooms and holes are.
Tally compare_with_rays(test::Studio& studio, const world::World& world, const camera::Eye& eye) {
    const auto shoot = [&](float outdoor_light) {
        scene::Scene scene = scene::build_world_scene(world, eye, {});
        const glm::vec3 light{outdoor_light};
        scene.daylight = {.sun_colour = light,
                          .land_ambient = light,
                          .ambient = light,
                          .zenith_colour = light,
                          .fog_colour = light};
        scene.indoor_ambient = 1.0F - light;
        return studio.shoot(scene);
    };
    const test::Picture by_day = shoot(1);
    const test::Picture by_night = shoot(0);

    Tally tally;
    for (int y = 0; y < test::picture_size.y; ++y) {
        for (int x = 0; x < test::picture_size.x; ++x) {
            if (const std::optional<bool> is_outdoors = is_outdoors_at(eye, {x, y})) {
                const bool is_hole_or_outdoors = by_night.at({x, y}) == glm::ivec3{0};
                const bool is_hole = is_hole_or_outdoors && by_day.at({x, y}) == glm::ivec3{0};
                ++(*is_outdoors ? tally.outdoors : tally.indoors);
                tally.wrong += is_hole || is_hole_or_outdoors != *is_outdoors ? 1 : 0;
            }
        }
    }
    return tally;
}

struct View {
    std::string name;
    CellId cell;
    glm::vec3 position;
    glm::vec3 target;
};

TEST_CASE("the outdoors and the rooms show through the door and nowhere else", "[render]") {
    NEEDS_TEST_DATA();
    const world::World world = test::world_around(test::cottage_assets(), cottage::block);
    test::Studio studio{test::cottage_assets().region()};
    const std::vector<View> views{
        {"outside", cottage::yard, {157, 22, 96}, {155.4F, 15, 95.5F}},
        {"on the doorstep", cottage::yard, {155.6F, 17, 95.6F}, {155, 10, 94}},
        {"in the hall", cottage::hall, {155, 11, 95.7F}, {155.4F, 16, 95}},
        {"by the door", cottage::hall, {156, 14.8F, 95.2F}, {154, 17, 95}},
    };
    for (const View& view : views) {
        CAPTURE(view.name);
        const Tally tally =
            compare_with_rays(studio, world, test::eye_at(view.cell, view.position, view.target));
        CHECK(tally.wrong == 0);
        CHECK(tally.outdoors > 100);
        CHECK(tally.indoors > 100);
    }
}

TEST_CASE("no land or sky shows through the walls of a room or the cellar", "[render]") {
    NEEDS_TEST_DATA();
    const world::World world = test::world_around(test::cottage_assets(), cottage::block);
    test::Studio studio{test::cottage_assets().region()};
    std::mt19937 random{7};
    for (const CellId room : {cottage::hall, cottage::side_room, cottage::cellar}) {
        for (int view = 0; view < 4; ++view) {
            const camera::Eye eye = CottageReference::get().random_eye(room, random);
            CAPTURE(to_string(room), view);
            CHECK(compare_with_rays(studio, world, eye).wrong == 0);
        }
    }
}

} // namespace
} // namespace acdream
