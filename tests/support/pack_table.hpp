// A Table with things to carry, on which a test types commands and reads the chat.
#pragma once

#include "command/parsing.hpp"
#include "command/shell.hpp"
#include "support/hex.hpp"
#include "support/table.hpp"

namespace acdream::test {

struct PackTable : Table {
    /// In the main pack, unless the data says where.
    ObjectId carry(protocol::GameData data) {
        if (!data.wielder && !data.container) {
            data.container = player_id;
        }
        game.handle(protocol::CreateObject{{.id = next_id(), .game = std::move(data)}});
        return last_id_;
    }

    /// At the player's feet.
    ObjectId place(protocol::GameData data) {
        protocol::CreateObject creation = creation_of(next_id());
        creation.object.game = std::move(data);
        receive(creation);
        return last_id_;
    }

    /// A game event, as ACE lays it out: its opcode, the player and a counter come before `body`.
    void receive_event(const std::string& body) {
        receive_hex("B0F70000 01000050 01000000 " + body);
    }

    void receive_hex(const std::string& hex) {
        game.handle(protocol::decode_message(protocol::Direction::to_client, bytes_from_hex(hex)));
    }

    /// Starts a command, and runs a tick.
    cmd::Task run(std::string_view line) {
        cmd::Task task = game.shell().start(cmd::parse_line(game.shell().table(), line));
        task.poll(0);
        game.tick(world);
        return task;
    }

    /// Empty if the command does not fail at once.
    std::string failure_of(std::string_view line) {
        const cmd::Task task = run(line);
        return task.state() == cmd::Task::State::failed ? task.failure() : "";
    }

    void wait(int seconds) {
        for (int tick = 0; tick < seconds * game::ticks_per_second; ++tick) {
            game.tick(world);
        }
    }

    /// Of the messages since the last call.
    template <class Message>
    std::vector<Message> sent() {
        std::vector<Message> found;
        for (const protocol::AnyMessage& message : game.take_all_messages()) {
            if (message.is<Message>()) {
                found.push_back(message.get<Message>());
            }
        }
        return found;
    }

    /// The lines since the last call, with "|" after each.
    std::string printed() {
        std::string text;
        for (const game::AnyEvent& event : game.take_all_events()) {
            text += event.is<game::ChatLine>() ? event.get<game::ChatLine>().text + "|" : "";
        }
        return text;
    }

    [[nodiscard]] const game::Object& object(ObjectId id) const { return *game.objects().find(id); }

private:
    ObjectId next_id() {
        ++last_id_.value;
        return last_id_;
    }

    ObjectId last_id_{0x80000000};
};

} // namespace acdream::test
