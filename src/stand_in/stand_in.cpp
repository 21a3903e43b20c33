// Lays the stand-in's landblocks out, and puts its parts together.
#include "stand_in/stand_in.hpp"

#include "demo/character_rules.hpp"
#include "demo/dungeon/fittings.hpp"
#include "demo/folk/folk.hpp"
#include "demo/sounds/sounds.hpp"
#include "stand_in/dungeons.hpp"
#include "stand_in/filler.hpp"
#include "stand_in/humans.hpp"
#include "stand_in/outdoors.hpp"

#include "acdream/demogen/kit/painting.hpp"

namespace acdream::stand_in {
namespace {

constexpr int blocks_per_side = 255;
constexpr int view_radius = 5;

// Retail's counts, less the town's.
constexpr int dungeon_count = 1773;
constexpr int hamlet_count = 5346 - dungeon_count - 1;
constexpr int hut_count = 6979 - 16;
constexpr int outdoor_static_count = 42'942 - 223;
constexpr int cell_count = 734'976;
constexpr std::size_t environment_count = 772;

using Infos = std::map<LandblockId, dat::LandblockInfo>;

LandblockId block_at(int east, int north) {
    return {static_cast<std::uint8_t>(east), static_cast<std::uint8_t>(north)};
}

int blocks_between(LandblockId a, LandblockId b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// Share number `index` of a total that is split as evenly as it can be.
int share_of(int total, int index, int share_count) {
    return total / share_count + (index < total % share_count ? 1 : 0);
}

/// The two mazes, the 100 round one of them, and then columns out of sight of both.
std::vector<LandblockId> dungeon_blocks(Extent extent) {
    constexpr std::size_t mazes_and_neighbours = 102;
    std::vector<LandblockId> blocks{maze_block, lone_maze_block};
    for (int number = 0; blocks.size() < (extent == Extent::whole ? mazes_and_neighbours : 4);
         ++number) {
        const int side = 2 * view_radius + 1;
        const LandblockId block = block_at(maze_block.x + number % side - view_radius,
                                           maze_block.y + number / side - view_radius);
        if (block != maze_block) {
            blocks.push_back(block);
        }
    }
    constexpr int first_column = 0x52;
    for (int number = 0; extent == Extent::whole && blocks.size() < dungeon_count; ++number) {
        const LandblockId block =
            block_at(first_column + number / blocks_per_side, number % blocks_per_side);
        if (blocks_between(block, maze_block) > view_radius) {
            blocks.push_back(block);
        }
    }
    return blocks;
}

/// They take the cells that the buildings have left.
std::vector<DungeonPlan> plan_dungeons(Extent extent, int cells_left) {
    constexpr int maze_static_count = 1786;
    constexpr float statics_per_cell = 0.8F;
    constexpr int size_spread = 230;
    constexpr std::array large{maze_cell_count, maze_cell_count, 2468, 2163};
    const std::vector<LandblockId> blocks = dungeon_blocks(extent);
    std::vector<DungeonPlan> plans;
    demogen::Dice dice{4};
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const auto still_to_come = static_cast<int>(blocks.size() - index);
        const auto luck = static_cast<int>(dice.roll(-size_spread, size_spread));
        int cells = cells_left / still_to_come + (still_to_come > size_spread ? luck : 0);
        if (index < large.size()) {
            cells = large[index];
        }
        cells_left -= cells;
        const bool is_maze = cells == maze_cell_count;
        const auto statics = static_cast<int>(statics_per_cell * static_cast<float>(cells));
        plans.push_back({blocks[index], cells, is_maze ? maze_static_count : statics,
                         is_maze ? 1 : static_cast<std::uint32_t>(index)});
    }
    return plans;
}

/// A few huts and props, on every seventh landblock of the east but for those next to the town.
void add_hamlets(demogen::Assets& assets, Stock& stock, Infos& infos) {
    constexpr int first_column = 0x90;
    constexpr int spacing = 7;
    const CellKit kit = add_cell_kit(assets, stock);
    const DataId shell = add_hut_shell(assets, stock.materials.next());
    int built = 0;
    for (int number = 0; built < hamlet_count; number += spacing) {
        const LandblockId block =
            block_at(first_column + number / blocks_per_side, number % blocks_per_side);
        if (blocks_between(block, town_block) <= 1) {
            continue;
        }
        dat::LandblockInfo& info = infos[block];
        for (int hut = 0; hut < share_of(hut_count, built, hamlet_count); ++hut) {
            add_hut(assets, kit, shell, block, {60 + 24 * hut, 60, town_height_m}, info);
        }
        for (int prop = 0; prop < share_of(outdoor_static_count, built, hamlet_count); ++prop) {
            info.statics.push_back({stock.props.next(), {{40 + 4 * prop, 80, town_height_m}}});
        }
        ++built;
    }
}

void add_dungeons(demogen::Draft& draft, Stock& stock, Extent extent, Infos& infos,
                  const demogen::Progress& report) {
    demogen::Assets& assets = draft.assets;
    DungeonKit kit{.torch = demogen::barrow::add_fittings(draft).front().torch,
                   .marker = draft.marker};
    std::vector<CellKit> cell_kits{add_cell_kit(assets, stock)};
    while (extent == Extent::whole &&
           assets.records().count(dat::Environment::type) < environment_count) {
        cell_kits.push_back(add_cell_kit(assets, stock));
    }
    const auto built = static_cast<int>(assets.records().count(dat::EnvCell::type));
    const std::vector<DungeonPlan> plans = plan_dungeons(extent, cell_count - built);
    for (const DungeonPlan& plan : plans) {
        report(static_cast<float>(&plan - plans.data()) / static_cast<float>(plans.size()),
               "Digging the dungeons");
        kit.cells = cell_kits[plan.seed % cell_kits.size()];
        infos[plan.block] = add_dungeon(assets, stock.props, kit, plan);
    }
}

void add_land(demogen::Assets& assets, Extent extent, const Infos& infos) {
    for (int number = 0; number < blocks_per_side * blocks_per_side; ++number) {
        const LandblockId block = block_at(number / blocks_per_side, number % blocks_per_side);
        const auto info = infos.find(block);
        const bool has_info = info != infos.end();
        const bool is_wanted =
            extent == Extent::whole || has_info || blocks_between(block, town_block) <= view_radius;
        if (block == town_block || !is_wanted) {
            continue;
        }
        const bool is_dungeon = has_info && info->second.buildings.empty();
        dat::Landblock land = is_dungeon ? dat::Landblock{} : make_land(block, has_info);
        if (has_info) {
            land.has_info = 1;
            assets.add(dat::landblock_info_id(block), info->second);
        }
        assets.add(dat::landblock_id(block), land);
    }
}

} // namespace

dat::FileImages make_files(Extent extent, const demogen::Progress& progress) {
    const auto report = [&progress](float share, std::string_view task) {
        if (progress) {
            progress(share, task);
        }
    };
    report(0, "Painting the textures");
    demogen::Draft draft;
    demogen::Assets& assets = draft.assets;
    const demogen::Folk folk = demogen::add_folk(draft);
    enlarge_human(assets, draft.marker);
    demogen::add_character_rules(assets, folk.player_choices,
                                 {.start = town_square(), .garden_gate = town_square()});
    Stock stock = add_stock(assets, extent);

    report(0.15F, "Building the town");
    add_clothes(assets, stock);
    add_region(draft);
    add_town(draft, stock);
    Infos infos;
    if (extent == Extent::whole) {
        add_hamlets(assets, stock, infos);
    }
    add_dungeons(draft, stock, extent, infos, [&report](float share, std::string_view task) {
        report(0.25F + 0.45F * share, task);
    });
    report(0.7F, "Raising the land");
    add_land(assets, extent, infos);
    demogen::add_sounds(assets);
    if (extent == Extent::whole) {
        report(0.75F, "Filling the counts");
        fill_to_retail_counts(assets, stock);
    }
    report(0.8F, "Packing the files");
    return assets.files();
}

} // namespace acdream::stand_in
