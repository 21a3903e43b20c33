#include "wardrobe.hpp"

#include "embers.hpp"
#include "server_classes.hpp"

#include "acdream/demogen/kit/painting.hpp"

#include <cmath>

namespace acdream::demogen::human {
namespace {

/// A palette is a row of ramps, each from dark to light. Servers expect the first three there.
enum Ramp : int { skin = 2, hair, eyes, tunic, sleeves, trousers, leather, trim, ramp_count };
constexpr int ramp_size = 64;
constexpr int colours_per_unit = 8; ///< Of a palette change.

constexpr Outfit traveller{0xF0BE98, 0x6A3E22, 0x2C4C6C, 0x3C74B8,
                           0xF0E4C8, 0x62523F, 0x8A542C, 0xE8BC54};

DataId add_palette(Assets& assets, const Outfit& outfit) {
    const std::array<std::uint32_t, ramp_count> colours{
        outfit.skin,  outfit.skin,    outfit.skin,     outfit.hair,    outfit.eyes,
        outfit.tunic, outfit.sleeves, outfit.trousers, outfit.leather, outfit.trim};
    dat::Palette palette{std::vector<dat::Colour>(2048)};
    for (int index = 0; index < ramp_count * ramp_size; ++index) {
        const float lightness = static_cast<float>(index % ramp_size) / ramp_size;
        palette.colours[index] =
            to_colour(rgb(colours[index / ramp_size]) * (0.55F + 0.65F * lightness));
    }
    return assets.add(palette);
}

/// `lightness` gives a place on the ramp, from 0 up to 1.
DataId add_texture(Assets& assets, DataId palette, Ramp ramp,
                   const std::function<float(glm::vec2)>& lightness) {
    return assets.add_texture(
        paint_indexed(32, dat::PixelFormat::index16, palette, [&](glm::vec2 uv) {
            return ramp * ramp_size + static_cast<int>(lightness(uv) * ramp_size);
        }));
}

/// Upright folds, or strands.
auto streaked(int streaks, float depth) {
    return [=](glm::vec2 uv) {
        return 0.68F + depth * (clouds(uv, {streaks, 1}, 90) - 0.5F);
    };
}

float chequered(glm::vec2 uv) {
    const glm::ivec2 band{uv * 8.0F};
    return 0.15F + 0.38F * static_cast<float>(band.x % 2 + band.y % 2);
}

} // namespace

Wardrobe::Wardrobe(Assets& assets)
    : base_palette_{add_palette(assets, traveller)},
      skin_texture_{add_texture(assets, base_palette_, skin, streaked(1, 0.05F))},
      plain_texture_{add_texture(assets, base_palette_, tunic, streaked(5, 0.5F))},
      chequered_texture_{add_texture(assets, base_palette_, tunic, chequered)} {
    const auto material = [&](DataId texture) {
        return Material{assets.add(dat::Surface{dat::Surface::image, texture}), 0.45F};
    };
    const auto fabric = [&](Ramp ramp, int streaks, float depth) {
        return material(add_texture(assets, base_palette_, ramp, streaked(streaks, depth)));
    };
    fabrics_ = {.skin = material(skin_texture_),
                .hair = fabric(hair, 12, 0.6F),
                .eyes = fabric(eyes, 1, 0),
                .tunic = material(plain_texture_),
                .sleeves = fabric(sleeves, 6, 0.35F),
                .trousers = fabric(trousers, 6, 0.5F),
                .leather = fabric(leather, 3, 0.4F),
                .trim = fabric(trim, 12, 0.3F),
                .white = assets.add_colour(0xFAF6EE)};
    dat::Setup setup = make_setup(assets, fabrics_);
    setup.default_script_table = script_table_ = add_arrival_effects(assets);
    parts_ = setup.parts;
    assets.add(player_setup, setup);
}

dat::Appearance Wardrobe::dress(Assets& assets, const Outfit& outfit) const {
    constexpr std::uint8_t all_ramps = ramp_count * ramp_size / colours_per_unit;
    const Shape nothing = box(assets.invisible(), glm::vec3{0}, glm::vec3{0.01F});
    dat::Appearance appearance{
        .base_palette = base_palette_,
        .palettes = {{add_palette(assets, outfit), 0, all_ramps}},
        .parts = {{head, assets.add_model(head_shape(fabrics_, outfit.hair_style))},
                  {pack, assets.add_model(outfit.has_cape ? cape_shape(fabrics_) : nothing)}}};
    if (outfit.has_gown) {
        appearance.parts.push_back({hips, assets.add_model(gown_shape(fabrics_))});
    }
    if (outfit.is_chequered) {
        appearance.textures = {{hips, plain_texture_, chequered_texture_},
                               {chest, plain_texture_, chequered_texture_}};
    }
    return appearance;
}

dat::Gender Wardrobe::choices(Assets& assets) const {
    constexpr std::uint32_t only_dye = 1;
    const DataId shades = assets.add(dat::PaletteSet{{base_palette_}});
    const auto garment = [&](const char* name, std::uint32_t weenie, Part part, Ramp ramp) {
        dat::ClothingTable table;
        table.parts_by_setup.entries = {
            {player_setup, {{static_cast<std::uint32_t>(part), parts_[part]}}}};
        const dat::ColourRange range{static_cast<std::uint32_t>(ramp * ramp_size), ramp_size};
        table.dyes.entries = {{only_dye, {.palettes = {{{range}, shades}}}}};
        return std::vector<dat::Garment>{{name, assets.add(table), weenie}};
    };

    // Faces here are modelled, not painted, so each choice of feature swaps the skin for itself.
    const dat::Appearance same_face{.textures = {{head, skin_texture_, skin_texture_}}};
    dat::Gender gender{.setup = player_setup,
                       .base_palette = base_palette_,
                       .skin_palettes = shades,
                       .script_table = script_table_,
                       .motion_table = motion_table,
                       .combat_table = assets.add(dat::CombatTable{}),
                       .hair_colours = {shades},
                       .eye_colours = {base_palette_},
                       .eyes = {{.appearance = same_face, .bald_appearance = same_face}},
                       .noses = {{.appearance = same_face}},
                       .mouths = {{.appearance = same_face}},
                       .shirts = garment("Tunic", server_class::shirt, chest, tunic),
                       .trousers =
                           garment("Breeches", server_class::trousers, left_thigh, trousers),
                       .footwear = garment("Boots", server_class::boots, left_foot, leather),
                       .clothing_colours = {only_dye}};
    for (const Hair style : {Hair::short_cut, Hair::bun, Hair::bearded}) {
        dat::Appearance appearance = same_face;
        appearance.parts = {{head, assets.add_model(head_shape(fabrics_, style))}};
        gender.hair_styles.push_back({.appearance = appearance});
    }
    return gender;
}

} // namespace acdream::demogen::human
