#include "acdream/server/server.hpp"

#include "combat.hpp"
#include "crafts.hpp"
#include "items.hpp"
#include "lessons.hpp"
#include "lobby.hpp"
#include "magic.hpp"
#include "other_people.hpp"
#include "rules.hpp"
#include "shops.hpp"

#include "acdream/core/log.hpp"

namespace acdream::server {
namespace {

/// Fixed, so that runs repeat. The server is on loopback only, and its keys guard no secret.
constexpr std::uint32_t key_seed = 1999;

constexpr int max_bind_attempts = 100;

void tick(Realm& realm) {
    for (auto& [id, player] : realm.players) {
        adopt_reported_position(realm, player);
        continue_use(realm, player);
        continue_assault(realm, player);
        continue_cast(realm, player);
        expire_enchantments(realm, player);
        expire_question(realm, player);
        raise_the_fallen(realm, player);
        recover(realm, player);
        save_if_due(realm, player);
    }
    for (auto& [id, fixture] : realm.fixtures) {
        if (auto* door = std::get_if<Door>(&fixture.role)) {
            advance_door(realm, fixture, *door);
        } else if (auto* villager = std::get_if<Villager>(&fixture.role)) {
            if (!villager->foe || !villager->foe->enemy) {
                advance_villager(realm, fixture, *villager);
            } else if (villager->foe->health > 0) {
                advance_foe(realm, fixture, *villager->foe);
            }
        }
    }
    advance_missiles(realm);
    bury_and_respawn(realm);
    advance_stores(realm);
    update_sight(realm);
}

template <class Action>
bool act_if_it_is(Realm& realm, Player& player, const protocol::AnyMessage& message) {
    const Action* action = message.as<Action>();
    if (action != nullptr) {
        act(realm, player, *action);
    }
    return action != nullptr;
}

/// Returns whether the message was one of those actions.
template <class... Actions>
bool act_on_one_of(Realm& realm, Player& player, const protocol::AnyMessage& message) {
    return (act_if_it_is<Actions>(realm, player, message) || ...);
}

} // namespace

void dispatch(Realm& realm, Player& player, const protocol::AnyMessage& message) {
    if (player.leaves_at) {
        return;
    }
    if (message.is<protocol::LogOff>()) {
        begin_log_off(realm, player);
        return;
    }
    if (player.revives_at && !message.is<protocol::Talk>() &&
        !message.is<protocol::FinishedLoading>()) {
        return;
    }
    if (!act_on_one_of<
            protocol::Act, protocol::Answer, protocol::Attack, protocol::AutonomousPosition,
            protocol::CancelAttack, protocol::CloseContainer, protocol::Drop, protocol::Examine,
            protocol::FinishedLoading, protocol::Give, protocol::GiveUpLife, protocol::Jump,
            protocol::MergeStacks, protocol::MoveToState, protocol::PutInContainer, protocol::Raise,
            protocol::RecallToLifestone, protocol::SetCombatMode, protocol::SetOption,
            protocol::SplitStack, protocol::Talk, protocol::Tell, protocol::TrainSkill,
            protocol::Use, protocol::UseWithTarget, protocol::WatchHealth, protocol::Wield>(
            realm, player, message) &&
        !act_on_one_of<protocol::Buy, protocol::ClearShortcut, protocol::Sell,
                       protocol::SetShortcut, protocol::SplitOff>(realm, player, message) &&
        !act_on_one_of<protocol::AbandonContract, protocol::AddToSpellBar, protocol::AskItemMana,
                       protocol::CastAround, protocol::CastOn, protocol::ForgetSpell,
                       protocol::Recall, protocol::RemoveFromSpellBar, protocol::Salvage,
                       protocol::SetComponentLevel, protocol::SetSpellFilter, protocol::Shoot>(
            realm, player, message)) {
        answer_the_rest(realm, player, message);
    }
}

Ports bind_loopback_ports() {
    for (int attempt = 0; attempt < max_bind_attempts; ++attempt) {
        Ports ports{.first = net::open_udp({net::loopback_host, 0})};
        const net::Address second = net::second_port_of(ports.first->local_address());
        try {
            if (second.port != 0) {
                ports.second = net::open_udp(second);
                return ports;
            }
        } catch (const net::SocketError& error) {
            log::debug("{}; trying another pair", error.what());
        }
    }
    throw net::SocketError{"found no two free neighbouring UDP ports on 127.0.0.1"};
}

struct Server::Running {
    net::Listener listener;
    Outbox outbox;
    Realm realm;
    Lobby lobby;

    Running(const Ports& ports, const WorldDescription& world, double now)
        : listener{*ports.first, *ports.second, key_seed, world.game_time_s - now},
          outbox{listener},
          realm{.outbox = &outbox,
                .world = &world,
                .tables = world.library ? rules::read_tables(*world.library) : rules::Tables{}},
          lobby{world, outbox, realm} {
        populate(realm, world.objects);
    }

    void on_message(net::PeerId peer, ByteView bytes) {
        try {
            const protocol::AnyMessage message =
                protocol::decode_message(protocol::Direction::to_server, bytes);
            if (Player* player = lobby.player_of(peer)) {
                dispatch(realm, *player, message);
            } else {
                lobby.handle(peer, message);
            }
        } catch (const DecodeError& error) {
            log::info("the embedded server skipped a malformed {}", error.what());
        } catch (const EncodeError& error) {
            log::info("the embedded server cannot answer a message: {}", error.what());
        }
    }

    void on_event(const net::PeerEvent& event) {
        switch (event.kind) {
        case net::PeerEvent::Kind::login:
            lobby.on_login(event.peer, event.login);
            break;
        case net::PeerEvent::Kind::connected:
            lobby.on_connected(event.peer);
            break;
        case net::PeerEvent::Kind::message:
            on_message(event.peer, event.message);
            break;
        case net::PeerEvent::Kind::gone:
            lobby.on_gone(event.peer);
            break;
        }
    }
};

Server::Server(Ports ports, WorldDescription world)
    : ports_{std::move(ports)}, world_{std::move(world)} {
    if (!is_plausible(world_.start)) {
        throw std::invalid_argument{"the start position is impossible"};
    }
    Realm trial{.world = &world_};
    populate(trial, world_.objects); // Only to refuse a bad object now, and not in the first frame.
}

Server::~Server() = default;

void Server::advance(double now) {
    if (!running_) {
        running_ = std::make_unique<Running>(ports_, world_, now);
    }
    Running& running = *running_;
    running.realm.now = now;
    for (const net::PeerEvent& event : running.listener.receive(now)) {
        running.on_event(event);
    }
    tick(running.realm);
    for (const net::PeerId peer : remove_leavers(running.realm)) {
        running.lobby.on_left_world(peer);
    }
    running.outbox.flush();
    running.listener.flush(now);
}

std::string Server::save_problem() const {
    return running_ ? running_->realm.save_problem : "";
}

net::Address Server::address() const {
    return ports_.first->local_address();
}

} // namespace acdream::server
