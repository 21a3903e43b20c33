// What follows from an item's class, alike on the embedded server and in ACE's rows.
#pragma once

#include "acdream/protocol/inventory.hpp"
#include "acdream/protocol/objects.hpp"
#include "acdream/rules/content.hpp"

namespace acdream::rules {

/// Doors and chests.
inline constexpr std::uint32_t lockable_types =
    protocol::item_type::misc | protocol::item_type::container;

inline constexpr std::uint32_t max_page_size = 1000; ///< In characters.

inline bool is_launcher(const ItemClass& item) {
    return item.slots == protocol::slot::missile_weapon && item.ammo_type != 0;
}

inline std::uint32_t weapon_skill_of(const ItemClass& item) {
    constexpr std::uint32_t two_handed_combat = 41;
    constexpr std::uint32_t missile_weapons = 47;
    if (item.item_type == protocol::item_type::missile_weapon) {
        return missile_weapons;
    }
    return item.slots == protocol::slot::two_handed ? two_handed_combat
                                                    : protocol::skill_id::light_weapons;
}

inline bool is_scroll(const ItemClass& item) {
    return item.spell != 0 && item.item_type == protocol::item_type::writable;
}

/// As bits of protocol::usable.
inline std::uint32_t usable_flags_of(const ItemClass& item) {
    namespace usable = protocol::usable;
    constexpr int target_shift = 16;
    if (!item.key_code.empty()) {
        return usable::from_pack | usable::from_nearby << target_shift;
    }
    if (!item.pages.empty()) {
        return usable::from_pack | usable::from_nearby;
    }
    if (item.target_type != 0) {
        return usable::from_pack | usable::from_pack << target_shift;
    }
    const bool is_tool = item.item_type == protocol::item_type::salvage_tool;
    return item.heals > 0 || item.spell != 0 || is_tool ? usable::from_pack : usable::never;
}

} // namespace acdream::rules
