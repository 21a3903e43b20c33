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
        int minute_of_day = 0; ///< By the clock on the wall.
    };

    /// Older lines are dropped.
    static constexpr std::size_t lines_kept = 10'000;
    static constexpr std::size_t sent_lines_kept = 50;

    /// The rest of a longer message is dropped. ACE's list of commands has about 30,000 bytes.
    static constexpr std::size_t max_message_size = 65'536;

    void add(const game::ChatLine& line, double now);
    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }

    /// Entries are numbered from 0 as they come. This is the number of the oldest that is kept.
    [[nodiscard]] std::uint64_t first_number() const { return first_number_; }

    void begin_typing();
    void cancel_typing();

    /// Replaces the line being typed, if there is one. Text is UTF-8, and is cut to the longest
    /// line that can be sent.
    void set_draft(std::string_view text, std::size_t caret);

    /// Steps through the lines that were sent: 1 is older, and -1 newer. Passwords are not kept.
    void recall(int step);

    /// Scrolls the log by messages while a line is being typed. It jumps back to the end when the
    /// typing ends.
    void scroll(int lines_back);
    [[nodiscard]] std::size_t lines_scrolled() const { return lines_scrolled_; }

    /// Ends the typing, and gives the command unless the line is empty.
    std::optional<game::Say> send();

    /// The last few lines that were sent, the newest first, and how many there have been.
    [[nodiscard]] const std::deque<std::string>& sent() const { return sent_; }
    [[nodiscard]] std::size_t sent_count() const { return sent_count_; }

    /// The line being typed, if any. Keys then go to it and not to the character.
    [[nodiscard]] const std::optional<std::string>& draft() const { return draft_; }
    [[nodiscard]] std::size_t caret() const { return caret_; } ///< In bytes.

    // For programs that edit the line themselves. Their bodies are in src/compat, and do nothing
    // unless a line is being typed.
    enum class CaretMove { left, right, start, end };
    void type(std::string_view text);
    void erase_last_character(); ///< The one before the caret.
    void erase_next_character();
    void move_caret(CaretMove move);

private:
    std::deque<Entry> entries_;
    std::uint64_t first_number_ = 0;
    std::size_t bytes_kept_ = 0;
    std::size_t lines_scrolled_ = 0;
    std::optional<std::string> draft_;
    std::size_t caret_ = 0;
    std::deque<std::string> sent_; ///< The newest first.
    std::size_t sent_count_ = 0;
    int recalled_ = -1;
};

} // namespace acdream::ui
