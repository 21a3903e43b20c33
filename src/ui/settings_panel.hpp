// Display, camera, keys and imports. The title screen and the game show the same one.
#pragma once

#include "acdream/profile/preferences.hpp"
#include "acdream/ui/input.hpp"

namespace acdream::ui {

class SettingsPanel {
public:
    /// Changes the preferences in place.
    void show(profile::Preferences& preferences, const Input& input, bool& is_open);

    /// The next `show` is of that tab.
    void turn_to_imports();

    /// While it is, the next key is for this and nothing else.
    [[nodiscard]] bool is_awaiting_key() const { return rebinding_.has_value(); }

private:
    struct KeyPlace {
        std::string_view action;
        std::size_t place = 0;

        bool operator==(const KeyPlace&) const = default;
    };

    void show_keys(profile::Keys& keys, const Input& input);
    void show_imports(profile::Preferences& preferences);
    void import_from(const std::filesystem::path& file, profile::Preferences& preferences);

    std::size_t tab_ = 0;
    std::optional<KeyPlace> rebinding_;
    std::string import_path_;
    std::string import_outcome_;
    bool has_import_failed_ = false;
};

} // namespace acdream::ui
