// The chat lines that have come lately, and the line being typed.
#pragma once

#include "acdream/game/commands.hpp"
#include "acdream/game/events.hpp"

#include <deque>

namespace acdream::ui {

class ChatBox {
public:
    struct Entry {
        game::ChatLine line;
        double arrived_at = 0;
    };

    /// Older lines are dropped.
    static constexpr std::size_t lines_kept = 10;

    void add(const game::ChatLine& line, double now);
    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }

    void begin_typing() { draft_.emplace(); }
    void cancel_typing() { draft_.reset(); }

    /// These do nothing unless a line is being typed. Text is UTF-8.
    void type(std::string_view text);
    void erase_last_character();

    /// Ends the typing, and gives the command unless the line is empty.
    std::optional<game::Say> send();

    /// The line being typed, if any. Keys then go to it and not to the character.
    [[nodiscard]] const std::optional<std::string>& draft() const { return draft_; }

private:
    std::deque<Entry> entries_;
    std::optional<std::string> draft_;
};

} // namespace acdream::ui
