#include "acdream/world/contact.hpp"

#include <algorithm>
#include <utility>

namespace acdream::world {
namespace {

/// A sphere counts as touching a cell from this far off, as in retail.
constexpr float touch_margin_m = 0.01F;

constexpr std::size_t usual_room_count = 8;

/// One search for touched cells.
struct Spread {
    const Neighbourhood& blocks;
    LandblockId origin;
    std::span<const Sphere> spheres;
    Contact contact;

    void add(const Landblock& block, const Room& room) {
        if (!contact.has(room.id)) {
            contact.rooms.reserve(usual_room_count);
            contact.rooms.push_back({&block, &room, offset(origin, block.id)});
        }
    }

    void add_room(CellId cell) {
        const auto is_own = [this](const Landblock* block) {
            return block != nullptr && block->id == origin;
        };
        // It is the middle one, unless the neighbourhood is another landblock's.
        const auto* own = &blocks[blocks.size() / 2];
        own = is_own(*own) ? own : std::ranges::find_if(blocks, is_own);
        if (const Room* room = own != blocks.end() ? (*own)->room(cell) : nullptr) {
            add(**own, *room);
        }
    }

    [[nodiscard]] bool any_reaches_through(const Portal& portal, glm::vec3 corner) const {
        return std::any_of(spheres.begin(), spheres.end(), [&](const Sphere& sphere) {
            const Sphere local{sphere.centre - corner, sphere.radius};
            return overlap(portal.bounds, {local.centre, local.radius + touch_margin_m}) &&
                   reaches_through(portal, local);
        });
    }

    [[nodiscard]] bool any_reaches(const Plane& side, glm::vec3 corner) const {
        bool reaches = false;
        for (const Sphere& sphere : spheres) {
            reaches |= side.distance(sphere.centre - corner) > -(sphere.radius + touch_margin_m);
        }
        return reaches;
    }

    [[nodiscard]] bool any_touches(const Room& room, glm::vec3 corner) const {
        return std::any_of(spheres.begin(), spheres.end(), [&](const Sphere& sphere) {
            // Trying every plane is quicker than a branch on each.
            return room.depth(sphere.centre - corner) > -(sphere.radius + touch_margin_m);
        });
    }

    void add_outdoors() {
        if (std::exchange(contact.outdoors, true) || spheres.empty()) {
            return;
        }
        Box reach = box_round(spheres.front());
        for (const Sphere& sphere : spheres) {
            reach = box_round(reach,
                              box_round(Sphere{sphere.centre, sphere.radius + 2 * touch_margin_m}));
        }
        for (const Landblock* block : blocks) {
            if (block != nullptr && !block->entrances.empty()) {
                add_rooms_behind_doors(*block, reach);
            }
        }
    }

    void add_rooms_behind_doors(const Landblock& block, const Box& reach) {
        const glm::vec3 corner = offset(origin, block.id);
        block.doorway_tree.for_each_in(reach.moved(-corner), [&](std::uint32_t index) {
            const Entrance& entrance = block.entrances[index];
            const Room& room = *block.rooms[cell_number(entrance.room) - first_indoor_cell];
            if (any_reaches_through(room.portals[entrance.portal], corner)) {
                add(block, room);
            }
        });
    }

    void add_neighbours(TouchedRoom from) {
        for (const Portal& portal : from.room->portals) {
            if (portal.leads_outside()) {
                if (any_reaches_through(portal, from.corner)) {
                    add_outdoors();
                }
            } else if (any_reaches(portal.threshold, from.corner) && !contact.has(portal.other)) {
                // By volume rather than by the opening, which bridges gaps between volumes.
                const Room* other = from.block->room(portal.other);
                if (other != nullptr && any_touches(*other, from.corner)) {
                    add(*from.block, *other);
                }
            }
        }
    }
};

} // namespace

bool Contact::has(CellId cell) const {
    return std::any_of(rooms.begin(), rooms.end(),
                       [cell](const TouchedRoom& touched) { return touched.room->id == cell; });
}

Contact cells_touched(const Neighbourhood& blocks, CellId start, std::span<const Sphere> spheres) {
    Spread spread{blocks, landblock_of(start), spheres};
    if (is_indoors(start)) {
        spread.add_room(start);
    } else {
        spread.add_outdoors();
    }
    // The list grows as it is walked, so one sphere can span several thin cells.
    std::size_t next = 0;
    while (next < spread.contact.rooms.size()) {
        spread.add_neighbours(spread.contact.rooms[next++]);
    }
    return std::move(spread.contact);
}

bool reaches_through(const Portal& portal, const Sphere& sphere) {
    const Sphere reach{sphere.centre, sphere.radius + touch_margin_m};
    return !portal.is_solid && overlap(portal.bounds, reach) && touches(portal.face, reach);
}

} // namespace acdream::world
