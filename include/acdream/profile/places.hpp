// Where other programs keep AC's files: on Windows, and under Wine, Lutris and Proton. Names match
// in any letter case.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace acdream::profile {

/// Gives a variable's value, unless it is unset.
using Environment = std::function<std::optional<std::string>(const char* name)>;

struct DatSearch {
    std::optional<std::filesystem::path> folder;
    std::vector<std::string> places_tried; ///< For the player to read.
};

/// The first of the usual folders that holds client_portal.dat. Subfolders are not searched:
/// players keep outdated files in them.
DatSearch find_dat_folder(const Environment& environment);

/// One folder, for a player who is looking for the DAT files.
struct FolderListing {
    std::filesystem::path path;          ///< Absolute.
    std::vector<std::string> subfolders; ///< In order, and hidden ones last: Wine's is hidden.
    bool has_dat_files = false;
    std::string problem;
};

/// Of the nearest folder that exists, on the way up from that one.
FolderListing list_folder(const std::filesystem::path& path);

/// The server lists and retail preferences that lie in their usual places.
std::vector<std::filesystem::path> find_importable_files(const Environment& environment);

} // namespace acdream::profile
