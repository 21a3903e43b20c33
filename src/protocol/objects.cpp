// The layouts and opcodes of the messages for creating, changing and removing objects.
#include "acdream/protocol/objects.hpp"

#include "protocol/message_table.hpp"
#include "protocol/motion_fields.hpp"
#include "protocol/objects_fields.hpp"

#include "acdream/protocol/player.hpp"

namespace acdream::protocol {

inline constexpr std::uint32_t model_prefix = 0x01000000;
inline constexpr std::uint32_t palette_prefix = 0x04000000;
inline constexpr std::uint32_t texture_prefix = 0x05000000;
inline constexpr std::uint32_t icon_prefix = 0x06000000;

void fields(auto& io, RecordOf<PaletteSwap> auto& swap) {
    io.packed("palette", swap.palette.value, palette_prefix);
    io("offset", swap.offset);
    io("length", swap.length);
}

void fields(auto& io, RecordOf<TextureSwap> auto& swap) {
    io("part", swap.part);
    io.packed("old_texture", swap.old_texture.value, texture_prefix);
    io.packed("new_texture", swap.new_texture.value, texture_prefix);
}

void fields(auto& io, RecordOf<PartSwap> auto& swap) {
    io("part", swap.part);
    io.packed("model", swap.model.value, model_prefix);
}

void fields(auto& io, RecordOf<Appearance> auto& appearance) {
    constexpr std::uint8_t version = 0x11;
    io.constant(version);
    const std::size_t palette_count = io.count(count8, appearance.palettes.size());
    const std::size_t texture_count = io.count(count8, appearance.textures.size());
    const std::size_t part_count = io.count(count8, appearance.parts.size());
    if (palette_count != 0) {
        io.packed("base_palette", appearance.base_palette.value, palette_prefix);
    }
    io.items("palettes", appearance.palettes, palette_count);
    io.items("textures", appearance.textures, texture_count);
    io.items("parts", appearance.parts, part_count);
    io.align();
}

void fields(auto& io, RecordOf<Attachment> auto& attachment) {
    io("id", attachment.id);
    io("location", attachment.location);
}

void fields(auto& io, RecordOf<ObjectCounters> auto& counters) {
    io("position", counters.position);
    io("movement", counters.movement);
    io("state", counters.state);
    io("vector", counters.vector);
    io("teleport", counters.teleport);
    io("control", counters.control);
    io("force", counters.force);
    io("appearance", counters.appearance);
    io("instance", counters.instance);
}

/// A motion with its length in front. A length of 0 stands for no motion.
template <class Io>
void measured_motion(Io& io, RecordOf<PhysicsData> auto& physics) {
    const FlagWord length = io.flags(count32);
    if (Io::reading && length.bits == 0) {
        return;
    }
    const std::size_t start = io.offset();
    io("motion", content(physics.motion));
    io.measure(length, io.offset() - start);
    io("motion_is_autonomous", physics.motion_is_autonomous);
}

void fields(auto& io, RecordOf<PhysicsData> auto& physics) {
    Flagged flagged{io, count32};
    io("state", physics.state);
    if (flagged.has(0x10000, physics.motion.has_value())) {
        measured_motion(io, physics);
    } else {
        flagged.optional(0x20000, "placement", physics.placement);
    }
    flagged.optional(0x08000, "position", physics.position);
    flagged.optional(0x00002, "motion_table", physics.motion_table);
    flagged.optional(0x00800, "sound_table", physics.sound_table);
    flagged.optional(0x01000, "effect_table", physics.effect_table);
    flagged.optional(0x00001, "setup", physics.setup);
    flagged.optional(0x00020, "parent", physics.parent);
    flagged.optional(0x00040, "children", physics.children);
    flagged.optional(0x00080, "scale", physics.scale);
    flagged.optional(0x00100, "friction", physics.friction);
    flagged.optional(0x00200, "elasticity", physics.elasticity);
    flagged.optional(0x40000, "translucency", physics.translucency);
    flagged.optional(0x00004, "velocity", physics.velocity);
    flagged.optional(0x00008, "acceleration", physics.acceleration);
    flagged.optional(0x00010, "spin", physics.spin);
    flagged.optional(0x02000, "default_script", physics.default_script);
    flagged.optional(0x04000, "default_script_intensity", physics.default_script_intensity);
    io("counters", physics.counters);
    io.align();
}

/// The optional fields that only the first header governs, up to where the second joins in.
template <class Io>
void item_fields(Flagged<Io>& header, RecordOf<GameData> auto& game) {
    header.optional(0x00000001, "plural_name", game.plural_name);
    header.optional(0x00000002, "item_slots", game.item_slots);
    header.optional(0x00000004, "container_slots", game.container_slots);
    header.optional(0x00000100, "ammo_type", game.ammo_type);
    header.optional(0x00000008, "value", game.value);
    header.optional(0x00000010, "usable", game.usable);
    header.optional(0x00000020, "use_radius_m", game.use_radius_m);
    header.optional(0x00080000, "target_type", game.target_type);
    header.optional(0x00000080, "icon_effects", game.icon_effects);
    header.optional(0x00000200, "combat_use", game.combat_use);
    header.optional(0x00000400, "uses_left", game.uses_left);
    header.optional(0x00000800, "max_uses", game.max_uses);
    header.optional(0x00001000, "stack_size", game.stack_size);
    header.optional(0x00002000, "max_stack_size", game.max_stack_size);
    header.optional(0x00004000, "container", game.container);
    header.optional(0x00008000, "wielder", game.wielder);
    header.optional(0x00010000, "valid_slots", game.valid_slots);
    header.optional(0x00020000, "wielded_slots", game.wielded_slots);
    header.optional(0x00040000, "coverage", game.coverage);
    header.optional(0x00100000, "radar_colour", game.radar_colour);
    header.optional(0x00800000, "radar_behaviour", game.radar_behaviour);
    header.optional(0x08000000, "script", game.script);
    header.optional(0x01000000, "workmanship", game.workmanship);
    header.optional(0x00200000, "burden", game.burden);
    header.optional(0x00400000, "spell", game.spell);
    header.optional(0x02000000, "house_owner", game.house_owner);
    header.optional(0x04000000, "house_access", game.house_access);
    header.optional(0x20000000, "hook_item_types", game.hook_item_types);
    header.optional(0x00000040, "monarch", game.monarch);
    header.optional(0x10000000, "hook_type", game.hook_type);
}

template <class Io>
void fields(Io& io, RecordOf<GameData> auto& game) {
    Flagged header{io, count32};
    io("name", game.name);
    io.packed("class_id", game.class_id);
    io.packed("icon", game.icon.value, icon_prefix);
    io("item_type", game.item_type);
    io("flags", game.flags);
    io.align();

    std::optional<Flagged<Io>> second_header;
    if ((game.flags & description_flag::second_header) != 0) {
        second_header.emplace(io, count32);
    } else if (game.icon_underlay || game.cooldown_id || game.cooldown_s || game.pet_owner) {
        io.fail("a field needs the second header, which the flags leave out");
    }

    item_fields(header, game);
    if (header.has(0x40000000, game.icon_overlay.has_value())) {
        io.packed("icon_overlay", content(game.icon_overlay).value, icon_prefix);
    }
    if (second_header && second_header->has(0x1, game.icon_underlay.has_value())) {
        io.packed("icon_underlay", content(game.icon_underlay).value, icon_prefix);
    }
    header.optional(0x80000000, "material", game.material);
    if (second_header) {
        second_header->optional(0x2, "cooldown_id", game.cooldown_id);
        second_header->optional(0x4, "cooldown_s", game.cooldown_s);
        second_header->optional(0x8, "pet_owner", game.pet_owner);
    }
    io.align();
}

void game_data_fields(Decoder& io, GameData& game) {
    fields(io, game);
}

void game_data_fields(Encoder& io, const GameData& game) {
    fields(io, game);
}

void game_data_fields(JsonWriter& io, const GameData& game) {
    fields(io, game);
}

void fields(auto& io, RecordOf<ObjectDescription> auto& object) {
    io("id", object.id);
    io("appearance", object.appearance);
    io("physics", object.physics);
    io("game", object.game);
}

void fields(auto& io, RecordOf<CreateObject> auto& create) {
    fields(io, create.object);
}

void fields(auto& io, RecordOf<RebuildObject> auto& rebuild) {
    fields(io, rebuild.object);
}

void fields(auto& io, RecordOf<AppearanceUpdate> auto& update) {
    io("id", update.id);
    io("appearance", update.appearance);
    io("instance", update.instance);
    io("appearance_counter", update.appearance_counter);
}

void fields(auto& io, RecordOf<StateUpdate> auto& update) {
    io("id", update.id);
    io("state", update.state);
    io("instance", update.instance);
    io("state_counter", update.state_counter);
}

void fields(auto& io, RecordOf<DeleteObject> auto& deletion) {
    io("id", deletion.id);
    io("instance", deletion.instance);
    io.align();
}

void fields(auto& io, RecordOf<PickedUp> auto& picked_up) {
    io("id", picked_up.id);
    io("instance", picked_up.instance);
    io("position_counter", picked_up.position_counter);
}

void fields(auto& io, RecordOf<Attached> auto& attached) {
    io("parent", attached.parent);
    io("child", attached.child);
    io("location", attached.location);
    io("placement", attached.placement);
    io("parent_instance", attached.parent_instance);
    io("child_position_counter", attached.child_position_counter);
}

void fields(auto& io, RecordOf<PlaySound> auto& play) {
    io("id", play.id);
    io("sound", play.sound);
    io("volume", play.volume);
}

void fields(auto& io, RecordOf<PlayScript> auto& play) {
    io("id", play.id);
    io("script", play.script);
}

void fields(auto& io, RecordOf<PlayEffect> auto& play) {
    io("id", play.id);
    io("effect", play.effect);
    io("intensity", play.intensity);
}

void fields(auto& io, RecordOf<YouAre> auto& you) {
    io("id", you.id);
}

void fields(auto& io, RecordOf<AskAppearance> auto& ask) {
    io("id", ask.id);
}

void add_objects_messages(MessageTable& table) {
    table.add(client_message(0xF6EA, "ForceObjectDescSend", Queue::actions), "AskAppearance",
              AskAppearance{});
    table.add(server_message(0xF746, "PlayerCreate", Queue::objects), "YouAre", YouAre{});
    table.add(server_message(0xF745, "ObjectCreate", Queue::objects), "CreateObject",
              CreateObject{});
    table.add(server_message(0xF7DB, "UpdateObject", Queue::objects), "RebuildObject",
              RebuildObject{});
    table.add(server_message(0xF625, "ObjDescEvent", Queue::objects), "AppearanceUpdate",
              AppearanceUpdate{});
    table.add(server_message(0xF74B, "SetState", Queue::objects), "StateUpdate", StateUpdate{});
    table.add(server_message(0xF747, "ObjectDelete", Queue::objects), "DeleteObject",
              DeleteObject{});
    table.add(server_message(0xF74A, "PickupEvent", Queue::objects), "PickedUp", PickedUp{});
    table.add(server_message(0xF749, "ParentEvent", Queue::objects), "Attached", Attached{});
    table.add(server_message(0xF750, "Sound", Queue::objects), "PlaySound", PlaySound{});
    table.add(server_message(0xF754, "PlayScriptId", Queue::objects), "PlayScript", PlayScript{});
    table.add(server_message(0xF755, "PlayEffect", Queue::objects), "PlayEffect", PlayEffect{});
}

} // namespace acdream::protocol
