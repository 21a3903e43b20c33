// Squelches and filters. The server holds back the text, so there is nothing to do but ask it.
#include "command/parsing.hpp"
#include "game/friends/friends.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

namespace acdream::game {
namespace {

using protocol::SetSquelch;

struct SquelchKind {
    std::string_view word; ///< As retail's client has it.
    std::uint32_t type;    ///< ACE: ChatMessageType.
};

constexpr auto squelch_kinds = std::to_array<SquelchKind>({
    {"speech", 0x02},
    {"tell", 0x03},
    {"combat", 0x06},
    {"magic", 0x07},
    {"emote", 0x0C},
    {"appraisal", 0x10},
    {"spellcasting", 0x11},
    {"allegiance", 0x12},
    {"fellowship", 0x13},
    {"combat_enemy", 0x15},
    {"combat_self", 0x16},
    {"recall", 0x17},
    {"craft", 0x18},
    {"salvaging", 0x19},
});

/// The word may have a dash before it, as in retail.
protocol::ChatType chat_type_named(std::string_view word) {
    word.remove_prefix(word.starts_with('-') ? 1 : 0);
    std::vector<std::string> words{"all"};
    for (const SquelchKind& kind : squelch_kinds) {
        if (equal_ignoring_case(kind.word, word)) {
            return protocol::ChatType{kind.type};
        }
        words.emplace_back(kind.word);
    }
    if (!equal_ignoring_case(word, "all")) {
        cmd::fail(fmt::format("\"{:.40}\" is none of {}", word, joined(words, ", ")));
    }
    return protocol::all_chat_types;
}

void print_squelches(const Friends& friends, Outbox& outbox) {
    for (const auto& [id, squelch] : friends.squelches.by_player) {
        outbox.tell(fmt::format("Squelched: {} ({})", squelch.name, extent_of(squelch)));
    }
    if (friends.squelches.by_player.empty()) {
        outbox.tell("You have squelched nobody.");
    }
}

/// As retail's is typed: "-account Ann", "-tell Ann", "-reply" or just "Ann".
void set_squelch(const Friends& friends, const Correspondents& correspondents, Outbox& outbox,
                 bool is_on, std::optional<std::string_view> words) {
    if (!words) {
        print_squelches(friends, outbox);
        return;
    }
    SetSquelch request{.is_on = is_on};
    std::string_view rest = *words;
    while (rest.starts_with('-')) {
        const auto [flag, after] = cmd::split_first_word(rest);
        rest = after;
        if (equal_ignoring_case(flag, "-account")) {
            request.scope = SetSquelch::Scope::account;
        } else if (equal_ignoring_case(flag, "-reply")) {
            request.name = correspondents.last_heard;
        } else {
            request.type = chat_type_named(flag);
        }
    }
    request.name = rest.empty() ? request.name : rest;
    if (request.name.empty()) {
        cmd::fail("that needs a player's name");
    }
    const protocol::Squelch* known = friends.squelch_of(request.name);
    if (!is_on && known != nullptr && known->is_for_account) {
        request.scope = SetSquelch::Scope::account;
    }
    outbox.send(request);
}

void set_filter(const Friends& friends, Outbox& outbox, bool is_on,
                std::optional<std::string_view> kind) {
    if (kind) {
        outbox.send(protocol::SetSquelch{
            .scope = SetSquelch::Scope::everyone, .is_on = is_on, .type = chat_type_named(*kind)});
    } else {
        outbox.tell("Filtered: " + extent_of(friends.squelches.of_everyone));
    }
}

} // namespace

const protocol::Squelch* Friends::squelch_of(std::string_view name) const {
    for (const auto& [id, squelch] : squelches.by_player) {
        if (equal_ignoring_case(squelch.name, name)) {
            return &squelch;
        }
    }
    return nullptr;
}

std::string extent_of(const protocol::Squelch& squelch) {
    const std::uint32_t mask = squelch.masks.empty() ? 0 : squelch.masks.front();
    if (squelch.is_for_account || mask == UINT32_MAX) {
        return squelch.is_for_account ? "the whole account" : "everything";
    }
    std::vector<std::string> words;
    for (const SquelchKind& kind : squelch_kinds) {
        if ((mask >> kind.type & 1) != 0) {
            words.emplace_back(kind.word);
        }
    }
    return words.empty() ? "nothing" : joined(words, ", ");
}

void add_squelch_commands(cmd::Table& table) {
    for (const bool is_on : {true, false}) {
        table.add({.name = is_on ? "squelch" : "unsquelch",
                   .help = is_on
                               ? "Stops a player's words from reaching you, or lists who is "
                                 "squelched. Before the name, -account takes in all of its "
                                 "characters, and -tell or the like only that kind. -reply stands "
                                 "for whoever last sent a tell."
                               : "Undoes that.",
                   .arguments = {cmd::optional(cmd::line("NAME"))},
                   .in_chat = cmd::InChat::after_slash_or_at,
                   .fixed_values = {is_on},
                   .callers = cmd::Callers::only_player},
                  set_squelch);
    }
    for (const bool is_on : {true, false}) {
        table.add({.name = is_on ? "filter" : "unfilter",
                   .help = is_on ? "Stops one kind of text from anybody, such as spellcasting, or "
                                   "lists the kinds that are stopped."
                                 : "Undoes that.",
                   .arguments = {cmd::optional(cmd::word("KIND"))},
                   .in_chat = cmd::InChat::after_slash_or_at,
                   .fixed_values = {is_on},
                   .callers = cmd::Callers::only_player},
                  set_filter);
    }
}

} // namespace acdream::game
