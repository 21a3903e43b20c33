// What the player is shown of one plugin.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace acdream::plugins {

/// One line of a plugin's panel.
struct Row {
    enum class Kind { text, button, checkbox, bar, field };

    Kind kind = Kind::text;
    std::string text;
    double value = 0; ///< How full a bar is, or 1 for a box that is ticked.
};

struct Listing {
    std::string name;
    std::optional<std::filesystem::path> file; ///< None for one of ours.
    bool is_always_allowed = false;            ///< To act, as --plugin makes it.
    bool is_loaded = false;
    bool is_halted = false; ///< It may not act until the player lets it.
    std::string failure;    ///< Why it has stopped, with its file and line.
    std::string activity;   ///< What it is doing for the player. Empty while it does nothing.
    std::vector<Row> rows;
};

} // namespace acdream::plugins
