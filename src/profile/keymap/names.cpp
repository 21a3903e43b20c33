// Retail's names for keys and actions, and ours.
#include "profile/keymap/keymap.hpp"

#include "acdream/core/text.hpp"

#include <fmt/core.h>

namespace acdream::profile {
namespace {

using NamePair = std::pair<std::string_view, std::string_view>;

/// DirectInput's, after "DIK_". Enter and Escape are not here, since they cannot be changed.
constexpr auto keyboard_names = std::to_array<NamePair>({{"minus", "-"},
                                                         {"equals", "="},
                                                         {"back", "Backspace"},
                                                         {"backspace", "Backspace"},
                                                         {"tab", "Tab"},
                                                         {"lbracket", "["},
                                                         {"rbracket", "]"},
                                                         {"lcontrol", "Left Ctrl"},
                                                         {"rcontrol", "Right Ctrl"},
                                                         {"semicolon", ";"},
                                                         {"apostrophe", "'"},
                                                         {"grave", "`"},
                                                         {"lshift", "Left Shift"},
                                                         {"rshift", "Right Shift"},
                                                         {"backslash", "\\"},
                                                         {"comma", ","},
                                                         {"period", "."},
                                                         {"slash", "/"},
                                                         {"lmenu", "Left Alt"},
                                                         {"lalt", "Left Alt"},
                                                         {"rmenu", "Right Alt"},
                                                         {"ralt", "Right Alt"},
                                                         {"lwin", "Left GUI"},
                                                         {"rwin", "Right GUI"},
                                                         {"apps", "Application"},
                                                         {"space", "Space"},
                                                         {"capital", "CapsLock"},
                                                         {"capslock", "CapsLock"},
                                                         {"numlock", "Numlock"},
                                                         {"scroll", "ScrollLock"},
                                                         {"sysrq", "PrintScreen"},
                                                         {"pause", "Pause"},
                                                         {"home", "Home"},
                                                         {"end", "End"},
                                                         {"insert", "Insert"},
                                                         {"delete", "Delete"},
                                                         {"pgup", "PageUp"},
                                                         {"prior", "PageUp"},
                                                         {"pgdn", "PageDown"},
                                                         {"next", "PageDown"},
                                                         {"up", "Up"},
                                                         {"uparrow", "Up"},
                                                         {"down", "Down"},
                                                         {"downarrow", "Down"},
                                                         {"left", "Left"},
                                                         {"leftarrow", "Left"},
                                                         {"right", "Right"},
                                                         {"rightarrow", "Right"},
                                                         {"numpadstar", "Keypad *"},
                                                         {"multiply", "Keypad *"},
                                                         {"numpadslash", "Keypad /"},
                                                         {"divide", "Keypad /"},
                                                         {"numpadminus", "Keypad -"},
                                                         {"subtract", "Keypad -"},
                                                         {"numpadplus", "Keypad +"},
                                                         {"add", "Keypad +"},
                                                         {"numpadperiod", "Keypad ."},
                                                         {"decimal", "Keypad ."},
                                                         {"numpadenter", "Keypad Enter"}});

constexpr auto mouse_button_names = std::to_array<NamePair>({{"dimofs_button0", "Mouse Left"},
                                                             {"dimofs_button1", "Mouse Right"},
                                                             {"dimofs_button2", "Mouse Middle"},
                                                             {"dimofs_button3", "Mouse 4"},
                                                             {"dimofs_button4", "Mouse 5"}});

constexpr auto wheel_names =
    std::to_array<NamePair>({{"axispositive", "Wheel Up"}, {"axisnegative", "Wheel Down"}});

/// Our five keys for combat serve a weapon, a bow and a wand alike.
constexpr auto action_names =
    std::to_array<NamePair>({{"MovementForward", "forward"},
                             {"MovementBackup", "back"},
                             {"MovementTurnLeft", "turn-left"},
                             {"MovementTurnRight", "turn-right"},
                             {"MovementStrafeLeft", "strafe-left"},
                             {"MovementStrafeRight", "strafe-right"},
                             {"MovementWalkMode", "walk"},
                             {"MovementJump", "jump"},
                             {"MovementRunLock", "autorun"},
                             {"MovementStop", "stop"},
                             {"USE", "use"},
                             {"SelectionExamine", "examine"},
                             {"SelectionPickUp", "pick-up"},
                             {"SelectionSelf", "select-self"},
                             {"SelectionPreviousSelection", "select-last"},
                             {"SelectionClosestCompassItem", "select-next"},
                             {"SelectionNextCompassItem", "select-next"},
                             {"SelectionPreviousCompassItem", "select-previous"},
                             {"SelectionClosestMonster", "select-foe"},
                             {"SelectionNextMonster", "select-foe"},
                             {"SelectionClosestItem", "select-item"},
                             {"SelectionNextItem", "select-item"},
                             {"SelectionClosestPlayer", "select-player"},
                             {"SelectionNextPlayer", "select-player"},
                             {"SelectionUseClosestUnopenedCorpse", "select-corpse"},
                             {"CombatToggleCombat", "toggle-combat"},
                             {"CombatLowAttack", "attack-low"},
                             {"CombatAimLow", "attack-low"},
                             {"CombatPrevSpell", "attack-low"},
                             {"CombatMediumAttack", "attack-medium"},
                             {"CombatAimMedium", "attack-medium"},
                             {"CombatCastCurrentSpell", "attack-medium"},
                             {"CombatHighAttack", "attack-high"},
                             {"CombatAimHigh", "attack-high"},
                             {"CombatNextSpell", "attack-high"},
                             {"CombatIncreaseAttackPower", "power-up"},
                             {"CombatIncreaseMissileAccuracy", "power-up"},
                             {"CombatNextSpellTab", "power-up"},
                             {"CombatDecreaseAttackPower", "power-down"},
                             {"CombatDecreaseMissileAccuracy", "power-down"},
                             {"CombatPrevSpellTab", "power-down"},
                             {"ToggleInventoryPanel", "inventory"},
                             {"ToggleAttributesPanel", "attributes"},
                             {"ToggleSkillsPanel", "skills"},
                             {"ToggleSpellbookPanel", "spellbook"},
                             {"ToggleOptionsPanel", "settings"},
                             {"ToggleMapPanel", "map"},
                             {"ToggleFellowshipPanel", "people"},
                             {"ToggleAllegiancePanel", "people"},
                             {"ToggleFriendsPanel", "people"},
                             {"CameraRotateLeft", "camera-left"},
                             {"CameraRotateRight", "camera-right"},
                             {"CameraRotateUp", "camera-up"},
                             {"CameraRotateDown", "camera-down"},
                             {"CameraMoveToward", "zoom-in"},
                             {"CameraMoveAway", "zoom-out"},
                             {"CameraViewDefault", "camera-reset"},
                             {"CameraViewFirstPerson", "first-person"},
                             {"CameraViewLookDown", "look-down"},
                             {"CameraViewMapMode", "map-view"}});

std::optional<std::string> ours_in(std::span<const NamePair> pairs, std::string_view retails) {
    for (const auto& [theirs, ours] : pairs) {
        if (equal_ignoring_case(theirs, retails)) {
            return std::string{ours};
        }
    }
    return std::nullopt;
}

/// The number after the prefix, if it is from `least` to `most`.
std::optional<std::uint32_t> number_after(std::string_view prefix, std::string_view name,
                                          std::uint32_t least, std::uint32_t most) {
    const std::optional<std::uint32_t> number =
        name.starts_with(prefix) ? parse_unsigned(name.substr(prefix.size())) : std::nullopt;
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

} // namespace

std::optional<std::string> key_name_of(const KeymapControl& control) {
    if (control.device == "mouse") {
        return control.name == "dimofs_z" ? ours_in(wheel_names, control.direction)
                                          : ours_in(mouse_button_names, control.name);
    }
    constexpr std::string_view prefix = "dik_";
    if (control.device != "keyboard" || !control.name.starts_with(prefix)) {
        return std::nullopt;
    }
    const std::string name = control.name.substr(prefix.size());
    if (name.size() == 1 && name[0] >= 'a' && name[0] <= 'z') {
        return std::string{static_cast<char>(name[0] - 'a' + 'A')};
    }
    if (const auto digit = number_after("", name, 0, 9)) {
        return std::to_string(*digit);
    }
    if (const auto digit = number_after("numpad", name, 0, 9)) {
        return fmt::format("Keypad {}", *digit);
    }
    if (const auto number = number_after("f", name, 1, 15)) {
        return fmt::format("F{}", *number);
    }
    return ours_in(keyboard_names, name);
}

std::optional<std::string> action_for(std::string_view retail_action) {
    const std::string name = lower_case(retail_action);
    for (const std::string_view prefix : {"usequickslot_", "usespellslot_"}) {
        if (const auto slot = number_after(prefix, name, 1, 18)) {
            return fmt::format("shortcut-{}", *slot);
        }
    }
    return ours_in(action_names, name);
}

} // namespace acdream::profile
