#include "demo/quest/icons.hpp"

#include "dat/mappers.hpp"
#include "demo/icon_brush.hpp"

#include "acdream/demogen/items.hpp"
#include "acdream/demogen/kit/painting.hpp"
#include "acdream/protocol/objects.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace acdream::demogen {
namespace {

constexpr std::uint32_t steel = 0xC4CCD8;
constexpr std::uint32_t gold = 0xE8BC54;
constexpr std::uint32_t leather = 0x9A6234;
constexpr std::uint32_t copper = 0xD8864C;

Icon shirt(std::uint32_t colour, float hem) {
    return {mirrored(0xF0E4C8, {{10, 5}, {5, 8}, {2, 19}, {6, 20}, {10, 12}}),
            mirrored(colour, {{16, 8}, {12, 4}, {8, 6}, {10, 17}, {hem / 3, hem}}),
            stroke(leather, {10, 17}, {22, 17}, 1.6F)};
}

Icon pendant(std::uint32_t metal, std::uint32_t stone) {
    return {stroke(metal, {7, 3}, {16, 16}, 0.9F), stroke(metal, {25, 3}, {16, 16}, 0.9F),
            oval(metal, {16, 21}, {7, 8}), oval(stone, {16, 21}, {3.6F, 4.6F})};
}

std::map<std::uint32_t, Icon> draw_icons() {
    return {
        {item::boots,
         {{0x7A4A28, {{14, 4}, {22, 4}, {22, 18}, {29, 22}, {29, 25}, {14, 25}}},
          {leather, {{5, 7}, {14, 7}, {14, 21}, {23, 25}, {23, 29}, {5, 29}}},
          stroke(0xB88048, {4, 8}, {15, 8}, 3)}},
        {item::breeches,
         {mirrored(0x8C7658, {{9, 5}, {6, 29}, {13, 29}, {16, 13}}),
          stroke(leather, {9, 5}, {23, 5}, 2.5F)}},
        {item::tunic, shirt(0x4C84C8, 25)},
        {item::gown, shirt(0x4C9468, 30)},
        {item::chequered_tunic, shirt(0xC05438, 25)},
        {item::straw_hat,
         {oval(gold, {16, 20}, {14, 5.5F}),
          mirrored(0xF0D078, {{13, 8}, {10, 11}, {9, 19}, {16, 21}}),
          stroke(0xB03830, {9, 18}, {23, 18}, 1.8F)}},
        {item::helm,
         {mirrored(steel, {{16, 4}, {10, 8}, {7, 15}, {7, 21}}),
          mirrored(0x98A0B0, {{7, 19}, {2, 24}, {16, 26}}), stroke(gold, {16, 5}, {16, 19}, 1.5F)}},
        {item::sword,
         {{steel, {{29, 3}, {27.5F, 8.5F}, {13, 23}, {9, 19}, {23.5F, 4.5F}}},
          stroke(leather, {10, 22}, {5, 27}, 2.5F),
          stroke(gold, {6.5F, 16.5F}, {15.5F, 25.5F}, 2.2F),
          oval(gold, {4.5F, 27.5F}, {2, 2})}},
        {item::coin,
         {oval(copper, {11, 12}, {7, 7}), oval(copper, {22, 15}, {7, 7}),
          oval(0xF0A060, {14, 22}, {7, 7}), oval(copper, {14, 22}, {3, 3})}},
        {item::sack,
         {mirrored(0xC8AC78, {{10, 3}, {13, 10}, {7, 15}, {4, 23}, {8, 29}}),
          stroke(leather, {11.5F, 10}, {20.5F, 10}, 1.8F)}},
        {item::bread,
         {oval(0xD8A058, {16, 17}, {13.5F, 8}), stroke(0xF8E4B0, {11, 12}, {9, 18}, 1.4F),
          stroke(0xF8E4B0, {17, 11}, {15, 18}, 1.4F), stroke(0xF8E4B0, {23, 12}, {21, 18}, 1.4F)}},
        {item::note,
         {{0xF8ECC8, {{7, 4}, {26, 3}, {25, 28}, {6, 29}}},
          stroke(0x806848, {10, 9}, {22, 9}, 0.2F),
          stroke(0x806848, {10, 13}, {22, 13}, 0.2F),
          stroke(0x806848, {10, 17}, {18, 17}, 0.2F),
          oval(0xC03830, {20, 23}, {2.6F, 2.6F})}},
        {item::pyreal,
         {oval(0x9CC070, {12, 13}, {8, 8}), oval(0xC8DC88, {20, 19}, {8.5F, 8.5F}),
          oval(0x9CC070, {20, 19}, {4, 4})}},
        {item::key,
         {stroke(gold, {11, 11}, {26, 26}, 2.6F), stroke(gold, {24, 24}, {20, 28}, 2.4F),
          stroke(gold, {20, 20}, {17, 23}, 2.2F), oval(gold, {9.5F, 9.5F}, {6, 6}),
          oval(0x50381C, {9.5F, 9.5F}, {2.4F, 2.4F})}},
        {item::almanac,
         {{0xF8ECC8, {{9, 6}, {27, 6}, {27, 28}, {9, 28}}},
          {0x3C7C74, {{5, 4}, {24, 4}, {24, 26}, {5, 26}}},
          stroke(leather, {6.5F, 4}, {6.5F, 26}, 3),
          oval(gold, {16, 14}, {3.5F, 3.5F})}},
        {item::dagger,
         {{steel, {{26, 6}, {24, 13}, {16, 20}, {12, 16}, {19, 8}}},
          stroke(leather, {13, 19}, {7, 25}, 2.8F),
          stroke(0x98A0B0, {10.5F, 14.5F}, {17.5F, 21.5F}, 2)}},
        {item::locket, pendant(steel, 0xF0A030)},
        {item::charm, pendant(gold, 0x48C088)}};
}

/// A mapper's number for the lowest of the bits, or for none.
std::uint32_t mapper_number(std::uint32_t bits) {
    return static_cast<std::uint32_t>(std::countr_zero(bits)) + 1;
}

/// A tile for each set of bits, which is darker towards its edges.
void add_tiles(Assets& assets, DataId id,
               const std::vector<std::pair<std::uint32_t, std::uint32_t>>& colours_by_bits) {
    constexpr std::uint32_t tile_px = 32;
    dat::DidMapper mapper;
    for (const auto& [bits, colour] : colours_by_bits) {
        const dat::Image tile = paint(tile_px, [middle = rgb(colour)](glm::vec2 uv) {
            return middle * (1 - 0.7F * glm::distance(uv, glm::vec2{0.5F}));
        });
        mapper.ids.entries.push_back({mapper_number(bits), assets.add(tile)});
    }
    assets.add(id, mapper);
}

} // namespace

void add_icons(Assets& assets) {
    for (const auto& [id, icon] : draw_icons()) {
        assets.add(item_class(id).icon, inked(icon));
    }
    namespace type = protocol::item_type;
    add_tiles(assets, dat::icon_backgrounds_id,
              {{type::melee_weapon, 0x6C3C34},
               {type::armour, 0x444C60},
               {type::clothing, 0x3C5858},
               {type::jewellery, 0x543C64},
               {type::food, 0x4C5C34},
               {0, 0x584830}});
    add_tiles(assets, dat::icon_effect_tiles_id,
              {{protocol::magical_icon_effect, 0x68B8FF}, {0, 0}});
}

} // namespace acdream::demogen
