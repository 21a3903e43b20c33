// The settings file on disk. Nothing in it is lost: not to a crash, a typing mistake, a later
// version or a second client.
#pragma once

#include "acdream/profile/preferences.hpp"

namespace acdream::profile {

inline constexpr std::string_view settings_file_name = "settings.toml";

class Store {
public:
    /// A file with mistakes is kept aside, and what could be understood of it is saved. With no
    /// folder, nothing is saved.
    Store(const std::optional<std::filesystem::path>& folder, KeySpeller spell);

    /// Change them in place, and then call `save`.
    Preferences preferences;

    /// Does nothing unless they have changed. Returns false if they could not be saved.
    bool save();

    /// Replaces them, and does not count that as a change.
    void use_for_this_run(const Preferences& others) { preferences = saved_ = others; }

    /// What the player should be told, since the last call.
    std::vector<std::string> take_notices();

private:
    Preferences load();

    std::optional<std::filesystem::path> file_; ///< None if it must be left alone.
    KeySpeller spell_;
    Preferences saved_;
    std::vector<std::string> notices_;
};

} // namespace acdream::profile
