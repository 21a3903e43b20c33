#include "demo/lessons/pictures.hpp"

#include "demo/icon_brush.hpp"
#include "demo/lessons/spells.hpp"

#include "acdream/demogen/items.hpp"

namespace acdream::demogen {
namespace {

constexpr std::uint32_t pale_heart = 0xFFF8E0;
constexpr std::uint32_t light_wood = 0xC89858;
constexpr std::uint32_t grey_iron = 0x98A0B0;

Icon dots_at(std::uint32_t colour, const std::vector<glm::vec2>& places, float radius) {
    Icon icon;
    for (const glm::vec2 place : places) {
        icon.push_back(oval(colour, place, glm::vec2{radius}));
    }
    return icon;
}

Icon glyph_icon(Glyph glyph, std::uint32_t colour) {
    switch (glyph) {
    case Glyph::bolt:
        return {{colour, {{4, 28}, {15, 7}, {25, 17}}},
                oval(colour, {20, 12}, {7.5F, 7.5F}),
                oval(pale_heart, {21, 11}, {3, 3})};
    case Glyph::streak:
        return {{colour, {{22, 2}, {8, 18}, {15, 18}, {10, 30}, {25, 13}, {17, 13}}}};
    case Glyph::arc:
        return {oval(colour, {5, 26}, {2, 2}), oval(colour, {8, 16}, {2.6F, 2.6F}),
                oval(colour, {15, 9}, {3.4F, 3.4F}), oval(colour, {24, 16}, {5.5F, 5.5F})};
    case Glyph::volley:
        return {stroke(colour, {7, 27}, {7, 10}, 4), stroke(colour, {16, 24}, {16, 4}, 4),
                stroke(colour, {25, 27}, {25, 10}, 4)};
    case Glyph::fan:
        return {stroke(colour, {13, 27}, {4, 9}, 3.6F), stroke(colour, {16, 25}, {16, 4}, 3.6F),
                stroke(colour, {19, 27}, {28, 9}, 3.6F)};
    case Glyph::ring:
        return dots_at(
            colour,
            {{16, 5}, {25.5F, 10.5F}, {25.5F, 21.5F}, {16, 27}, {6.5F, 21.5F}, {6.5F, 10.5F}},
            3.6F);
    case Glyph::wall:
        return dots_at(colour, {{6, 20}, {16, 20}, {26, 20}, {11, 11}, {21, 11}}, 4.4F);
    case Glyph::cross:
        return {mirrored(colour, {{12, 4}, {12, 12}, {4, 12}, {4, 20}, {12, 20}, {12, 28}})};
    case Glyph::drop:
        return {mirrored(colour, {{15.5F, 3}, {8, 16}, {7, 22}, {10, 27}, {14, 29}}),
                oval(pale_heart, {13, 21}, {1.6F, 2.6F})};
    case Glyph::up:
        return {mirrored(colour, {{15.5F, 3}, {4, 16}, {11, 16}, {11, 28}})};
    case Glyph::down:
        return {mirrored(colour, {{11, 4}, {11, 16}, {4, 16}, {15.5F, 29}})};
    case Glyph::shield:
        return {mirrored(colour, {{15.5F, 3}, {5, 7}, {6, 18}, {15.5F, 29}}),
                stroke(pale_heart, {16, 9}, {16, 22}, 1.6F)};
    case Glyph::gate:
        return {oval(colour, {16, 16}, {10, 13}), oval(0x282040, {16, 16}, {6, 9}),
                oval(pale_heart, {16, 16}, {2, 3.5F})};
    case Glyph::star:
        break;
    }
    return {mirrored(colour, {{15.5F, 2}, {12, 12}, {2, 16}, {12, 20}, {15.5F, 30}})};
}

Icon scarab_icon(std::uint32_t colour) {
    return {stroke(colour, {6, 13}, {26, 25}, 1.6F), stroke(colour, {26, 13}, {6, 25}, 1.6F),
            oval(colour, {16, 8}, {4, 3.5F}), oval(colour, {16, 19}, {7, 9}),
            stroke(0x403828, {16, 11}, {16, 27}, 0.2F)};
}

Icon talisman_icon(std::uint32_t colour) {
    return {stroke(0x806848, {16, 2}, {16, 9}, 1),
            mirrored(light_wood, {{13, 7}, {8, 14}, {11, 29}}),
            oval(colour, {16, 18}, {3.4F, 4.4F})};
}

Icon blade_icon(std::uint32_t colour, float reach, float width) {
    const glm::vec2 tip{10 + reach, 22 - reach};
    return {{colour,
             {tip,
              tip + glm::vec2{-width / 2, 2 * width},
              {10 + width, 22 + width / 2},
              {10 - width / 2, 22 - width},
              tip + glm::vec2{-2 * width, width / 2}}},
            stroke(0x9A6234, {10, 22}, {4, 28}, 2.6F),
            stroke(grey_iron, {7, 19}, {13, 25}, 1.8F)};
}

std::map<std::uint32_t, Icon> goods_icons() {
    std::map<std::uint32_t, Icon> icons{
        {item::wand,
         {stroke(light_wood, {5, 28}, {22, 10}, 2.6F), oval(0x88D0F8, {24, 8}, {4.4F, 4.4F})}},
        {item::hare_gem,
         {mirrored(0x70D8B0, {{10, 7}, {4, 14}, {15.5F, 28}}),
          mirrored(0xC8F8E8, {{13, 9}, {11, 14}, {15.5F, 22}})}},
        {item::tin_scarab, scarab_icon(grey_iron)},
        {item::bronze_scarab, scarab_icon(0xC88848)},
        {item::larkwort,
         {stroke(0x58A048, {14, 29}, {17, 10}, 1.4F), oval(0x70C058, {9, 19}, {5, 2.6F}),
          oval(0x70C058, {22, 21}, {5, 2.6F}), oval(0x8898F0, {17, 8}, {4.5F, 4.5F})}},
        {item::ash_talisman, talisman_icon(0xE05050)},
        {item::willow_talisman, talisman_icon(0x70C868)},
        {item::oak_talisman, talisman_icon(grey_iron)},
        {item::elder_talisman, talisman_icon(0xE8C048)},
        {item::rowan_talisman, talisman_icon(0xC078E8)},
        {item::prismatic_taper,
         {stroke(0xF08080, {16, 29}, {16, 23}, 5), stroke(0x80D880, {16, 23}, {16, 17}, 5),
          stroke(0x80A8F8, {16, 17}, {16, 11}, 5), oval(0xFFD060, {16, 6}, {2.2F, 3.6F})}},
        {item::bow,
         {stroke(pale_heart, {6, 28}, {28, 6}, 0.3F),
          {light_wood,
           {{4, 29}, {6, 16}, {10, 10}, {16, 6}, {29, 4}, {17, 9}, {12, 12}, {9, 17}}}}},
        {item::arrow,
         {stroke(light_wood, {6, 26}, {24, 8}, 1.4F),
          {grey_iron, {{29, 3}, {26, 12}, {20, 6}}},
          {pale_heart, {{3, 25}, {9, 19}, {13, 23}, {7, 29}}}}},
        {item::throwing_knife, blade_icon(0xC4CCD8, 12, 1.8F)},
        {item::greatsword, blade_icon(0xE0E8F0, 20, 3.2F)},
        {item::practice_blade, blade_icon(0x8890A0, 17, 2.4F)},
        {item::salvage_tool,
         {stroke(grey_iron, {8, 29}, {21, 4}, 2.2F), stroke(grey_iron, {24, 29}, {11, 4}, 2.2F),
          oval(0xE8BC54, {16, 13.6F}, {1.8F, 1.8F})}},
        {item::iron_salvage,
         {oval(grey_iron, {13, 9}, {4, 4}), oval(grey_iron, {19, 8}, {4, 4}),
          mirrored(0x786450, {{7, 10}, {9, 13}, {4, 23}, {8, 29}})}},
        {item::horseshoe,
         {mirrored(
             grey_iron,
             {{15.5F, 23}, {11, 20}, {10, 13}, {12, 5}, {7, 4}, {4, 14}, {7, 24}, {15.5F, 29}})}},
        {item::arrowheads,
         {{grey_iron, {{10, 4}, {16, 19}, {4, 19}}}, {0xC4CCD8, {{21, 11}, {28, 28}, {14, 28}}}}},
        {item::arrow_shafts,
         {stroke(light_wood, {4, 24}, {24, 4}, 2), stroke(light_wood, {6, 26}, {26, 6}, 2),
          stroke(light_wood, {8, 28}, {28, 8}, 2), stroke(0xC03830, {12, 12}, {20, 20}, 2)}}};
    constexpr std::array<std::uint32_t, rules::schools.size()> tints{0xF08030, 0xE05050, 0xC4CCD8,
                                                                     0x70C868, 0xA070E0};
    for (std::size_t index = 0; index < tints.size(); ++index) {
        icons[rules::schools.at(index).focus_class] = {
            mirrored(0xE8BC54, {{12, 21}, {8, 29}}), oval(tints.at(index), {16, 13}, {10, 10}),
            oval(pale_heart, {12.5F, 9.5F}, {2.2F, 2.2F})};
    }
    return icons;
}

} // namespace

void add_lesson_icons(Assets& assets) {
    for (const auto& [id, icon] : goods_icons()) {
        assets.add(item_class(id).icon, inked(icon));
    }
    for (const DemoSpell& spell : demo_spells()) {
        assets.add(spell.listed.icon, inked(glyph_icon(spell.glyph, spell.colour)));
    }
}

} // namespace acdream::demogen
