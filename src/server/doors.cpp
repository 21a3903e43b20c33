// Doors. One is passable from when it starts to open until it has finished shutting.
#include "rules.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

constexpr double stays_open_s = 30;

/// Ours, since the server reads no motion tables or setups. They fit the usual cottage door.
constexpr double door_swing_s = 0.7;
constexpr float half_width_m = 1;
constexpr float half_thickness_m = 0.05F;

bool is_in_doorway(const Entity& door, const Player& player) {
    const glm::vec3 local =
        glm::conjugate(door.position().frame.rotation) * offset(door.position(), player.position());
    return std::abs(local.x) < half_width_m + body_radius_m &&
           std::abs(local.y) < half_thickness_m + body_radius_m &&
           std::abs(local.z) < body_height_m;
}

void swing(const Realm& realm, Entity& body, Door& door) {
    door.is_open = !door.is_open;
    door.swings_until = realm.now + door_swing_s;
    set_motion(realm, body, holding(door.is_open ? protocol::command::on : protocol::command::off));
    if (door.is_open) {
        door.shuts_at = realm.now + stays_open_s;
        set_state(realm, body, body.description.physics.state | protocol::physics_state::ethereal);
    }
}

} // namespace

void use_door(const Realm& realm, Entity& body, Door& door, const Player& player) {
    // A locked door opens from behind, so that nobody is shut in.
    const glm::vec3 way = offset(body.position(), player.position());
    const bool is_behind = glm::dot(way, body.position().frame.rotation * local_forward) < 0;
    if (door.is_locked && !door.is_open && !is_behind) {
        tell(realm, player, protocol::FlashText{"The door is locked!"});
        play_sound(realm, body, dat::sound_kind::locked_shut);
    } else if (realm.now >= door.swings_until) {
        swing(realm, body, door);
    }
}

std::uint32_t unlock_door(const Realm& realm, Fixture& fixture, const Player& player,
                          std::string_view key_code) {
    constexpr std::uint32_t wrong_key = 0x04B2;
    constexpr std::uint32_t already_unlocked = 0x04AF;
    Door* door = std::get_if<Door>(&fixture.role);
    if (door == nullptr || door->lock_code.empty()) {
        return cannot_be_locked;
    }
    if (door->lock_code != key_code || !door->is_locked) {
        return door->lock_code != key_code ? wrong_key : already_unlocked;
    }
    door->is_locked = false;
    play_sound(realm, fixture, dat::sound_kind::unlocked);
    tell(realm, player,
         protocol::SystemText{fmt::format("The {} has been unlocked.", fixture.name())});
    return 0;
}

void advance_door(const Realm& realm, Entity& body, Door& door) {
    if (door.is_open && realm.now >= door.shuts_at) {
        swing(realm, body, door);
        door.is_locked = !door.lock_code.empty();
    }
    const std::uint32_t state = body.description.physics.state;
    const bool is_passable = (state & protocol::physics_state::ethereal) != 0;
    if (door.is_open || !is_passable || realm.now < door.swings_until) {
        return;
    }
    const auto holds_door = [&](const auto& entry) {
        return is_in_doorway(body, entry.second);
    };
    if (std::none_of(realm.players.begin(), realm.players.end(), holds_door)) {
        set_state(realm, body, state & ~protocol::physics_state::ethereal);
    }
}

} // namespace acdream::server
