// Retail's .keymap files: read as they are written, and then matched with our keys and actions.
#pragma once

#include "acdream/profile/imports.hpp"

namespace acdream::profile {

/// A key, a button or an axis.
struct KeymapControl {
    std::string device;    ///< Such as "keyboard". These three are in lower case.
    std::string name;      ///< Such as "dik_w".
    std::string direction; ///< Such as "axispositive", or empty.
};

struct KeymapBinding {
    std::string group;
    std::string action;
    KeymapControl control;
    std::uint32_t meta_keys = 0; ///< Bit 0 is the meta key numbered 1.
    bool is_special = false;     ///< An analogue axis, or a double click.
};

struct Keymap {
    std::multimap<std::uint32_t, KeymapControl> meta_keys; ///< By number.
    std::vector<KeymapBinding> bindings;
};

/// Throws ImportError.
Keymap parse_keymap(std::string_view text, std::string_view file_name);

/// As our settings spell it. None if we have no such key.
std::optional<std::string> key_name_of(const KeymapControl& control);

/// Ours for one of retail's, if we have it.
std::optional<std::string> action_for(std::string_view retail_action);

} // namespace acdream::profile
