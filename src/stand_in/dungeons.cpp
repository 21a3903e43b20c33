#include "stand_in/dungeons.hpp"

#include "acdream/demogen/kit/cutting.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <bit>
#include <numeric>

namespace acdream::stand_in {
namespace {

constexpr float cell_m = 10;
constexpr float cell_height_m = 6;
constexpr unsigned side_count = 4;
constexpr unsigned north_side = 0;
constexpr unsigned east_side = 1;
constexpr unsigned south_side = 2;

/// The set of a cell's open sides.
using Sides = unsigned;

unsigned opposite(unsigned side) {
    return (side + 2) % side_count;
}

glm::quat facing(unsigned side) {
    return rotation_from_heading(90 * static_cast<float>(side));
}

demogen::Shape cell_box(const demogen::Material& walls) {
    return demogen::box(walls, {-cell_m / 2, -cell_m / 2, 0},
                        {cell_m / 2, cell_m / 2, cell_height_m});
}

/// Its front is towards the cell.
demogen::Outline doorway_in(unsigned side) {
    demogen::Outline outline;
    for (const glm::vec2 corner : {glm::vec2{-3, 0}, {3, 0}, {3, 4}, {-3, 4}}) {
        outline.push_back(glm::round(facing(side) * glm::vec3{corner.x, cell_m / 2, corner.y}));
    }
    return outline;
}

/// Which of a cell's portals is in that side.
std::int16_t portal_number(Sides open, unsigned side) {
    return static_cast<std::int16_t>(std::popcount(open & ((1U << side) - 1)));
}

/// Cells in rows, which go south from the landblock's corner as retail's do.
struct Grid {
    int count = 0;
    int width = static_cast<int>(std::ceil(std::sqrt(count)));

    [[nodiscard]] glm::vec3 centre(int cell) const {
        return cell_m * glm::vec3{cell % width, -(cell / width), 0};
    }

    [[nodiscard]] std::optional<int> beside(int cell, unsigned side) const {
        const std::array steps{-width, 1, width, -1};
        const int other = cell + steps[side];
        const bool leaves_row = side % 2 == 1 && other / width != cell / width;
        return other < 0 || other >= count || leaves_row ? std::nullopt : std::optional{other};
    }

    [[nodiscard]] int middle() const { return width / 2 * width + width / 2; }
};

int root_of(std::vector<int>& parents, int cell) {
    while (parents[cell] != cell) {
        cell = parents[cell] = parents[parents[cell]];
    }
    return cell;
}

/// Joins all the cells, and then opens more walls, for retail's 2.54 portals to a cell.
std::vector<Sides> carve(const Grid& grid, demogen::Dice& dice) {
    constexpr float links_per_cell = 1.2825F;
    constexpr int middle_passage_cells = 6;
    std::multimap<float, std::pair<int, unsigned>> walls;
    for (int cell = 0; cell < grid.count; ++cell) {
        const int rows_north = (grid.middle() - cell) / grid.width;
        const bool is_passage = (grid.middle() - cell) % grid.width == 0 && rows_north > 0 &&
                                rows_north <= middle_passage_cells;
        for (const unsigned side : {east_side, south_side}) {
            if (grid.beside(cell, side)) {
                walls.insert({is_passage && side == south_side ? -1 : dice.roll(), {cell, side}});
            }
        }
    }
    std::vector<Sides> open(grid.count);
    std::vector<int> parents(grid.count);
    std::iota(parents.begin(), parents.end(), 0);
    auto loops_left = std::lround((links_per_cell - 1) * static_cast<float>(grid.count));
    for (const auto& [order, wall] : walls) {
        const auto [cell, side] = wall;
        const int other = grid.beside(cell, side).value();
        const bool is_loop = root_of(parents, cell) == root_of(parents, other);
        if (is_loop && loops_left == 0) {
            continue;
        }
        loops_left -= is_loop ? 1 : 0;
        parents[root_of(parents, cell)] = root_of(parents, other);
        open[cell] |= 1U << side;
        open[other] |= 1U << opposite(side);
    }
    return open;
}

std::uint16_t number_of(int cell) {
    return static_cast<std::uint16_t>(first_indoor_cell + cell);
}

/// Those within a few cells, and those in line with it.
std::vector<std::uint16_t> cells_near(const Grid& grid, int cell) {
    constexpr int around = 4;
    constexpr int along = 12;
    std::vector<std::uint16_t> near;
    for (int south = -along; south <= along; ++south) {
        for (int east = -along; east <= along; ++east) {
            const int column = cell % grid.width + east;
            const int other = cell + south * grid.width + east;
            const bool is_seen =
                std::max(std::abs(east), std::abs(south)) <= around || east == 0 || south == 0;
            if (is_seen && other != cell && column >= 0 && column < grid.width && other >= 0 &&
                other < grid.count) {
                near.push_back(number_of(other));
            }
        }
    }
    return near;
}

dat::EnvCell bare_cell(const CellKit& kit, Sides open, glm::vec3 centre) {
    return {.surfaces = kit.surfaces[open],
            .environment = kit.environment,
            .shape = static_cast<std::uint16_t>(open),
            .frame = {centre}};
}

void furnish(std::vector<dat::EnvCell>& cells, Shelf<DataId>& props, const DungeonKit& kit,
             const DungeonPlan& plan) {
    constexpr int max_torches = 323;
    constexpr int statics_per_marker = 4;
    const int torch_count = std::min(max_torches, plan.static_count / 2);
    demogen::Dice dice{plan.seed};
    for (int number = 0; number < plan.static_count; ++number) {
        dat::EnvCell& cell = cells.at(static_cast<std::size_t>(dice.roll() * 1e6F) % cells.size());
        const glm::quat turn = facing(number % side_count);
        DataId model = number % statics_per_marker == 0 ? kit.marker : props.next();
        glm::vec3 place{3.9F, 3.9F, 0};
        if (number < torch_count) {
            model = kit.torch;
            place = {-3.6F, cell_m / 2, 0};
        }
        cell.flags |= dat::EnvCell::has_statics;
        cell.statics.push_back(
            {model, {cell.frame.origin + turn * place, turn * facing(south_side)}});
    }
}

} // namespace

CellKit add_cell_kit(demogen::Assets& assets, Stock& stock) {
    const std::array materials{stock.materials.next(), stock.materials.next(),
                               stock.materials.next()};
    const demogen::Room room = demogen::room_in(cell_box(materials[0]), materials[1], materials[2]);
    CellKit kit;
    dat::Environment environment;
    for (Sides open = 1; open < kit.surfaces.size(); ++open) {
        std::vector<demogen::Opening> openings;
        for (unsigned side = 0; side < side_count; ++side) {
            if ((open >> side & 1U) != 0) {
                openings.push_back({doorway_in(side)});
            }
        }
        demogen::RoomShape made = demogen::make_room_shape(assets, room, openings);
        kit.surfaces[open] = made.surfaces;
        kit.portal_polygons[open] = made.shape.portal_polygons;
        environment.shapes.push_back({open, std::move(made.shape)});
    }
    kit.environment = assets.add(environment);
    return kit;
}

dat::LandblockInfo add_dungeon(demogen::Assets& assets, Shelf<DataId> props, const DungeonKit& kit,
                               const DungeonPlan& plan) {
    constexpr std::uint16_t flags =
        dat::portal_flags::exact_match | dat::portal_flags::owner_on_positive_side;
    const Grid grid{plan.cell_count};
    demogen::Dice dice{plan.seed};
    const std::vector<Sides> open = carve(grid, dice);
    std::vector<dat::EnvCell> cells;
    for (int index = 0; index < grid.count; ++index) {
        dat::EnvCell& cell =
            cells.emplace_back(bare_cell(kit.cells, open[index], grid.centre(index)));
        cell.visible_cells = cells_near(grid, index);
        for (unsigned side = 0; side < side_count; ++side) {
            if ((open[index] >> side & 1U) != 0) {
                const int other = grid.beside(index, side).value();
                cell.portals.push_back(
                    {flags, kit.cells.portal_polygons[open[index]][cell.portals.size()],
                     number_of(other), portal_number(open[other], opposite(side))});
            }
        }
    }
    furnish(cells, props, kit, plan);
    for (int index = 0; index < grid.count; ++index) {
        assets.add(dat::env_cell_id(cell_in(plan.block, number_of(index))), cells[index]);
    }
    return {.cell_count = static_cast<std::uint32_t>(grid.count)};
}

Position maze_middle(LandblockId block) {
    const Grid grid{maze_cell_count};
    return {cell_in(block, number_of(grid.middle())), {grid.centre(grid.middle())}};
}

DataId add_hut_shell(demogen::Assets& assets, const demogen::Material& walls) {
    constexpr float wall_m = 0.15F;
    demogen::Shape shape = demogen::cut_out(cell_box(walls), doorway_in(north_side));
    demogen::Collision collision;
    collision.add_walls(shape, wall_m);
    const dat::BspPortal portal{static_cast<std::uint16_t>(shape.faces.size()), 0};
    shape.faces.push_back(demogen::flat_face(assets.invisible(), doorway_in(north_side)));
    return assets.add(demogen::make_model(shape, collision, {portal}));
}

void add_hut(demogen::Assets& assets, const CellKit& kit, DataId shell, LandblockId block,
             glm::vec3 place, dat::LandblockInfo& info) {
    namespace flag = dat::portal_flags;
    constexpr Sides open = 1U << north_side;
    const std::uint16_t number = number_of(static_cast<int>(info.cell_count++));
    dat::EnvCell cell = bare_cell(kit, open, place);
    cell.flags = dat::EnvCell::seen_outside;
    cell.portals = {{flag::exact_match | flag::owner_on_positive_side | flag::leads_outside,
                     kit.portal_polygons[open][0], dat::outside_cell}};
    assets.add(dat::env_cell_id(cell_in(block, number)), cell);
    info.buildings.push_back({shell, {place}, 0, {{flag::exact_match, number, 0, {number}}}});
}

} // namespace acdream::stand_in
