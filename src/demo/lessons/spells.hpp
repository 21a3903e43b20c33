// The demo's spells, and the components that they are cast with.
#pragma once

#include "demo/lessons/goods.hpp"
#include "rules/magic.hpp"

#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// Those that something else names.
namespace spell {
inline constexpr std::uint32_t ember_bolt = 7001;
inline constexpr std::uint32_t rime_bolt = 7003;
inline constexpr std::uint32_t mend_self = 7010;
inline constexpr std::uint32_t bark_skin = 7016;
inline constexpr std::uint32_t hares_feet = 7020;
inline constexpr std::uint32_t creeping_gloom = 7027;
} // namespace spell

/// Keys of a creature's effect table. ACE: PlayScript.
namespace spell_effect {
inline constexpr std::uint32_t buff = 0x06;
inline constexpr std::uint32_t debuff = 0x07;
inline constexpr std::uint32_t heal = 0x1F;
inline constexpr std::uint32_t harm = 0x20;
inline constexpr std::uint32_t mana = 0x21;
inline constexpr std::uint32_t shield = 0x37;
inline constexpr std::uint32_t dispel = 0x94;
} // namespace spell_effect

struct Component {
    std::uint32_t id = 0; ///< AC's, from which its part in a formula follows.
    std::uint32_t class_id = 0;
    const char* name = "";
    std::uint32_t kind = 0; ///< As dat::SpellComponent has it.
    std::uint32_t gesture = 0;
    const char* syllable = "";
};

inline constexpr Component tin_scarab{1, item::tin_scarab, "Tin Scarab", 1, 0x80000000};
inline constexpr Component bronze_scarab{2, item::bronze_scarab, "Bronze Scarab", 1, 0x10000070};
inline constexpr Component larkwort{7, item::larkwort, "Larkwort", 2, 0x80000000, "Alaude"};
inline constexpr Component talisman_for_others{0x31, item::ash_talisman, "Ash Talisman", 5,
                                               0x4000002B};
inline constexpr Component talisman_for_self{0x32, item::willow_talisman, "Willow Talisman", 5,
                                             0x4000002C};
inline constexpr Component talisman_for_items{0x39, item::oak_talisman, "Oak Talisman", 5,
                                              0x40000037};
inline constexpr Component talisman_for_nothing{0x3A, item::elder_talisman, "Elder Talisman", 5,
                                                0x40000039};
inline constexpr Component talisman_for_portals{0x3B, item::rowan_talisman, "Rowan Talisman", 5,
                                                0x40000038};
inline constexpr Component prismatic_taper{rules::prismatic_taper, item::prismatic_taper,
                                           "Prismatic Taper", 6, 0x80000000};
inline constexpr std::array components{
    tin_scarab,           bronze_scarab,        larkwort,
    talisman_for_others,  talisman_for_self,    talisman_for_items,
    talisman_for_nothing, talisman_for_portals, prismatic_taper};

/// The picture on its icon.
enum class Glyph {
    bolt,
    streak,
    arc,
    volley,
    fan,
    ring,
    wall,
    cross,
    drop,
    up,
    down,
    shield,
    star,
    gate
};

struct DemoSpell {
    dat::Spell listed;
    rules::SpellRule rule;
    Glyph glyph = Glyph::star;
    std::uint32_t colour = 0; ///< 0xRRGGBB.
};

/// The ids of their records are fixed, so this needs no files.
const std::vector<DemoSpell>& demo_spells();
std::vector<rules::SpellRule> spell_rules();

/// Gives it the target types, the flag and the formula that go with whom it is for.
void aim_spell(dat::Spell& spell, rules::SpellTarget target, const Component& scarab);

dat::SpellTable make_spell_table();

/// The spells, the components, and the classes of those.
void add_spell_tables(Assets& assets);

} // namespace acdream::demogen
