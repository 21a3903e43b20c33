// Which keys do what. Keys go by SDL's names for their places, so that they lie the same on any
// layout. A "key" may also be a mouse button or the wheel, and have modifiers: "Ctrl+Mouse 4".
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>

namespace acdream::profile {

inline constexpr std::size_t keys_per_action = 2;

struct Bindable {
    std::string_view action; ///< As in scripts and the settings file.
    std::string_view title;
    std::array<std::string_view, keys_per_action> usual_keys;
};

/// In the order in which they are shown. The keys are retail's, where it has the action.
std::span<const Bindable> key_actions();

/// Those of release 0.1, each of which is also an app::Action.
std::span<const Bindable> bindables();

/// By action. An empty name is no key.
using Keys = std::map<std::string, std::array<std::string, keys_per_action>, std::less<>>;

Keys usual_keys();

/// WASD, for steering with the mouse. The rest are as usual.
Keys modern_keys();

/// The action that has that key, if any.
const Bindable* bindable_with(const Keys& keys, std::string_view key);

/// Takes the key from whichever action had it.
void bind(Keys& keys, std::string_view action, std::size_t place, const std::string& key);

/// The key to name when telling a player how to do something.
std::string key_for(const Keys& keys, std::string_view action);

} // namespace acdream::profile
