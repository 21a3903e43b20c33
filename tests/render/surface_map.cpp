#include "render/surface_map.hpp"

#include "acdream/soak/judge.hpp"

#include <glm/ext/vector_uint3_sized.hpp>

#include <algorithm>

namespace acdream::test {
namespace {

using Kind = reference::Sight::Kind;

constexpr glm::ivec3 sky{255, 255, 255};
constexpr glm::ivec3 background{0, 0, 0};
constexpr float view_distance_m = 2000;

/// The reference takes a part at its finest, and leaves it out if any of its levels vanishes or
/// turns. The scene has already chosen among them, so this gives what to draw for each, or null.
std::map<const world::Part*, const world::Part*> stand_ins_for_levels(const world::World& world) {
    std::map<const world::Part*, const world::Part*> parts;
    const auto is_plain = [](const world::DetailLevel& level) {
        return level.look && level.facing == world::Facing::fixed && level.until_m > 0;
    };
    for (const auto& [id, block] : world.landblocks()) {
        for (std::size_t i = 0; block && i < block->statics.size(); ++i) {
            for (const world::Part& part : block->statics[i].model->parts) {
                for (const world::DetailLevel& level : part.levels) {
                    parts[level.look.get()] =
                        std::ranges::all_of(part.levels, is_plain) ? &part : nullptr;
                }
            }
        }
    }
    return parts;
}

/// Lit by blue alone, any ground is a shade of blue; no surface's number has red and green 0.
bool is_ground(glm::ivec3 colour) {
    return colour.r == 0 && colour.g == 0 && colour.b > 0;
}

} // namespace

glm::ivec3 SurfaceMap::colour_of(const reference::Sight& sight) {
    const int number =
        numbers_.try_emplace({sight.surface, sight.room}, static_cast<int>(numbers_.size()))
            .first->second;
    return {1 + number % 250, number / 250, 128};
}

const world::Part& SurfaceMap::recoloured(const scene::Instance& instance) {
    const CellId room =
        instance.is_structure && instance.lit_by != nullptr ? instance.lit_by->id : CellId{};
    const auto [entry, is_new] =
        parts_.try_emplace({instance.part->mesh.get(), room}, *instance.part);
    world::Part& part = entry->second;
    for (std::size_t i = 0; is_new && i < part.materials.size(); ++i) {
        const DataId surface =
            room ? assets_.library().find<dat::EnvCell>(dat::env_cell_id(room))->surfaces[i]
                 : part.mesh->surfaces[i];
        const glm::u8vec3 colour{colour_of({.surface = surface, .room = room})};
        const auto flat = std::make_shared<world::Material>();
        flat->pixels = {1, 1, {colour.r, colour.g, colour.b, 255}};
        flat->textured = part.materials[i]->textured;
        flat->opacity = part.materials[i]->blending == world::Blending::opaque ? 1 : 0;
        flat->luminosity = 1;
        part.materials[i] = flat;
    }
    return part;
}

reference::Sight SurfaceMap::sight_at(const camera::Eye& eye, glm::vec2 pixels) {
    constexpr double farthest_m = 800;
    const glm::dvec3 way = soak::sight_line(eye, screen_point(pixels));
    return reference_.sight_along(
        {eye.arm_end.cell, eye.position, glm::dvec3{eye.position} + way * farthest_m},
        glm::length(way) * eye.lens.near_m);
}

Comparison SurfaceMap::compare(const world::World& world, const camera::Eye& eye) {
    scene::Scene scene = scene::build_world_scene(world, eye, {.view_distance_m = view_distance_m});
    const auto stand_ins = stand_ins_for_levels(world);
    for (scene::Instance& instance : scene.instances) {
        const auto stand_in = stand_ins.find(instance.part);
        instance.part = stand_in != stand_ins.end() ? stand_in->second : instance.part;
        instance.part = instance.part != nullptr ? &recoloured(instance) : nullptr;
    }
    std::erase_if(scene.instances, [](const auto& each) { return each.part == nullptr; });
    light_evenly(scene, 0, sky);
    scene.daylight.land_ambient = {0, 0, 1};
    const Picture picture = studio_.shoot(scene);

    std::vector<reference::Sight> sights;
    for (int pixel = 0; pixel < picture_size.x * picture_size.y; ++pixel) {
        const glm::ivec2 place{pixel % picture_size.x, pixel / picture_size.x};
        sights.push_back(sight_at(eye, glm::vec2{place} + 0.5F));
    }
    Comparison result;
    for (int pixel = 0; pixel < std::ssize(sights); ++pixel) {
        const glm::ivec2 place{pixel % picture_size.x, pixel / picture_size.x};
        const glm::ivec3 seen = picture.at(place);
        const reference::Sight& sight = sights[pixel];
        const auto is_alike = [&](glm::ivec2 step) {
            const glm::ivec2 other = glm::clamp(place + step, glm::ivec2{0}, picture_size - 1);
            return sights[other.y * picture_size.x + other.x] == sight;
        };
        const auto describe = [&] {
            if (result.wrong + result.background <= 4) {
                result.faults +=
                    fmt::format("\npixel {},{} is ({},{},{}), for surface {} of room {}", place.x,
                                place.y, seen.r, seen.g, seen.b, sight.surface, sight.room);
            }
        };
        if (seen == background) {
            ++result.background;
            describe();
        }
        if (!std::ranges::all_of(std::array<glm::ivec2, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                                 is_alike)) {
            continue;
        }
        const bool is_open_air = sight.kind == Kind::sky || sight.kind == Kind::terrain;
        const bool is_right = sight.kind == Kind::terrain
                                  ? is_ground(seen)
                                  : seen == (is_open_air ? sky : colour_of(sight));
        ++result.compared;
        if (!is_right) {
            ++result.wrong;
            describe();
        }
        result.leaks += !is_open_air && (seen == sky || is_ground(seen)) ? 1 : 0;
        result.sky_and_ground += is_right && is_open_air ? 1 : 0;
        if (is_right && sight.room) {
            ++result.rooms[sight.room];
        }
    }
    return result;
}

} // namespace acdream::test
