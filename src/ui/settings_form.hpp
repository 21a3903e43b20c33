// The settings: display, sound, camera, keys, gamepad and imports. The login screen and the game
// both show them.
#pragma once

#include "ui/keys_form.hpp"
#include "ui/widgets.hpp"

#include "acdream/profile/preferences.hpp"
#include "acdream/ui/input.hpp"

namespace acdream::ui {

class SettingsForm {
public:
    static constexpr Placement placement{.size = {30, 26}};

    /// Fills the current window, and changes the preferences in place.
    void show(profile::Preferences& preferences, const Input& input);

    void open_import_tab();

private:
    void show_imports(profile::Preferences& preferences, const Input& input);
    void import_from(const std::filesystem::path& file, profile::Preferences& preferences);

    std::size_t tab_ = 0;
    KeysForm keys_;
    std::string import_path_;
    std::string import_result_;
    bool has_import_failed_ = false;
};

} // namespace acdream::ui
