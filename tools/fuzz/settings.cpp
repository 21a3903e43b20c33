// Settings, a server list or retail's preferences. Whatever is read must save and read again
// cleanly.
#include "fuzz.hpp"

#include "acdream/profile/imports.hpp"

namespace acdream::fuzz {

void try_input(ByteView input) {
    const auto any_key = [](const std::string& name) {
        return std::optional{name};
    };
    profile::Preferences preferences =
        profile::parse_preferences(as_text(input), "input", any_key).preferences;
    allowing<profile::ImportError>([&] {
        profile::add_servers(preferences, profile::parse_server_list(as_text(input), "input"));
    });
    allowing<profile::ImportError>(
        [&] { profile::import_retail_preferences(preferences, as_text(input), "input"); });

    const std::vector<std::string> problems =
        profile::parse_preferences(profile::to_toml(preferences), "saved", any_key).problems;
    if (!problems.empty()) {
        throw std::logic_error{problems.front()};
    }
}

} // namespace acdream::fuzz
