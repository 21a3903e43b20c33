#include "app/input/chords.hpp"

#include "acdream/core/text.hpp"

#include <SDL.h>

#include <algorithm>

namespace acdream::app {
namespace {

static_assert(mouse_left == static_cast<int>(SDL_NUM_SCANCODES));

struct Modifier {
    std::string_view name;
    unsigned sdl_mask = 0;
    int bit = 0;
};

constexpr std::array<Modifier, 3> all_modifiers{
    {{"Ctrl", KMOD_CTRL, 4}, {"Alt", KMOD_ALT, 2}, {"Shift", KMOD_SHIFT, 1}}};
constexpr int modifier_combinations = 1 << all_modifiers.size();

constexpr std::array<std::string_view, 7> mouse_names{
    "Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5", "Wheel Up", "Wheel Down"};

std::optional<int> code_named(std::string_view name) {
    for (std::size_t index = 0; index < mouse_names.size(); ++index) {
        if (equal_ignoring_case(name, mouse_names[index])) {
            return mouse_left + static_cast<int>(index);
        }
    }
    const SDL_Scancode key = SDL_GetScancodeFromName(std::string{name}.c_str());
    return key != SDL_SCANCODE_UNKNOWN ? std::optional<int>{key} : std::nullopt;
}

} // namespace

std::string Chord::name() const {
    const std::string_view own = code >= mouse_left
                                     ? mouse_names.at(code - mouse_left)
                                     : SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
    if (own.empty() || number() == mouse_left) {
        return {};
    }
    std::string text;
    for (const Modifier& modifier : all_modifiers) {
        text += (modifiers & modifier.bit) != 0 ? std::string{modifier.name} + "+" : "";
    }
    return text.append(own);
}

Chord chord_of(int code, unsigned held) {
    Chord chord{code};
    for (const Modifier& modifier : all_modifiers) {
        chord.modifiers |= (held & modifier.sdl_mask) != 0 ? modifier.bit : 0;
    }
    return chord;
}

std::optional<Chord> chord_named(std::string_view name) {
    Chord chord;
    // What is before a plus sign need not be a modifier: there is "Keypad +".
    for (std::size_t plus = name.find('+'); plus != std::string_view::npos; plus = name.find('+')) {
        const auto* modifier = std::ranges::find_if(all_modifiers, [&](const Modifier& each) {
            return equal_ignoring_case(trim(name.substr(0, plus)), each.name);
        });
        if (modifier == all_modifiers.end()) {
            break;
        }
        chord.modifiers |= modifier->bit;
        name = trim(name.substr(plus + 1));
    }
    const std::optional<int> code = code_named(name);
    chord.code = code.value_or(0);
    return code && !chord.name().empty() ? std::optional{chord} : std::nullopt;
}

const std::string* action_of(const KeyBindings& bindings, Chord chord) {
    for (int modifiers = chord.modifiers; modifiers >= 0; --modifiers) {
        const auto found = bindings.find(Chord{chord.code, modifiers}.number());
        if ((modifiers & ~chord.modifiers) == 0 && found != bindings.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

void release_actions_of(const KeyBindings& bindings, int code, Controls& controls) {
    for (int modifiers = 0; modifiers < modifier_combinations; ++modifiers) {
        if (const auto found = bindings.find(Chord{code, modifiers}.number());
            found != bindings.end()) {
            controls.release(found->second);
        }
    }
}

KeyBindings bindings_of(const profile::Keys& keys) {
    KeyBindings bindings;
    for (const auto& [action, key_names] : keys) {
        for (const std::string& name : key_names) {
            if (const std::optional<Chord> chord = chord_named(name)) {
                bindings.emplace(chord->number(), action);
            }
        }
    }
    return bindings;
}

std::optional<std::string> spell_key(const std::string& name) {
    const std::optional<Chord> chord = chord_named(name);
    return chord ? std::optional{chord->name()} : std::nullopt;
}

} // namespace acdream::app
