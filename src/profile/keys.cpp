#include "acdream/profile/keys.hpp"

#include <algorithm>

namespace acdream::profile {
namespace {

constexpr auto all_bindables = std::to_array<Bindable>({
    {"forward", "Forward", {"W", "Up"}},
    {"back", "Back", {"X", "Down"}},
    {"turn-left", "Turn left", {"A", "Left"}},
    {"turn-right", "Turn right", {"D", "Right"}},
    {"strafe-left", "Sidestep left", {"Z"}},
    {"strafe-right", "Sidestep right", {"C"}},
    {"walk", "Walk", {"Left Shift", "Right Shift"}},
    {"jump", "Jump", {"Space"}},
    {"autorun", "Keep running", {"Q"}},
    {"stop", "Stop", {"S"}},
    {"use", "Use or talk", {"R"}},
    {"examine", "Examine", {"E"}},
    {"pick-up", "Pick up", {"F"}},
    {"select-next", "Select the next thing", {"Tab"}},
    {"select-foe", "Select the next foe", {"'"}},
    {"select-item", "Select the next item", {"]"}},
    {"toggle-combat", "Combat stance", {"`"}},
    {"attack-low", "Attack low", {"Delete"}},
    {"attack-medium", "Attack medium", {"End"}},
    {"attack-high", "Attack high", {"PageDown"}},
    {"power-up", "More power", {"PageUp"}},
    {"power-down", "Less power", {"Insert"}},
    {"inventory", "Inventory", {"F12", "I"}},
    {"attributes", "Attributes", {"F8"}},
    {"skills", "Skills", {"F9"}},
    {"settings", "Settings", {"F11"}},
    {"hide-interface", "Hide the interface", {"F10"}},
    {"camera-left", "Camera left", {"Keypad 4"}},
    {"camera-right", "Camera right", {"Keypad 6"}},
    {"camera-up", "Camera up", {"Keypad 8"}},
    {"camera-down", "Camera down", {"Keypad 2"}},
    {"zoom-in", "Zoom in", {"Keypad -"}},
    {"zoom-out", "Zoom out", {"Keypad +"}},
    {"camera-reset", "Reset the camera", {"Keypad 0"}},
    {"first-person", "First person", {"Keypad ."}},
    {"look-down", "Look down", {"Keypad 5"}},
    {"map-view", "Map view", {"Keypad Enter"}},
    {"rigid-camera", "Rigid camera", {"Keypad *"}},
    {"debug-overlay", "Debug overlay", {"F3"}},
    {"copy-view", "Copy this view's command", {"F4"}},
    {"freeze-view", "Freeze the view and fly", {"F6"}},
    {"select-previous", "Select the previous thing", {"Shift+Tab"}},
    {"select-last", "Select the last selection", {"P"}},
    {"select-player", "Select the next player", {"\\"}},
    {"select-corpse", "Select the next corpse", {"["}},
    {"select-self", "Select yourself", {"F1"}},
    {"map", "Map", {"M"}},
    {"spellbook", "Magic", {"F5"}},
    {"people", "People", {"F7"}},
    {"shortcut-1", "Shortcut 1", {"1"}},
    {"shortcut-2", "Shortcut 2", {"2"}},
    {"shortcut-3", "Shortcut 3", {"3"}},
    {"shortcut-4", "Shortcut 4", {"4"}},
    {"shortcut-5", "Shortcut 5", {"5"}},
    {"shortcut-6", "Shortcut 6", {"6"}},
    {"shortcut-7", "Shortcut 7", {"7"}},
    {"shortcut-8", "Shortcut 8", {"8"}},
    {"shortcut-9", "Shortcut 9", {"9"}},
    {"shortcut-10", "Shortcut 10", {"Ctrl+1"}},
    {"shortcut-11", "Shortcut 11", {"Ctrl+2"}},
    {"shortcut-12", "Shortcut 12", {"Ctrl+3"}},
    {"shortcut-13", "Shortcut 13", {"Ctrl+4"}},
    {"shortcut-14", "Shortcut 14", {"Ctrl+5"}},
    {"shortcut-15", "Shortcut 15", {"Ctrl+6"}},
    {"shortcut-16", "Shortcut 16", {"Ctrl+7"}},
    {"shortcut-17", "Shortcut 17", {"Ctrl+8"}},
    {"shortcut-18", "Shortcut 18", {"Ctrl+9"}},
});

constexpr std::size_t released_action_count = 41;

} // namespace

std::span<const Bindable> key_actions() {
    return all_bindables;
}

std::span<const Bindable> bindables() {
    return key_actions().first(released_action_count);
}

Keys usual_keys() {
    Keys keys;
    for (const Bindable& bindable : all_bindables) {
        std::ranges::copy(bindable.usual_keys, keys[std::string{bindable.action}].begin());
    }
    return keys;
}

Keys modern_keys() {
    Keys keys = usual_keys();
    profile::bind(keys, "back", 0, "S");
    profile::bind(keys, "strafe-left", 0, "A");
    profile::bind(keys, "strafe-right", 0, "D");
    profile::bind(keys, "stop", 0, "X");
    profile::bind(keys, "autorun", 1, "Mouse 4");
    profile::bind(keys, "first-person", 1, "V");
    profile::bind(keys, "camera-reset", 1, "Home");
    keys["turn-left"] = {"Left"};
    keys["turn-right"] = {"Right"};
    return keys;
}

const Bindable* bindable_with(const Keys& keys, std::string_view key) {
    for (const Bindable& bindable : all_bindables) {
        const auto bound = keys.find(bindable.action);
        if (!key.empty() && bound != keys.end() && std::ranges::count(bound->second, key) > 0) {
            return &bindable;
        }
    }
    return nullptr;
}

void bind(Keys& keys, std::string_view action, std::size_t place, const std::string& key) {
    for (auto& [other, names] : keys) {
        std::ranges::replace(names, key, std::string{});
    }
    keys[std::string{action}].at(place) = key;
}

std::string key_for(const Keys& keys, std::string_view action) {
    if (const auto bound = keys.find(action); bound != keys.end()) {
        for (const std::string& name : bound->second) {
            if (!name.empty()) {
                return name;
            }
        }
    }
    return "(no key)";
}

} // namespace acdream::profile
