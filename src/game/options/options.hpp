// The character's options. Each change is sent alone, so that a server leaves as it is all else
// that retail's client keeps there, such as its window layout.
#pragma once

#include "game/outbox.hpp"
#include "rules/options.hpp"

#include "acdream/game/combat.hpp"

namespace acdream::game {

struct Options {
    const Combat& combat; ///< It has the option to repeat attacks.
    rules::OptionBits bits = 0;

    [[nodiscard]] bool is_on(const rules::Option& option) const;

    // By the names that commands use. Neither is for the option to repeat attacks.
    [[nodiscard]] bool is_on(std::string_view name) const;
    void set(std::string_view name, bool is_on, Outbox& outbox);
};

} // namespace acdream::game
