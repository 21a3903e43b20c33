// The layouts and opcodes of the messages for logging in, the list of characters and logging off.
#include "acdream/protocol/login.hpp"

#include "protocol/message_table.hpp"

#include <algorithm>

namespace acdream::protocol {

void fields(auto& io, RecordOf<DatQuery> auto& query) {
    io("region", query.region);
    io("name_language", query.name_language);
    io("product", query.product);
    io("languages", query.languages);
}

namespace {

struct DatFile {
    std::uint32_t type;
    std::uint32_t id;
    std::uint32_t DatIterations::* iteration;
};

/// In the order in which retail lists them.
constexpr std::array dat_files{DatFile{0, 1, &DatIterations::portal},
                               DatFile{1, 3, &DatIterations::language},
                               DatFile{1, 2, &DatIterations::cell}};

/// Reads how many iterations a file has, and passes over the list of which they are. There, a
/// negative number gives the length of a run that starts at the next number.
std::uint32_t read_iteration_set(Decoder& io) {
    std::uint32_t total = 0;
    io("iteration count", total);
    for (std::int64_t listed = 0; listed < total;) {
        std::int32_t entry = 0;
        io("iteration", entry);
        listed += entry < 0 ? -std::int64_t{entry} - 1 : 1;
    }
    return total;
}

} // namespace

void fields(Decoder& io, DatIterations& iterations) {
    const std::size_t file_count = io.count(count32, 0);
    for (std::size_t i = 0; i < file_count; ++i) {
        std::uint32_t type = 0;
        std::uint32_t id = 0;
        io("file type", type);
        io("file id", id);
        const std::uint32_t iteration = read_iteration_set(io);
        for (const DatFile& file : dat_files) {
            if (file.type == type && file.id == id) {
                iterations.*file.iteration = iteration;
            }
        }
    }
}

void fields(Encoder& io, const DatIterations& iterations) {
    const auto is_listed = [&](const DatFile& file) {
        return iterations.*file.iteration != 0;
    };
    io.count(count32, std::count_if(dat_files.begin(), dat_files.end(), is_listed));
    for (const DatFile& file : dat_files) {
        if (!is_listed(file)) {
            continue;
        }
        const std::uint32_t iteration = iterations.*file.iteration;
        io("file type", file.type);
        io("file id", file.id);
        io("iteration count", iteration);
        io("negated run length", 0U - iteration);
        io("first iteration", 1U);
    }
}

void fields(JsonWriter& io, const DatIterations& iterations) {
    io("portal", iterations.portal);
    io("cell", iterations.cell);
    io("language", iterations.language);
}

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

void skill_fields(Decoder& io, CreateCharacter& creation) {
    std::vector<Training> listed;
    io("skills", listed);
    creation.listed_skills =
        static_cast<std::uint32_t>(std::min(listed.size(), creation_skill_count));
    std::copy_n(listed.begin(), creation.listed_skills, creation.skills.begin());
    creation.later_skills.assign(listed.begin() + creation.listed_skills, listed.end());
}

void skill_fields(auto& io, const CreateCharacter& creation) {
    std::vector<Training> listed{creation.skills.begin(), creation.skills.end()};
    listed.resize(creation.listed_skills);
    listed.insert(listed.end(), creation.later_skills.begin(), creation.later_skills.end());
    io("skills", listed);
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
    skill_fields(io, creation);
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

void add_login_messages(MessageTable& table) {
    table.add(server_message(0xF7E5, "DDD_Interrogation", Queue::dats), "DatQuery", DatQuery{});
    table.add(server_message(0xF7EA, "DDD_EndDDD", Queue::dats), "DatCheckDone", DatCheckDone{});
    table.add(server_message(0xF658, "CharacterList", Queue::ui), "CharacterList", CharacterList{});
    table.add(server_message(0xF7E1, "ServerName", Queue::ui), "WorldInfo", WorldInfo{});
    table.add(server_message(0xF643, "CharacterCreateResponse/CharacterRestoreResponse", Queue::ui),
              "CharacterCreated", CharacterCreated{});
    table.add(server_message(0xF7DF, "CharacterEnterWorldServerReady", Queue::ui), "ReadyToEnter",
              ReadyToEnter{});
    table.add(server_message(0xF653, "CharacterLogOff", Queue::ui), "LoggedOff", LoggedOff{});
    table.add(server_message(0xF659, "CharacterError", Queue::ui), "LoginError", LoginError{});
    table.add(server_message(0xF7DC, "AccountBoot", Queue::ui), "Booted", Booted{});
    table.add(server_message(0xF7C1, "AccountBanned", Queue::ui), "Banned", Banned{});
    table.add(server_message(0xF655, "CharacterDelete", Queue::ui), "CharacterDeleted",
              CharacterDeleted{});
    table.add(client_message(0xF7E6, "DDD_InterrogationResponse", Queue::dats), "DatVersions",
              DatVersions{});
    table.add(client_message(0xF7EA, "DDD_EndDDD", Queue::dats), "DatCheckDone", DatCheckDone{});
    table.add(client_message(0xF656, "CharacterCreate", Queue::login), "CreateCharacter",
              CreateCharacter{});
    table.add(client_message(0xF7C8, "CharacterEnterWorldRequest", Queue::login), "RequestEntry",
              RequestEntry{});
    table.add(client_message(0xF657, "CharacterEnterWorld", Queue::login), "EnterWorld",
              EnterWorld{});
    table.add(client_message(0xF653, "CharacterLogOff", Queue::login), "LogOff", LogOff{});
    table.add(game_action(0x00A1, "LoginComplete"), "FinishedLoading", FinishedLoading{});
    table.add(client_message(0xF655, "CharacterDelete", Queue::login), "DeleteCharacter",
              DeleteCharacter{});
    table.add(client_message(0xF7D9, "CharacterRestore", Queue::login), "RestoreCharacter",
              RestoreCharacter{});
}

} // namespace acdream::protocol
