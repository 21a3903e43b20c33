#include "acdream/app/stage.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/client/default_character.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/demogen/cache.hpp"
#include "acdream/net/memory_network.hpp"
#include "acdream/scene/sky.hpp"

namespace acdream::app {
namespace {

constexpr std::string_view embedded_account = "player";
constexpr std::string_view embedded_character = "Wanderer";
constexpr float mid_morning = 10.0F / 24;

server::ObjectKind kind_of(const demogen::Inhabitant& inhabitant) {
    switch (inhabitant.kind) {
    case demogen::Inhabitant::Kind::door:
        return server::ObjectKind::door;
    case demogen::Inhabitant::Kind::portal:
        return server::ObjectKind::portal;
    case demogen::Inhabitant::Kind::creature:
        return server::ObjectKind::creature;
    case demogen::Inhabitant::Kind::villager:
        break;
    }
    return server::ObjectKind::villager;
}

protocol::Appearance as_sent(const dat::Appearance& appearance) {
    protocol::Appearance sent{appearance.base_palette};
    for (const dat::PaletteChange& change : appearance.palettes) {
        sent.palettes.push_back({change.palette, change.offset, change.length});
    }
    for (const dat::TextureChange& change : appearance.textures) {
        sent.textures.push_back({change.part, change.old_texture, change.new_texture});
    }
    for (const dat::PartChange& change : appearance.parts) {
        sent.parts.push_back({change.part, change.model});
    }
    return sent;
}

/// It keeps each landblock that it has read, which for a villager's round is one or two.
server::GroundHeight ground_of(world::Assets& assets) {
    std::map<LandblockId, std::shared_ptr<const world::Landblock>> kept;
    return [&assets, kept](LandblockId from, glm::vec2 point) mutable -> std::optional<float> {
        const std::optional<CellId> cell = land_cell_at(from, {point, 0});
        if (!cell) {
            return std::nullopt;
        }
        const LandblockId id = landblock_of(*cell);
        if (!kept.contains(id)) {
            kept[id] = assets.landblock(id);
        }
        if (!kept[id]) {
            return std::nullopt;
        }
        const glm::vec2 local = point - glm::vec2{offset(from, id)};
        return world::height_on(kept[id]->terrain.plane_at(local), local);
    };
}

bool has_cell(world::Assets& assets, CellId cell) {
    const auto block = assets.landblock(landblock_of(cell));
    return block && (!is_indoors(cell) || block->room(cell) != nullptr);
}

void check_start(world::Assets& assets, CellId cell) {
    if (!has_cell(assets, cell)) {
        const dat::Library& files = assets.library();
        const DataId id =
            is_indoors(cell) ? dat::env_cell_id(cell) : dat::landblock_id(landblock_of(cell));
        const bool is_damaged = files.find_raw(dat::FileKind::cell, id).has_value();
        throw Failure{is_damaged ? ExitStatus::bad_dat_files : ExitStatus::bad_usage,
                      fmt::format("--at names cell {}, which is {} the DAT files", cell,
                                  is_damaged ? "damaged in" : "not in")};
    }
}

} // namespace

server::WorldDescription describe_world(world::Assets& assets,
                                        std::span<const demogen::Inhabitant> inhabitants) {
    server::WorldDescription description{.dat_iterations = client::iterations_of(assets.library()),
                                         .start = client::first_start_position(assets.library()),
                                         .ground_height = ground_of(assets),
                                         .has_cell = [&assets](CellId cell) {
                                             return has_cell(assets, cell);
                                         }};
    for (const demogen::Inhabitant& inhabitant : inhabitants) {
        description.objects.push_back(
            {.kind = kind_of(inhabitant),
             .name = inhabitant.name,
             .setup = inhabitant.setup,
             .motion_table = inhabitant.motion_table,
             .position = inhabitant.position,
             .destination = inhabitant.destination,
             .route = inhabitant.route,
             .appearance = as_sent(inhabitant.appearance),
             .scale = inhabitant.scale,
             .gives_light = inhabitant.kind == demogen::Inhabitant::Kind::portal,
             .greeting = inhabitant.greeting});
        if (inhabitant.held) {
            description.objects.back().held = {inhabitant.held->name, inhabitant.held->setup};
        }
    }
    return description;
}

GameFiles::GameFiles(const Options& options, const demogen::Progress& progress)
    : assets{open(options, progress)} {}

dat::Library GameFiles::open(const Options& options, const demogen::Progress& progress) {
    if (options.dat_dir) {
        return dat::Library::open(*options.dat_dir);
    }
    if (options.remote) {
        throw Failure{ExitStatus::bad_dat_files,
                      "a server needs your DAT files: name the folder that holds client_portal.dat "
                      "with --dat-dir or ACDREAM_DAT_DIR"};
    }
    demogen::OpenDemo demo = demogen::open_demo_world(cache_folder(), progress);
    inhabitants = std::move(demo.inhabitants);
    return std::move(demo.library);
}

Stage::Stage(const Options& options, GameFiles& files)
    : files_{files},
      loader_{files_.assets,
              options.simulates_time() ? world::Loading::at_once : world::Loading::in_background} {
    login_.dat_iterations = client::iterations_of(files_.assets.library());
    login_.character = options.character;
    if (options.creates_character || !options.remote) {
        login_.creation = client::default_character(files_.assets.library());
    }
    if (options.remote) {
        reach_remote(*options.remote);
    } else {
        start_embedded(options);
    }
    log::info("logging in to {} as {}", net::to_string(login_.server), login_.account);
}

void Stage::reach_remote(const RemoteLogin& remote) {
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

void Stage::start_embedded(const Options& options) {
    server::WorldDescription description = describe_world(files_.assets, files_.inhabitants);
    description.game_time_s = scene::game_time_at(files_.assets.region().calendar,
                                                  options.time_of_day.value_or(mid_morning));
    if (options.start) {
        check_start(files_.assets, options.start->cell);
        description.start = *options.start;
    }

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
    if (login_.character.empty()) {
        login_.character = embedded_character;
    }
}

void Stage::advance(double now) {
    if (server_) {
        server_->advance(now);
    }
}

} // namespace acdream::app
