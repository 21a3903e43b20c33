// docs/saved-files.md describes the format.
#include "saves.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/rules/creation.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>

namespace acdream::protocol {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CharacterLooks, eyes, nose, mouth, hair_colour, eye_colour,
                                   hair_style, headgear_style, headgear_colour, shirt_style,
                                   shirt_colour, trousers_style, trousers_colour, footwear_style,
                                   footwear_colour, skin_shade, hair_shade, headgear_shade,
                                   shirt_shade, trousers_shade, footwear_shade)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StartingAttributes, strength, endurance, coordination, quickness,
                                   focus, self)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CreateCharacter, account, name, heritage, gender, looks,
                                   template_index, attributes, skills, start_area)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Attribute, ranks, start, experience)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vital, raised, current)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Skill, ranks, training, experience, start)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Properties, ints, longs, strings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlayerDescription, object_type, properties, strength, endurance,
                                   quickness, coordination, focus, self, health, stamina, mana,
                                   skills)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Grimoire, spells, bars, wanted_components, filter)

} // namespace acdream::protocol

namespace acdream::server {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Possession, class_id, count, dye, shade, worn_slots,
                                   is_in_last_pack)

namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr int format_version = 1;

/// Far more than a character's packs hold, or than it can earn.
constexpr std::size_t max_possessions = 4096;
constexpr std::int64_t max_experience = std::int64_t{1} << 48;

Position position_from(const json& file, const char* key) {
    const std::optional<Position> position = parse_location(file.at(key).get<std::string>());
    if (!position || !is_plausible(*position)) {
        throw std::runtime_error{fmt::format("its {} is not a place", key)};
    }
    return *position;
}

/// The first release wrote none of these.
void read_additions(const json& file, Character& character) {
    character.other_options = file.value("options", rules::OptionBits{0});
    const auto read_numbers = [&file](const char* key, std::size_t count) {
        std::vector<std::uint32_t> ids = file.value(key, std::vector<std::uint32_t>{});
        ids.resize(count);
        return ids;
    };
    const auto item_ids = read_numbers("item_ids", character.possessions.size());
    for (std::size_t index = 0; index < item_ids.size(); ++index) {
        character.possessions[index].id = {item_ids[index]};
    }
    const auto units = read_numbers("item_units", character.possessions.size());
    const auto tinkers = read_numbers("item_tinkers", character.possessions.size());
    for (std::size_t index = 0; index < units.size(); ++index) {
        character.possessions[index].units = static_cast<std::uint16_t>(units[index]);
        character.possessions[index].tinkers = static_cast<std::uint16_t>(tinkers[index]);
    }
    character.grimoire = file.value("magic", protocol::Grimoire{});
    character.contracts = file.value("contracts", character.contracts);
    if (file.contains("tied_lifestone")) {
        character.tied_lifestone = position_from(file, "tied_lifestone");
    }
    const auto shortcuts = read_numbers("shortcuts", character.shortcuts.size());
    for (std::size_t slot = 0; slot < shortcuts.size(); ++slot) {
        character.shortcuts.at(slot) = {shortcuts[slot]};
    }
}

std::vector<std::uint32_t> numbers_of(const auto& things, const auto& id_of) {
    std::vector<std::uint32_t> numbers;
    numbers.reserve(things.size());
    for (const auto& thing : things) {
        numbers.push_back(std::invoke(id_of, thing).value);
    }
    return numbers;
}

void write_additions(const Character& character, json& file) {
    file["magic"] = character.grimoire;
    file["contracts"] = character.contracts;
    for (const Possession& possession : character.possessions) {
        file["item_units"].push_back(possession.units);
        file["item_tinkers"].push_back(possession.tinkers);
    }
    if (character.tied_lifestone) {
        file["tied_lifestone"] = format_location(*character.tied_lifestone);
    }
}

Character read_character(const fs::path& path) {
    const json file = json::parse(read_text_file(path));
    if (file.at("version") != format_version) {
        throw std::runtime_error{"it is from a newer version of acdream"};
    }
    Character character{.creation = file.at("creation"),
                        .position = position_from(file, "position")};
    character.lifestone = position_from(file, "lifestone");
    file.at("figures").get_to(character.sheet.player);
    file.at("possessions").get_to(character.possessions);
    file.at("repeats_attacks").get_to(character.repeats_attacks);
    read_additions(file, character);
    file.at("deleted_at").get_to(character.deleted_at_unix_s);
    const std::int64_t total = character.sheet.total_experience();
    const std::int64_t unspent = character.sheet.unspent_experience();
    if (!is_allowed(character.creation) || character.possessions.size() > max_possessions ||
        unspent < 0 || unspent > total || total > max_experience) {
        throw std::runtime_error{"its figures are impossible"};
    }
    return character;
}

} // namespace

fs::path Saves::path_of(std::string_view name) const {
    return *folder_ / fmt::format("character-{}.json", as_file_name(name));
}

std::vector<Character> Saves::load() const {
    std::set<fs::path> paths;
    std::error_code is_absent;
    for (const fs::directory_entry& entry :
         fs::directory_iterator{folder_.value_or(""), is_absent}) {
        if (entry.path().extension() == ".json") {
            paths.insert(entry.path());
        }
    }
    std::vector<Character> characters;
    for (const fs::path& path : paths) {
        try {
            Character character = read_character(path);
            if (path != path_of(character.creation.name)) {
                throw std::runtime_error{"its character belongs in " +
                                         path_of(character.creation.name).filename().string()};
            }
            characters.push_back(std::move(character));
        } catch (const std::exception& error) {
            log::warn("cannot use {}, which is left as it is: {}", path.string(), error.what());
        }
    }
    return characters;
}

bool Saves::claim(Character& character) {
    if (!folder_) {
        return true;
    }
    const fs::path path = path_of(character.creation.name);
    const auto [lock, is_new] = locks_.try_emplace(path, fs::path{path}.replace_extension(".lock"));
    if (lock->second.is_anothers()) {
        locks_.erase(lock);
        return false;
    }
    if (is_new) {
        for (Character& saved : load()) {
            if (saved.creation.name == character.creation.name) {
                saved.id = character.id;
                character = std::move(saved);
            }
        }
    }
    return true;
}

bool Saves::holds(std::string_view name) const {
    std::error_code is_absent;
    return folder_ && fs::exists(path_of(name), is_absent);
}

std::optional<std::string> Saves::save(const Character& character) const {
    if (!folder_) {
        return std::nullopt;
    }
    json file{{"version", format_version},
              {"creation", character.creation},
              {"position", format_location(character.position)},
              {"lifestone", format_location(character.lifestone)},
              {"figures", character.sheet.player},
              {"possessions", character.possessions},
              {"repeats_attacks", character.repeats_attacks},
              {"options", character.other_options},
              {"item_ids", numbers_of(character.possessions, &Possession::id)},
              {"shortcuts", numbers_of(character.shortcuts, std::identity{})},
              {"deleted_at", character.deleted_at_unix_s}};
    write_additions(character, file);
    try {
        write_atomically(path_of(character.creation.name), file.dump() + "\n");
        return std::nullopt;
    } catch (const std::exception& error) {
        log::warn_once("cannot save {}: {}", character.creation.name, error.what());
        return error.what();
    }
}

void Saves::erase(const Character& character) const {
    std::error_code is_absent;
    if (folder_) {
        fs::remove(path_of(character.creation.name), is_absent);
    }
}

} // namespace acdream::server
