// The command line and the environment, read once into one struct.
#pragma once

#include "acdream/profile/places.hpp"
#include "acdream/profile/preferences.hpp"
#include "acdream/scene/builder.hpp"

#include <filesystem>
#include <span>

namespace acdream::app {

inline constexpr std::uint16_t default_port = profile::usual_port;

/// Somebody else's server.
struct RemoteLogin {
    std::string host;
    std::uint16_t port = default_port;
    std::string account;
    std::string password;
};

/// Something to do at the list of characters, in place of playing.
struct AccountTask {
    enum class Kind { list, delete_character, restore_character };

    Kind kind = Kind::list;
    std::string character;
};

struct Options {
    bool shows_help = false;
    bool shows_version = false;
    bool verbose = false;

    std::optional<RemoteLogin> remote; ///< Without it the embedded server hosts the world.
    std::optional<std::filesystem::path> dat_dir;
    std::string character;
    bool creates_character = false;
    std::optional<Position> start;
    std::optional<float> time_of_day; ///< At the start, as a fraction of the day.

    std::optional<std::filesystem::path> script; ///< "-" is standard input.
    std::optional<std::filesystem::path> trace;
    bool headless = false;
    int width = 1280;
    int height = 720;
    std::optional<float> frames_per_s;
    std::optional<int> view_radius; ///< In landblocks.

    bool jitters = false; ///< Simulated frames are of uneven length.

    camera::Boom boom; ///< At the start.
    scene::Settings view;

    /// How a character that is created differs from the default: what, and its value.
    std::vector<std::pair<std::string, std::string>> choices;
    std::optional<AccountTask> account_task;
    bool stops_at_list = false; ///< Of characters, unless one is named.

    std::vector<std::filesystem::path> imports; ///< Into the settings, in place of playing.
    std::optional<std::filesystem::path> retail_preferences; ///< Read for this run only.

    // What was asked for in so many words, and so wins over the saved settings.
    bool has_size = false;
    bool has_dat_dir = false;
    std::vector<camera::SettingChange> setting_changes;

    bool probes_interface = false; ///< Each control prints where it is.
    bool runs_doctor = false;
    bool has_boom = false; ///< It then wins over the zoom and mode that were saved.
    bool shows_commands = false;
    bool draws_interface = false; ///< Even under a script.

    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> replay; ///< It stands in for any server.

    std::optional<profile::Preset> quality; ///< For this run, in place of the saved one.

    std::optional<std::filesystem::path> audio_file; ///< It takes the mix, in place of a device.

    bool reconnects = false;      ///< By itself, after a lost link.
    std::string client_version{}; ///< Empty for the usual one.

    std::vector<std::filesystem::path> plugins{}; ///< To load, and to let act.
    bool allows_automation = false;               ///< For this run.

    /// A nameless character on the embedded server is thrown away.
    [[nodiscard]] bool saves_characters() const { return stops_at_list || !character.empty(); }

    /// Time is made up, and passes as fast as the machine allows.
    [[nodiscard]] bool simulates_time() const {
        return (script && !remote) || (replay && headless);
    }
};

using profile::Environment;

/// `arguments` leaves out the program's name. Throws Failure, whose line never holds a password.
Options parse_options(std::span<const std::string> arguments, const Environment& environment);

/// As the diagnostic variables set them.
scene::Settings view_settings_from(const Environment& environment);

std::string help_text();

} // namespace acdream::app
