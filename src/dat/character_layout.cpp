// The layouts of character creation, skills and clothing.
#include "layout.hpp"

#include "acdream/dat/character.hpp"
#include "acdream/dat/model.hpp"
#include "acdream/dat/surface.hpp"

namespace acdream::dat {

void fields(auto& io, RecordOf<PaletteChange> auto& change) {
    packed_id(io, change.palette, Palette::type);
    io(change.offset, change.length);
}

void fields(auto& io, RecordOf<TextureChange> auto& change) {
    io(change.part);
    packed_id(io, change.old_texture, Texture::type);
    packed_id(io, change.new_texture, Texture::type);
}

void fields(auto& io, RecordOf<PartChange> auto& change) {
    io(change.part);
    packed_id(io, change.model, GfxObj::type);
}

void fields(auto& io, RecordOf<Appearance> auto& appearance) {
    constexpr std::uint8_t version = 0x11;
    io.align();
    constant(io, version, "an appearance's version");
    const std::size_t palette_count = stored<std::uint8_t>(io, appearance.palettes.size());
    const std::size_t texture_count = stored<std::uint8_t>(io, appearance.textures.size());
    const std::size_t part_count = stored<std::uint8_t>(io, appearance.parts.size());
    if (palette_count > 0) {
        packed_id(io, appearance.base_palette, Palette::type);
    }
    io.items(appearance.palettes, palette_count);
    io.items(appearance.textures, texture_count);
    io.items(appearance.parts, part_count);
    io.align();
}

void fields(auto& io, RecordOf<ClothedPart> auto& part) {
    io(part.part, part.model);
    io.list(part.textures, count32);
}

void fields(auto& io, RecordOf<ColourRange> auto& range) {
    io(range.offset, range.count);
}

void fields(auto& io, RecordOf<DyedRanges> auto& dyed) {
    io.list(dyed.ranges, count32);
    io(dyed.palette_set);
}

void fields(auto& io, RecordOf<Dye> auto& dye) {
    io(dye.icon);
    io.list(dye.palettes, count32);
}

void fields(auto& io, RecordOf<ClothingTable> auto& table) {
    io(table.parts_by_setup, table.dyes);
}

void fields(auto& io, RecordOf<StartArea> auto& area) {
    compact_text(io, area.name);
    compact_list(io, area.positions);
}

void fields(auto& io, RecordOf<SkillCost> auto& cost) {
    io(cost.skill, cost.trained, cost.specialised);
}

void fields(auto& io, RecordOf<Profession> auto& profession) {
    compact_text(io, profession.name);
    io(profession.icon, profession.title, profession.strength, profession.endurance,
       profession.coordination, profession.quickness, profession.focus, profession.self);
    compact_list(io, profession.trained_skills);
    compact_list(io, profession.specialised_skills);
}

void fields(auto& io, RecordOf<HairStyle> auto& style) {
    io(style.icon, style.is_bald, style.alternate_setup, style.appearance);
}

void fields(auto& io, RecordOf<EyeStyle> auto& style) {
    io(style.icon, style.bald_icon, style.appearance, style.bald_appearance);
}

void fields(auto& io, RecordOf<FaceStyle> auto& style) {
    io(style.icon, style.appearance);
}

void fields(auto& io, RecordOf<Garment> auto& garment) {
    compact_text(io, garment.name);
    io(garment.clothing_table, garment.weenie);
}

void fields(auto& io, RecordOf<Gender> auto& gender) {
    compact_text(io, gender.name);
    io(gender.scale_percent, gender.setup, gender.sound_table, gender.icon, gender.base_palette,
       gender.skin_palettes, gender.script_table, gender.motion_table, gender.combat_table,
       gender.appearance);
    compact_list(io, gender.hair_colours);
    compact_list(io, gender.hair_styles);
    compact_list(io, gender.eye_colours);
    compact_list(io, gender.eyes);
    compact_list(io, gender.noses);
    compact_list(io, gender.mouths);
    compact_list(io, gender.headgear);
    compact_list(io, gender.shirts);
    compact_list(io, gender.trousers);
    compact_list(io, gender.footwear);
    compact_list(io, gender.clothing_colours);
}

void fields(auto& io, RecordOf<Heritage> auto& heritage) {
    compact_text(io, heritage.name);
    io(heritage.icon, heritage.setup, heritage.backdrop_setup, heritage.attribute_credits,
       heritage.skill_credits);
    compact_list(io, heritage.primary_start_areas);
    compact_list(io, heritage.secondary_start_areas);
    compact_list(io, heritage.skill_costs);
    compact_list(io, heritage.professions);
    io(heritage.gender_bucket_class);
    compact_list(io, heritage.genders);
}

void fields(auto& io, RecordOf<CharacterCreation> auto& creation) {
    io(creation.second_id);
    compact_list(io, creation.start_areas);
    io(creation.heritage_bucket_class);
    compact_list(io, creation.heritages);
}

void fields(auto& io, RecordOf<SkillFormula> auto& formula) {
    io(formula.bonus, formula.first_weight, formula.second_weight, formula.divisor,
       formula.first_attribute, formula.second_attribute);
}

void fields(auto& io, RecordOf<Skill> auto& skill) {
    padded_text(io, skill.description);
    padded_text(io, skill.name);
    io(skill.icon, skill.trained_cost, skill.specialised_cost, skill.category,
       skill.offered_at_creation, skill.min_training, skill.formula, skill.upper_bound,
       skill.lower_bound, skill.learn_rate);
}

void fields(auto& io, RecordOf<SkillTable> auto& table) {
    io(table.skills);
}

void fields(auto& io, RecordOf<VitalTable> auto& table) {
    io(table.health, table.stamina, table.mana);
}

void fields(auto& io, RecordOf<ExperienceTable> auto& table) {
    // The file gives each list's last index, not its length.
    const auto length = [&io](const auto& list) {
        return std::size_t{stored<std::uint32_t>(io, list.size() - 1)} + 1;
    };
    const std::array lengths{length(table.attribute_ranks), length(table.vital_ranks),
                             length(table.trained_ranks), length(table.specialised_ranks),
                             length(table.levels)};
    io.items(table.attribute_ranks, lengths[0]);
    io.items(table.vital_ranks, lengths[1]);
    io.items(table.trained_ranks, lengths[2]);
    io.items(table.specialised_ranks, lengths[3]);
    io.items(table.levels, lengths[4]);
    io.items(table.skill_credits, lengths[4]);
}

void fields(auto& io, RecordOf<Manoeuvre> auto& move) {
    io(move.stance, move.height, move.attack_type, move.least_skill, move.motion);
}

void fields(auto& io, RecordOf<CombatTable> auto& table) {
    io.list(table.manoeuvres, count32);
}

ACDREAM_DAT_CODEC(CombatTable);
ACDREAM_DAT_CODEC(VitalTable);
ACDREAM_DAT_CODEC(ExperienceTable);
ACDREAM_DAT_CODEC(ClothingTable);
ACDREAM_DAT_CODEC(CharacterCreation);
ACDREAM_DAT_CODEC(SkillTable);

} // namespace acdream::dat
