#include "ui/map/floor_plan.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

enum class Level { below, own, above };

/// Of the player's feet. What reaches within this of them is on the player's level.
constexpr float level_reach_m = 2;
constexpr float waist_m = 1;

struct PlanPainter {
    const MapView& map;
    LandblockId block;
    float feet_m = 0;

    [[nodiscard]] Level level_of(const world::Face& floor) const {
        const auto [lowest, highest] = std::ranges::minmax(floor.corners(), {}, &glm::vec3::z);
        if (highest.z < feet_m - level_reach_m) {
            return Level::below;
        }
        return lowest.z > feet_m + level_reach_m ? Level::above : Level::own;
    }

    void paint_floor(const world::Face& floor, Level level) const {
        ImDrawList& list = window_layer();
        for (const glm::vec3 corner : floor.corners()) {
            list.PathLineTo(map.pixel_in(block, corner));
        }
        if (level == Level::above) {
            list.PathLineTo(map.pixel_in(block, floor.corners().front()));
            list.PathStroke(faded(colour::dim, 0.3F));
        } else {
            list.PathFillConvex(level == Level::own ? rgb(0x9C8864) : rgb(0x3E3528));
        }
    }

    /// Where it crosses the height of the player's waist, so that a doorway is a gap.
    void paint_wall(const world::Face& wall) const {
        const std::span<const glm::vec3> corners = wall.corners();
        const float cut_m = feet_m + waist_m;
        PooledVector<ImVec2> ends;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const glm::vec3 from = corners[index];
            const glm::vec3 to = corners[(index + 1) % corners.size()];
            if ((from.z < cut_m) != (to.z < cut_m)) {
                ends.push_back(
                    map.pixel_in(block, glm::mix(from, to, (cut_m - from.z) / (to.z - from.z))));
            }
        }
        if (ends.size() == 2) {
            window_layer().AddLine(ends[0], ends[1], colour::ink, std::max(1.0F, em() / 11));
        }
    }

    /// With no level it paints the walls.
    void paint(const world::Room& room, std::optional<Level> level) const {
        constexpr float min_floor_rise = 0.5F;
        for (const world::Face& own : room.part.mesh->collision.faces()) {
            const float rise = (room.frame.rotation * own.plane.normal).z;
            if (!level && std::abs(rise) < min_floor_rise) {
                paint_wall(world::placed(own, room.frame));
            } else if (level && rise >= min_floor_rise) {
                if (const world::Face floor = world::placed(own, room.frame);
                    level_of(floor) == level) {
                    paint_floor(floor, *level);
                }
            }
        }
    }
};

} // namespace

bool is_in_dungeon(const View& view) {
    const world::Room* room =
        view.frame.client.world().room(view.game.player()->current.position.cell);
    return room != nullptr && !room->seen_outside;
}

void note_seen_rooms(const View& view) {
    if (!is_in_dungeon(view)) {
        return;
    }
    view.character.note_seen(view.game.player()->current.position.cell);
    const scene::Scene* scene = view.frame.scene;
    // The map view, and the debug overlay's freeze, show what the character cannot see.
    if (scene != nullptr && !scene->frozen_eye && scene->eye.mode != camera::Mode::map) {
        for (const auto& [id, seen] : scene->visibility.rooms) {
            view.character.note_seen(id);
        }
    }
}

void paint_floor_plan(const View& view, const MapView& map) {
    const Position& here = view.game.player()->current.position;
    const world::Landblock& block = *view.frame.client.world().landblock(landblock_of(here.cell));
    const PlanPainter painter{map, block.id, here.frame.origin.z};
    PooledVector<const world::Room*> rooms;
    for (const std::optional<world::Room>& room : block.rooms) {
        if (!room || !view.character.has_seen(room->id)) {
            continue;
        }
        const float radius_px = room->bounds.radius * map.px_per_cell / land_cell_size_m;
        if (map.box.grown(glm::vec2{radius_px})
                .holds(vec(map.pixel_in(block.id, room->bounds.centre)))) {
            rooms.push_back(&*room);
        }
    }
    // Smoothed edges would show as a line between each two polygons of a floor.
    const ImDrawListFlags flags = window_layer().Flags;
    window_layer().Flags &= ~ImDrawListFlags_AntiAliasedFill;
    for (const std::optional<Level> level : std::array<std::optional<Level>, 4>{
             Level::below, Level::above, Level::own, std::nullopt}) {
        for (const world::Room* room : rooms) {
            painter.paint(*room, level);
        }
    }
    window_layer().Flags = flags;
}

} // namespace acdream::ui
