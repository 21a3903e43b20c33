// How long it is until an item can be used again. A server sends that as an enchantment.
#pragma once

#include "game/features.hpp"

#include "acdream/game/objects.hpp"

namespace acdream::game {

struct Cooldown {
    double left_s = 0;
    double whole_s = 0;
};

class Cooldowns {
public:
    void on_description(const protocol::PlayerDescription& player);
    void on_enchantment(const protocol::Enchantment& enchantment);
    void count_down(const Ticked& tick);

    /// None if it is ready.
    [[nodiscard]] std::optional<Cooldown> of(const Object& item) const;

private:
    std::map<std::uint32_t, Cooldown> running_; ///< By the id that items of one kind share.
};

} // namespace acdream::game
