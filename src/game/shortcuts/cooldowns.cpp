#include "game/shortcuts/cooldowns.hpp"

#include "game/character/belongings.hpp"

namespace acdream::game {

void Cooldowns::on_description(const protocol::PlayerDescription& player) {
    if (const auto belongings = readable_belongings(player)) {
        for (const protocol::Enchantment& held : belongings->enchantments) {
            on_enchantment(held);
        }
    }
}

void Cooldowns::on_enchantment(const protocol::Enchantment& enchantment) {
    constexpr std::uint32_t first_cooldown_spell = 0x8000;
    constexpr double max_duration_s = 1e8;
    // Its start is 0 or lies in the past.
    const double left_s = enchantment.duration_s + enchantment.start_s;
    if (enchantment.id.spell >= first_cooldown_spell && left_s > 0 &&
        left_s <= enchantment.duration_s && enchantment.duration_s < max_duration_s) {
        running_[enchantment.id.spell - first_cooldown_spell] = {left_s, enchantment.duration_s};
    }
}

void Cooldowns::count_down(const Ticked& /*tick*/) {
    for (auto& [id, cooldown] : running_) {
        cooldown.left_s -= tick_s;
    }
    std::erase_if(running_, [](const auto& each) { return each.second.left_s <= 0; });
}

std::optional<Cooldown> Cooldowns::of(const Object& item) const {
    const std::optional<std::uint32_t> id = item.description.game.cooldown_id;
    const auto found = id ? running_.find(*id) : running_.end();
    return found != running_.end() ? std::optional{found->second} : std::nullopt;
}

} // namespace acdream::game
