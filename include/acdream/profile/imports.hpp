// Other programs' files: the community's Servers.xml, ThwargLauncher's list, and retail's
// UserPreferences.ini and keymaps.
#pragma once

#include "acdream/profile/preferences.hpp"

namespace acdream::profile {

/// A mistake in a file, which the message names with its line. Nothing has been changed.
class ImportError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Reads either kind of list. Throws ImportError.
std::vector<Server> parse_server_list(std::string_view text, std::string_view file_name);

/// A server that is known is brought up to date and keeps its accounts. It is known by its address,
/// or by its name together with an id that no other in the list has. Returns how many were new.
std::size_t add_servers(Preferences& preferences, const std::vector<Server>& servers);

/// Returns how many settings it took. Throws ImportError.
std::size_t import_retail_preferences(Preferences& preferences, std::string_view text,
                                      std::string_view file_name);

struct KeymapImport {
    std::size_t keys_taken = 0;
    std::map<std::string, std::vector<std::string>> left_out; ///< Retail's actions, by the reason.
};

/// Replaces the keys with the usual ones under the file's. Throws ImportError.
KeymapImport import_keymap(Keys& keys, std::string_view text, std::string_view file_name);

/// Any of the four, told apart by content. Returns a line for the player. Throws
/// std::runtime_error.
std::string import_file(Preferences& preferences, const std::filesystem::path& file);

} // namespace acdream::profile
