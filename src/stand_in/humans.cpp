#include "stand_in/humans.hpp"

#include "demo/folk/human.hpp"

#include "acdream/demogen/kit/painting.hpp"

namespace acdream::stand_in {
namespace {

namespace human = demogen::human;

constexpr std::size_t human_part_count = 34;

/// Each covers the parts from the one before up to this: trunk, legs, arms, and the rest.
constexpr std::array<std::int32_t, 4> garment_ends{human::left_thigh, human::left_upper_arm,
                                                   human::pouch, human::part_count};
constexpr std::uint32_t cuts_per_garment = 24;
constexpr std::uint32_t dyes_per_cut = 16;

DataId clothing_table_id(std::size_t garment, std::uint32_t cut) {
    constexpr std::uint32_t first = 0x10008000;
    return {first + static_cast<std::uint32_t>(garment) * cuts_per_garment + cut};
}

void pad_animations(demogen::Assets& assets, const dat::Library& files, const dat::Motion& motion) {
    for (const dat::AnimationClip& clip : motion.clips) {
        auto animation = files.find<dat::Animation>(clip.animation).value();
        animation.part_count = human_part_count;
        for (dat::Pose& pose : animation.poses) {
            pose.parts.resize(human_part_count);
        }
        assets.add(clip.animation, animation);
    }
}

void enlarge_motions(demogen::Assets& assets, const dat::Library& files) {
    constexpr std::size_t cycle_count = 366;
    constexpr std::size_t link_group_count = 318;
    constexpr dat::MotionCommand unused_stance = 0x80000700;
    auto table = files.find<dat::MotionTable>(human::motion_table).value();
    for (const auto& [key, cycle] : table.cycles) {
        pad_animations(assets, files, cycle);
    }
    for (const auto& [key, group] : table.links) {
        for (const auto& [command, link] : group) {
            pad_animations(assets, files, link);
        }
    }
    for (std::uint32_t motion = 0; table.cycles.size() < cycle_count; ++motion) {
        table.cycles.push_back({dat::motion_key(unused_stance, motion), table.cycles[0].value});
    }
    for (std::uint32_t motion = 0; table.links.size() < link_group_count; ++motion) {
        table.links.push_back({dat::motion_key(unused_stance, motion), table.links[0].value});
    }
    assets.add(human::motion_table, table);
}

/// Roughly where a part of the body lies, from its joint: its middle, and half its size.
std::pair<glm::vec3, glm::vec3> bulk_of(std::int32_t part) {
    switch (part) {
    case human::hips:
        return {{0, 0, 0}, {0.21F, 0.16F, 0.18F}};
    case human::chest:
        return {{0, 0, 0.2F}, {0.21F, 0.15F, 0.28F}};
    case human::head:
        return {{0, 0, 0.15F}, {0.11F, 0.12F, 0.15F}};
    case human::pack:
        return {{0, -0.19F, 0.2F}, {0.15F, 0.09F, 0.18F}};
    case human::left_foot:
    case human::right_foot:
        return {{0, 0.05F, -0.04F}, {0.06F, 0.14F, 0.06F}};
    case human::pouch:
    case human::left_hand:
    case human::right_hand:
        return {{0, 0, -0.055F}, {0.04F, 0.05F, 0.07F}};
    default:
        const bool is_leg = part < human::left_upper_arm;
        return {{0, 0, is_leg ? -0.21F : -0.14F},
                is_leg ? glm::vec3{0.09F, 0.09F, 0.28F} : glm::vec3{0.06F, 0.06F, 0.19F}};
    }
}

/// In five detail levels, of which the finest has some 60 polygons.
DataId add_piece(demogen::Assets& assets, std::int32_t part, const demogen::Material& cloth) {
    const auto [middle, radii] = bulk_of(part);
    std::vector<demogen::Detail> levels;
    for (const auto& [sides, until_m] :
         {std::pair{11, 60.0F}, {8, 75.0F}, {6, 100.0F}, {5, 150.0F}, {4, 250.0F}}) {
        levels.push_back({demogen::ellipsoid(cloth, middle, radii, sides), until_m});
    }
    return assets.add_model(levels);
}

dat::ClothingTable make_cut(demogen::Assets& assets, Stock& stock, std::size_t garment) {
    constexpr std::uint32_t colours_per_garment = 2048 / garment_ends.size();
    std::vector<dat::ClothedPart> pieces;
    for (std::int32_t part = garment > 0 ? garment_ends[garment - 1] : 0;
         part < garment_ends[garment]; ++part) {
        pieces.push_back(
            {static_cast<std::uint32_t>(part), add_piece(assets, part, stock.cloths.next())});
    }
    dat::ClothingTable table;
    table.parts_by_setup.entries = {{human::player_setup, pieces}};
    const dat::ColourRange range{static_cast<std::uint32_t>(garment) * colours_per_garment,
                                 colours_per_garment};
    for (std::uint32_t dye = 1; dye <= dyes_per_cut; ++dye) {
        const DataId shades = assets.add(dat::PaletteSet{{stock.palettes.next()}});
        table.dyes.entries.push_back({dye, {{}, {{{range}, shades}}}});
    }
    return table;
}

DataId palette_of_mesh(const dat::Library& files, DataId mesh) {
    const DataId surface = files.find<dat::GfxObj>(mesh).value().surfaces.at(0);
    const DataId texture = files.find<dat::Surface>(surface).value().texture;
    const DataId image = files.find<dat::Texture>(texture).value().images.back();
    return files.find<dat::Image>(image).value().palette;
}

dat::Appearance make_outfit(const dat::Library& files, std::uint32_t seed) {
    constexpr std::uint32_t colours_per_unit = 8;
    demogen::Dice dice{seed};
    dat::Appearance outfit;
    for (std::size_t garment = 0; garment < garment_ends.size(); ++garment) {
        const auto cut = static_cast<std::uint32_t>(dice.roll(0, cuts_per_garment));
        const auto table = files.find<dat::ClothingTable>(clothing_table_id(garment, cut)).value();
        for (const dat::ClothedPart& piece : table.parts_by_setup.entries.at(0).value) {
            outfit.parts.push_back({static_cast<std::uint8_t>(piece.part), piece.model});
        }
        const auto dye = static_cast<std::size_t>(dice.roll(0, dyes_per_cut));
        const dat::DyedRanges& dyed = table.dyes.entries.at(dye).value.palettes.at(0);
        outfit.palettes.push_back(
            {files.find<dat::PaletteSet>(dyed.palette_set).value().palettes.at(0),
             static_cast<std::uint8_t>(dyed.ranges.at(0).offset / colours_per_unit),
             static_cast<std::uint8_t>(dyed.ranges.at(0).count / colours_per_unit)});
    }
    outfit.base_palette = palette_of_mesh(files, outfit.parts.front().model);
    return outfit;
}

} // namespace

void enlarge_human(demogen::Assets& assets, DataId marker) {
    const dat::Library files{assets.files()};
    auto setup = files.find<dat::Setup>(human::player_setup).value();
    setup.parts.resize(human_part_count, marker);
    setup.parents.resize(human_part_count, -1);
    for (auto& [number, pose] : setup.placements) {
        pose.parts.resize(human_part_count);
    }
    assets.add(human::player_setup, setup);
    enlarge_motions(assets, files);
}

void add_clothes(demogen::Assets& assets, Stock& stock) {
    for (std::size_t garment = 0; garment < garment_ends.size(); ++garment) {
        for (std::uint32_t cut = 0; cut < cuts_per_garment; ++cut) {
            assets.add(clothing_table_id(garment, cut), make_cut(assets, stock, garment));
        }
    }
}

std::vector<demogen::Inhabitant> make_players(const dat::Library& files, int count, int outfits) {
    // The crowd is a wedge that fits in the view. It grows in area and not in density.
    const float depth_m = 3 * std::sqrt(static_cast<float>(count));
    constexpr float nearest_m = 3;
    constexpr float width_per_depth = 0.6F;
    constexpr float stroll_m = 2;
    demogen::Dice dice{2};
    std::vector<demogen::Inhabitant> players;
    players.reserve(count);
    for (int number = 0; number < count; ++number) {
        const float ahead_m = nearest_m + depth_m * std::sqrt(dice.roll());
        const glm::vec3 home = town_square().frame.origin +
                               glm::vec3{dice.roll(-1, 1) * width_per_depth * ahead_m, ahead_m, 0};
        const glm::vec3 stroll{dice.roll(-stroll_m, stroll_m), dice.roll(0, stroll_m), 0};
        players.push_back({.name = fmt::format("Player {}", number + 1),
                           .setup = human::player_setup,
                           .motion_table = human::motion_table,
                           .position = {land_cell_at(town_block, home).value(), {home}},
                           .route = {home + stroll, home},
                           .appearance = make_outfit(files, number % outfits)});
    }
    return players;
}

} // namespace acdream::stand_in
