// The character's friends, and those whom it has squelched. The server keeps both lists.
#pragma once

#include "game/features.hpp"
#include "protocol/friends.hpp"

namespace acdream::game {

struct Friends {
    std::vector<protocol::Friend> all; ///< Those who are online first, and then by name.
    protocol::Squelches squelches;

    /// Null if nobody of that name is squelched.
    [[nodiscard]] const protocol::Squelch* squelch_of(std::string_view name) const;
};

/// The first argument of `friends`.
enum class FriendsVerb { list, online, add, remove, clear };

/// Such as "everything", "the whole account" or "speech, tell".
std::string extent_of(const protocol::Squelch& squelch);

void add_squelch_commands(cmd::Table& table);

} // namespace acdream::game
