// The options that a server keeps with a character. ACE: CharacterOption.
#pragma once

#include "acdream/protocol/inventory.hpp"

#include <span>

namespace acdream::rules {

/// The first word of options is the lower half, and the second the upper.
using OptionBits = std::uint64_t;

struct Option {
    /// Only retail's client acts on those of the last group.
    enum class Group { combat, others, appearance, chat, items, old_client };

    std::uint32_t number = 0; ///< As protocol::SetOption gives it.
    int bit = 0;              ///< Of OptionBits.
    Group group = Group::combat;
    std::string_view name; ///< For commands.
    std::string_view title;

    [[nodiscard]] bool is_on(OptionBits bits) const { return (bits >> bit & 1) != 0; }
    [[nodiscard]] OptionBits changed(OptionBits bits, bool on) const {
        return on ? bits | OptionBits{1} << bit : bits & ~(OptionBits{1} << bit);
    }
};

/// Group by group.
std::span<const Option> all_options();

/// Null if there is none.
const Option* find_option(protocol::CharacterOption number);

inline OptionBits options_of(const protocol::Belongings& belongings) {
    return OptionBits{belongings.more_options} << 32 | belongings.options;
}

} // namespace acdream::rules
