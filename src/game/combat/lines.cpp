// What chat says of a fight.
#include "game/combat/attacks.hpp"

#include <bit>

namespace acdream::game {
namespace {

std::string_view body_part_name(std::uint32_t part) {
    constexpr std::array names{"head", "chest",     "abdomen",   "upper arm", "lower arm",
                               "hand", "upper leg", "lower leg", "foot"};
    return part < names.size() ? names.at(part) : "body";
}

void print_blow(const protocol::Blow& blow, Outbox& outbox) {
    const std::string_view start = blow.is_critical ? "Critical hit! " : "";
    const std::string damage =
        fmt::format("{} point{} of {} damage", blow.damage, blow.damage == 1 ? "" : "s",
                    damage_name(blow.damage_type));
    if (blow.body_part) {
        outbox.tell(fmt::format("{}{} hits your {} for {}.", start, blow.opponent,
                                body_part_name(*blow.body_part), damage),
                    protocol::ChatType::blow_taken);
    } else {
        outbox.tell(fmt::format("{}You hit {} for {}.", start, blow.opponent, damage),
                    protocol::ChatType::blow_dealt);
    }
}

void print_evasion(const protocol::Evasion& evasion, Outbox& outbox) {
    if (evasion.is_players) {
        outbox.tell(fmt::format("You evade {}.", evasion.opponent), protocol::ChatType::blow_taken);
    } else {
        outbox.tell(fmt::format("{} evades your attack.", evasion.opponent),
                    protocol::ChatType::blow_dealt);
    }
}

} // namespace

std::string_view damage_name(std::uint32_t damage_type) {
    constexpr std::array names{"slashing", "piercing", "bludgeoning", "cold", "fire",  "acid",
                               "electric", "life",     "stamina",     "mana", "nether"};
    const auto index = static_cast<std::size_t>(std::countr_zero(damage_type));
    return index < names.size() ? names.at(index) : "unearthly";
}

void add_combat_line_handlers(Handlers& handlers) {
    handlers.on(print_blow);
    handlers.on(print_evasion);
}

} // namespace acdream::game
