// Messages that move items between the ground, containers and the body, and that describe them.
// A client only asks. Nothing has moved until the server says so.
#pragma once

#include "acdream/protocol/player.hpp"

namespace acdream::protocol {

/// Places on the body, as bits. One item can take several.
namespace slot {
inline constexpr std::uint32_t head = 0x1;
inline constexpr std::uint32_t shirt = 0x2;
inline constexpr std::uint32_t hands = 0x20;
inline constexpr std::uint32_t trousers = 0x40;
inline constexpr std::uint32_t feet = 0x100;
inline constexpr std::uint32_t clothing_and_armour = 0x7FFF;
inline constexpr std::uint32_t neck = 0x8000;
inline constexpr std::uint32_t left_wrist = 0x10000;
inline constexpr std::uint32_t right_wrist = 0x20000;
inline constexpr std::uint32_t left_ring = 0x40000;
inline constexpr std::uint32_t right_ring = 0x80000;
inline constexpr std::uint32_t melee_weapon = 0x100000;
inline constexpr std::uint32_t shield = 0x200000;
inline constexpr std::uint32_t missile_weapon = 0x400000;
inline constexpr std::uint32_t ammunition = 0x800000;
inline constexpr std::uint32_t wand = 0x1000000;
inline constexpr std::uint32_t two_handed = 0x2000000;
inline constexpr std::uint32_t any_weapon = melee_weapon | missile_weapon | wand | two_handed;
} // namespace slot

/// Client: picks up, takes off, or moves an item. Answered by Contained or MoveRefused.
/// ACE: GameActionPutItemInContainer.
struct PutInContainer {
    ObjectId item;
    ObjectId container; ///< The player is its own main pack.
    std::uint32_t place = 0;
};

/// Client: answered by Wielded or MoveRefused. The slots must be free.
/// ACE: GameActionGetAndWieldItem.
struct Wield {
    ObjectId item;
    std::uint32_t slots = 0;
};

/// Client: answered by Dropped or MoveRefused.
/// ACE: GameActionDropItem.
struct Drop {
    ObjectId item;
};

/// Client: answered by Contained, with the recipient as the container, or by MoveRefused.
/// ACE: GameActionGiveObjectRequest.
struct Give {
    ObjectId recipient;
    ObjectId item;
    std::uint32_t amount = 1;
};

/// Client: answered by StackSize for each stack that is left.
/// ACE: GameActionStackableMerge.
struct MergeStacks {
    ObjectId from;
    ObjectId to;
    std::uint32_t amount = 1;
};

/// Client: answered by a new object, and StackSize for the old one.
/// ACE: GameActionStackableSplitToContainer.
struct SplitStack {
    ObjectId item;
    ObjectId container;
    std::uint32_t place = 0;
    std::uint32_t amount = 1;
};

/// Client: answered as SplitStack is. The part goes on the ground, or else in those slots.
/// ACE: GameActionStackableSplitTo3D, GameActionStackableSplitToWield.
struct SplitOff {
    ObjectId item;
    std::optional<std::uint32_t> slots;
    std::uint32_t amount = 1;
};

/// Client: it has stopped looking into a chest or a corpse.
/// ACE: GameActionNoLongerViewingContents.
struct CloseContainer {
    ObjectId container;
};

/// Packs are ordered apart from other items, and have their own number of places.
enum class ItemKind : std::uint32_t { plain, pack, takes_pack_place };

/// Server: an item is now in a container.
/// ACE: GameEventItemServerSaysContainId.
struct Contained {
    ObjectId item;
    ObjectId container;
    std::uint32_t place = 0;
    ItemKind kind = ItemKind::plain;
};

/// Server: the player now wears or holds an item.
/// ACE: GameEventWieldItem.
struct Wielded {
    ObjectId item;
    std::uint32_t slots = 0;
};

/// Server: an item has left the player for the ground. Its position follows.
/// ACE: GameEventItemServerSaysMoveItem.
struct Dropped {
    ObjectId item;
};

/// Server: the item stays where it was. The reason often comes as a line of its own.
/// ACE: GameEventInventoryServerSaveFailed.
struct MoveRefused {
    ObjectId item;
    std::uint32_t error = 0; ///< A notice_code, or 0.
};

/// Server: a possession has been used up, merged or taken.
/// ACE: GameMessageInventoryRemoveObject.
struct ItemGone {
    ObjectId item;
};

/// Server: a stack has grown or shrunk.
/// ACE: GameMessageSetStackSize.
struct StackSize {
    std::uint8_t counter = 0;
    ObjectId item;
    std::uint32_t size = 0;
    std::uint32_t value = 0;
};

struct ListedItem {
    ObjectId id;
    ItemKind kind = ItemKind::plain;
};

/// Server: what is in one of the player's packs, or in a chest or corpse that it has opened.
/// ACE: GameEventViewContents.
struct Contents {
    ObjectId container;
    std::vector<ListedItem> items;
};

/// Server: the player no longer looks into a chest or a corpse.
/// ACE: GameEventCloseGroundContainer.
struct ContainerClosed {
    ObjectId container;
};

/// Client: answered by Appraisal.
/// ACE: GameActionIdentifyObject.
struct Examine {
    ObjectId id;
};

struct CreatureProfile {
    std::uint32_t health = 0;
    std::uint32_t most_health = 0;

    /// The six attributes, then stamina, mana, and the most of each.
    std::optional<std::array<std::uint32_t, 10>> figures;
    std::optional<std::uint32_t> highlights;
};

struct WeaponProfile {
    std::uint32_t damage_type = 0;
    std::uint32_t slowness = 0;
    std::uint32_t skill = 0;
    std::uint32_t damage = 0; ///< The most. The least is `variance` of it less.
    double variance = 0;
    double damage_factor = 1;
    double length_m = 0;
    double launch_speed_m_s = 0;
    double attack_factor = 1;
    std::uint32_t is_speed_estimated = 0;
};

/// Server: what the player makes of an object.
/// ACE: GameEventIdentifyObjectResponse.
struct Appraisal {
    ObjectId id;
    bool succeeded = true;
    Properties properties;
    std::optional<std::vector<std::uint32_t>> spells;
    std::optional<std::array<float, 8>> protections;
    std::optional<CreatureProfile> creature;
    std::optional<WeaponProfile> weapon;
    std::optional<std::array<std::uint32_t, 3>> hook;
    std::optional<std::uint32_t> armour_highlights;
    std::optional<std::uint32_t> weapon_highlights;
    std::optional<std::uint32_t> resistance_highlights;
    std::optional<std::array<std::uint32_t, 9>> armour_by_body_part;
};

struct WornItem {
    ObjectId id;
    std::uint32_t slots = 0;
    std::uint32_t coverage = 0;
};

/// A place on a hot bar, counted from 0.
struct Shortcut {
    std::uint32_t slot = 0;
    ObjectId object;
    std::uint32_t spell = 0; ///< With its layer. ACE keeps none.
};

inline constexpr std::size_t spell_bar_count = 8;

/// What a server keeps of the character's magic.
struct Grimoire {
    std::vector<std::uint32_t> spells;
    std::array<std::vector<std::uint32_t>, spell_bar_count> bars;
    std::map<std::uint32_t, std::uint32_t> wanted_components; ///< How many to buy up to, by class.
    std::uint32_t filter = 0x3FFF; ///< The schools and levels that the book lists.
};

/// What we use of PlayerDescription::rest.
struct Belongings {
    std::vector<Enchantment> enchantments;
    std::uint32_t options = 0; ///< Bits of option_bit.

    /// Both are empty if they cannot be found behind a retail client's window layout, whose length
    /// the message does not give. The items still come, in no particular order.
    std::vector<ListedItem> carried;
    std::vector<WornItem> worn;

    std::uint32_t more_options = 0; ///< ACE: CharacterOptions2.
    std::vector<Shortcut> shortcuts;
    Grimoire grimoire;
};

/// Throws DecodeError.
Belongings belongings_of(const PlayerDescription& player);

/// The `rest` of a description that has no enchantments. It has spells if any are given.
Bytes encode_belongings(const Belongings& belongings);
Bytes encode_belongings(std::uint32_t options, const std::vector<ListedItem>& carried,
                        const std::vector<WornItem>& worn);

} // namespace acdream::protocol
