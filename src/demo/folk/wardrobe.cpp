#include "demo/folk/wardrobe.hpp"

#include "demo/embers.hpp"
#include "demo/motions.hpp"

#include "acdream/demogen/items.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <cmath>

namespace acdream::demogen::human {
namespace {

/// A palette is a row of ramps, each from dark to light. Servers expect the first three there.
enum Ramp : int { skin = 2, hair, eyes, tunic, sleeves, trousers, leather, trim, hat, ramp_count };
constexpr int ramp_size = 64;
constexpr int colours_per_unit = 8; ///< Of a palette change.

constexpr Outfit traveller{0xF0BE98, 0x6A3E22, 0x2C4C6C, 0x3C74B8,
                           0xF0E4C8, 0x62523F, 0x8A542C, 0xE8BC54};

DataId add_palette(Assets& assets, const Outfit& outfit) {
    const std::array<std::uint32_t, ramp_count> colours{
        outfit.skin,    outfit.skin,     outfit.skin,    outfit.hair, outfit.eyes, outfit.tunic,
        outfit.sleeves, outfit.trousers, outfit.leather, outfit.trim, outfit.trim};
    dat::Palette palette{std::vector<dat::Colour>(2048)};
    for (int index = 0; index < ramp_count * ramp_size; ++index) {
        const float lightness = static_cast<float>(index % ramp_size) / ramp_size;
        palette.colours[index] =
            to_colour(rgb(colours[index / ramp_size]) * (0.55F + 0.65F * lightness));
    }
    return assets.add(palette);
}

/// One that has the same colour in every ramp, of which a character takes one ramp.
DataId add_tint(Assets& assets, std::uint32_t colour) {
    return add_palette(assets, {colour, colour, colour, colour, colour, colour, colour, colour});
}

DataId add_shades(Assets& assets, std::initializer_list<std::uint32_t> colours) {
    dat::PaletteSet shades;
    for (const std::uint32_t colour : colours) {
        shades.palettes.push_back(add_tint(assets, colour));
    }
    return assets.add(shades);
}

/// The first three are the traveller's, so that a character who chooses nothing looks like one.
constexpr std::array<std::uint32_t, 8> dyes{
    traveller.tunic, traveller.trousers, traveller.leather, 0xB03830,
    0x4C9468,        0x8C4C9C,           0xE8BC54,          0x38383C};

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
    hat_ = fabric(hat, 12, 0.3F);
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

void Wardrobe::add_clothing_tables(Assets& assets) const {
    std::vector<DataId> dye_sets;
    dye_sets.reserve(dyes.size());
    for (const std::uint32_t dye : dyes) {
        dye_sets.push_back(add_shades(assets, {dye}));
    }
    const auto add = [&](std::uint32_t id, std::optional<Ramp> ramp,
                         const std::vector<dat::ClothedPart>& parts) {
        dat::ClothingTable table;
        table.parts_by_setup.entries = {{player_setup, parts}};
        for (std::uint32_t dye = 0; ramp && dye < dyes.size(); ++dye) {
            const dat::ColourRange range{static_cast<std::uint32_t>(*ramp * ramp_size), ramp_size};
            table.dyes.entries.push_back(
                {dye + 1, {item_class(id).icon, {{{range}, dye_sets[dye]}}}});
        }
        assets.add(item_class(id).clothing_table, table);
    };
    const dat::Table<DataId, DataId> chequers{{plain_texture_, chequered_texture_}};
    Fabrics headgear = fabrics_;
    headgear.trim = hat_;
    headgear.sleeves = assets.add_colour(0xB4BCC8);
    add(item::tunic, tunic, {{chest, parts_[chest]}});
    add(item::gown, tunic, {{hips, assets.add_model(gown_shape(fabrics_))}});
    add(item::chequered_tunic, tunic,
        {{chest, parts_[chest], chequers}, {hips, parts_[hips], chequers}});
    add(item::breeches, trousers, {{left_thigh, parts_[left_thigh]}});
    add(item::boots, leather, {{left_foot, parts_[left_foot]}});
    add(item::straw_hat, hat, {{head, assets.add_model(head_shape(headgear, Hair::straw_hat))}});
    add(item::helm, std::nullopt, {{head, assets.add_model(head_shape(headgear, Hair::helmet))}});
}

dat::Gender Wardrobe::choices(Assets& assets) const {
    add_clothing_tables(assets);
    assets.add(motions::combat_table, motions::make_combat_table());
    const auto garments = [](std::initializer_list<std::uint32_t> ids) {
        std::vector<dat::Garment> offered;
        for (const std::uint32_t id : ids) {
            offered.push_back({item_class(id).name, item_class(id).clothing_table, id});
        }
        return offered;
    };

    // Faces here are modelled, not painted, so each choice of feature swaps the skin for itself.
    const dat::Appearance same_face{.textures = {{head, skin_texture_, skin_texture_}}};
    dat::Gender gender{
        .setup = player_setup,
        .base_palette = base_palette_,
        .skin_palettes = add_shades(
            assets, {0xFCDCC4, 0xF8CCAC, 0xF4C4A0, traveller.skin, 0xD09868, 0xA8704C, 0x744830}),
        .script_table = script_table_,
        .motion_table = motion_table,
        .combat_table = motions::combat_table,
        .hair_colours = {add_shades(assets, {0x8C5C34, traveller.hair, 0x4A2A18}),
                         add_shades(assets, {0x484044, 0x2C2428, 0x181418}),
                         add_shades(assets, {0xF4DC94, 0xE0B858, 0xB89040}),
                         add_shades(assets, {0xD87838, 0xB85C28, 0x8C3C1C}),
                         add_shades(assets, {0xF0ECE8, 0xC8C4C0, 0x909090})},
        .eye_colours = {base_palette_, add_tint(assets, 0x3C7040), add_tint(assets, 0x50301C)},
        .eyes = {{.appearance = same_face, .bald_appearance = same_face}},
        .noses = {{.appearance = same_face}},
        .mouths = {{.appearance = same_face}},
        .headgear = garments({item::straw_hat}),
        .shirts = garments({item::tunic, item::gown, item::chequered_tunic}),
        .trousers = garments({item::breeches}),
        .footwear = garments({item::boots})};
    for (std::uint32_t dye = 1; dye <= dyes.size(); ++dye) {
        gender.clothing_colours.push_back(dye);
    }
    for (const Hair style : {Hair::short_cut, Hair::bun, Hair::bearded}) {
        dat::Appearance appearance = same_face;
        appearance.parts = {{head, assets.add_model(head_shape(fabrics_, style))}};
        gender.hair_styles.push_back({.appearance = appearance});
    }
    return gender;
}

} // namespace acdream::demogen::human
