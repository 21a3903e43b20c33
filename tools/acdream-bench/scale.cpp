// How the work grows with the size of the world, of the crowd and of the files.
#include "bench.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/dat/builder.hpp"
#include "acdream/demogen/kit/rooms.hpp"

#include <fmt/format.h>

#include <fstream>
#include <random>

namespace acdream::bench {
namespace {

namespace fs = std::filesystem;

constexpr LandblockId maze_block{0x20, 0x20};
constexpr int maze_width = 25;
constexpr float room_side_m = 4;
constexpr double microseconds_per_s = 1e6;

/// Square rooms, with a door in each inner wall. The doors do not line up, so sight ends after a
/// few.
demogen::Interior make_maze(const demogen::Material& stone, int rooms) {
    constexpr float door_m = 1.2F;
    constexpr float lintel_m = 2.4F;
    demogen::Interior maze;
    for (int index = 0; index < rooms; ++index) {
        const glm::ivec2 tile{index % maze_width, index / maze_width};
        const glm::vec3 corner{glm::vec2{tile} * room_side_m, 0};
        maze.add({.walls = inside_out(box(stone, {0, 0, 0}, {room_side_m, room_side_m, 3})),
                  .seen_outside = false,
                  .origin = corner});
        const float from_m = 0.4F + static_cast<float>((tile.x + tile.y) % 3);
        const auto add_door = [&](glm::vec3 along, int other) {
            const glm::vec3 left = corner + along * from_m;
            const glm::vec3 right = left + along * door_m;
            maze.openings.push_back(
                {{left, right, right + world_up * lintel_m, left + world_up * lintel_m},
                 static_cast<std::size_t>(index),
                 static_cast<std::size_t>(other)});
        };
        if (tile.x > 0) {
            add_door({0, 1, 0}, index - 1);
        }
        if (tile.y > 0) {
            add_door({1, 0, 0}, index - maze_width);
        }
    }
    return maze;
}

dat::Library maze_files(int rooms) {
    demogen::Assets files;
    files.add(dat::region_id,
              demo_files().assets.library().find<dat::Region>(dat::region_id).value());
    demogen::Site site{maze_block};
    site.add_interior(files, make_maze(files.add_colour(0x808080), rooms), {});
    site.finish(files, {});
    return dat::Library{files.files()};
}

struct Maze {
    explicit Maze(int rooms) : assets{maze_files(rooms)} {
        world::Loader loader{assets, world::Loading::at_once};
        world.keep_around(maze_block, 0, loader);
    }

    /// Looks all round from one room, and returns how many rooms were seen in all.
    [[nodiscard]] std::size_t look_round() const {
        constexpr int tile = 10;
        const glm::vec3 eye{glm::vec2{(tile + 0.5F) * room_side_m}, 1.5F};
        const CellId cell = cell_in(maze_block, first_indoor_cell + tile * maze_width + tile);
        std::size_t seen = 0;
        for (int heading_deg = 0; heading_deg < 360; ++heading_deg) {
            const glm::vec3 forward =
                rotation_from_heading(static_cast<float>(heading_deg)) * local_forward;
            seen += visibility::walk_portals(world, {.cell = cell,
                                                     .eye = eye,
                                                     .in_cell = eye,
                                                     .forward = forward,
                                                     .up = world_up,
                                                     .fov_y_rad = 1,
                                                     .aspect = 16.0F / 9})
                        .rooms.size();
        }
        return seen;
    }

    world::Assets assets;
    world::World world;
};

/// The files hold ids spread evenly, as this gives them.
DataId id_of_record(std::uint32_t index) {
    return DataId{0x01000000 + 5 * index};
}

/// Of retail's records, one in ten is in the portal file.
dat::FileKind file_of_record(std::uint32_t index) {
    return index % 10 == 0 ? dat::FileKind::portal : dat::FileKind::cell;
}

void open_and_read(const fs::path& folder, std::uint32_t records, std::mt19937& random) {
    constexpr int reads = 1000;
    const dat::Library library = dat::Library::open(folder);
    for (int read = 0; read < reads; ++read) {
        const auto index = static_cast<std::uint32_t>(random() % records);
        if (!library.find_raw(file_of_record(index), id_of_record(index))) {
            throw std::runtime_error{"a record is missing from " + folder.string()};
        }
    }
}

} // namespace

void write_dat_files(const fs::path& folder, std::uint32_t records) {
    constexpr std::size_t record_bytes = 200;
    dat::LibraryBuilder builder;
    for (std::uint32_t index = 0; index < records; ++index) {
        builder.add_raw(file_of_record(index), id_of_record(index), Bytes(record_bytes));
    }
    dat::write_folder(builder.images(), folder);
}

std::optional<Row> portal_scale() {
    const Maze large{5000};
    const Maze small{500};
    std::size_t seen_in_large = 0;
    std::size_t seen_in_small = 0;
    const std::vector<double> seconds = race({[&] { seen_in_large = large.look_round(); },
                                              [&] {
                                                  seen_in_small = small.look_round();
                                              }},
                                             101);
    if (seen_in_large != seen_in_small) {
        throw std::runtime_error{"the two dungeons do not give the same view"};
    }
    constexpr double views = 360;
    Row row = ratio_row("portal-scale", seconds[0] / views * microseconds_per_s,
                        seconds[1] / views * microseconds_per_s, "us", 1.2);
    row.remark = fmt::format("{:.1f} cells in view", static_cast<double>(seen_in_large) / views);
    return row;
}

std::optional<Row> creature_scale() {
    Outing large{place::village, 2000};
    Outing small{place::village, 200};
    // Of each two frames, one has a tick.
    const auto serve = [](Outing& outing) {
        return [&outing] {
            outing.run_server();
        };
    };
    const auto play = [](Outing& outing) {
        return [&outing] {
            outing.run_client();
        };
    };
    const std::vector<double> seconds = race({serve(large), play(large), serve(large), play(large),
                                              serve(small), play(small), serve(small), play(small)},
                                             61);
    constexpr double ms_a_frame = 1000.0 / 2;
    return ratio_row("creature-scale", (seconds[1] + seconds[3]) * ms_a_frame,
                     (seconds[5] + seconds[7]) * ms_a_frame, "ms", 11);
}

std::optional<Row> dat_open() {
    constexpr std::uint32_t many = 805'000;
    constexpr std::uint32_t few = 8'000;
    const fs::path folder = scratch_path();
    write_dat_files(folder / "many", many);
    write_dat_files(folder / "few", few);
    std::mt19937 random{1}; // NOLINT(bugprone-random-generator-seed): every run must be the same.
    const std::vector<double> seconds = race({[&] { open_and_read(folder / "many", many, random); },
                                              [&] {
                                                  open_and_read(folder / "few", few, random);
                                              }},
                                             31);
    fs::remove_all(folder);
    return ratio_row("dat-open", seconds[0] * 1000, seconds[1] * 1000, "ms", 5);
}

} // namespace acdream::bench
