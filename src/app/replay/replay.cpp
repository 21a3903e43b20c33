#include "app/replay/replay.hpp"

#include "game/movement/movement.hpp"

namespace acdream::app {
namespace {

constexpr net::Address replay_address{net::loopback_host, 9000};
constexpr const char* replay_account = "replay";

/// After the last message, so that what it began can be seen.
constexpr double lingers_s = 1;

template <class... Requests>
void repeat_if_one_of(const protocol::AnyMessage& message, game::Game& game) {
    ((message.is<Requests>() ? game.handle(game::Recorded<Requests>{message.get<Requests>()})
                             : void()),
     ...);
}

void repeat_request(const net::Message& request, game::Game& game) {
    try {
        repeat_if_one_of<protocol::Answer, protocol::Examine, protocol::Use>(
            protocol::decode_message(protocol::Direction::to_server, request.bytes), game);
    } catch (const DecodeError&) {
        return; // Another client's requests need not be laid out as ours are.
    }
}

} // namespace

Replay::Replay(std::vector<RecordedStay> stays)
    : stays_{std::move(stays)}, first_port_{network_.open(replay_address)},
      second_port_{network_.open(second_port_of(replay_address))} {}

client::LoginOptions Replay::login() {
    return {.server = replay_address, .account = replay_account, .stops_at_list = true};
}

void Replay::advance(client::Client& client, double now) {
    if (!listener_) {
        listener_.emplace(*first_port_, *second_port_, 1, stays_.front().game_time_s - now);
    }
    if (client.session().state() == client::SessionState::at_list) {
        has_ended_ = stay_ == stays_.size();
        if (!has_ended_) {
            client.game().handle(game::ReplayBegun{});
            client.session().enter(stays_[stay_].player);
        }
    }
    for (const net::PeerEvent& event : listener_->receive(now)) {
        answer(event, now);
    }
    if (entered_at_) {
        play_due_messages(client, now);
    }
    listener_->flush(now);
}

void Replay::answer(const net::PeerEvent& event, double now) {
    peer_ = event.peer;
    if (event.kind == net::PeerEvent::Kind::connected) {
        send(protocol::DatQuery{});
        send_characters();
    }
    if (event.kind != net::PeerEvent::Kind::message) {
        return;
    }
    const protocol::AnyMessage request =
        protocol::decode_message(protocol::Direction::to_server, event.message);
    if (request.is<protocol::DatVersions>()) {
        send(protocol::DatCheckDone{});
    } else if (request.is<protocol::RequestEntry>()) {
        send(protocol::ReadyToEnter{});
    } else if (request.is<protocol::EnterWorld>()) {
        entered_at_ = now;
        next_message_ = 0;
    } else if (request.is<protocol::LogOff>()) {
        entered_at_.reset();
        ++stay_;
        send(protocol::LoggedOff{});
        send_characters();
    }
}

void Replay::send(const protocol::AnyMessage& message) {
    protocol::EventStream outside_world;
    const protocol::EncodedMessage encoded = protocol::encode_for_client(message, outside_world);
    listener_->send(peer_, encoded.bytes, encoded.queue);
}

void Replay::send_characters() {
    protocol::CharacterList list{.account = replay_account};
    if (stay_ < stays_.size()) {
        list.characters.push_back({stays_[stay_].player, "the recorded player"});
    }
    send(list);
}

void Replay::play_due_messages(client::Client& client, double now) {
    const std::vector<net::CapturedMessage>& messages = stays_[stay_].messages;
    const double elapsed_s = now - *entered_at_;
    for (; next_message_ < messages.size() && messages[next_message_].time_s <= elapsed_s;
         ++next_message_) {
        const net::CapturedMessage& captured = messages[next_message_];
        if (captured.from_server) {
            listener_->send(peer_, captured.message.bytes, captured.message.queue);
        } else {
            repeat_request(captured.message, client.game());
        }
    }
    if (elapsed_s > messages.back().time_s + lingers_s) {
        has_ended_ = stay_ + 1 == stays_.size();
        if (!has_ended_) {
            client.leave_world();
        }
    }
}

} // namespace acdream::app
