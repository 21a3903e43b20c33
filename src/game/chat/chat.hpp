// Chat: the lines that have come, and the line that the player types.
#pragma once

#include "command/shell.hpp"
#include "game/features.hpp"

#include "acdream/game/chat.hpp"

#include <deque>

namespace acdream::game {

/// The latest lines, for `expect` to search.
class ChatLog {
public:
    explicit ChatLog(const cmd::Shell& shell) : shell_{shell} {}

    void add(const ChatLine& line);

    /// How many have come in all.
    [[nodiscard]] std::uint64_t line_count() const { return line_count_; }

    /// How many had come when the shell began its last command.
    [[nodiscard]] std::uint64_t lines_before_last_command() const;

    /// Waits for a later line that holds the text, in any letter case.
    [[nodiscard]] cmd::Task expect_after_line(std::string_view text, std::uint64_t line) const;

private:
    struct Entry {
        std::string lower_case_text;
        std::uint64_t commands_begun = 0;
    };

    const cmd::Shell& shell_;
    std::deque<Entry> entries_;
    std::uint64_t line_count_ = 0;
};

/// Turns speech, tells, emotes and notices into chat lines.
void add_chat_line_handlers(Handlers& handlers);

/// The command that a typed line comes to. Plain text is spoken, and a command that is not ours is
/// spoken to the server. It is none for a blank line, or after telling the player what is wrong.
std::optional<cmd::Call> call_for_typed_line(const cmd::Shell& shell, Outbox& outbox,
                                             std::string_view text);

/// The motion of a gesture such as "wave".
std::optional<protocol::ShortCommand> gesture_named(std::string_view name);

void add_gesture_commands(cmd::Table& table);

/// For what another player wrote: no longer than a line that we could send, and with no line break,
/// after which it could pass for somebody else's.
std::string as_one_line(std::string_view text);

ChatLine location_line(const Position& here);

} // namespace acdream::game
