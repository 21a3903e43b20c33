// The layouts of the messages in login.hpp.
#pragma once

#include "wire.hpp"

#include "acdream/protocol/login.hpp"

namespace acdream::protocol {

/// The messages that are nothing but their opcode.
template <class Message>
    requires std::is_empty_v<Message>
void fields(auto& /*io*/, Message& /*message*/) {}

void fields(auto& io, RecordOf<DatQuery> auto& query) {
    io("region", query.region);
    io("name_language", query.name_language);
    io("product", query.product);
    io("languages", query.languages);
}

void fields(Decoder& io, DatIterations& iterations);
void fields(Encoder& io, const DatIterations& iterations);
void fields(JsonWriter& io, const DatIterations& iterations);

void fields(auto& io, RecordOf<DatVersions> auto& versions) {
    io("language", versions.language);
    io("iterations", versions.iterations);
    io.constant(0U); // A second list of files, always empty.
    io.constant(0U);
}

void fields(auto& io, RecordOf<CharacterEntry> auto& character) {
    io("id", character.id);
    io("name", character.name);
    io("deleted_for_s", character.deleted_for_s);
}

void fields(auto& io, RecordOf<CharacterList> auto& list) {
    io.constant(0U);
    io("characters", list.characters);
    io.constant(0U);
    io("slots", list.slots);
    io("account", list.account);
    io("has_global_chat", list.has_global_chat);
    io("has_expansion", list.has_expansion);
}

void fields(auto& io, RecordOf<WorldInfo> auto& world) {
    io("players", world.players);
    io("max_players", world.max_players);
    io("name", world.name);
}

void fields(auto& io, RecordOf<CharacterLooks> auto& looks) {
    io("eyes", looks.eyes);
    io("nose", looks.nose);
    io("mouth", looks.mouth);
    io("hair_colour", looks.hair_colour);
    io("eye_colour", looks.eye_colour);
    io("hair_style", looks.hair_style);
    io("headgear_style", looks.headgear_style);
    io("headgear_colour", looks.headgear_colour);
    io("shirt_style", looks.shirt_style);
    io("shirt_colour", looks.shirt_colour);
    io("trousers_style", looks.trousers_style);
    io("trousers_colour", looks.trousers_colour);
    io("footwear_style", looks.footwear_style);
    io("footwear_colour", looks.footwear_colour);
    io("skin_shade", looks.skin_shade);
    io("hair_shade", looks.hair_shade);
    io("headgear_shade", looks.headgear_shade);
    io("shirt_shade", looks.shirt_shade);
    io("trousers_shade", looks.trousers_shade);
    io("footwear_shade", looks.footwear_shade);
}

void fields(auto& io, RecordOf<StartingAttributes> auto& attributes) {
    io("strength", attributes.strength);
    io("endurance", attributes.endurance);
    io("coordination", attributes.coordination);
    io("quickness", attributes.quickness);
    io("focus", attributes.focus);
    io("self", attributes.self);
}

void fields(auto& io, RecordOf<CreateCharacter> auto& creation) {
    io("account", creation.account);
    io.constant(1U);
    io("heritage", creation.heritage);
    io("gender", creation.gender);
    io("looks", creation.looks);
    io("template_index", creation.template_index);
    io("attributes", creation.attributes);
    io("slot", creation.slot);
    io("class_id", creation.class_id);
    if (io.count(count32, creation.skills.size()) != creation.skills.size()) {
        io.fail("the number of skills is not 55");
    }
    io("skills", creation.skills);
    io("name", creation.name);
    io("start_area", creation.start_area);
    io.constant(0U); // Asks to be an admin.
    io.constant(0U); // Asks to be a sentinel.
    io.constant(0U); // A checksum that ACE does not read.
}

void fields(auto& io, RecordOf<CharacterCreated> auto& created) {
    io("result", created.result);
    if (created.result == CreationResult::ok) {
        io("character", created.character);
    }
}

void fields(auto& io, RecordOf<DeleteCharacter> auto& deletion) {
    io("account", deletion.account);
    io("slot", deletion.slot);
}

void fields(auto& io, RecordOf<RestoreCharacter> auto& restoration) {
    io("character", restoration.character);
}

void fields(auto& io, RecordOf<EnterWorld> auto& enter) {
    io("character", enter.character);
    io("account", enter.account);
}

void fields(auto& io, RecordOf<LogOff> auto& log_off) {
    io("character", log_off.character);
}

void fields(auto& io, RecordOf<LoginError> auto& error) {
    io("code", error.code);
}

void fields(auto& io, RecordOf<Booted> auto& booted) {
    io.trailing("reason", booted.reason);
}

void fields(auto& io, RecordOf<Banned> auto& banned) {
    io("remaining_s", banned.remaining_s);
    io.trailing("reason", banned.reason);
}

} // namespace acdream::protocol
