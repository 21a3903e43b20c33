// What the portal renderer shows, pixel by pixel, against what the reference's rays see.
#include "render/surface_map.hpp"
#include "support/cottage_reference.hpp"
#include "support/files.hpp"
#include "support/playtest.hpp"
#include "support/worlds.hpp"

#include <glm/ext/vector_uint3_sized.hpp>

#include <algorithm>
#include <deque>
#include <random>
#include <set>

namespace acdream::test {
namespace {

/// A camera as the game would place it, on a player somewhere in a room or before a building.
camera::Eye random_eye(const world::World& world, const world::Landblock& block,
                       reference::Reference& reference, std::minstd_rand& random, bool is_modern) {
    const auto share = [&random] {
        return game::random_share(random);
    };
    for (;;) {
        const world::Room& room = block.rooms[random() % block.rooms.size()].value();
        const glm::vec3 shift{2 * share() - 1, 2 * share() - 1, 2 * share() - 1};
        physics::Spot spot{room.id, room.bounds.centre + shift * room.bounds.radius};
        if (!block.entrances.empty() && random() % 3 == 0) {
            spot.point = glm::clamp(spot.point + shift * 8.0F, 1.0F, landblock_size_m - 1);
            spot.point.z = world::height_on(block.terrain.plane_at(spot.point), spot.point) + 1.5F;
            spot =
                physics::find_cell(world, {land_cell_at(block.id, spot.point).value(), spot.point})
                    .value();
        }
        // Outdoors and under a roof, the spot may be within a wall, where no player stands.
        const bool is_covered =
            !is_indoors(spot.cell) &&
            reference.obstacle_on({spot.cell, spot.point + 30.0F * world_up, spot.point});
        if (room.portals.empty() || is_covered || !physics::is_inside_its_cell(world, spot)) {
            continue;
        }
        camera::Subject subject{spot, spot.point - world_up * camera::pivot_height_m};
        const camera::Boom boom{2 * pi * share(), share() - 0.4F, 2 + 6 * share()};
        camera::ChaseCamera chase{{.is_modern = is_modern}};
        camera::Eye eye = chase.update({world}, subject, boom, 16.0F / 9, 0);
        // The modern style takes a second to leave a thin thing, or to reach a shoulder.
        subject.has_foe = is_modern && random() % 2 == 0;
        for (int frame = 0; is_modern && frame < 10; ++frame) {
            eye = chase.update({world}, subject, boom, 16.0F / 9, 0.1F);
        }
        if (glm::distance(eye.position, eye.pivot) > 0.5F) {
            return eye;
        }
    }
}

void check_views(world::Assets& assets, const std::vector<LandblockId>& blocks, int views_each,
                 bool is_modern = false) {
    SurfaceMap map{assets};
    reference::Reference reference{assets};
    std::minstd_rand random{5};
    Comparison all;
    int indoor_views = 0;
    for (const LandblockId id : blocks) {
        const world::World world = world_around(assets, id);
        for (int view = 0; view < views_each;) {
            const camera::Eye eye =
                random_eye(world, *world.landblock(id), reference, random, is_modern);
            if (landblock_of(eye.arm_end.cell) != id) {
                continue; // The reference looks over the landblocks round the eye's.
            }
            const Comparison one = map.compare(world, eye);
            INFO(format_location({eye.arm_end.cell, {eye.position}})
                 << " heading " << heading_of(eye.forward) << " rising " << eye.forward.z
                 << one.faults);
            CHECK(one.leaks == 0);
            all.compared += one.compared;
            all.wrong += one.wrong;
            indoor_views += is_indoors(eye.arm_end.cell) ? 1 : 0;
            ++view;
        }
    }
    const int view_count = views_each * static_cast<int>(blocks.size());
    WARN(view_count << " views, " << indoor_views << " indoors: " << all.wrong << " of "
                    << all.compared << " pixels differ");
    CHECK(all.compared > view_count * picture_size.x * picture_size.y / 2);
    CHECK(indoor_views > view_count / 5);
    CHECK(all.wrong <= all.compared / 1000);
}

TEST_CASE("in 420 views of the demo world the pixels show the reference's surfaces",
          "[render][views]") {
    const LandblockId village = landblock_of(demo().landmarks.start.cell);
    check_views(demo_assets(),
                {village, village, neighbour(village, 1, 0).value(),
                 landblock_of(demo().landmarks.views.at("pit").cell)},
                105);
}

TEST_CASE("in 80 views of the cottage the pixels show the reference's surfaces",
          "[render][views]") {
    NEEDS_TEST_DATA();
    check_views(cottage_assets(), {cottage::block}, 80);
}

TEST_CASE("in 120 modern views of the demo world the pixels show the reference's surfaces",
          "[render][views]") {
    check_views(demo_assets(),
                {landblock_of(demo().landmarks.start.cell),
                 landblock_of(demo().landmarks.views.at("pit").cell)},
                60, true);
}

TEST_CASE("in 80 modern views of the cottage the pixels show the reference's surfaces",
          "[render][views]") {
    NEEDS_TEST_DATA();
    check_views(cottage_assets(), {cottage::block}, 80, true);
}

/// Marigold's cottage. Its door is in the plane y = 88, and its hatch in z = 20.
struct Cottage {
    static constexpr glm::vec3 in_door{86.3F, 88, 21.9F};
    static constexpr glm::vec3 in_hatch{87.5F, 94.7F, 20};

    const demogen::Landmarks& at = demo().landmarks;
    world::World world = world_around(demo_assets(), landblock_of(at.doorstep.cell));
    SurfaceMap map{demo_assets()};

    /// The eye gets its cell as the camera's does: by being carried there from a player.
    [[nodiscard]] camera::Eye eye_from(const Position& player, glm::vec3 position,
                                       glm::vec3 target) const {
        const physics::Spot start{player.cell, player.frame.origin + world_up};
        return eye_at(physics::follow(world, start, position - start.point).cell, position, target);
    }

    /// Eyes at every millimetre through a plane and exactly on it, carried from either side.
    [[nodiscard]] std::vector<camera::Eye> eyes_through(glm::vec3 on_plane, glm::vec3 across,
                                                        const std::array<Position, 2>& sides,
                                                        glm::vec3 target) const {
        std::vector<camera::Eye> eyes;
        for (int millimetre = -4; millimetre <= 4; ++millimetre) {
            const glm::vec3 position =
                on_plane + across * (0.001F * static_cast<float>(millimetre));
            eyes.push_back(eye_from(sides[millimetre > 0 ? 0 : 1], position, target));
            if (millimetre == 0) {
                eyes.push_back(eye_from(sides[0], position, target));
            }
        }
        return eyes;
    }

    /// Through both faces of the wall.
    [[nodiscard]] std::vector<camera::Eye> eyes_through_door(glm::vec3 target) const {
        std::vector<camera::Eye> eyes =
            eyes_through(in_door, local_forward, {at.doorstep, at.main_room}, target);
        const std::vector<camera::Eye> inner = eyes_through(
            in_door + 0.3F * local_forward, local_forward, {at.doorstep, at.main_room}, target);
        eyes.insert(eyes.end(), inner.begin(), inner.end());
        return eyes;
    }

    Comparison require_right(const camera::Eye& eye) {
        const Comparison result = map.compare(world, eye);
        INFO(format_location({eye.arm_end.cell, {eye.position}}) << result.faults);
        REQUIRE(result.background == 0);
        REQUIRE(result.leaks == 0);
        REQUIRE(result.wrong <= result.compared / 1000);
        return result;
    }
};

TEST_CASE("a cellar has no terrain in it", "[render]") {
    Cottage cottage;
    for (const glm::vec3 target : {glm::vec3{80, 91, 18}, {92, 92, 19.5F}, {86, 88, 19.9F}}) {
        Comparison result =
            cottage.require_right(cottage.eye_from(cottage.at.cellar, {88, 91.7F, 18.9F}, target));
        CHECK(result.sky_and_ground == 0);
        CHECK(result.rooms[cottage.at.cellar.cell] > 3000);
    }
    // Through both faces of the floor, looking down into the cellar and then out at the door.
    Position above = cottage.at.main_room;
    Position below = cottage.at.cellar;
    above.frame.origin = Cottage::in_hatch;
    below.frame.origin = Cottage::in_hatch - 2.0F * world_up;
    for (const glm::vec3 target : {glm::vec3{91, 93, 17}, {86, 88, 21}}) {
        for (const float depth_m : {0.0F, 0.3F}) {
            for (const camera::Eye& eye : cottage.eyes_through(
                     Cottage::in_hatch - depth_m * world_up, world_up, {below, above}, target)) {
                Comparison result = cottage.require_right(eye);
                CHECK(result.rooms[target.z < Cottage::in_hatch.z ? below.cell : above.cell] > 100);
            }
        }
    }
}

TEST_CASE("terrain does not cover a cellar's entrance", "[render]") {
    Cottage cottage;
    std::vector<camera::Eye> eyes = cottage.eyes_through_door(Cottage::in_hatch);
    eyes.push_back(cottage.eye_from(cottage.at.doorstep, {86.2F, 87, 22.3F}, Cottage::in_hatch));
    for (camera::Eye& eye : eyes) {
        eye.lens.fov_y_rad = 0.25F;
        Comparison result = cottage.require_right(eye);
        CHECK(result.sky_and_ground == 0);
        CHECK(result.rooms[cottage.at.cellar.cell] > 20);
    }
}

TEST_CASE("nothing blinks on the way out through a door", "[render]") {
    Cottage cottage;
    for (const glm::vec3 target : {glm::vec3{86, 70, 21}, {86, 96, 21}, {70, 88.1F, 21}}) {
        for (const camera::Eye& eye : cottage.eyes_through_door(target)) {
            cottage.require_right(eye);
        }
    }
    Playtest playtest{demo_assets(), cottage.at.main_room};
    playtest.frame_s = 1.0 / 20;
    std::set<bool> was_indoors;
    playtest.watch(playtest.join(), "face 180\npress walk\nhold forward 2.7",
                   [&](const scene::Scene& scene) {
                       cottage.require_right(scene.eye);
                       was_indoors.insert(is_indoors(scene.eye.arm_end.cell));
                   });
    CHECK(was_indoors.size() == 2);
}

TEST_CASE("the back walls of a room are seen through its window from outside", "[render]") {
    Cottage cottage;
    const CellId room = cottage.at.main_room.cell;
    CHECK(cottage
              .require_right(
                  cottage.eye_from(cottage.at.doorstep, {89.4F, 86.6F, 21.8F}, {89, 96, 21.8F}))
              .rooms[room] > 1000);

    // From the door, through the window of the house over the street.
    for (camera::Eye& eye : cottage.eyes_through_door({110.7F, 65, 21.8F})) {
        eye.lens.fov_y_rad = 0.1F;
        const Comparison result = cottage.require_right(eye);
        CHECK(std::ranges::any_of(
            result.rooms, [&](const auto& seen) { return seen.first > room && seen.second > 50; }));
    }
}

std::shared_ptr<const world::Material> marker_of(glm::u8vec3 colour) {
    const auto marker = std::make_shared<world::Material>();
    marker->pixels = {1, 1, {colour.r, colour.g, colour.b, 255}};
    marker->luminosity = 1;
    return marker;
}

TEST_CASE("what stands in a room is not painted out by its window", "[render]") {
    // The eye and a small cube, in metres inside the window.
    const auto [eye_m, cube_m] = GENERATE(table<float, float>({
        {0.25F, -0.15F}, // It pokes through.
        {-1.0F, 0.1F},   // The arm is off, and the eye has gone out.
    }));
    Cottage cottage;
    const world::World world = world_around(demo_assets(), landblock_of(cottage.at.main_room.cell));
    const world::Landblock& block = *world.landblock(landblock_of(cottage.at.main_room.cell));
    const auto portal_of = [&block](const world::Entrance& entrance) -> const world::Portal& {
        return block.room(entrance.room)->portals[entrance.portal];
    };
    const world::Entrance& window = *std::ranges::find_if(
        block.entrances, [&](const auto& each) { return portal_of(each).is_solid; });
    const glm::vec3 middle = middle_of(portal_of(window).face.corners());
    const glm::vec3 inwards = portal_of(window).face.plane.normal;

    const glm::vec3 forward = eye_m > 0 ? -inwards : inwards;
    const camera::Eye eye{.arm_end = {window.room, middle + inwards * 0.25F},
                          .position = middle + inwards * eye_m,
                          .forward = forward,
                          .up = up_square_to(forward),
                          .lens = camera::lens_for(16.0F / 9, 0.3F, 90)};
    scene::Scene scene = scene::build_world_scene(world, eye, {});
    REQUIRE_FALSE(scene.visibility.openings.empty());
    const world::Part cube{std::make_shared<world::Mesh>(world::placeholder_mesh()),
                           {marker_of({255, 0, 255})}};
    scene.instances = {{.part = &cube,
                        .frame = {inwards * (cube_m - eye_m)},
                        .scale = glm::vec3{0.4F},
                        .layers = 1}};
    scene::add_layers_past_openings(scene.instances, scene.visibility);
    CHECK(cottage.map.studio().shoot(scene).middle() == glm::ivec3{255, 0, 255});
}

TEST_CASE("no sky, creature or particle shows through a wall from inside", "[render]") {
    constexpr std::array<glm::ivec3, 2> marks{{{255, 0, 255}, {0, 255, 255}}};
    Cottage cottage;
    Playtest playtest;
    Player& player = playtest.join();
    world::Loader loader{demo_assets(), world::Loading::at_once};
    scene::Builder builder{{}, loader};
    const std::array markers{marker_of(marks[0]), marker_of(marks[1])};

    std::vector<camera::Eye> eyes = cottage.eyes_through_door({80, 80, 22});
    for (const float x : {76.0F, 82.0F, 86.0F, 92.0F}) {
        eyes.push_back(cottage.eye_from(cottage.at.main_room, {86, 92, 21.6F}, {x, 80, 22}));
    }
    std::array<int, 2> pixels_marked{};
    for (const camera::Eye& eye : eyes) {
        cottage.require_right(eye);

        // All that is outdoors and moves: the player, Marigold, sparks, haloes and smoke.
        scene::Scene scene =
            builder.build_for(eye, player.client.game(), player.client.world(), {});
        const std::size_t still_count =
            scene::build_world_scene(player.client.world(), eye, {}).instances.size();
        std::deque<world::Part> parts;
        for (scene::Instance& instance :
             std::span{scene.instances}.subspan(std::min(still_count, scene.instances.size()))) {
            if (instance.lit_by == nullptr) {
                const bool is_particle =
                    instance.part->materials.front()->blending != world::Blending::opaque;
                const auto& marker = markers[is_particle ? 1 : 0];
                instance.part = &parts.emplace_back(
                    world::Part{instance.part->mesh, {instance.part->materials.size(), marker}});
                instance.opacity = 1;
            }
        }
        light_evenly(scene, 0.5F, glm::ivec3{0});
        const Picture picture = cottage.map.studio().shoot(scene);
        for (int pixel = 0; pixel < picture_size.x * picture_size.y; ++pixel) {
            const glm::ivec2 place{pixel % picture_size.x, pixel / picture_size.x};
            if (const auto* const mark = std::ranges::find(marks, picture.at(place));
                mark != marks.end()) {
                ++pixels_marked[mark - marks.begin()];
                const auto is_open = [&](glm::vec2 corner) {
                    return cottage.map.sight_at(eye, glm::vec2{place} + corner).is_outdoors;
                };
                REQUIRE(std::ranges::any_of(
                    std::array<glm::vec2, 5>{{{0.5F, 0.5F}, {0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                    is_open));
            }
        }
    }
    CHECK(pixels_marked[0] > 500);
    CHECK(pixels_marked[1] > 500);
}

} // namespace
} // namespace acdream::test
