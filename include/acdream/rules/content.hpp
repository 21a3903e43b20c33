// What a world holds besides its DAT files: kinds of item, foes, spells and recipes. The demo
// describes these once, for the embedded server to play and for the rows of ACEmulator's database.
#pragma once

#include "acdream/core/position.hpp"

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

    std::uint32_t spell = 0;       ///< That a scroll teaches, or that a gem casts.
    std::uint16_t ammo_type = 0;   ///< What a bow and its arrows have in common.
    float speed_m_s = 0;           ///< Of what it shoots; or its own, if it is thrown or is a bolt.
    std::uint32_t workmanship = 0; ///< From 1 to 10. With a material, it can be salvaged.
    std::uint32_t target_type = 0; ///< The item types that it can be used on, in a recipe.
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

    std::uint32_t weapon = 0;     ///< The class of a wand or a bow, with which it fights from afar.
    std::uint32_t ammunition = 0; ///< The class of its arrows.
    std::vector<std::uint32_t> spells; ///< It casts one of these at random.
    std::uint32_t contract = 0;        ///< The one that its death fulfils.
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

/// A villager equips a beginner. Whoever holds the first of the gifts has had the lesson.
struct Lesson {
    std::string question;
    std::string instructions;
    std::vector<ItemStack> gifts;
    std::vector<std::uint32_t> spells;
    std::uint32_t contract = 0;
};

/// What a spell does, which only a server knows. The DAT files say what kind it is.
struct SpellRule {
    std::uint32_t id = 0;

    /// Of an enchantment, as protocol::Enchantment has them.
    struct Change {
        std::uint32_t effect = 0;
        std::uint32_t key = 0;
        float value = 0;
    } change;
    double change_s = 0;

    struct Bolts {
        std::uint32_t class_id = 0;
        std::uint32_t damage_type = 0;
        int count = 1;
        float spread_deg = 0; ///< With none, several fly side by side.
        bool arcs = false;
    } bolts;

    std::int32_t most = 0;        ///< Of its damage, or of what it restores. Harm is negative.
    std::uint32_t vital = 0;      ///< The id of the one that it restores or harms.
    std::uint32_t from_vital = 0; ///< The one that it takes a share of.
    std::optional<Position> destination;
};

/// Of `from_vital`.
inline constexpr float drained_share = 0.25F;

/// Using one thing on another. The source is used up, and so is the target unless it is tinkered.
struct Recipe {
    std::uint32_t source = 0; ///< Classes of item, as is the product's.
    std::uint32_t target = 0;
    ItemStack product; ///< With none it is tinkering, which adds 1 to a weapon's damage.
    std::string words;
};

/// The units of salvage in a full bag.
inline constexpr std::uint16_t full_bag = 100;

} // namespace acdream::rules
