// One of retail's keymaps. No key may end up with two actions.
#include "fuzz.hpp"

#include "acdream/profile/imports.hpp"

#include <set>

namespace acdream::fuzz {

void try_input(ByteView input) {
    profile::Keys keys = profile::usual_keys();
    allowing<profile::ImportError>([&] { profile::import_keymap(keys, as_text(input), "input"); });
    std::set<std::string> used;
    for (const auto& [action, names] : keys) {
        for (const std::string& name : names) {
            if (!name.empty() && !used.insert(name).second) {
                throw std::logic_error{name + " has two actions"};
            }
        }
    }
}

} // namespace acdream::fuzz
