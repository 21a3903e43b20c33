#include "acdream/app/server_link.hpp"

#include "app/replay/recorder.hpp"
#include "app/replay/replay.hpp"
#include "dat/overlay.hpp"
#include "demo/hosting/hosted_world.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/client/default_character.hpp"
#include "acdream/core/files.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/demogen/cache.hpp"
#include "acdream/net/memory_network.hpp"
#include "acdream/profile/places.hpp"
#include "acdream/rules/creation.hpp"
#include "acdream/scene/sky.hpp"

#include <fmt/format.h>

namespace acdream::app {
namespace {

constexpr std::string_view embedded_account = "player";
constexpr std::string_view embedded_character = "Wanderer";
constexpr float mid_morning = 10.0F / 24;
constexpr double embedded_log_off_s = 0.5;

protocol::CreateCharacter chosen_character(const Options& options, const dat::Library& library) {
    protocol::CreateCharacter creation = client::default_character(library);
    const rules::Tables tables = rules::read_tables(library);
    for (const auto& [what, value] : options.choices) {
        try {
            rules::choose(tables, creation, what, value);
        } catch (const std::invalid_argument& error) {
            throw Failure{ExitStatus::bad_usage, fmt::format("--choose: {}", error.what())};
        }
    }
    const std::optional<std::string> problem = rules::problem_with_choices(tables, creation);
    if (problem && !options.choices.empty()) {
        throw Failure{ExitStatus::bad_usage, "--choose: " + *problem};
    }
    return creation;
}

void check_start(world::Assets& assets, CellId cell) {
    if (!demogen::has_cell(assets, cell)) {
        const dat::Library& files = assets.library();
        const DataId id =
            is_indoors(cell) ? dat::env_cell_id(cell) : dat::landblock_id(landblock_of(cell));
        const bool is_damaged = files.find_raw(dat::FileKind::cell, id).has_value();
        throw Failure{is_damaged ? ExitStatus::bad_dat_files : ExitStatus::bad_usage,
                      fmt::format("--at names cell {}, which is {} the DAT files", cell,
                                  is_damaged ? "damaged in" : "not in")};
    }
}

std::filesystem::path folder_of_dat_files(const Options& options) {
    if (options.dat_dir) {
        return *options.dat_dir;
    }
    const profile::DatSearch search = profile::find_dat_folder(environment_variable);
    if (!search.folder) {
        throw Failure{
            ExitStatus::bad_dat_files,
            fmt::format(
                "a server needs your DAT files: name the folder that holds client_portal.dat "
                "with --dat-dir or ACDREAM_DAT_DIR. They are not in {}",
                fmt::join(search.places_tried, "; "))};
    }
    log::info("found DAT files in {}", search.folder->string());
    return *search.folder;
}

/// Patches that leave no world to load would keep the player from ever reaching their server again.
dat::Library with_usable_patches(const dat::Library& base, const std::filesystem::path& folder) {
    dat::Library patched = base.with_patches_in(folder);
    try {
        if (patched.iteration(dat::FileKind::portal) != base.iteration(dat::FileKind::portal)) {
            const world::Assets trial{patched, world::Looks::dropped};
        }
        return patched;
    } catch (const dat::OpenError& error) {
        log::warn("the server's saved patches are dropped: {}", error.what());
        patched.overlay()->discard();
        return base.with_patches_in(folder);
    }
}

/// Two servers can mean different things by one iteration, so each has patches of its own.
dat::Library with_patches_of(const RemoteLogin& server, const dat::Library& library) {
    const std::optional<std::filesystem::path> cache = cache_folder();
    const std::string name = fmt::format("{}-{}", as_file_name(server.host), server.port);
    try {
        return cache ? with_usable_patches(library, *cache / "patches" / name) : library;
    } catch (const DecodeError& error) {
        throw dat::OpenError{error.what()};
    }
}

} // namespace

GameFiles::GameFiles(const Options& options, const demogen::Progress& progress)
    : assets{open(options, progress), options.headless && options.view.probes == scene::Probes{}
                                          ? world::Looks::dropped
                                          : world::Looks::thumbnails} {}

dat::Library GameFiles::open(const Options& options, const demogen::Progress& progress) {
    if (options.remote) {
        return with_patches_of(*options.remote, dat::Library::open(folder_of_dat_files(options)));
    }
    if (options.dat_dir) {
        return dat::Library::open(*options.dat_dir);
    }
    demogen::OpenDemo demo = demogen::open_demo_world(cache_folder(), progress);
    inhabitants = std::move(demo.inhabitants);
    return std::move(demo.library);
}

ServerLink::ServerLink(const Options& options, GameFiles& files)
    : files_{files},
      loader_{files_.assets,
              options.simulates_time() ? world::Loading::at_once : world::Loading::in_background} {
    if (options.replay) {
        replay_ = std::make_shared<Replay>(read_recording(*options.replay));
        transport_ = replay_->open_port();
        login_ = Replay::login();
        return;
    }
    login_.dat_iterations = client::iterations_of(files_.assets.library());
    login_.character = options.character;
    if (options.creates_character || !options.remote) {
        login_.creation = chosen_character(options, files_.assets.library());
    }
    login_.stops_at_list = options.stops_at_list;
    login_.overlay = files_.assets.library().overlay();
    if (!options.client_version.empty()) {
        login_.client_version = options.client_version;
        const rules::Tables tables = rules::read_tables(files_.assets.library());
        for (const auto& [id, skill] : tables.skills.skills.entries) {
            login_.skill_ids.push_back(id);
        }
    }
    if (options.remote) {
        reach_remote(*options.remote);
    } else {
        start_embedded(options);
    }
    if (options.record) {
        transport_ = recorded(std::move(transport_), *options.record);
    }
    log::info("logging in to {} as {}", net::to_string(login_.server), login_.account);
}

void ServerLink::reach_remote(const RemoteLogin& remote) {
    const std::optional<net::Address> address = net::resolve(remote.host, remote.port);
    if (!address) {
        throw Failure{ExitStatus::login_failed,
                      fmt::format("cannot find the server \"{}\"", remote.host)};
    }
    login_.server = *address;
    login_.account = remote.account;
    login_.password = remote.password;
    transport_ = net::open_udp_towards(*address);
}

void ServerLink::start_embedded(const Options& options) {
    server::WorldDescription description =
        demogen::describe_world(files_.assets, files_.inhabitants);
    description.game_time_s = scene::game_time_at(files_.assets.region().calendar,
                                                  options.time_of_day.value_or(mid_morning));
    if (options.start) {
        check_start(files_.assets, options.start->cell);
        description.start = *options.start;
        description.always_enters_at_start = true;
    }
    if (options.saves_characters() && !files_.inhabitants.empty()) {
        if (const std::optional<std::filesystem::path> folder = data_folder()) {
            description.save_folder = *folder / "characters";
        }
    }
    description.log_off_s = embedded_log_off_s;

    // The same datagrams either way; but only in memory is their timing certain to repeat.
    if (options.simulates_time()) {
        net::MemoryNetwork network;
        const net::Address address{net::loopback_host, default_port};
        server_.emplace(server::Ports{network.open(address), network.open(second_port_of(address))},
                        std::move(description));
        transport_ = network.open();
    } else {
        server_.emplace(server::bind_loopback_ports(), std::move(description));
        transport_ = net::open_udp_towards(server_->address());
    }
    login_.server = server_->address();
    login_.account = embedded_account;
    login_.password = embedded_account;
    if (login_.character.empty() && !options.stops_at_list) {
        login_.character = embedded_character;
    }
}

void ServerLink::advance(double now) {
    if (server_) {
        server_->advance(now);
    }
}

} // namespace acdream::app
