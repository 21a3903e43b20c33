#include "demo/hosting/hosted_world.hpp"

#include "demo/lessons/goods.hpp"
#include "demo/lessons/spells.hpp"

#include "acdream/client/default_character.hpp"
#include "acdream/demogen/items.hpp"
#include "acdream/rules/looks.hpp"

namespace acdream::demogen {
namespace {

server::ObjectKind kind_of(const Inhabitant& inhabitant) {
    switch (inhabitant.kind) {
    case Inhabitant::Kind::door:
        return server::ObjectKind::door;
    case Inhabitant::Kind::portal:
        return server::ObjectKind::portal;
    case Inhabitant::Kind::creature:
        return server::ObjectKind::creature;
    case Inhabitant::Kind::chest:
        return server::ObjectKind::chest;
    case Inhabitant::Kind::lifestone:
        return server::ObjectKind::lifestone;
    case Inhabitant::Kind::item:
        return server::ObjectKind::item;
    case Inhabitant::Kind::sign:
        return server::ObjectKind::sign;
    case Inhabitant::Kind::villager:
        break;
    }
    return server::ObjectKind::villager;
}

std::map<std::uint32_t, Position> other_starts_in(const dat::Library& library) {
    const std::vector<dat::StartArea> areas = rules::read_tables(library).creation.start_areas;
    std::map<std::uint32_t, Position> starts;
    for (std::uint32_t index = 1; index < areas.size(); ++index) {
        if (!areas[index].positions.empty()) {
            starts[index] = areas[index].positions.front();
        }
    }
    return starts;
}

std::string greeting_of(const Inhabitant& inhabitant) {
    return inhabitant.role == Inhabitant::Role::barber ? "My scissors work only on a real server."
                                                       : inhabitant.greeting;
}

/// It keeps each landblock that it has read, which for a villager's round is one or two.
server::GroundHeight ground_of(world::Assets& assets) {
    std::map<LandblockId, std::shared_ptr<const world::Landblock>> kept;
    return [&assets, kept](LandblockId from, glm::vec2 point) mutable -> std::optional<float> {
        const std::optional<CellId> cell = land_cell_at(from, {point, 0});
        if (!cell) {
            return std::nullopt;
        }
        const LandblockId id = landblock_of(*cell);
        if (!kept.contains(id)) {
            kept[id] = assets.landblock(id);
        }
        if (!kept[id]) {
            return std::nullopt;
        }
        const glm::vec2 local = point - glm::vec2{offset(from, id)};
        return world::height_on(kept[id]->terrain.plane_at(local), local);
    };
}

} // namespace

bool has_cell(world::Assets& assets, CellId cell) {
    const auto block = assets.landblock(landblock_of(cell));
    return block && (!is_indoors(cell) || block->room(cell) != nullptr);
}

server::WorldDescription describe_world(world::Assets& assets,
                                        std::span<const Inhabitant> inhabitants) {
    server::WorldDescription description{.dat_iterations = client::iterations_of(assets.library()),
                                         .start = client::first_start_position(assets.library()),
                                         .ground_height = ground_of(assets),
                                         .has_cell = [&assets](CellId cell) {
                                             return has_cell(assets, cell);
                                         }};
    description.library = assets.library();
    if (!inhabitants.empty()) {
        description.item_classes = item_classes();
        description.spells = spell_rules();
        description.recipes = recipes();
        description.other_starts = other_starts_in(assets.library());
    }
    for (const Inhabitant& inhabitant : inhabitants) {
        description.objects.push_back({.kind = kind_of(inhabitant),
                                       .name = inhabitant.name,
                                       .setup = inhabitant.setup,
                                       .motion_table = inhabitant.motion_table,
                                       .position = inhabitant.position,
                                       .destination = inhabitant.destination,
                                       .route = inhabitant.route,
                                       .appearance = rules::as_sent(inhabitant.appearance),
                                       .scale = inhabitant.scale,
                                       .gives_light = inhabitant.kind == Inhabitant::Kind::portal,
                                       .greeting = greeting_of(inhabitant),
                                       .contents = inhabitant.contents,
                                       .fighter = inhabitant.fighter,
                                       .errand = inhabitant.errand,
                                       .shop = inhabitant.shop,
                                       .lock_code = inhabitant.lock_code,
                                       .lesson = inhabitant.lesson});
        if (inhabitant.held) {
            description.objects.back().held = {inhabitant.held->name, inhabitant.held->setup};
        }
    }
    return description;
}

} // namespace acdream::demogen
