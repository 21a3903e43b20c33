// Turns the world's description into objects, with the figures that ACE's databases give them.
#include "items.hpp"
#include "rules.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

namespace state = protocol::physics_state;
namespace flag = protocol::description_flag;

/// A fixed object's id is 0x7, its landblock, and three digits.
constexpr std::uint32_t fixture_id_prefix = 0x70000000;
constexpr std::uint32_t max_fixtures_per_landblock = 0x1000;

constexpr std::uint32_t door_class_id = 278;
constexpr std::uint32_t villager_class_id = 60001;
constexpr std::uint32_t portal_class_id = 60002;

[[noreturn]] void refuse(const ObjectPlacement& placement, std::string_view problem) {
    throw std::invalid_argument{fmt::format("object \"{}\": {}", placement.name, problem)};
}

void make_door(Fixture& fixture, const ObjectPlacement& placement) {
    protocol::ObjectDescription& object = fixture.description;
    object.physics.state =
        state::has_physics_bsp | state::ignore_collisions | state::report_collisions;
    object.physics.motion = holding(protocol::command::off);
    object.game.class_id = door_class_id;
    object.game.item_type = protocol::item_type::misc;
    object.game.flags = flag::stuck | flag::attackable | flag::door;
    object.game.use_radius_m = 2.0F;
    fixture.role =
        Door{.lock_code = placement.lock_code, .is_locked = !placement.lock_code.empty()};
}

void make_villager(Fixture& fixture, const ObjectPlacement& placement) {
    const LandblockId block = landblock_of(placement.position.cell);
    const auto is_nearby = [&](glm::vec3 point) {
        return is_finite(point) && land_cell_at(block, point) &&
               glm::distance(point, placement.position.frame.origin) < landblock_size_m;
    };
    if (!std::all_of(placement.route.begin(), placement.route.end(), is_nearby)) {
        refuse(placement, "a point of its route is off the map, or over a landblock away");
    }
    protocol::ObjectDescription& object = fixture.description;
    object.physics.state = state::collides_as_environment | state::gravity |
                           state::ignore_collisions | state::report_collisions;
    object.physics.motion = holding(protocol::command::ready);
    object.game.class_id = villager_class_id;
    object.game.item_type = protocol::item_type::creature;
    object.game.flags = flag::stuck | (placement.shop ? flag::vendor : 0);
    object.game.use_radius_m = 2.0F;
    object.game.radar_behaviour = always_on_radar;
    fixture.role = Villager{.route_block = block,
                            .route = placement.route,
                            .greeting = placement.greeting,
                            .errand = placement.errand,
                            .shop = placement.shop,
                            .lesson = placement.lesson};
    if (placement.fighter) {
        if (placement.fighter->health == 0) {
            refuse(placement, "a fighter needs some health");
        }
        object.physics.state = state::gravity | state::report_collisions;
        object.game.flags |= flag::attackable;
        object.game.use_radius_m = protocol::default_use_radius_m;
        std::get<Villager>(fixture.role).foe = {*placement.fighter, placement.contents,
                                                placement.fighter->health};
    }
}

void make_chest(Fixture& fixture) {
    protocol::ObjectDescription& object = fixture.description;
    object.physics.state = state::gravity | state::ignore_collisions | state::report_collisions;
    object.physics.motion = holding(protocol::command::off);
    object.game.item_type = protocol::item_type::container;
    object.game.flags = flag::stuck | flag::openable;
    object.game.use_radius_m = 1.0F;
    fixture.role = Store{};
}

void make_lifestone(Fixture& fixture) {
    protocol::ObjectDescription& object = fixture.description;
    object.physics.state = state::gravity | state::ignore_collisions;
    object.game.item_type = protocol::item_type::lifestone;
    object.game.flags = flag::stuck | flag::lifestone;
    object.game.use_radius_m = 2.0F;
    object.game.radar_behaviour = always_on_radar;
    fixture.role = Lifestone{};
}

void make_sign(Fixture& fixture, const ObjectPlacement& placement) {
    protocol::ObjectDescription& object = fixture.description;
    object.physics.state = state::ethereal | state::gravity | state::ignore_collisions;
    object.game.item_type = protocol::item_type::misc;
    object.game.flags = flag::stuck;
    object.game.usable = protocol::usable::never;
    fixture.role = Sign{placement.greeting};
}

protocol::ObjectDescription describe_held(ObjectId holder, const HeldItem& item) {
    constexpr std::uint32_t dynamic_id_bit = 0x80000000;
    constexpr std::uint32_t right_hand = 1; // Both as a holding point and as the item's placement.
    return {.id = {holder.value | dynamic_id_bit},
            .physics = {.state = state::ethereal | state::ignore_collisions | state::gravity,
                        .placement = right_hand,
                        .setup = item.setup,
                        .parent = protocol::Attachment{holder, right_hand}},
            .game = {.name = item.name, .item_type = protocol::item_type::misc, .wielder = holder}};
}

void make_portal(Fixture& fixture, const ObjectPlacement& placement) {
    if (!placement.destination || !is_plausible(*placement.destination)) {
        refuse(placement, "a portal needs a possible destination");
    }
    protocol::ObjectDescription& object = fixture.description;
    object.physics.state = state::gravity | state::report_collisions | state::ethereal;
    object.physics.placement = resting_placement;
    object.game.class_id = portal_class_id;
    object.game.item_type = protocol::item_type::portal;
    object.game.flags = flag::stuck | flag::attackable | flag::portal;
    object.game.use_radius_m = 0.5F;
    object.game.radar_behaviour = always_on_radar;
    fixture.role = Portal{*placement.destination};
}

Fixture make_fixture(ObjectId id, const ObjectPlacement& placement) {
    Fixture fixture;
    fixture.description = {
        .id = id,
        .appearance = placement.appearance,
        .physics = {.position = placement.position, .setup = placement.setup},
        .game = {.name = placement.name, .usable = protocol::usable::from_nearby}};
    if (placement.motion_table) {
        fixture.description.physics.motion_table = placement.motion_table;
    }
    if (placement.scale != 1) {
        fixture.description.physics.scale = placement.scale;
    }
    if (placement.held) {
        fixture.held = describe_held(id, *placement.held);
    }
    switch (placement.kind) {
    case ObjectKind::door:
        make_door(fixture, placement);
        break;
    case ObjectKind::villager:
        make_villager(fixture, placement);
        break;
    case ObjectKind::creature:
        make_villager(fixture, placement);
        fixture.description.game.usable = protocol::usable::never;
        break;
    case ObjectKind::portal:
        make_portal(fixture, placement);
        break;
    case ObjectKind::chest:
        make_chest(fixture);
        break;
    case ObjectKind::lifestone:
        make_lifestone(fixture);
        break;
    case ObjectKind::sign:
        make_sign(fixture, placement);
        break;
    case ObjectKind::item:
        break; // Its supply makes it.
    }
    if (placement.gives_light) {
        fixture.description.physics.state |= state::lighting_on;
    }
    return fixture;
}

} // namespace

void populate(Realm& realm, const std::vector<ObjectPlacement>& placements) {
    std::map<std::uint32_t, std::uint32_t> count_by_landblock;
    for (const ObjectPlacement& placement : placements) {
        if (!is_plausible(placement.position)) {
            refuse(placement, "its position is impossible");
        }
        const std::uint32_t landblock = placement.position.cell.value >> 16;
        const std::uint32_t number = count_by_landblock[landblock]++;
        if (number == max_fixtures_per_landblock) {
            refuse(placement, "its landblock is full");
        }
        const ObjectId id{fixture_id_prefix | landblock << 12 | number};
        if (placement.kind == ObjectKind::item) {
            realm.supplies.push_back(
                {.stacks = placement.contents, .position = placement.position});
            continue;
        }
        Fixture& fixture = realm.fixtures.emplace(id, make_fixture(id, placement)).first->second;
        if (const rules::ItemClass* weapon =
                placement.fighter ? find_class(realm, placement.fighter->weapon) : nullptr) {
            fixture.held = describe_item({.id = describe_held(id, {}).id,
                                          .kind = weapon,
                                          .holder = id,
                                          .worn_slots = weapon->slots});
        }
        if (placement.kind == ObjectKind::chest) {
            realm.supplies.push_back({placement.contents, id});
        }
    }
}

} // namespace acdream::server
