// What the client keeps for each character: its layout, chat, locks and maps. A server keeps the
// rest. docs/saved-files.md describes the file.
#pragma once

#include "acdream/core/ids.hpp"

#include <glm/ext/vector_float2.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace acdream::profile {

/// As ui::Placement has them.
struct PanelPlace {
    glm::vec2 anchor{0};
    glm::vec2 shift{0};
    glm::vec2 size{0};

    bool operator==(const PanelPlace&) const = default;
};

/// These are all by the names of panels.
struct Layout {
    std::map<std::string, PanelPlace, std::less<>> places; ///< Of those that have been moved.
    std::set<std::string, std::less<>> hidden;             ///< Of those that usually show.
    bool is_locked = false;

    bool operator==(const Layout&) const = default;
};

struct ChatSettings {
    bool has_timestamps = false;
    bool is_logged = false;

    /// By tab, for those that have been changed. Each has a bit for each ui::ChatKind.
    std::map<std::string, std::uint32_t, std::less<>> filters;

    bool operator==(const ChatSettings&) const = default;
};

struct CharacterSettings {
    Layout layout;
    ChatSettings chat;
    bool shows_body = true;       ///< In the inventory.
    std::uint32_t item_order = 0; ///< Which of the inventory's ways to sort.
    std::set<ObjectId> locked_items;

    /// By the upper half of their ids: a '1' for each room of a dungeon that has been seen.
    std::map<std::uint32_t, std::string> seen_rooms;

    [[nodiscard]] bool has_seen(CellId room) const;
    void note_seen(CellId room);

    bool operator==(const CharacterSettings&) const = default;
};

/// A part of a path that tells one character from all others: "world/name".
std::filesystem::path character_path(std::string_view world, std::string_view name);

/// Where the settings are of the character with that path.
std::filesystem::path character_file(const std::filesystem::path& config_folder,
                                     const std::filesystem::path& character);

class CharacterStore {
public:
    /// With no file, nothing is saved. A file with a mistake is kept aside, and the rest of it
    /// holds.
    explicit CharacterStore(std::optional<std::filesystem::path> file = {});

    /// Change them in place, and then call `save`.
    CharacterSettings settings;

    /// Does nothing unless they have changed.
    void save();

    /// What the player should be told, since the last call.
    std::vector<std::string> take_notices();

private:
    void load();

    std::optional<std::filesystem::path> file_;
    CharacterSettings saved_;
    std::vector<std::string> notices_;
};

} // namespace acdream::profile
