#include "acdream/app/options.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>
#include <array>

namespace acdream::app {
namespace {

using profile::highest_port;
using profile::max_view_radius;
using profile::max_window_side;

constexpr std::uint32_t hours_per_day = 24;
constexpr std::uint32_t minutes_per_hour = 60;

/// A frame runs at most five of the game's 30 ticks a second, so any slower it would lose time.
constexpr float min_frames_per_s = 6;
constexpr float max_frames_per_s = 10'000;

/// Retail's flags that take a value and mean nothing here.
constexpr std::array<std::string_view, 6> idle_retail_flags{"q",          "outport",  "z",
                                                            "zoneticket", "language", "debug"};

std::pair<std::string, std::string> split_at_equals(const std::string& text) {
    const std::size_t sign = std::min(text.find('='), text.size());
    return {text.substr(0, sign), text.substr(std::min(sign + 1, text.size()))};
}

[[noreturn]] void refuse(std::string_view problem) {
    throw Failure{ExitStatus::bad_usage, fmt::format("{} (see --help)", problem)};
}

/// The parts of a login, as they were given.
struct LoginWords {
    std::optional<std::string> host;
    std::optional<std::string> port;
    std::optional<std::string> account;
    std::optional<std::string> password;
};

std::uint16_t parse_port(std::string_view text) {
    const std::uint32_t port = parse_unsigned(trim(text)).value_or(0);
    if (port == 0 || port > highest_port) {
        refuse(fmt::format("the port must be a number from 1 to {}", highest_port));
    }
    return static_cast<std::uint16_t>(port);
}

/// Cuts "first:second" down to its first part, and returns the second.
std::optional<std::string> cut_at_colon(std::optional<std::string>& text) {
    const std::size_t colon = text ? text->find(':') : std::string::npos;
    if (colon == std::string::npos) {
        return std::nullopt;
    }
    std::string second = text->substr(colon + 1);
    text->resize(colon);
    return second;
}

std::optional<RemoteLogin> complete_login(LoginWords words, const Environment& environment) {
    const auto fill = [](std::optional<std::string>& word, std::optional<std::string> other) {
        if (!word) {
            word = std::move(other);
        }
    };
    fill(words.port, cut_at_colon(words.host));
    fill(words.password, cut_at_colon(words.account));
    const bool is_live = environment("ACDREAM_LIVE") == "1";
    if (is_live) {
        fill(words.host, environment("ACDREAM_TEST_HOST"));
        fill(words.port, cut_at_colon(words.host));
        fill(words.port, environment("ACDREAM_TEST_PORT"));
        fill(words.account, environment("ACDREAM_TEST_USER"));
        fill(words.password, environment("ACDREAM_TEST_PASS"));
    }

    if (!is_live && !words.host && !words.port && !words.account && !words.password) {
        return std::nullopt;
    }
    if (trim(words.host.value_or("")).empty()) {
        refuse(is_live ? "ACDREAM_LIVE needs ACDREAM_TEST_HOST or -h HOST"
                       : "an account, password or port needs a server: add -h HOST");
    }
    if (words.account.value_or("").empty() || words.password.value_or("").empty()) {
        refuse("a server needs an account and a password: add -a ACCOUNT -v PASSWORD");
    }
    return RemoteLogin{std::string{trim(*words.host)},
                       words.port ? parse_port(*words.port) : default_port, *words.account,
                       *words.password};
}

class Parser {
public:
    explicit Parser(std::span<const std::string> arguments) : arguments_{arguments} {}

    Options parse(const Environment& environment) && {
        options_.view = view_settings_from(environment); // Flags win over these.
        while (next_ < arguments_.size()) {
            flag_ = arguments_[next_++];
            if (take_own_flag() || take_file_flag() || take_server_flag() ||
                take_character_flag()) {
                follows_secret_ = false;
            } else if (!take_retail_flag()) {
                refuse_flag();
            }
        }
        if (!options_.shows_help && !options_.shows_version && !options_.shows_commands) {
            options_.remote = complete_login(login_, environment);
        }
        return std::move(options_);
    }

private:
    /// The next word, even if it starts with a dash: passwords can.
    const std::string& value() {
        if (next_ == arguments_.size()) {
            refuse(fmt::format("{} needs a value", flag_));
        }
        return arguments_[next_++];
    }

    /// A stray word may be a password or the rest of one, and so may "-vWORD". Those are numbered.
    [[noreturn]] void refuse_flag() const {
        if (follows_secret_ || !flag_.starts_with('-')) {
            refuse(fmt::format("argument {} is no flag; quote a value that has spaces", next_));
        }
        if (lower_case(flag_).starts_with("-v")) {
            refuse(fmt::format("argument {} is no flag; a password needs a space after -v", next_));
        }
        refuse(fmt::format("unknown flag {}", flag_.substr(0, flag_.find_first_of("=:"))));
    }

    bool take_own_flag() {
        if (flag_ == "--help") {
            options_.shows_help = true;
        } else if (flag_ == "--version") {
            options_.shows_version = true;
        } else if (flag_ == "--commands") {
            options_.shows_commands = true;
        } else if (flag_ == "--interface") {
            options_.draws_interface = true;
        } else if (flag_ == "--verbose") {
            options_.verbose = true;
        } else if (flag_ == "--dat-dir") {
            options_.dat_dir = value();
            options_.has_dat_dir = true;
        } else if (flag_ == "--doctor") {
            options_.runs_doctor = true;
        } else if (flag_ == "--import") {
            options_.imports.emplace_back(value());
        } else if (flag_ == "--at") {
            take_start(value());
        } else if (flag_ == "--time") {
            take_time(value());
        } else if (flag_ == "--view-radius") {
            take_view_radius(value());
        } else if (flag_ == "--quality") {
            take_quality(value());
        } else if (flag_ == "--headless") {
            options_.headless = true;
        } else if (flag_ == "--size") {
            take_size(value());
        } else if (flag_ == "--camera") {
            take_camera(value());
        } else if (flag_ == "--set") {
            take_setting(value());
        } else if (flag_ == "--jitter") {
            options_.jitters = true;
        } else if (flag_ == "--fps") {
            take_frame_rate(value());
        } else {
            return false;
        }
        return true;
    }

    bool take_file_flag() {
        if (flag_ == "--script") {
            options_.script = value();
        } else if (flag_ == "--trace") {
            options_.trace = value();
        } else if (flag_ == "--record") {
            options_.record = value();
        } else if (flag_ == "--replay") {
            options_.replay = value();
        } else if (flag_ == "--audio-file") {
            options_.audio_file = value();
        } else {
            return false;
        }
        return true;
    }

    bool take_server_flag() {
        if (flag_ == "--reconnect") {
            options_.reconnects = true;
        } else if (flag_ == "--plugin") {
            options_.plugins.emplace_back(value());
        } else if (flag_ == "--automation") {
            options_.allows_automation = true;
        } else if (flag_ == "--client-version") {
            options_.client_version = trim(value());
        } else {
            return false;
        }
        return true;
    }

    bool take_character_flag() {
        if (flag_ == "--character") {
            options_.character = trim(value());
        } else if (flag_ == "--create") {
            options_.creates_character = true;
        } else if (flag_ == "--choose") {
            options_.choices.push_back(split_at_equals(value()));
        } else if (flag_ == "--list-characters") {
            options_.account_task.emplace();
        } else if (flag_ == "--delete-character") {
            options_.account_task = {AccountTask::Kind::delete_character,
                                     std::string{trim(value())}};
        } else if (flag_ == "--restore-character") {
            options_.account_task = {AccountTask::Kind::restore_character,
                                     std::string{trim(value())}};
        } else {
            return false;
        }
        return true;
    }

    void skip_optional_value() {
        const bool has_value = next_ < arguments_.size() && !arguments_[next_].starts_with('-') &&
                               !arguments_[next_].starts_with('/');
        next_ += has_value ? 1 : 0;
    }

    /// Retail takes "/" for "-", and long names in any letter case.
    bool take_retail_flag() {
        if (!flag_.starts_with('-') && !flag_.starts_with('/')) {
            return false;
        }
        const std::string name = flag_.size() > 2 ? lower_case(flag_.substr(1)) : flag_.substr(1);
        if (name == "h" || name == "host") {
            login_.host = value();
        } else if (name == "p" || name == "port") {
            login_.port = value();
        } else if (name == "a" || name == "account") {
            login_.account = value();
        } else if (name == "v" || name == "vgpassword") {
            login_.password = value();
        } else if (name == "u" || name == "user") {
            options_.character = trim(value());
        } else if (name == "r" || name == "create") {
            options_.character = trim(value());
            options_.creates_character = true;
        } else if (name == "prefs") {
            options_.retail_preferences = value();
        } else if (name == "glsticket" || name == "glsticketdirect") {
            refuse("tickets were for Turbine's own servers; log in with -a ACCOUNT -v PASSWORD");
        } else if (name == "rodat" || name == "migrationurl") {
            skip_optional_value(); // The files are always opened read-only.
        } else if (std::ranges::count(idle_retail_flags, name) != 0) {
            value();
        } else if (name != "usemem") {
            return false;
        }
        follows_secret_ = name.starts_with('a') || name.starts_with('v');
        return true;
    }

    void take_start(const std::string& text) {
        options_.start = parse_location(text);
        if (!options_.start) {
            refuse(fmt::format(R"(--at needs a place such as "0xA9B40019 [84 7.1 94]", not "{}")",
                               text));
        }
    }

    void take_time(const std::string& text) {
        const std::size_t colon = text.find(':');
        const std::optional<std::uint32_t> hours = parse_unsigned(trim(text.substr(0, colon)));
        const std::optional<std::uint32_t> minutes =
            colon == std::string::npos ? 0 : parse_unsigned(trim(text.substr(colon + 1)));
        if (!hours || !minutes || *hours >= hours_per_day || *minutes >= minutes_per_hour) {
            refuse(fmt::format("--time needs a time from 0:00 to 23:59, not \"{}\"", text));
        }
        options_.time_of_day = static_cast<float>(*hours * minutes_per_hour + *minutes) /
                               (hours_per_day * minutes_per_hour);
    }

    void take_camera(const std::string& text) {
        const std::vector<std::string_view> words = split_words(text);
        const auto number = [&words](std::size_t index) {
            return index < words.size() ? parse_float(words[index]) : std::nullopt;
        };
        const std::optional<camera::Mode> mode =
            words.size() == 4 ? camera::mode_named(words[3]) : camera::Mode::chase;
        if (!number(0) || !number(1) || !number(2) || !mode || words.size() > 4) {
            refuse(fmt::format(
                R"(--camera needs "YAW PITCH DISTANCE", and perhaps first-person, look-down or map; not "{}")",
                text));
        }
        options_.boom = {to_radians(*number(0)), to_radians(*number(1)), *number(2), *mode};
        options_.has_boom = true;
    }

    void take_setting(const std::string& text) {
        const auto [name, setting] = split_at_equals(text);
        try {
            options_.setting_changes.push_back(camera::parse_setting(name, setting));
            options_.setting_changes.back().apply_to(options_.view.camera);
        } catch (const std::invalid_argument& error) {
            refuse(fmt::format("--set: {}", error.what()));
        }
    }

    void take_view_radius(const std::string& text) {
        const std::uint32_t radius = parse_unsigned(text).value_or(0);
        if (radius == 0 || radius > max_view_radius) {
            refuse(fmt::format("--view-radius needs a number from 1 to {}, not \"{}\"",
                               max_view_radius, text));
        }
        options_.view_radius = static_cast<int>(radius);
    }

    void take_quality(const std::string& text) {
        options_.quality = profile::preset_named(text);
        if (options_.quality.value_or(profile::Preset::automatic) == profile::Preset::automatic) {
            refuse(fmt::format("--quality needs low, medium, high or highest, not \"{}\"", text));
        }
    }

    void take_size(const std::string& text) {
        const std::size_t cross = text.find_first_of("xX");
        const std::uint32_t width = parse_unsigned(text.substr(0, cross)).value_or(0);
        const std::uint32_t height =
            cross == std::string::npos ? 0 : parse_unsigned(text.substr(cross + 1)).value_or(0);
        if (std::min(width, height) == 0 || std::max(width, height) > max_window_side) {
            refuse(fmt::format("--size needs WIDTHxHEIGHT, each from 1 to {}, not \"{}\"",
                               max_window_side, text));
        }
        options_.width = static_cast<int>(width);
        options_.height = static_cast<int>(height);
        options_.has_size = true;
    }

    void take_frame_rate(const std::string& text) {
        const float rate = parse_float(text).value_or(0);
        if (rate < min_frames_per_s || rate > max_frames_per_s) {
            refuse(fmt::format("--fps needs a number from {} to {}, not \"{}\"", min_frames_per_s,
                               max_frames_per_s, text));
        }
        options_.frames_per_s = rate;
    }

    std::span<const std::string> arguments_;
    std::size_t next_ = 0;
    std::string flag_;
    bool follows_secret_ = false;
    LoginWords login_;
    Options options_;
};

using OptionalPath = std::optional<std::filesystem::path>;

bool is_same_file(const OptionalPath& first, const OptionalPath& second) {
    std::error_code ignored;
    return first && second &&
           std::filesystem::absolute(*first, ignored).lexically_normal() ==
               std::filesystem::absolute(*second, ignored).lexically_normal();
}

void check_audio_file(const Options& options) {
    if (options.audio_file &&
        (options.account_task || options.runs_doctor || !options.imports.empty())) {
        refuse("--audio-file is only for playing");
    }
    for (const OptionalPath& other :
         {options.script, options.trace, options.record, options.replay}) {
        if (is_same_file(options.audio_file, other)) {
            refuse(fmt::format("--audio-file would write over {}", other->string()));
        }
    }
}

void check_recording_flags(const Options& options) {
    if (options.replay && (options.remote || options.record || options.start ||
                           options.time_of_day || !options.character.empty())) {
        refuse("--replay takes its server, character, place and time from the recording, and "
               "cannot be recorded again");
    }
    if (options.replay && (options.account_task || options.runs_doctor)) {
        refuse("--replay is only for playing");
    }
    if (options.record && options.runs_doctor) {
        refuse("--doctor cannot be recorded");
    }
    const auto& recording = options.record ? options.record : options.replay;
    if (is_same_file(recording, options.trace)) {
        refuse("--trace would write over the recording");
    }
}

} // namespace

scene::Settings view_settings_from(const Environment& environment) {
    const auto is_on = [&environment](const char* name) {
        return environment(name).value_or("0") != "0";
    };
    return {.camera = {.damped = environment("ACDREAM_RETAIL_CHASE") != "0",
                       .arm_collides = environment("ACDREAM_CAMERA_COLLIDE") != "0"},
            .probes = {.portals = is_on("ACDREAM_A8_DUMP_PV"),
                       .env_cells = is_on("ACDREAM_PROBE_ENVCELL"),
                       .visibility = is_on("ACDREAM_PROBE_VIS"),
                       .camera = is_on("ACDREAM_PROBE_CAMERA")},
            .culls_by_portals = environment("ACDREAM_A8_INDOOR_BRANCH") != "0"};
}

Options parse_options(std::span<const std::string> arguments, const Environment& environment) {
    Options options = Parser{arguments}.parse(environment);
    if (options.start && options.remote) {
        refuse("--at works only on the embedded server");
    }
    if (options.time_of_day && options.remote) {
        refuse("--time works only on the embedded server");
    }
    if (options.draws_interface && options.headless) {
        refuse(
            "--interface needs a picture; in place of --headless, set SDL_VIDEODRIVER=offscreen");
    }
    if (options.creates_character && options.character.empty()) {
        refuse("--create needs --character NAME");
    }
    if (!options.choices.empty() && options.remote && !options.creates_character) {
        refuse("--choose needs --create");
    }
    check_recording_flags(options);
    check_audio_file(options);
    options.probes_interface = environment("ACDREAM_PROBE_UI").value_or("0") != "0";
    if (const auto folder = environment("ACDREAM_DAT_DIR"); folder && !options.dat_dir) {
        options.dat_dir = *folder;
    }
    return options;
}

} // namespace acdream::app
