#include "acdream/scene/probes.hpp"

#include "acdream/scene/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace acdream::scene {
namespace {

std::string portal_line(std::size_t index, const world::Portal& portal) {
    // Adding 0 turns -0 into 0.
    const glm::vec3 normal =
        portal.face.plane.normal * (portal.is_owner_on_positive_side ? 1.0F : -1.0F) + 0.0F;
    return fmt::format("[pv-dump] CAMPORTAL[{}] other={} polyLen={} hasPlane=1 interiorSide={} "
                       "planeN=({:.3f},{:.3f},{:.3f})\n",
                       index, portal.leads_outside() ? "0xFFFF" : to_string(portal.other),
                       portal.face.corner_count,
                       portal.is_owner_on_positive_side ? "positive" : "negative", normal.x,
                       normal.y, normal.z);
}

std::string exit_line(std::size_t index, const visibility::Verdict& verdict) {
    if (!verdict.faces_eye) {
        return fmt::format("[pv-dump] EXIT-CULLED portal={} faces away from the eye\n", index);
    }
    if (!verdict.region) {
        return fmt::format("[pv-dump] EXIT-CLIP portal={} is wholly off the screen\n", index);
    }
    const auto [low, high] = verdict.region->bounds;
    return fmt::format(
        "[pv-dump] EXIT-PROJ portal={} corners={} from=({:.3f},{:.3f}) to=({:.3f},{:.3f})\n", index,
        verdict.region->corner_count, low.x, low.y, high.x, high.y);
}

std::string dump_portals(const Scene& scene, const world::World& world) {
    const CellId cell = scene.eye.arm_end.cell;
    std::string text = fmt::format("[pv-dump] cell={}\n", cell);
    const std::vector<visibility::Verdict> verdicts =
        visibility::judge_portals(world, viewpoint_of(scene.eye));
    std::string exits;
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        const world::Portal& portal = world.room(cell)->portals[i];
        text += portal_line(i, portal);
        exits += portal.leads_outside() ? exit_line(i, verdicts[i]) : "";
    }
    return text + exits +
           fmt::format("[pv-dump] OUTSIDEVIEW polys={}\n", scene.visibility.outdoors.each.size());
}

std::string count_opaque_cells(const Scene& scene) {
    std::size_t triangles = 0;
    for (const auto& [id, seen] : scene.visibility.rooms) {
        const world::Part& part = seen.room->part;
        for (const world::Batch& batch : part.mesh->batches) {
            const bool is_opaque =
                batch.surface < part.materials.size() && part.materials[batch.surface]->textured &&
                part.materials[batch.surface]->blending <= world::Blending::clipped;
            triangles += is_opaque ? batch.index_count / 3 : 0;
        }
    }
    return fmt::format("[opaque] cells={} tris={}\n", scene.visibility.rooms.size(), triangles);
}

std::string describe_visibility(const Scene& scene) {
    const visibility::Visibility& seen = scene.visibility;
    std::string order;
    std::string stencil;
    for (std::size_t layer = 0; layer < visibility::layer_count; ++layer) {
        const auto rooms = std::ranges::count_if(
            seen.rooms, [layer](const auto& room) { return room.second.sightings.layers[layer]; });
        const auto openings = std::ranges::count(seen.openings, layer, &visibility::Opening::layer);
        order += seen.outdoors.layers[layer] ? fmt::format(" {}:outdoors", layer) : "";
        order += rooms > 0 ? fmt::format(" {}:cells={}", layer, rooms) : "";
        stencil += openings > 0 ? fmt::format(" {}>{}:{}", layer, layer + 1, openings) : "";
    }
    std::string cells;
    for (const auto& [id, room] : seen.rooms) {
        cells += fmt::format(" {}", id);
    }
    const auto shells = std::ranges::count_if(scene.instances, [](const Instance& each) {
        return each.is_structure && each.lit_by == nullptr;
    });
    return fmt::format(
        "[buildings] shells={}\n[draworder]{}\n[stencil] openings={}{}\n[envcells] count={}{}\n",
        shells, order, seen.openings.size(), stencil, seen.rooms.size(), cells);
}

std::string describe_camera(const camera::Eye& eye, CellId player_cell) {
    if (eye.arm_end.cell == player_cell && !eye.arm_hit) {
        return {};
    }
    return fmt::format("[camera] player={} eye={} arm={:.3f} hit={}\n", player_cell,
                       eye.arm_end.cell, glm::distance(eye.pivot, eye.arm_end.point),
                       eye.arm_hit ? to_string(eye.arm_hit->owner) : "none");
}

std::string if_new(const std::string& text, std::string& last) {
    return std::exchange(last, text) != text ? text : "";
}

} // namespace

std::string Prober::report(const Probes& probes, const Scene& scene, const world::World& world,
                           CellId player_cell) {
    const CellId cell = probes.portals ? scene.eye.arm_end.cell : CellId{};
    std::string text;
    if (std::exchange(dumped_cell_, cell) != cell && cell) {
        text += dump_portals(scene, world);
    }
    text += if_new(probes.env_cells ? count_opaque_cells(scene) : "", last_env_cells_);
    text += if_new(probes.visibility ? describe_visibility(scene) : "", last_visibility_);
    return probes.camera ? text + describe_camera(scene.eye, player_cell) : text;
}

} // namespace acdream::scene
