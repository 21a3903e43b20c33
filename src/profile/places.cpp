#include "acdream/profile/places.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::profile {
namespace {

namespace fs = std::filesystem;

/// A folder that exists as it is spelt, and a path below it in which "*" is any name.
struct Place {
    fs::path root;
    fs::path pattern;

    [[nodiscard]] Place operator/(const fs::path& more) const { return {root, pattern / more}; }
};

std::vector<fs::path> matches_of(const Place& place) {
    std::vector<fs::path> found{place.root};
    for (const fs::path& wanted : place.pattern) {
        std::vector<fs::path> below;
        for (const fs::path& folder : found) {
            std::error_code unreadable;
            for (fs::directory_iterator entry{folder, unreadable};
                 entry != fs::directory_iterator{}; entry.increment(unreadable)) {
                if (wanted == "*" ||
                    equal_ignoring_case(entry->path().filename().string(), wanted.string())) {
                    below.push_back(entry->path());
                }
            }
        }
        std::ranges::sort(below);
        found = std::move(below);
    }
    return found;
}

/// The folders that follow `key` at the start of a line, in Lutris's and Steam's records.
std::vector<fs::path> folders_named_in(const Place& files, std::string_view key,
                                       const fs::path& home) {
    std::vector<fs::path> folders;
    for (const fs::path& file : matches_of(files)) {
        std::string text;
        try {
            text = read_text_file(file);
        } catch (const std::runtime_error&) {
            continue; // It is another program's, and only a hint.
        }
        for (const std::string_view line : split_lines(text)) {
            if (!trim(line).starts_with(key)) {
                continue;
            }
            std::string_view value = trim(trim(line).substr(key.size()));
            if (value.size() > 2 && (value.front() == '"' || value.front() == '\'')) {
                value = value.substr(1, value.size() - 2);
            }
            folders.push_back(value.starts_with("~/") ? home / value.substr(2) : fs::path{value});
        }
    }
    return folders;
}

std::optional<fs::path> home_of(const Environment& environment) {
    const std::optional<std::string> home = environment("HOME");
    return home ? home : environment("USERPROFILE");
}

/// Each folder that may be a Windows drive C:.
std::vector<Place> windows_drives(const Environment& environment) {
    std::vector<Place> drives;
    if (const std::optional<std::string> drive = environment("SystemDrive")) {
        return {{*drive + "/"}}; // This is Windows itself.
    }
    if (const std::optional<std::string> prefix = environment("WINEPREFIX")) {
        drives.push_back({*prefix, "drive_c"});
    }
    const std::optional<fs::path> home = home_of(environment);
    if (!home) {
        return drives;
    }
    drives.push_back({*home, ".wine/drive_c"});
    drives.push_back({*home, "Games/*/drive_c"});
    for (const char* records : {".config/lutris/games/*", ".local/share/lutris/games/*"}) {
        for (const fs::path& prefix : folders_named_in({*home, records}, "prefix:", *home)) {
            drives.push_back({prefix, "drive_c"});
        }
    }
    const fs::path proton = "steamapps/compatdata/*/pfx/drive_c";
    for (const char* folder :
         {".local/share/Steam", ".var/app/com.valvesoftware.Steam/data/Steam"}) {
        const Place steam{*home, folder};
        drives.push_back(steam / proton);
        for (const fs::path& library :
             folders_named_in(steam / "steamapps/libraryfolders.vdf", "\"path\"", *home)) {
            drives.push_back({library, proton});
        }
    }
    if (!matches_of({*home, "Library"}).empty()) {
        drives.push_back({*home, "Library/Application Support/betterac/prefix/drive_c"});
    }
    return drives;
}

/// The user's home folder, and the users' folders on each Windows drive.
std::vector<Place> user_folders(const Environment& environment) {
    std::vector<Place> folders;
    if (const std::optional<fs::path> home = home_of(environment)) {
        folders.push_back({*home});
        folders.push_back({*home, "OneDrive"});
    }
    for (const Place& drive : windows_drives(environment)) {
        folders.push_back(drive / "users/*");
    }
    return folders;
}

} // namespace

DatSearch find_dat_folder(const Environment& environment) {
    DatSearch search;
    const auto look_in = [&search](const Place& place, bool is_worth_naming) {
        if (search.folder) {
            return;
        }
        if (const std::vector<fs::path> files = matches_of(place / "client_portal.dat");
            !files.empty()) {
            search.folder = files.front().parent_path();
        }
        if (is_worth_naming) {
            search.places_tried.push_back((place.root / place.pattern).make_preferred().string());
        }
    };
    std::error_code gone;
    look_in({fs::current_path(gone)}, true); // Launchers start a client in the game's folder.
    if (const std::optional<fs::path> beside_program = program_folder()) {
        look_in({*beside_program}, false);
    }
    for (const Place& drive : windows_drives(environment)) {
        look_in(drive / "Turbine/Asheron's Call", true);
        look_in(drive / "Program Files (x86)/Microsoft Games/Asheron's Call", false);
        look_in(drive / "ACE/Dats", !matches_of(drive).empty());
    }
    for (const Place& user : user_folders(environment)) {
        look_in(user / "Documents/Asheron's Call", !matches_of(user).empty());
    }
    if (const std::optional<fs::path> documents = documents_folder()) {
        look_in({*documents, "Asheron's Call"}, false);
    }
    return search;
}

FolderListing list_folder(const std::filesystem::path& path) {
    constexpr std::size_t max_entries = 5000;
    std::error_code error;
    FolderListing listing{fs::weakly_canonical(fs::absolute(path, error), error)};
    while (!fs::is_directory(listing.path, error) && listing.path.has_relative_path()) {
        listing.path = listing.path.parent_path();
    }
    std::size_t count = 0;
    for (fs::directory_iterator entry{listing.path, error};
         !error && entry != fs::directory_iterator{} && count < max_entries;
         entry.increment(error), ++count) {
        const std::string name = entry->path().filename().string();
        std::error_code is_broken_link;
        if (entry->is_directory(is_broken_link)) {
            listing.subfolders.push_back(name);
        }
        listing.has_dat_files |= equal_ignoring_case(name, "client_portal.dat");
    }
    if (error || count == max_entries) {
        listing.problem = error ? error.message() : "It holds too much to list it all";
    }
    std::ranges::sort(listing.subfolders, {}, [](const std::string& name) {
        return std::pair{name.starts_with('.'), lower_case(name)};
    });
    return listing;
}

std::vector<std::filesystem::path> find_importable_files(const Environment& environment) {
    std::vector<fs::path> files;
    for (const Place& user : user_folders(environment)) {
        for (const char* file :
             {"Downloads/Servers.xml", "AppData/Roaming/ThwargLauncher/Servers/UserServerList.xml",
              "Documents/Asheron's Call/UserPreferences.ini",
              "Documents/Asheron's Call/acclient.keymap"}) {
            std::ranges::copy(matches_of(user / file), std::back_inserter(files));
        }
    }
    if (const std::optional<fs::path> documents = documents_folder()) {
        for (const char* file :
             {"Asheron's Call/UserPreferences.ini", "Asheron's Call/acclient.keymap"}) {
            std::ranges::copy(matches_of({*documents, file}), std::back_inserter(files));
        }
    }
    if (const std::optional<fs::path> game = find_dat_folder(environment).folder) {
        std::ranges::copy(matches_of({*game, "UserPreferences.ini"}), std::back_inserter(files));
    }
    std::ranges::sort(files);
    files.erase(std::unique(files.begin(), files.end()), files.end());
    return files;
}

} // namespace acdream::profile
