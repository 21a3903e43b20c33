// Arrows and bolts. As on ACE, clients are told where one starts and when it ends, and nothing in
// between. Here only creatures and the land stop one: the server knows of no walls.
#include "combat.hpp"
#include "items.hpp"
#include "magic.hpp"
#include "rules/items.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

constexpr float missile_gravity_m_s2 = 9.8F;
constexpr double max_flight_s = 5;
constexpr double burst_lasts_s = 5;

struct Bulk {
    float radius_m = 0;
    float height_m = 0;
};

/// Ours. A person's are right, and anything else is aimed at as if it were a beetle.
Bulk bulk_of(const Entity& body) {
    constexpr float beetle_height_m = 0.9F;
    const protocol::PhysicsData& physics = body.description.physics;
    const float scale = physics.scale.value_or(1);
    return {body_radius_m * scale,
            (physics.setup == player_setup ? body_height_m : beetle_height_m) * scale};
}

Position place_after(const Missile& missile, double seconds) {
    const auto time = static_cast<float>(seconds);
    Position place = missile.start;
    place.frame.origin += missile.velocity * time;
    place.frame.origin.z -= missile.falls ? missile_gravity_m_s2 * time * time / 2 : 0;
    return place;
}

bool is_within(const Position& place, const Entity& body) {
    constexpr float margin_m = 0.1F;
    const glm::vec3 away = offset(body.position(), place);
    return glm::length(glm::vec2{away}) < bulk_of(body).radius_m + margin_m && away.z > -margin_m &&
           away.z < std::max(bulk_of(body).height_m, body_height_m);
}

bool is_under_ground(const Realm& realm, const Position& place) {
    const GroundHeight& height_at = realm.world->ground_height;
    return height_at && !is_indoors(place.cell) &&
           place.frame.origin.z <
               height_at(landblock_of(place.cell), place.frame.origin).value_or(-INFINITY);
}

void tell_everyone(const Realm& realm, const protocol::AnyMessage& message) {
    for (const auto& [id, player] : realm.players) {
        tell(realm, player, message);
    }
}

bool strikes_a_foe(Realm& realm, const Missile& missile, const Position& place, Player& shooter) {
    for (auto& [id, fixture] : realm.fixtures) {
        Foe* foe = !missile.target || missile.target == id ? find_foe(realm, id).second : nullptr;
        if (foe == nullptr || !is_within(place, fixture)) {
            continue;
        }
        if (missile.spell != 0) {
            land_bolt_on_foe(realm, missile, shooter, fixture, *foe);
        } else {
            strike_foe(realm, shooter, fixture, *foe, missile.most_damage);
        }
        return true;
    }
    return false;
}

bool strikes_someone(Realm& realm, const Missile& missile, const Position& place) {
    if (const auto shooter = realm.players.find(missile.shooter); shooter != realm.players.end()) {
        return strikes_a_foe(realm, missile, place, shooter->second);
    }
    const auto shooter = realm.fixtures.find(missile.shooter);
    const auto target = realm.players.find(missile.target);
    if (shooter == realm.fixtures.end() || target == realm.players.end() ||
        target->second.revives_at || !is_within(place, target->second)) {
        return false;
    }
    if (missile.spell != 0) {
        land_bolt_on_player(realm, missile, shooter->second, target->second);
    } else {
        strike_player(realm, shooter->second, target->second, missile.most_damage);
    }
    return true;
}

/// An arrow goes at once. A bolt is hidden, and stays for its burst.
void end_flight(const Realm& realm, Missile& missile) {
    namespace state = protocol::physics_state;
    missile.deleted_at = realm.now + (missile.spell != 0 ? burst_lasts_s : 0);
    if (missile.spell != 0) {
        tell_everyone(realm, protocol::StateUpdate{.id = missile.id,
                                                   .state = state::missile | state::ethereal |
                                                            state::no_draw | state::cloaked,
                                                   .state_counter = 1});
        tell_everyone(realm, protocol::PlayEffect{missile.id, protocol::effect::explode});
    }
}

} // namespace

const Item* ammunition_of(const Realm& realm, const Player& player) {
    if (player.weapon == nullptr || player.weapon->slots != protocol::slot::missile_weapon) {
        return nullptr;
    }
    const std::uint32_t slot =
        rules::is_launcher(*player.weapon) ? protocol::slot::ammunition : player.weapon->slots;
    const auto found = std::ranges::find_if(realm.items, [&](const Item& item) {
        return item.holder == player.id() && item.worn_slots == slot;
    });
    return found != realm.items.end() ? &*found : nullptr;
}

void launch(Realm& realm, const Entity& shooter, const Entity* target, const Shot& shot) {
    namespace state = protocol::physics_state;
    constexpr float launch_height_m = 1.35F;
    constexpr std::uint32_t flight_placement = 52;
    Position start = shooter.position();
    start.frame.origin.z += launch_height_m;
    const glm::vec3 way = target != nullptr ? offset(start, target->position()) +
                                                  world_up * (0.6F * bulk_of(*target).height_m)
                                            : start.frame.rotation * local_forward;
    start.frame.rotation = rotation_from_heading(heading_of(way) + shot.turn_deg);
    start.frame.origin += start.frame.rotation * glm::vec3{shot.aside_m, 0, 0};
    if (const std::optional<CellId> land =
            land_cell_at(landblock_of(start.cell), start.frame.origin);
        land && !is_indoors(start.cell)) {
        start = position_in(*land, landblock_of(start.cell), start.frame);
    }
    const float seconds = std::max(glm::length(glm::vec2{way}), 1.0F) / shot.speed_m_s;
    const float rise_m_s = way.z / seconds + (shot.falls ? missile_gravity_m_s2 * seconds / 2 : 0);
    const Missile missile{.id = realm.new_id(),
                          .start = start,
                          .velocity = start.frame.rotation * glm::vec3{0, shot.speed_m_s, rise_m_s},
                          .falls = shot.falls,
                          .launched_at = realm.now,
                          .shooter = shooter.id(),
                          .target =
                              target != nullptr && shot.turn_deg == 0 ? target->id() : ObjectId{},
                          .spell = shot.spell,
                          .most_damage = shot.most_damage};
    realm.missiles.push_back(missile);
    tell_witnesses(
        realm, shooter,
        protocol::CreateObject{{.id = missile.id,
                                .physics = {.state = state::missile | state::points_along_path |
                                                     (shot.falls ? state::gravity : 0),
                                            .placement = flight_placement,
                                            .position = start,
                                            .setup = shot.kind->setup,
                                            .velocity = missile.velocity},
                                .game = {.name = shot.kind->name, .class_id = shot.kind->id}}});
    tell_witnesses(realm, shooter, protocol::PlayEffect{missile.id, protocol::effect::launch});
}

void advance_missiles(Realm& realm) {
    constexpr double step_s = 0.01;
    for (Missile& missile : realm.missiles) {
        while (!missile.deleted_at && missile.launched_at + missile.flown_s < realm.now) {
            missile.flown_s += step_s;
            const Position place = place_after(missile, missile.flown_s);
            if (strikes_someone(realm, missile, place) || is_under_ground(realm, place) ||
                missile.flown_s > max_flight_s) {
                end_flight(realm, missile);
            }
        }
    }
    std::erase_if(realm.missiles, [&realm](const Missile& missile) {
        const bool is_due = missile.deleted_at && realm.now >= *missile.deleted_at;
        if (is_due) {
            tell_everyone(realm, protocol::DeleteObject{missile.id});
        }
        return is_due;
    });
}

} // namespace acdream::server
