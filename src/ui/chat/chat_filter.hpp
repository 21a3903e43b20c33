// Which messages a tab of the chat shows.
#pragma once

#include "ui/theme.hpp"

#include "acdream/ui/chat_box.hpp"

namespace acdream::ui {

/// Saved filters have a bit for each, so new ones go at the end.
enum class ChatKind {
    speech,
    tells,
    channels,
    combat,
    magic,
    system,
    market,
    fellowship,
    allegiance
};
inline constexpr auto chat_kind_titles = std::to_array<std::string_view>(
    {"Speech and emotes", "Tells", "General, Roleplay and others", "Combat", "Magic",
     "The server and the game", "Trade and LFG", "Fellowship", "Allegiance"});

using ChatKinds = std::uint32_t;

constexpr ChatKinds bit_of(ChatKind kind) {
    return 1U << static_cast<int>(kind);
}

ChatKind kind_of(protocol::ChatType type);
Colour tint_of(protocol::ChatType type);

/// The messages that are of some kinds and hold some text. It looks at each message only once.
class ChatFilter {
public:
    /// Letter case does not count.
    void update(const ChatBox& chat, ChatKinds kinds, std::string_view search);

    /// Their numbers, oldest first.
    [[nodiscard]] const std::deque<std::uint64_t>& passed() const { return passed_; }

    /// In lower case.
    [[nodiscard]] const std::string& search() const { return search_; }

private:
    ChatKinds kinds_ = 0;
    std::string search_;
    std::uint64_t next_number_ = 0;
    std::deque<std::uint64_t> passed_;
};

} // namespace acdream::ui
