#include "realm.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

constexpr double log_off_s = 6;
constexpr double forget_after_s = 25;
constexpr double max_loading_s = 300;

/// The stamp that ACE gives the first action of a login.
constexpr std::uint16_t first_action_stamp = 2;

void look_at(const Realm& realm, Player& viewer, const Entity& subject) {
    if (landblocks_between(viewer.position(), subject.position()) > 1) {
        return;
    }
    if (viewer.known.insert_or_assign(subject.id(), realm.now).second) {
        tell(realm, viewer, protocol::CreateObject{subject.description});
        if (subject.held) {
            tell(realm, viewer, protocol::CreateObject{*subject.held});
        }
    }
}

} // namespace

protocol::Motion holding(std::uint32_t command, float speed) {
    const protocol::ShortCommand stance = protocol::shorten(protocol::command::stance_peace);
    return {.stance = stance,
            .body = protocol::MotionCommands{
                .stance = stance, .forward = protocol::shorten(command), .forward_speed = speed}};
}

int landblocks_between(const Position& a, const Position& b) {
    const LandblockId from = landblock_of(a.cell);
    const LandblockId to = landblock_of(b.cell);
    return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
}

void tell(const Realm& realm, const Player& player, const protocol::ServerMessage& message) {
    realm.outbox->send(player.peer, message);
}

void tell_witnesses(const Realm& realm, const Entity& subject,
                    const protocol::ServerMessage& message) {
    for (const auto& [id, player] : realm.players) {
        if (player.known.contains(subject.id())) {
            tell(realm, player, message);
        }
    }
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

void update_sight(Realm& realm) {
    for (auto& [viewer_id, viewer] : realm.players) {
        look_at(realm, viewer, viewer);
        for (const auto& [id, fixture] : realm.fixtures) {
            look_at(realm, viewer, fixture);
        }
        for (const auto& [id, other] : realm.players) {
            look_at(realm, viewer, other);
        }
        std::erase_if(viewer.known,
                      [&](const auto& seen) { return realm.now - seen.second > forget_after_s; });
    }
}

void add_player(Realm& realm, net::PeerId peer, Character& character) {
    ++character.logins;
    const protocol::PlayerDescription figures = describe_player(character);
    Player& player = realm.players[character.id];
    player.description = describe_body(character);
    player.peer = peer;
    player.character = &character;
    player.run_rate = run_rate(figures);
    player.loading_since = realm.now;

    realm.outbox->begin_events(peer, character.id);
    tell(realm, player, figures);
    tell(realm, player, protocol::YouAre{character.id});
    update_sight(realm);
}

void begin_log_off(Realm& realm, Player& player) {
    if (player.leaves_at) {
        return;
    }
    player.leaves_at = realm.now + log_off_s;
    player.use.reset();
    protocol::Motion motion = holding(protocol::command::ready);
    std::get<protocol::MotionCommands>(motion.body).actions = {
        {.command = protocol::shorten(protocol::command::log_out), .stamp = first_action_stamp}};
    set_state(realm, player, player.description.physics.state);
    set_motion(realm, player, motion);
}

std::vector<net::PeerId> remove_leavers(Realm& realm) {
    std::vector<net::PeerId> peers;
    for (auto entry = realm.players.begin(); entry != realm.players.end();) {
        Player& player = entry->second;
        if (player.loading_since && realm.now - *player.loading_since > max_loading_s) {
            begin_log_off(realm, player);
        }
        if (!player.leaves_at || realm.now < *player.leaves_at) {
            ++entry;
            continue;
        }
        player.known.clear();
        for (auto& [id, witness] : realm.players) {
            if (witness.known.erase(player.id()) != 0) {
                tell(realm, witness,
                     protocol::DeleteObject{player.id(), player.counters().instance});
            }
        }
        player.character->position = player.position();
        realm.outbox->end_events(player.peer);
        peers.push_back(player.peer);
        entry = realm.players.erase(entry);
    }
    return peers;
}

} // namespace acdream::server
