// Checks, in order, each thing that a login needs, and says what to do about the first that fails.
#include "app/live_settings.hpp"
#include "app/modes.hpp"

#include "acdream/app/play_session.hpp"
#include "acdream/app/window.hpp"
#include "acdream/client/default_character.hpp"
#include "acdream/core/files.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/profile/places.hpp"

#include <cstdio>

namespace acdream::app {
namespace {

void pass(std::string_view stage, std::string_view finding) {
    fmt::print("ok    {}: {}\n", stage, printable(finding));
    std::fflush(stdout);
}

void skip(std::string_view stage, std::string_view reason) {
    fmt::print("-     {}: not checked, {}\n", stage, reason);
}

[[noreturn]] void fail_check(ExitStatus status, std::string_view stage, std::string_view finding,
                             std::string_view advice) {
    fmt::print("FAIL  {}: {}\n      {}\n", stage, printable(finding), advice);
    std::fflush(stdout);
    throw Failure{status, fmt::format("{}: {}", stage, finding)};
}

void check_graphics() {
    try {
        const Window window{{64, 64}, false};
        if (Window::found_no_display()) {
            throw std::runtime_error{"there is no display to open a window on"};
        }
        const render::Renderer renderer{Window::function_loader()};
        pass("OpenGL", render::Renderer::driver_name());
    } catch (const std::runtime_error& error) {
        fail_check(ExitStatus::run_time_failure, "OpenGL", error.what(),
                   "Run it from a desktop, and update the graphics driver. With Mesa, "
                   "LIBGL_ALWAYS_SOFTWARE=1 draws without one. --headless skips this check.");
    }
}

std::shared_ptr<GameFiles> check_files(const Options& options) {
    try {
        const auto files = std::make_shared<GameFiles>(options);
        const protocol::DatIterations versions = client::iterations_of(files->assets.library());
        pass("DAT files", fmt::format("{}versions {} (portal), {} (cell) and {} (English)",
                                      files->inhabitants.empty() ? "" : "the demo world's, ",
                                      versions.portal, versions.cell, versions.language));
        return files;
    } catch (const std::runtime_error& error) {
        fail_check(ExitStatus::bad_dat_files, "DAT files", error.what(),
                   "Give --dat-dir the folder that holds client_portal.dat, client_cell_1.dat and "
                   "client_local_English.dat. Copy a damaged file again from its source.");
    }
}

net::Address check_name(const RemoteLogin& remote) {
    const std::optional<net::Address> address = net::resolve(remote.host, remote.port);
    if (!address) {
        fail_check(ExitStatus::login_failed, "Name lookup",
                   fmt::format("cannot find \"{}\"", remote.host),
                   "Check its spelling, and that this computer is online. Only IPv4 is used.");
    }
    pass("Name lookup", net::to_string(*address));
    return *address;
}

/// It goes as far as the list of characters, and enters no world.
void check_login(Options options, const std::shared_ptr<GameFiles>& files, net::Address address) {
    options.character.clear();
    options.creates_character = false;
    options.stops_at_list = true;
    Clock clock{std::nullopt};
    PlaySession playing{options, files, clock.now()};
    const client::Session& session = playing.client().session();
    playing.await_list(clock);
    const std::size_t characters = session.characters().characters.size();
    playing.end(clock);

    using Reached = client::LoginProgress;
    const auto judge = [&session](Reached needed, std::string_view stage, std::string_view finding,
                                  std::string_view advice) {
        if (session.progress() < needed) {
            fail_check(ExitStatus::login_failed, stage, session.failure(), advice);
        }
        pass(stage, finding);
    };
    judge(
        Reached::first_port, fmt::format("Port {}", address.port), "it answers",
        "Check the address and port, that the server is up, and that a firewall lets UDP through.");
    const std::string second_port = fmt::format("Port {}", address.port + 1);
    if (session.progress() == Reached::message) {
        skip(second_port, "because the login was refused first");
    } else {
        judge(Reached::account, second_port, "it answers",
              "A server needs two UDP ports. Have a firewall or router pass this one too.");
    }
    judge(Reached::account, "Login", "the account and password are accepted",
          "Check the account and password. If the account is in use, wait a minute.");
    judge(Reached::dat_files, "DAT versions",
          fmt::format("the server accepts them, and has {} of your characters", characters),
          "Get the files that this server's own page names.");
}

/// A window would take a saved server's DAT folder and version, so those are what is checked.
Options with_saved_server(Options options) {
    const std::filesystem::path file = config_folder().value_or("") / profile::settings_file_name;
    std::error_code unreadable;
    if (!options.remote || options.headless || !file.has_parent_path() ||
        !exists(file, unreadable)) {
        return options;
    }
    try {
        const profile::ReadPreferences read =
            profile::parse_preferences(read_text_file(file), file.string(), spell_key);
        for (const std::string& problem : read.problems) {
            fmt::print("-     Settings: {}\n", printable(problem));
        }
        complete_from_saved_server(options, read.preferences.servers);
    } catch (const std::runtime_error& error) {
        fmt::print("-     Settings: {}\n", printable(error.what()));
    }
    return options;
}

/// With no server or folder named, the files that a server would be played with.
Options with_found_files(Options options) {
    if (!options.remote && !options.dat_dir) {
        options.dat_dir = profile::find_dat_folder(environment_variable).folder;
    }
    return options;
}

} // namespace

void run_doctor(const Options& options) {
    const Options completed = with_found_files(with_saved_server(options));
    options.headless ? skip("OpenGL", "because of --headless") : check_graphics();
    const std::shared_ptr<GameFiles> files = check_files(completed);
    if (options.remote) {
        check_login(completed, files, check_name(*options.remote));
    } else {
        skip("Server", "because none is named; add -h HOST -a ACCOUNT -v PASSWORD");
    }
}

} // namespace acdream::app
