// The command line and the environment, read once into one struct.
#pragma once

#include "acdream/scene/builder.hpp"

#include <filesystem>
#include <functional>
#include <span>

namespace acdream::app {

inline constexpr std::uint16_t default_port = 9000;

/// Somebody else's server.
struct RemoteLogin {
    std::string host;
    std::uint16_t port = default_port;
    std::string account;
    std::string password;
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

    /// Time is made up, and passes as fast as the machine allows.
    [[nodiscard]] bool simulates_time() const { return script && !remote; }
};

/// Gives a variable's value, unless it is unset.
using Environment = std::function<std::optional<std::string>(const char* name)>;

/// `arguments` leaves out the program's name. Throws Failure, whose line never holds a password.
Options parse_options(std::span<const std::string> arguments, const Environment& environment);

/// As the diagnostic variables set them.
scene::Settings view_settings_from(const Environment& environment);

std::string help_text();

} // namespace acdream::app
