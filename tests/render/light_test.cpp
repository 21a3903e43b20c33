// Light never jumps. Each frame of a walk is drawn twice from the same eye: in its own light, and
// in the light of the frame before.
#include "render/cast.hpp"
#include "render/studio.hpp"
#include "support/playtest.hpp"
#include "support/worlds.hpp"

#include "acdream/scene/sky.hpp"

namespace acdream::test {
namespace {

constexpr double max_light_step = 0.02;

/// The largest change in the brightness of any patch, as a share of that brightness.
double largest_step_between(const Picture& a, const Picture& b) {
    constexpr int side = 10;
    constexpr double darkest_level = 25; // Under this, one level of 255 is too coarse to tell.
    double largest = 0;
    for (int patch = 0; patch < picture_size.x * picture_size.y / (side * side); ++patch) {
        const glm::ivec2 corner =
            glm::ivec2{patch % (picture_size.x / side), patch / (picture_size.x / side)} * side;
        int sum_a = 0;
        int sum_b = 0;
        for (int row = corner.y; row < corner.y + side; ++row) {
            const std::size_t first = 4 * static_cast<std::size_t>(row * picture_size.x + corner.x);
            for (std::size_t byte = 0; byte < std::size_t{4} * side; ++byte) {
                sum_a += byte % 4 < 3 ? a.pixels.rgba[first + byte] : 0;
                sum_b += byte % 4 < 3 ? b.pixels.rgba[first + byte] : 0;
            }
        }
        const double brightness = std::max<double>(sum_a, darkest_level * 3 * side * side);
        largest = std::max(largest, std::abs(sum_a - sum_b) / brightness);
    }
    return largest;
}

scene::Scene in_light_of(const scene::Scene& before, scene::Scene scene,
                         const game::Figure& player) {
    scene.daylight = before.daylight;
    scene.indoor_ambient = before.indoor_ambient;
    scene.dungeon_ambient = before.dungeon_ambient;
    scene.light_mixes = before.light_mixes;
    scene.player_light.position = before.player_light.position + before.eye.position +
                                  scene.corner_of(landblock_of(before.eye.arm_end.cell));
    const auto is_players = [&player](const scene::Instance& each) {
        return is_part_of(each, player);
    };
    const auto old = std::ranges::find_if(before.instances, is_players);
    for (scene::Instance& instance : scene.instances) {
        if (is_players(instance) && old != before.instances.end()) {
            instance.lit_by = old->lit_by;
            instance.light_mix = old->light_mix;
        } else if (instance.light_mix) {
            instance.light_mix = old != before.instances.end() ? old->light_mix : std::nullopt;
        }
    }
    return scene;
}

/// Looks at each frame in which the player or the eye changes its cell, and at some of the rest.
double largest_step_on(Studio& studio, const Position& start, const std::string& script,
                       float time_of_day) {
    constexpr int frames_per_sample = 8;
    Playtest playtest{demo_assets(), start};
    Player& player = playtest.join();
    const world::Region& region = demo_assets().region();
    std::optional<scene::Scene> before;
    std::array<CellId, 3> last_cells{};
    int frame = 0;
    double largest = 0;
    playtest.watch(player, script, [&](scene::Scene scene) {
        const game::Figure& figure = *player.client.game().player();
        std::erase_if(scene.instances, [](const auto& each) { return each.distance_m > 14; });
        scene::add_sky(scene, region, scene::game_time_at(region.calendar, time_of_day), 192);
        scene.sky.clear();
        const std::array cells{
            scene.eye.arm_end.cell, figure.body.position.cell,
            scene::drawn_position(player.client.world(), figure, player.client.tick_fraction())
                .cell};
        if (before && (++frame % frames_per_sample == 0 || cells != last_cells)) {
            largest = std::max(
                largest, largest_step_between(studio.shoot(in_light_of(*before, scene, figure)),
                                              studio.shoot(scene)));
        }
        last_cells = cells;
        before = std::move(scene);
    });
    return largest;
}

TEST_CASE("no brightness steps on the way in and out of any building of the village", "[render]") {
    const world::World world =
        world_around(demo_assets(), landblock_of(demo().landmarks.start.cell));
    Studio studio{demo_assets().region()};
    int doors = 0;
    double largest = 0;
    for (const auto& [id, block] : world.landblocks()) {
        for (std::size_t index = 0; block && index < block->entrances.size(); ++index) {
            const world::Entrance& entrance = block->entrances[index];
            const world::Portal& door = block->room(entrance.room)->portals[entrance.portal];
            const glm::vec3 sill{glm::vec2{door.bounds.centre}, 20};
            if (door.is_solid || glm::distance(door.bounds.centre, sill) > 2.5F) {
                continue;
            }
            const glm::vec3 inward = door.face.plane.normal;
            const glm::vec3 outside = sill - inward * 1.5F;
            const glm::vec3 inside = sill + inward * 2.5F;
            const Position start{land_cell_at(id, outside).value(),
                                 {outside, rotation_from_heading(heading_of(inward))}};
            const std::string script = fmt::format("goto {} {}\nhold back 1.2", inside.x, inside.y);
            const float time_of_day = ++doors % 2 == 0 ? 0.5F : 0.0F;
            largest = std::max(largest, largest_step_on(studio, start, script, time_of_day));
            INFO(format_location(start));
            CHECK(largest <= max_light_step);
        }
    }
    WARN(doors << " doors: the largest step is " << 100 * largest << "%");
    CHECK(doors >= 15);
}

TEST_CASE("no brightness steps on the cellar's stairs", "[render]") {
    Studio studio{demo_assets().region()};
    const float time_of_day = GENERATE(0.0F, 0.5F);
    const double largest = largest_step_on(
        studio, demo().landmarks.stair_top,
        "goto 90.3 95.1\ngoto 89.5 91.7\ngoto 90.3 95.1\ngoto 83.2 95.1", time_of_day);
    WARN("the largest step is " << 100 * largest << "%");
    CHECK(largest <= max_light_step);
}

} // namespace
} // namespace acdream::test
