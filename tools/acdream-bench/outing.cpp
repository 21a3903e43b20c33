#include "bench.hpp"
#include "demo/hosting/hosted_world.hpp"
#include "stand_in/stand_in.hpp"

#include "acdream/client/default_character.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/dat/builder.hpp"
#include "acdream/scene/sky.hpp"

#include <algorithm>
#include <random>

namespace acdream::bench {
namespace {

constexpr net::Address server_address{net::loopback_host, app::default_port};
constexpr double settling_s = 4;
constexpr float noon = 0.5F;

/// Copies of the villagers who walk, each with a round of its own.
void add_crowd(server::WorldDescription& world, int count) {
    std::vector<server::ObjectPlacement> walkers;
    std::ranges::copy_if(
        world.objects, std::back_inserter(walkers), [](const server::ObjectPlacement& object) {
            return object.kind == server::ObjectKind::villager && !object.route.empty();
        });
    // The crowd grows in area and not in density, so that each creature is the same work.
    const float half_side_m = 1.1F * std::sqrt(static_cast<float>(count));
    std::mt19937 random{1}; // NOLINT(bugprone-random-generator-seed): every run must be the same.
    std::uniform_real_distribution<float> across{-1, 1};
    const LandblockId block = landblock_of(world.start.cell);
    for (int index = 0; index < count; ++index) {
        server::ObjectPlacement walker = walkers[index % walkers.size()];
        const glm::vec3 home = world.start.frame.origin +
                               glm::vec3{across(random), across(random) + 0.5F, 0} * half_side_m;
        walker.position = position_in(land_cell_at(block, home).value(), block, {home});
        const glm::vec3 start = walker.position.frame.origin;
        walker.route = {start + glm::vec3{across(random), across(random), 0} * 12.0F, start};
        walker.errand.reset();
        world.objects.push_back(std::move(walker));
    }
}

Venue venue_at(app::GameFiles& files, const Position& start,
               std::span<const demogen::Inhabitant> inhabitants) {
    Venue venue{files, demogen::describe_world(files.assets, inhabitants)};
    venue.world.start = start;
    venue.world.game_time_s = scene::game_time_at(files.assets.region().calendar, noon);
    return venue;
}

client::LoginOptions login_to(const dat::Library& library) {
    return {server_address, "bench",
            "bench",        client::iterations_of(library),
            "Bench",        client::default_character(library)};
}

struct StandInFolder {
    StandInFolder() = default;
    StandInFolder(const StandInFolder&) = delete;
    StandInFolder& operator=(const StandInFolder&) = delete;
    ~StandInFolder() {
        std::error_code ignored;
        if (is_temporary) {
            std::filesystem::remove_all(path, ignored);
        }
    }

    std::filesystem::path path;
    bool is_temporary = false;
};

StandInFolder& the_stand_in() {
    static StandInFolder folder;
    return folder;
}

} // namespace

void use_stand_in_folder(const std::filesystem::path& folder) {
    the_stand_in().path = folder;
}

const std::filesystem::path& stand_in_folder() {
    StandInFolder& folder = the_stand_in();
    if (folder.path.empty()) {
        folder.path = scratch_path();
        folder.is_temporary = true;
        fmt::print(stderr, "Generating the stand-in. {} DIR would use one that you have.\n",
                   stand_in_flag);
        dat::write_folder(stand_in::make_files(), folder.path);
    }
    return folder.path;
}

app::GameFiles& demo_files() {
    static app::GameFiles files{{}};
    return files;
}

app::GameFiles& stand_in_files() {
    static app::GameFiles files{{.dat_dir = stand_in_folder()}};
    return files;
}

Venue in_demo(std::string_view location, int creatures) {
    Venue venue =
        venue_at(demo_files(), parse_location(location).value(), demo_files().inhabitants);
    add_crowd(venue.world, creatures);
    return venue;
}

Venue in_stand_in(const Position& start, int players, int outfits) {
    app::GameFiles& files = stand_in_files();
    return venue_at(files, start, stand_in::make_players(files.assets.library(), players, outfits));
}

Outing::Outing(Venue venue, world::Loading loading)
    : loader_{venue.files.assets, loading},
      server_{{network_.open(server_address), network_.open(second_port_of(server_address))},
              std::move(venue.world)},
      transport_{network_.open()},
      client_{*transport_, loader_, login_to(venue.files.assets.library()), 0},
      builder_{{}, loader_} {
    controls.view_settings.view_distance_m = client::default_view_radius * landblock_size_m;
    for (double until = settling_s; now_ < until;) {
        run_server();
        advance_client();
        until = client_.game().is_settled() ? until : now_ + settling_s;
        sleep_seconds(loading == world::Loading::in_background ? frame_s : 0);
        if (client_.has_ended()) {
            throw std::runtime_error{client_.failure()};
        }
    }
}

void Outing::run_server() {
    now_ += frame_s;
    server_.advance(now_);
}

void Outing::advance_client() {
    controls.update(client_.game(), frame_s);
    controls.deliver(client_);
    client_.advance(now_);
}

std::optional<scene::Scene> Outing::try_to_run_client() {
    advance_client();
    builder_.configure(controls.view_settings);
    return builder_.build(
        client_.game(), client_.world(),
        {client_.tick_fraction(), frame_s, controls.boom(), 16.0F / 9, client_.game_time_s()});
}

} // namespace acdream::bench
