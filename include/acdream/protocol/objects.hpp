// Messages that create, change and remove objects, and those for using one.
#pragma once

#include "acdream/protocol/movement.hpp"

#include <map>
#include <string>

namespace acdream::protocol {

/// Bits of an object's physics state.
namespace physics_state {
inline constexpr std::uint32_t is_static = 0x1;
inline constexpr std::uint32_t ethereal = 0x4; ///< Bodies pass through it.
inline constexpr std::uint32_t report_collisions = 0x8;
inline constexpr std::uint32_t ignore_collisions = 0x10;
inline constexpr std::uint32_t no_draw = 0x20;
inline constexpr std::uint32_t missile = 0x40;
inline constexpr std::uint32_t points_along_path = 0x100;
inline constexpr std::uint32_t gravity = 0x400;
inline constexpr std::uint32_t lighting_on = 0x800;
inline constexpr std::uint32_t hidden = 0x4000; ///< A player who is entering or teleporting.
inline constexpr std::uint32_t has_physics_bsp = 0x10000;
inline constexpr std::uint32_t cloaked = 0x100000;
inline constexpr std::uint32_t collides_as_environment = 0x200000;
inline constexpr std::uint32_t edge_slide = 0x400000;
inline constexpr std::uint32_t frozen = 0x1000000;
} // namespace physics_state

/// Bits of GameData::flags.
namespace description_flag {
inline constexpr std::uint32_t openable = 0x1;
inline constexpr std::uint32_t inscribable = 0x2;
inline constexpr std::uint32_t stuck = 0x4; ///< It cannot be picked up.
inline constexpr std::uint32_t player = 0x8;
inline constexpr std::uint32_t attackable = 0x10;
inline constexpr std::uint32_t player_killer = 0x20;
inline constexpr std::uint32_t ui_hidden = 0x80;
inline constexpr std::uint32_t book = 0x100;
inline constexpr std::uint32_t vendor = 0x200;
inline constexpr std::uint32_t door = 0x1000;
inline constexpr std::uint32_t corpse = 0x2000;
inline constexpr std::uint32_t lifestone = 0x4000;
inline constexpr std::uint32_t healer = 0x10000; ///< A healing kit.
inline constexpr std::uint32_t portal = 0x40000;
inline constexpr std::uint32_t admin = 0x100000;
inline constexpr std::uint32_t passes_barriers = 0x400000; ///< Those of houses.
inline constexpr std::uint32_t takes_pack_place = 0x800000;
inline constexpr std::uint32_t retained = 0x1000000; ///< Its owner has guarded it against sale.
inline constexpr std::uint32_t pk_lite = 0x2000000;
inline constexpr std::uint32_t second_header = 0x4000000; ///< See the end of GameData.
inline constexpr std::uint32_t goes_in_left_hand = 0x40000000;
} // namespace description_flag

/// Bits of GameData::item_type.
namespace item_type {
inline constexpr std::uint32_t melee_weapon = 0x1;
inline constexpr std::uint32_t armour = 0x2;
inline constexpr std::uint32_t clothing = 0x4;
inline constexpr std::uint32_t jewellery = 0x8;
inline constexpr std::uint32_t creature = 0x10;
inline constexpr std::uint32_t food = 0x20;
inline constexpr std::uint32_t money = 0x40;
inline constexpr std::uint32_t misc = 0x80;
inline constexpr std::uint32_t missile_weapon = 0x100;
inline constexpr std::uint32_t container = 0x200;
inline constexpr std::uint32_t gem = 0x800;
inline constexpr std::uint32_t spell_component = 0x1000;
inline constexpr std::uint32_t writable = 0x2000;
inline constexpr std::uint32_t key = 0x4000;
inline constexpr std::uint32_t caster = 0x8000;
inline constexpr std::uint32_t portal = 0x10000;
inline constexpr std::uint32_t trade_note = 0x40000;
inline constexpr std::uint32_t mana_stone = 0x80000;
inline constexpr std::uint32_t service = 0x100000;
inline constexpr std::uint32_t lifestone = 0x10000000;
inline constexpr std::uint32_t salvage_tool = 0x20000000;
inline constexpr std::uint32_t salvage = 0x40000000;
} // namespace item_type

/// Bits of GameData::usable.
namespace usable {
inline constexpr std::uint32_t never = 0x1;
inline constexpr std::uint32_t from_pack = 0x8;
inline constexpr std::uint32_t from_nearby = 0x20;
inline constexpr std::uint32_t on_a_target = 0xFFFF0000; ///< The same bits, for where that may be.
} // namespace usable

/// The bit of GameData::icon_effects that a magic item has, and a mana stone while it holds mana.
inline constexpr std::uint32_t magical_icon_effect = 0x1;

/// How near a player must be to use an object that names no radius.
inline constexpr float default_use_radius_m = 0.6F;

/// Replaces a range of the base palette. Both figures count eights of colours.
struct PaletteSwap {
    DataId palette;
    std::uint8_t offset = 0;
    std::uint8_t length = 0; ///< 0 stands for 256.
};

struct TextureSwap {
    std::uint8_t part = 0;
    DataId old_texture;
    DataId new_texture;
};

struct PartSwap {
    std::uint8_t part = 0;
    DataId model;
};

/// How an object's look differs from its setup's.
struct Appearance {
    DataId base_palette; ///< Sent only along with palette swaps.
    std::vector<PaletteSwap> palettes;
    std::vector<TextureSwap> textures;
    std::vector<PartSwap> parts;
};

/// A link between a holder and a held object: the other one, and the holder's holding place.
struct Attachment {
    ObjectId id;
    std::uint32_t location = 0;
};

/// An object's body. One without a position is in a container or is held.
struct PhysicsData {
    std::uint32_t state = 0; ///< Bits of physics_state.
    std::optional<Motion> motion;
    bool motion_is_autonomous = false;
    std::optional<std::uint32_t> placement; ///< The setup's pose, for an object with no motion.
    std::optional<Position> position;
    std::optional<DataId> motion_table;
    std::optional<DataId> sound_table;
    std::optional<DataId> effect_table;
    std::optional<DataId> setup;
    std::optional<Attachment> parent;
    std::optional<std::vector<Attachment>> children;
    std::optional<float> scale;
    std::optional<float> friction;
    std::optional<float> elasticity;
    std::optional<float> translucency;
    std::optional<glm::vec3> velocity;
    std::optional<glm::vec3> acceleration;
    std::optional<glm::vec3> spin;
    std::optional<std::uint32_t> default_script;
    std::optional<float> default_script_intensity;
    ObjectCounters counters;
};

/// Who may enter a house.
struct HouseAccess {
    std::uint32_t version = 0x10000002;
    bool open = false;
    ObjectId monarch;
    std::map<std::uint32_t, std::uint32_t> guests; ///< By player id: 1 if it may use the storage.
};

/// What the game's rules and the interface know of an object without examining it.
struct GameData {
    std::string name;
    std::uint32_t class_id = 0;
    DataId icon;
    std::uint32_t item_type = 0; ///< Bits of item_type.
    std::uint32_t flags = 0;     ///< Bits of description_flag.
    std::optional<std::string> plural_name;
    std::optional<std::uint8_t> item_slots;
    std::optional<std::uint8_t> container_slots;
    std::optional<std::uint16_t> ammo_type;
    std::optional<std::uint32_t> value;
    std::optional<std::uint32_t> usable;
    std::optional<float> use_radius_m;
    std::optional<std::uint32_t> target_type;
    std::optional<std::uint32_t> icon_effects;
    std::optional<std::uint8_t> combat_use;
    std::optional<std::uint16_t> uses_left;
    std::optional<std::uint16_t> max_uses;
    std::optional<std::uint16_t> stack_size;
    std::optional<std::uint16_t> max_stack_size;
    std::optional<ObjectId> container;
    std::optional<ObjectId> wielder;
    std::optional<std::uint32_t> valid_slots;
    std::optional<std::uint32_t> wielded_slots;
    std::optional<std::uint32_t> coverage;
    std::optional<std::uint8_t> radar_colour;
    std::optional<std::uint8_t> radar_behaviour;
    std::optional<std::uint16_t> script;
    std::optional<float> workmanship;
    std::optional<std::uint16_t> burden;
    std::optional<std::uint16_t> spell;
    std::optional<ObjectId> house_owner;
    std::optional<HouseAccess> house_access;
    std::optional<std::uint32_t> hook_item_types;
    std::optional<ObjectId> monarch;
    std::optional<std::uint16_t> hook_type;
    std::optional<DataId> icon_overlay;
    std::optional<std::uint32_t> material;
    // These four need description_flag::second_header.
    std::optional<DataId> icon_underlay;
    std::optional<std::uint32_t> cooldown_id;
    std::optional<double> cooldown_s;
    std::optional<ObjectId> pet_owner;
};

struct ObjectDescription {
    ObjectId id;
    Appearance appearance;
    PhysicsData physics;
    GameData game;
};

/// Server: an object has come into view, or into the player's possession.
/// ACE: GameMessageCreateObject.
struct CreateObject {
    ObjectDescription object;
};

/// Server: replaces all that is known of an object.
/// ACE: GameMessageUpdateObject.
struct RebuildObject {
    ObjectDescription object;
};

/// Server: an object's look has changed, as when it dresses.
/// ACE: GameMessageObjDescEvent.
struct AppearanceUpdate {
    ObjectId id;
    Appearance appearance;
    Counter instance = 0;
    Counter appearance_counter = 0;
};

/// Client: answered by AppearanceUpdate.
/// ACE: ForceObjectDescSend.
struct AskAppearance {
    ObjectId id;
};

/// Server: an object's physics state has changed.
/// ACE: GameMessageSetState.
struct StateUpdate {
    ObjectId id;
    std::uint32_t state = 0; ///< Bits of physics_state.
    Counter instance = 0;
    Counter state_counter = 0;
};

/// Server: an object is gone. One that merely goes out of sight gets no such message.
/// ACE: GameMessageDeleteObject.
struct DeleteObject {
    ObjectId id;
    Counter instance = 0;
};

/// Server: an object has left the 3D world for a container.
/// ACE: GameMessagePickupEvent.
struct PickedUp {
    ObjectId id;
    Counter instance = 0;
    Counter position_counter = 0;
};

/// Server: an object is now held by another, and has no position of its own.
/// ACE: GameMessageParentEvent.
struct Attached {
    ObjectId parent;
    ObjectId child;
    std::uint32_t location = 0;
    std::uint32_t placement = 0;
    Counter parent_instance = 0;
    Counter child_position_counter = 0;
};

/// Server: plays an entry of the object's sound table.
/// ACE: GameMessageSound.
struct PlaySound {
    ObjectId id;
    std::uint32_t sound = 0;
    float volume = 1;
};

/// Keys of an object's effect table.
namespace effect {
inline constexpr std::uint32_t launch = 0x04;
inline constexpr std::uint32_t explode = 0x05;
inline constexpr std::uint32_t fizzle = 0x51;
inline constexpr std::uint32_t unhide = 0x75;
} // namespace effect

/// Server: plays a physics script on the object.
/// ACE: PlayScriptId.
struct PlayScript {
    ObjectId id;
    DataId script;
};

/// Server: plays an entry of the object's effect table.
/// ACE: GameMessageScript.
struct PlayEffect {
    ObjectId id;
    std::uint32_t effect = 0;
    float intensity = 1;
};

/// Client: answered by a TurnTo or a MoveTo for the player, and at last by UseDone.
/// ACE: GameActionUseItem.
struct Use {
    ObjectId id;
};

/// Client: uses a possession on something. Answered as a Use is.
/// ACE: GameActionUseWithTarget.
struct UseWithTarget {
    ObjectId item;
    ObjectId target;
};

/// Server: a Use has ended. ACE sends no error for one that timed out.
/// ACE: GameEventUseDone.
struct UseDone {
    std::uint32_t error = 0; ///< A notice_code, or 0.
};

} // namespace acdream::protocol
