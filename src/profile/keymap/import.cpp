// Lays a keymap over our usual keys, as retail lays it over its own.
#include "profile/keymap/keymap.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <set>

namespace acdream::profile {
namespace {

/// These work the text fields, the pointer and the like, as they do here.
constexpr auto fixed_groups = std::to_array<std::string_view>(
    {"systemkeys", "mousecommands", "scrollablecontrols", "editcontrols", "copyandpastecontrols",
     "dialogboxes", "togglechatentry", "chatcommands", "targetedusage", "cameraalternatecontrols"});

/// With the mouse's or a key's name after it. None if a meta key is not one of our three.
std::optional<std::string> modifiers_of(const Keymap& keymap, std::uint32_t mask) {
    std::set<std::string> held;
    for (std::uint32_t number = 1; mask != 0; ++number, mask >>= 1) {
        if ((mask & 1) != 0) {
            const auto meta_key = keymap.meta_keys.lower_bound(number);
            const bool is_listed = meta_key != keymap.meta_keys.end() && meta_key->first == number;
            const std::string key = is_listed ? key_name_of(meta_key->second).value_or("") : "";
            held.insert(key.substr(key.find(' ') + 1)); // Left and right are alike to us.
        }
    }
    std::string prefix;
    for (const std::string modifier : {"Ctrl", "Alt", "Shift"}) {
        prefix += held.erase(modifier) != 0 ? modifier + "+" : "";
    }
    return held.empty() ? std::optional{prefix} : std::nullopt;
}

std::optional<std::string> chord_of(const Keymap& keymap, const KeymapBinding& binding) {
    const std::optional<std::string> key = key_name_of(binding.control);
    const std::optional<std::string> modifiers = modifiers_of(keymap, binding.meta_keys);
    if (!key || !modifiers || binding.is_special || *modifiers + *key == "Mouse Left") {
        return std::nullopt;
    }
    return *modifiers + *key;
}

std::string name_in_file(const KeymapBinding& binding) {
    return binding.control.name + (binding.meta_keys != 0 ? " with a meta key" : "");
}

class KeymapMatcher {
public:
    void take(const KeymapBinding& binding, const std::optional<std::string>& chord) {
        const std::optional<std::string> action = action_for(binding.action);
        if (equal_ignoring_case(binding.action, "DoNothing")) {
            cancelled_.insert(chord.value_or(""));
        } else if (!action) {
            leave_out("No such action here", binding.action + (chord ? " on " + *chord : ""));
        } else if (!chord) {
            leave_out("No such key or button here",
                      binding.action + " on " + name_in_file(binding));
        } else if (const auto owner = owners_.find(*chord); owner != owners_.end()) {
            if (owner->second != *action) {
                leave_out("The key has another use", binding.action + " on " + *chord);
            }
        } else if (chosen_[*action].size() == keys_per_action) {
            leave_out("The action has two keys already", binding.action + " on " + *chord);
        } else {
            chosen_[*action].push_back(*chord);
            owners_[*chord] = *action;
        }
    }

    /// A usual key stays where there is room, unless the file cancels it or has a use for it.
    KeymapImport finish(Keys& keys) && {
        keys = usual_keys();
        for (auto& [action, names] : keys) {
            std::vector<std::string>& chosen = chosen_[action];
            std::ranges::copy_if(names, std::back_inserter(chosen), [this](const std::string& key) {
                return !key.empty() && !owners_.contains(key) && !cancelled_.contains(key);
            });
            chosen.resize(keys_per_action);
            std::ranges::copy(chosen, names.begin());
        }
        result_.keys_taken = owners_.size();
        return std::move(result_);
    }

private:
    void leave_out(const char* reason, const std::string& what) {
        std::vector<std::string>& listed = result_.left_out[reason];
        if (std::ranges::count(listed, what) == 0) {
            listed.push_back(what);
        }
    }

    std::map<std::string, std::vector<std::string>> chosen_; ///< Keys, by action.
    std::map<std::string, std::string> owners_;              ///< Actions, by key.
    std::set<std::string> cancelled_;
    KeymapImport result_;
};

} // namespace

KeymapImport import_keymap(Keys& keys, std::string_view text, std::string_view file_name) {
    const Keymap keymap = parse_keymap(text, file_name);
    if (keymap.bindings.empty()) {
        throw ImportError{printable(std::string{file_name} + " has no bindings")};
    }
    KeymapMatcher matcher;
    for (const KeymapBinding& binding : keymap.bindings) {
        const bool is_fixed = std::ranges::count(fixed_groups, lower_case(binding.group)) > 0 ||
                              binding.action == "EscapeKey";
        if (!is_fixed) {
            matcher.take(binding, chord_of(keymap, binding));
        }
    }
    return std::move(matcher).finish(keys);
}

} // namespace acdream::profile
