#include "realm.hpp"

#include <algorithm>

namespace acdream::server {

protocol::Motion holding(std::uint32_t command, float speed, std::uint32_t full_stance) {
    const protocol::ShortCommand stance = protocol::shorten(full_stance);
    return {.stance = stance,
            .body = protocol::MotionCommands{
                .stance = stance, .forward = protocol::shorten(command), .forward_speed = speed}};
}

int landblocks_between(const Position& a, const Position& b) {
    const LandblockId from = landblock_of(a.cell);
    const LandblockId to = landblock_of(b.cell);
    return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
}

void tell(const Realm& realm, const Player& player, const protocol::AnyMessage& message) {
    realm.outbox->send(player.peer, message);
}

void tell_witnesses(const Realm& realm, const Entity& subject,
                    const protocol::AnyMessage& message) {
    for (const auto& [id, player] : realm.players) {
        if (player.known.contains(subject.id())) {
            tell(realm, player, message);
        }
    }
}

void play_sound(const Realm& realm, const Entity& source, std::uint32_t kind, float volume) {
    tell_witnesses(realm, source, protocol::PlaySound{source.id(), kind, volume});
}

void set_state(const Realm& realm, Entity& entity, std::uint32_t state) {
    entity.description.physics.state = state;
    tell_witnesses(realm, entity,
                   protocol::StateUpdate{.id = entity.id(),
                                         .state = state,
                                         .instance = entity.counters().instance,
                                         .state_counter = ++entity.counters().state});
}

void set_motion(const Realm& realm, Entity& entity, const protocol::Motion& motion,
                bool autonomous) {
    protocol::ObjectCounters& counters = entity.counters();
    ++counters.movement;
    if (!autonomous) {
        ++counters.control;
    }
    // A turn, a wave or a walk to somewhere is soon over, so latecomers are not told of it.
    if (std::holds_alternative<protocol::MotionCommands>(motion.body)) {
        entity.description.physics.motion = motion;
        std::get<protocol::MotionCommands>(entity.description.physics.motion->body).actions.clear();
        entity.description.physics.motion_is_autonomous = autonomous;
    }
    tell_witnesses(realm, entity,
                   protocol::MotionUpdate{.id = entity.id(),
                                          .instance = counters.instance,
                                          .movement = counters.movement,
                                          .control = counters.control,
                                          .autonomous = autonomous,
                                          .motion = motion});
}

protocol::PositionUpdate next_position_update(Entity& entity, bool grounded) {
    protocol::ObjectCounters& counters = entity.counters();
    return {.id = entity.id(),
            .position = entity.position(),
            .grounded = grounded,
            .instance = counters.instance,
            .position_counter = ++counters.position,
            .teleport = counters.teleport,
            .force = counters.force};
}

void remove_fixture(Realm& realm, ObjectId id) {
    if (realm.fixtures.erase(id) == 0) {
        return;
    }
    for (auto& [player_id, player] : realm.players) {
        if (player.known.erase(id) != 0) {
            tell(realm, player, protocol::DeleteObject{id});
        }
    }
}

} // namespace acdream::server
