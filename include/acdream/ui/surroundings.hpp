// What the interface needs from the machine that it runs on.
#pragma once

#include "acdream/profile/places.hpp"

namespace acdream::ui {

/// A control that is showing, and the pixel at its middle.
struct ControlPlace {
    std::string name;
    int x = 0;
    int y = 0;

    bool operator==(const ControlPlace&) const = default;
};

struct Surroundings {
    profile::DatSearch dat_search;
    std::vector<std::filesystem::path> importable_files;

    // Any of these may be empty.
    std::function<std::string()> read_clipboard;
    std::function<void(const std::string&)> write_clipboard;

    /// Called whenever the controls change, so that a test can find them.
    std::function<void(const std::vector<ControlPlace>&)> report_controls;

    // For each character's layout, and for its chat logs. Without them nothing is saved.
    std::optional<std::filesystem::path> config_folder;
    std::optional<std::filesystem::path> data_folder;
};

} // namespace acdream::ui
