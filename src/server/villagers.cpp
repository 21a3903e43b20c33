// Villagers stand, turn to the next point of their route, walk there, and stand again.
#include "rules.hpp"

namespace acdream::server {
namespace {

using Doing = Villager::Doing;

/// What a human's animations give at speed 1.
constexpr float walk_m_per_s = 2.602F;
constexpr float turn_deg_per_s = to_degrees(1.5F);

/// Ours: a stroll, and pauses long enough to be caught up with.
constexpr float stroll_speed = 0.5F;
constexpr double pause_s = 4;
constexpr double before_waving_s = 0.2;

/// As often as ACE reports a moving creature.
constexpr double walker_position_interval_s = 0.2;

/// A body at rest stands this far above the ground.
constexpr float standing_lift_m = 0.005F;

void begin(const Realm& realm, Villager& villager, Doing doing, double duration_s) {
    villager.doing = doing;
    villager.began_at = realm.now;
    villager.ends_at = realm.now + duration_s;
}

void announce_position(const Realm& realm, Entity& body, Villager& villager) {
    tell_witnesses(realm, body, next_position_update(body));
    villager.position_told_at = realm.now;
}

/// On the level, because it is the ground that decides the height.
glm::vec3 way_to_next_point(const Entity& body, const Villager& villager) {
    const glm::vec3 way =
        villager.route[villager.next_point] - origin_in(villager.route_block, body.position());
    return {way.x, way.y, 0};
}

void place(const Realm& realm, Entity& body, const Villager& villager, glm::vec3 point) {
    CellId cell = body.position().cell;
    if (!is_indoors(cell)) {
        cell = land_cell_at(villager.route_block, point).value_or(cell);
        if (realm.world->ground_height) {
            const auto height =
                realm.world->ground_height(villager.route_block, {point.x, point.y});
            point.z = height ? *height + standing_lift_m : point.z;
        }
    }
    body.position() =
        position_in(cell, villager.route_block, {point, body.position().frame.rotation});
}

/// Returns how long the turn takes.
double turn(const Realm& realm, Entity& body, glm::vec3 direction) {
    glm::quat& rotation = body.position().frame.rotation;
    const float heading_deg = heading_of(direction);
    const float turn_deg = turn_between(heading_of(rotation), heading_deg);
    rotation = rotation_from_heading(heading_deg);
    set_motion(realm, body,
               {.stance = protocol::shorten(protocol::command::stance_peace),
                .body = protocol::TurnTo{.heading_deg = heading_deg}});
    return std::abs(turn_deg) / turn_deg_per_s;
}

void stand(const Realm& realm, Entity& body, Villager& villager) {
    if (villager.doing != Doing::standing) {
        set_motion(realm, body, holding(protocol::command::ready));
        announce_position(realm, body, villager);
    }
    begin(realm, villager, Doing::standing, pause_s);
}

void wave(const Realm& realm, Entity& body, Villager& villager) {
    protocol::Motion motion = holding(protocol::command::ready);
    std::get<protocol::MotionCommands>(motion.body).actions = {
        {.command = protocol::shorten(protocol::command::wave)}};
    set_motion(realm, body, motion);
    villager.waves_at.reset();
    begin(realm, villager, Doing::standing, pause_s);
}

void set_out(const Realm& realm, Entity& body, Villager& villager) {
    constexpr float already_there_m = 0.1F;
    const glm::vec3 way = way_to_next_point(body, villager);
    if (glm::length(way) < already_there_m) {
        villager.next_point = (villager.next_point + 1) % villager.route.size();
    } else {
        begin(realm, villager, Doing::turning, turn(realm, body, way));
    }
}

void start_walking(const Realm& realm, Entity& body, Villager& villager) {
    const float distance_m = glm::length(way_to_next_point(body, villager));
    villager.walk_start = origin_in(villager.route_block, body.position());
    const float stride_scale = body.description.physics.scale.value_or(1);
    begin(realm, villager, Doing::walking,
          distance_m / (walk_m_per_s * stroll_speed * stride_scale));
    announce_position(realm, body, villager);
    set_motion(realm, body, holding(protocol::command::walk_forward, stroll_speed));
}

void walk(const Realm& realm, Entity& body, Villager& villager) {
    const glm::vec3 goal = villager.route[villager.next_point];
    if (realm.now >= villager.ends_at) {
        place(realm, body, villager, goal);
        stand(realm, body, villager);
        return;
    }
    const auto fraction = static_cast<float>((realm.now - villager.began_at) /
                                             (villager.ends_at - villager.began_at));
    place(realm, body, villager, villager.walk_start + fraction * (goal - villager.walk_start));
    if (realm.now - villager.position_told_at >= walker_position_interval_s) {
        announce_position(realm, body, villager);
    }
}

} // namespace

void detain_villager(const Realm& realm, Entity& body, Villager& villager) {
    stand(realm, body, villager);
}

void greet(const Realm& realm, Entity& body, Villager& villager, const Player& player) {
    stand(realm, body, villager);
    villager.waves_at =
        realm.now + turn(realm, body, offset(body.position(), player.position())) + before_waving_s;
    const std::string good_day = fmt::format("Good day to you, {}.", player.name());
    tell(realm, player,
         protocol::HeardTell{.text = villager.greeting.empty() ? good_day : villager.greeting,
                             .speaker_name = body.name(),
                             .speaker = body.id(),
                             .recipient = player.id()});
}

void advance_villager(const Realm& realm, Entity& body, Villager& villager) {
    if (villager.waves_at && realm.now >= *villager.waves_at) {
        wave(realm, body, villager);
    }
    if (villager.doing == Doing::walking) {
        walk(realm, body, villager);
    } else if (villager.route.empty() || realm.now < villager.ends_at) {
        return;
    } else if (villager.doing == Doing::standing) {
        set_out(realm, body, villager);
    } else {
        start_walking(realm, body, villager);
    }
}

} // namespace acdream::server
