// The settings' list of keys, in which each can be changed.
#pragma once

#include "acdream/profile/preferences.hpp"
#include "acdream/ui/input.hpp"

namespace acdream::ui {

class KeysForm {
public:
    /// Fills the rest of the current window, and changes the preferences in place.
    void show(profile::Preferences& preferences, const Input& input);

    /// Gives up a change that is under way.
    void cancel() { *this = {}; }

private:
    struct KeyPlace {
        std::string_view action;
        std::size_t place = 0;

        bool operator==(const KeyPlace&) const = default;
    };

    /// A key that has another use, and waits for the player's word.
    struct Clash {
        std::string key;
        std::string warning;
    };

    void take_key(profile::Keys& keys, const Input& input);
    void show_list(profile::Keys& keys);
    void show_clash(profile::Keys& keys, const Input& input);
    void show_presets(profile::Preferences& preferences);

    std::optional<KeyPlace> rebinding_;
    std::optional<Clash> clash_;
};

} // namespace acdream::ui
