#include "demo/village/commons.hpp"

#include "demo/fixtures.hpp"
#include "demo/village/trades.hpp"

namespace acdream::demogen {
namespace {

using Role = Inhabitant::Role;

/// ACE stands the pieces a metre apart, with white to the south.
DataId add_chess_board(Assets& assets, const Materials& materials) {
    constexpr int half_side = 4;
    constexpr float top_m = 0.03F;
    const std::array tiles{assets.add_colour(0x5C5048), assets.add_colour(0xD8CCB0)};
    Shape board = box(materials.timber, {-4.25F, -4.25F, -0.1F}, {4.25F, 4.25F, top_m / 2});
    for (int file = -half_side; file < half_side; ++file) {
        for (int rank = -half_side; rank < half_side; ++rank) {
            const glm::vec3 corner{file, rank, top_m};
            board.faces.push_back(
                flat_face(tiles.at((file + rank) % 2 == 0 ? 0 : 1),
                          {corner, corner + glm::vec3{1, 0, 0}, corner + glm::vec3{1, 1, 0},
                           corner + glm::vec3{0, 1, 0}}));
        }
    }
    return assets.add(assets.one_part_setup(board));
}

DataId add_standing_stone(Assets& assets, const Materials& materials, std::uint32_t gem_colour) {
    Shape stone = lathe(materials.rock, {{0.5F, 0}, {0.42F, 0.9F}, {0.3F, 1.3F}, {0, 1.35F}}, 6);
    stone.add(
        ellipsoid(assets.add_colour(gem_colour, 0.8F), {0, 0, 1.55F}, {0.16F, 0.16F, 0.26F}, 5));
    return assets.add(assets.one_part_setup(stone));
}

DataId add_hook(Assets& assets, const Materials& materials) {
    Shape hook = box(materials.brass, {-0.07F, -0.1F, -0.1F}, {0.07F, -0.07F, 0.1F});
    hook.add(beam(materials.brass, {0, -0.08F, -0.02F}, {0, 0.06F, 0.04F}, 0.03F));
    return assets.add(assets.one_part_setup(hook));
}

/// Offline it can only be examined.
Inhabitant fixture_at(Role role, const char* name, DataId setup, glm::vec2 point, float heading_deg,
                      const char* words) {
    return {.kind = Inhabitant::Kind::sign,
            .name = name,
            .setup = setup,
            .position = outdoors_at(in_village(point), heading_deg),
            .greeting = words,
            .role = role};
}

void add_house_for_sale(Draft& draft) {
    const HouseSites& sites = draft.house_sites;
    const glm::vec2 gate = house_for_sale_site + glm::vec2{0, -15};
    draft.inhabitants.push_back(sites.door);
    draft.inhabitants.push_back(fixture_at(
        Role::house_sign, "Cottage Sign", add_signboard(draft.assets, draft.materials),
        gate + glm::vec2{1.8F, 0}, 180, "On a real server, this cottage can be bought."));

    const auto part = [&draft](Role role, const char* name, DataId setup,
                               const Position& position) -> Inhabitant& {
        return draft.for_real_servers.emplace_back(Inhabitant{.kind = Inhabitant::Kind::sign,
                                                              .name = name,
                                                              .setup = setup,
                                                              .position = position,
                                                              .role = role});
    };
    const DataId hook = add_hook(draft.assets, draft.materials);
    const MovingModel chest = add_chest(draft.assets, draft.materials);
    part(Role::house, "Cottage", hook, sites.main_room);
    part(Role::boot_spot, "Boot Spot", hook, outdoors_at(in_village(gate + glm::vec2{0, -2}), 0));
    part(Role::house_storage, "Storage", chest.setup, sites.storage).motion_table =
        chest.motion_table;
    for (const Position& place : sites.hooks) {
        part(Role::house_hook, "Wall Hook", hook, place);
    }
}

} // namespace

void add_commons(Draft& draft, const Folk& folk) {
    add_house_for_sale(draft);

    Inhabitant barber = folk.barber;
    barber.position = outdoors_at(in_village(chess_board_site + glm::vec2{9, 3}), 250);
    barber.role = Role::barber;
    const auto stone = [&draft](std::uint32_t gem_colour) {
        return add_standing_stone(draft.assets, draft.materials, gem_colour);
    };
    draft.inhabitants.insert(
        draft.inhabitants.end(),
        {barber,
         fixture_at(Role::chess_board, "Chess Board",
                    add_chess_board(draft.assets, draft.materials), chess_board_site, 0,
                    "On a real server, two can play here."),
         fixture_at(Role::bindstone, "Bindstone", stone(0x60D8B0),
                    chess_board_site + glm::vec2{-9, 2}, 0,
                    "On a real server, an allegiance's officer makes this its hometown."),
         fixture_at(Role::killers_altar, "Red Altar", stone(0xE04038),
                    chess_board_site + glm::vec2{-14, -4}, 0,
                    "On a real server, this makes whoever uses it a player killer.")});
    draft.for_real_servers.insert(draft.for_real_servers.end(), folk.chess_pieces.begin(),
                                  folk.chess_pieces.end());
}

} // namespace acdream::demogen
