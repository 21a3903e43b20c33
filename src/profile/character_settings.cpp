#include "profile/character_settings.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <utility>

namespace acdream::profile {
namespace {

constexpr std::int64_t character_format_version = 1;
constexpr int cell_bits = 16;

/// Where a room stands in its landblock's list.
std::size_t room_index(CellId room) {
    return cell_number(room) - first_indoor_cell;
}

/// A value that is missing keeps its default, and one that is wrong is a problem.
class CharacterReader {
public:
    explicit CharacterReader(const toml::table& file) : file_{file} {
        read_switch("layout.locked", settings.layout.is_locked);
        read_switch("chat.timestamps", settings.chat.has_timestamps);
        read_switch("chat.log", settings.chat.is_logged);
        read_switch("inventory.body", settings.shows_body);
        read_number("inventory.order", settings.item_order);
        read_each("layout.hidden", &CharacterReader::read_hidden);
        read_each("layout.places", &CharacterReader::read_place);
        read_each("chat.filters", &CharacterReader::read_filter);
        read_each("inventory.locked", &CharacterReader::read_lock);
        read_each("seen-rooms", &CharacterReader::read_rooms);
    }

    CharacterSettings settings;
    std::vector<std::string> problems;

private:
    using EntryReader = bool (CharacterReader::*)(const std::string& key, const toml::node& node);

    void complain_unless(bool is_sound, std::string_view path, const toml::node& node) {
        if (!is_sound) {
            problems.push_back(
                fmt::format("line {}: {} has a wrong value", node.source().begin.line, path));
        }
    }

    void read_switch(std::string_view path, bool& value) {
        if (const toml::node* node = file_.at_path(path).node()) {
            complain_unless(node->is_boolean(), path, *node);
            value = node->value_or(value);
        }
    }

    void read_number(std::string_view path, std::uint32_t& value) {
        if (const toml::node* node = file_.at_path(path).node()) {
            complain_unless(node->value<std::uint32_t>().has_value(), path, *node);
            value = node->value_or(value);
        }
    }

    /// Of a table or an array.
    void read_each(std::string_view path, EntryReader read) {
        const toml::node* whole = file_.at_path(path).node();
        if (whole != nullptr && whole->is_table()) {
            for (const auto& [key, node] : *whole->as_table()) {
                complain_unless((this->*read)(std::string{key.str()}, node), path, node);
            }
        } else if (whole != nullptr && whole->is_array()) {
            for (const toml::node& node : *whole->as_array()) {
                complain_unless((this->*read)("", node), path, node);
            }
        } else if (whole != nullptr) {
            complain_unless(false, path, *whole);
        }
    }

    bool read_hidden(const std::string& /*key*/, const toml::node& node) {
        if (node.is_string()) {
            settings.layout.hidden.insert(node.value_or(std::string{}));
        }
        return node.is_string();
    }

    bool read_place(const std::string& panel, const toml::node& node) {
        constexpr float max_em = 10'000;
        std::array<float, 6> numbers{};
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            numbers.at(index) = toml::node_view{node}[index].value_or(NAN);
            if (!(std::abs(numbers.at(index)) <= max_em)) {
                return false;
            }
        }
        const auto& [anchor_x, anchor_y, shift_x, shift_y, width, height] = numbers;
        settings.layout.places[panel] = {{anchor_x, anchor_y}, {shift_x, shift_y}, {width, height}};
        return true;
    }

    bool read_filter(const std::string& tab, const toml::node& node) {
        const std::optional<std::uint32_t> kinds = node.value<std::uint32_t>();
        if (kinds) {
            settings.chat.filters[tab] = *kinds;
        }
        return kinds.has_value();
    }

    bool read_lock(const std::string& /*key*/, const toml::node& node) {
        const std::optional<std::uint32_t> id = node.value<std::uint32_t>();
        if (id) {
            settings.locked_items.insert({*id});
        }
        return id.has_value();
    }

    bool read_rooms(const std::string& landblock, const toml::node& node) {
        const std::optional<std::uint32_t> block = parse_hex(landblock);
        if (block && node.is_string()) {
            settings.seen_rooms[*block] = node.value_or(std::string{});
        }
        return block && node.is_string();
    }

    const toml::table& file_;
};

std::string text_of(const CharacterSettings& settings) {
    toml::table places;
    for (const auto& [panel, place] : settings.layout.places) {
        toml::array numbers;
        for (const glm::vec2 pair : {place.anchor, place.shift, place.size}) {
            numbers.push_back(pair.x);
            numbers.push_back(pair.y);
        }
        places.insert(panel, numbers);
    }
    toml::array hidden;
    hidden.insert(hidden.end(), settings.layout.hidden.begin(), settings.layout.hidden.end());
    toml::table filters;
    filters.insert(settings.chat.filters.begin(), settings.chat.filters.end());
    toml::array locked;
    for (const ObjectId item : settings.locked_items) {
        locked.push_back(item.value);
    }
    toml::table rooms;
    for (const auto& [block, seen] : settings.seen_rooms) {
        rooms.insert(fmt::format("0x{:04X}", block), seen);
    }
    std::ostringstream text;
    text << toml::table{{"version", character_format_version},
                        {"layout", toml::table{{"locked", settings.layout.is_locked},
                                               {"hidden", hidden},
                                               {"places", places}}},
                        {"chat", toml::table{{"timestamps", settings.chat.has_timestamps},
                                             {"log", settings.chat.is_logged},
                                             {"filters", filters}}},
                        {"inventory", toml::table{{"body", settings.shows_body},
                                                  {"order", std::int64_t{settings.item_order}},
                                                  {"locked", locked}}},
                        {"seen-rooms", rooms}};
    return text.str() + '\n';
}

} // namespace

bool CharacterSettings::has_seen(CellId room) const {
    const auto block = seen_rooms.find(room.value >> cell_bits);
    return block != seen_rooms.end() && room_index(room) < block->second.size() &&
           block->second[room_index(room)] == '1';
}

void CharacterSettings::note_seen(CellId room) {
    std::string& seen = seen_rooms[room.value >> cell_bits];
    seen.resize(std::max(seen.size(), room_index(room) + 1), '0');
    seen[room_index(room)] = '1';
}

std::filesystem::path character_path(std::string_view world, std::string_view name) {
    constexpr std::size_t max_bytes = 64; // Each can become three.
    return std::filesystem::path{"on-" + as_file_name(shortened(world, max_bytes))} /
           ("as-" + as_file_name(shortened(name, max_bytes)));
}

std::filesystem::path character_file(const std::filesystem::path& config_folder,
                                     const std::filesystem::path& character) {
    return (config_folder / "characters" / character).concat(".toml");
}

CharacterStore::CharacterStore(std::optional<std::filesystem::path> file) : file_{std::move(file)} {
    try {
        if (file_ && std::filesystem::exists(*file_)) {
            load();
        }
    } catch (const std::runtime_error& error) {
        notices_.push_back(
            fmt::format("{}. This character's layout and locks will not be saved.", error.what()));
        file_.reset();
    }
}

void CharacterStore::load() {
    const std::filesystem::path path = file_.value();
    std::vector<std::string> problems;
    try {
        const toml::table file = toml::parse(read_text_file(path));
        CharacterReader reader{file};
        settings = saved_ = std::move(reader.settings);
        problems = std::move(reader.problems);
        if (file["version"].value_or(character_format_version) > character_format_version) {
            throw std::runtime_error{fmt::format("{} is from a later acdream", path.string())};
        }
    } catch (const toml::parse_error& error) {
        problems = {fmt::format("line {}: {:.200}. No item is locked now",
                                error.source().begin.line, error.description())};
    }
    if (!problems.empty()) {
        const std::filesystem::path aside = replace_and_set_aside(path, text_of(settings));
        notices_.push_back(printable(fmt::format("{} {}. That file is kept as {}", path.string(),
                                                 problems.front(), aside.string())));
    }
}

void CharacterStore::save() {
    if (!file_ || settings == saved_) {
        return;
    }
    saved_ = settings;
    try {
        write_atomically(*file_, text_of(settings));
    } catch (const std::runtime_error& error) {
        notices_.push_back(
            fmt::format("This character's layout and locks were not saved: {}", error.what()));
    }
}

std::vector<std::string> CharacterStore::take_notices() {
    return std::exchange(notices_, {});
}

} // namespace acdream::profile
