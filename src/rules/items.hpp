// What follows from an item's class, alike on the embedded server and in ACE's rows.
#pragma once

#include "acdream/protocol/objects.hpp"
#include "acdream/rules/content.hpp"

namespace acdream::rules {

/// Doors and chests.
inline constexpr std::uint32_t lockable_types =
    protocol::item_type::misc | protocol::item_type::container;

inline constexpr std::uint32_t max_page_size = 1000; ///< In characters.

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
    return item.heals > 0 ? usable::from_pack : usable::never;
}

} // namespace acdream::rules
