// What the player has chosen for the plugins on one server.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

namespace acdream::plugins {

struct ServerChoices {
    bool allows_automation = false;
    std::set<std::string> unloaded; ///< Plugins' names.
};

std::filesystem::path choices_file(const std::filesystem::path& config_folder,
                                   std::string_view server);

/// A file that is missing holds no choice. Throws std::exception if it cannot be used.
ServerChoices read_choices(const std::filesystem::path& file);

/// With no word on automation, the file keeps its own. Throws std::runtime_error.
void write_choices(const std::filesystem::path& file, const std::set<std::string>& unloaded,
                   std::optional<bool> allows_automation);

} // namespace acdream::plugins
