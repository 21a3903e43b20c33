// What a world holds besides its DAT files: kinds of item, foes and errands. The demo describes
// these once, for the embedded server to play and for the rows of ACEmulator's database.
#pragma once

#include "acdream/core/ids.hpp"

#include <vector>

namespace acdream::rules {

/// A kind of item, which ACE calls a weenie.
struct ItemClass {
    std::uint32_t id = 0;
    std::string name;
    std::string description;
    std::uint32_t item_type = 0; ///< A protocol::item_type.
    DataId setup;
    DataId icon;
    std::uint16_t burden = 0; ///< Of one, as is the value.
    std::uint32_t value = 0;
    std::uint16_t most_in_stack = 1;

    std::uint32_t slots = 0;    ///< Where it is worn, as bits of protocol::slot.
    std::uint32_t coverage = 0; ///< Two garments that share a bit cannot both be worn.
    DataId clothing_table;
    std::uint32_t armour = 0;
    std::uint32_t damage = 0; ///< A weapon's most.
    std::uint32_t heals = 0;  ///< Health from eating it.
    std::uint8_t places = 0;  ///< In a pack.

    std::string plural_name;
    std::uint32_t material = 0;
    bool is_magical = false;        ///< Its icon has a blue outline.
    std::string key_code;           ///< Of a key: that of the locks that it opens.
    std::vector<std::string> pages; ///< Of a book.
};

/// A blow does from half of its most to all of it.
inline constexpr float damage_variance = 0.5F;

/// What Examine gives as a weapon's speed.
inline constexpr std::int32_t weapon_slowness = 30;

struct ItemStack {
    std::uint32_t class_id = 0;
    std::uint16_t count = 1;
};

/// A creature that can be fought. It never starts a fight.
struct Fighter {
    std::uint32_t level = 1;
    std::uint32_t health = 1;
    std::uint32_t damage = 1;
    std::uint32_t experience = 0;
};

/// The class of the coins in which all vendors pay, and most are paid.
inline constexpr std::uint32_t pyreal_class = 273;

/// What a villager sells and buys.
struct Shop {
    std::vector<std::uint32_t> wares; ///< Classes of item, of which it never runs out.
    std::uint32_t currency = pyreal_class;
    std::uint32_t bought_types = 0; ///< Bits of protocol::item_type.
    float buying_rate = 1;          ///< Of a thing's value, what it pays.
    float selling_rate = 1;         ///< What it asks.
};

/// A villager asks for something to be fetched. Whoever holds the token has agreed to.
struct Errand {
    std::string question;
    std::string directions; ///< After a yes, and to one who holds the token.
    std::string regret;     ///< After a no.
    std::string thanks;
    std::uint32_t token = 0; ///< Classes of item, as are the next two.
    std::uint32_t wanted = 0;
    std::uint32_t reward = 0;
    std::uint32_t experience = 0;
};

} // namespace acdream::rules
