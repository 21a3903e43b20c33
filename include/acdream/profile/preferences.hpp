// What a player has chosen: display, sound, camera, keys, servers and accounts. Never a password.
#pragma once

#include "acdream/camera/boom.hpp"
#include "acdream/profile/keys.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace acdream::profile {

inline constexpr std::uint16_t usual_port = 9000;
inline constexpr int highest_port = 65534; ///< A server uses the next port too.

inline constexpr int max_window_side = 16384;
inline constexpr int max_view_radius = 15;
inline constexpr int max_background_fps = 60;
inline constexpr float min_interface_scale = 0.75F;
inline constexpr float max_interface_scale = 1.5F;

// Their names in release 0.1.
inline constexpr auto most_window_side = max_window_side;
inline constexpr auto most_view_radius = max_view_radius;
inline constexpr auto most_background_fps = max_background_fps;
inline constexpr auto least_interface_scale = min_interface_scale;
inline constexpr auto most_interface_scale = max_interface_scale;

inline constexpr float min_brightness = 0.5F;
inline constexpr float max_brightness = 2.5F;

/// How much is spent on the picture. `automatic` is replaced by the one that the machine can run.
enum class Preset : std::uint8_t { automatic, low, medium, high, highest };
inline constexpr std::array<std::string_view, 5> preset_names{"automatic", "low", "medium", "high",
                                                              "highest"};

/// In any letter case.
std::optional<Preset> preset_named(std::string_view name);
std::string_view name_of(Preset preset);

struct DisplaySettings {
    int width = 1280; ///< Of the window.
    int height = 720;
    bool is_full_screen = false;
    bool waits_for_refresh = true;
    int view_radius = 5;    ///< In landblocks.
    int background_fps = 1; ///< While another window has the keyboard and the mouse.
    float interface_scale = 1;
    bool shows_names = true;
    Preset quality = Preset::automatic;
    float brightness = 1;

    bool operator==(const DisplaySettings&) const = default;
};

struct Server {
    std::string name;
    std::string host;
    std::uint16_t port = usual_port;
    std::string id; ///< From a community list, in which names can change.
    std::string description;
    std::string emulator;              ///< "ACE", "GDLE", or empty if unknown.
    std::string dat_folder;            ///< If it needs files of its own.
    std::vector<std::string> accounts; ///< The last one used is first.
    std::string client_version{};      ///< If it wants another than retail's last.

    bool operator==(const Server&) const = default;
};

/// How the camera was left.
struct ViewMemory {
    float zoom_m = camera::Boom{}.distance_m;
    camera::Mode mode = camera::Mode::chase;
    bool was_style_offered = false;

    bool operator==(const ViewMemory&) const = default;
};

/// Each volume is from 0 to 1, and multiplies the samples.
struct SoundSettings {
    float master = 0.8F; ///< This leaves room for several loud sounds at once.
    float effects = 1;
    float ambience = 1;
    float interface_volume = 1; ///< Windows' headers make a macro of the plain word.
    bool is_quiet_in_background = false;

    bool operator==(const SoundSettings&) const = default;
};

struct NetworkSettings {
    bool reconnects = false; ///< By itself, after a lost link.

    bool operator==(const NetworkSettings&) const = default;
};

struct Preferences {
    DisplaySettings display;
    camera::Settings camera;
    Keys keys = usual_keys();
    std::vector<Server> servers; ///< The last one played is first.
    ViewMemory view;
    SoundSettings sound;
    NetworkSettings network{};

    bool operator==(const Preferences&) const = default;
};

/// Sets the keys, and the use of the mouse's buttons, to the modern preset or to retail's.
void use_controls(Preferences& preferences, bool are_modern);

/// Puts the server and its account first, adding either if it is new.
void remember_login(Preferences& preferences, Server server, const std::string& account);

/// Gives the proper spelling of a key's name, unless there is no such key.
using KeySpeller = std::function<std::optional<std::string>(const std::string& name)>;

struct ReadPreferences {
    Preferences preferences;           ///< All that could be understood.
    std::vector<std::string> problems; ///< Each names its line.
    bool is_from_later_version = false;
};

/// See docs/saved-files.md for the format.
ReadPreferences parse_preferences(std::string_view text, std::string_view file_name,
                                  const KeySpeller& spell);
std::string to_toml(const Preferences& preferences);

} // namespace acdream::profile
