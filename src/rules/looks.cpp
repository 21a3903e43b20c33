#include "acdream/rules/looks.hpp"

#include "reading.hpp"

#include "acdream/dat/surface.hpp"

#include <algorithm>

namespace acdream::rules {
namespace {

// Where these lie in a body's palette, in units of eight colours.
constexpr std::uint8_t skin_length = 0x18;
constexpr std::uint8_t hair_offset = 0x18;
constexpr std::uint8_t eyes_offset = 0x20;
constexpr std::uint8_t feature_length = 8;
constexpr std::uint32_t colours_per_unit = 8;

template <class Value>
const Value* chosen(const std::vector<Value>& offered, std::uint32_t index) {
    return index < offered.size() ? &offered[index] : nullptr;
}

void add_shade(dat::Appearance& appearance, const dat::Library& library, DataId set, double shade,
               dat::PaletteChange range) {
    const std::vector<DataId> palettes = read_or_empty<dat::PaletteSet>(library, set).palettes;
    if (!palettes.empty()) {
        const auto index = static_cast<std::size_t>(std::clamp(shade, 0.0, 1.0) *
                                                    static_cast<double>(palettes.size()));
        range.palette = palettes[std::min(index, palettes.size() - 1)];
        appearance.palettes.push_back(range);
    }
}

void swap_part(dat::Appearance& appearance, dat::PartChange change) {
    std::erase_if(appearance.parts,
                  [&](const dat::PartChange& old) { return old.part == change.part; });
    appearance.parts.push_back(change);
}

void add_changes(dat::Appearance& appearance, const dat::Appearance& more) {
    appearance.textures.insert(appearance.textures.end(), more.textures.begin(),
                               more.textures.end());
    for (const dat::PartChange& change : more.parts) {
        swap_part(appearance, change);
    }
}

void put_on(dat::Appearance& appearance, const dat::Library& library, DataId setup,
            DataId main_setup, const Clothing& clothing) {
    const auto table = read_or_empty<dat::ClothingTable>(library, clothing.table);
    const auto* parts = dat::lookup(table.parts_by_setup.entries, setup);
    if (parts == nullptr) { // Retail's tables leave out a heritage's other bodies.
        parts = dat::lookup(table.parts_by_setup.entries, main_setup);
    }
    if (parts == nullptr) {
        return;
    }
    for (const dat::ClothedPart& part : *parts) {
        const auto index = static_cast<std::uint8_t>(part.part);
        swap_part(appearance, {index, part.model});
        for (const auto& [from, to] : part.textures) {
            appearance.textures.push_back({index, from, to});
        }
    }
    if (table.dyes.entries.empty()) {
        return;
    }
    const dat::Dye* dye = dat::lookup(table.dyes.entries, clothing.dye);
    for (const dat::DyedRanges& dyed :
         (dye != nullptr ? *dye : table.dyes.entries.front().value).palettes) {
        for (const dat::ColourRange& range : dyed.ranges) {
            add_shade(appearance, library, dyed.palette_set, clothing.shade,
                      {.offset = static_cast<std::uint8_t>(range.offset / colours_per_unit),
                       .length = static_cast<std::uint8_t>(range.count / colours_per_unit)});
        }
    }
}

} // namespace

std::vector<Clothing> starting_clothes(const dat::Gender& gender,
                                       const protocol::CharacterLooks& looks) {
    std::vector<Clothing> clothes;
    const auto add = [&clothes](const dat::Garment* garment, std::uint32_t dye, double shade) {
        if (garment != nullptr) {
            clothes.push_back({garment->weenie, garment->clothing_table, dye, shade});
        }
    };
    add(chosen(gender.trousers, looks.trousers_style), looks.trousers_colour, looks.trousers_shade);
    add(chosen(gender.shirts, looks.shirt_style), looks.shirt_colour, looks.shirt_shade);
    add(chosen(gender.footwear, looks.footwear_style), looks.footwear_colour, looks.footwear_shade);
    add(chosen(gender.headgear, looks.headgear_style), looks.headgear_colour, looks.headgear_shade);
    return clothes;
}

DataId setup_of(const dat::Gender& gender, const protocol::CharacterLooks& looks) {
    const dat::HairStyle* hair = chosen(gender.hair_styles, looks.hair_style);
    return hair != nullptr && hair->alternate_setup ? hair->alternate_setup : gender.setup;
}

dat::Appearance appearance_of(const dat::Library& library, const dat::Gender& gender,
                              const protocol::CharacterLooks& looks,
                              std::span<const Clothing> clothes) {
    dat::Appearance appearance = gender.appearance;
    appearance.base_palette = gender.base_palette;
    const dat::HairStyle* hair = chosen(gender.hair_styles, looks.hair_style);
    if (hair != nullptr) {
        add_changes(appearance, hair->appearance);
    }
    if (const dat::EyeStyle* eyes = chosen(gender.eyes, looks.eyes)) {
        add_changes(appearance, hair != nullptr && hair->is_bald != 0 ? eyes->bald_appearance
                                                                      : eyes->appearance);
    }
    for (const dat::FaceStyle* feature :
         {chosen(gender.noses, looks.nose), chosen(gender.mouths, looks.mouth)}) {
        if (feature != nullptr) {
            add_changes(appearance, feature->appearance);
        }
    }
    add_shade(appearance, library, gender.skin_palettes, looks.skin_shade, {.length = skin_length});
    if (const DataId* shades = chosen(gender.hair_colours, looks.hair_colour)) {
        add_shade(appearance, library, *shades, looks.hair_shade,
                  {.offset = hair_offset, .length = feature_length});
    }
    if (const DataId* palette = chosen(gender.eye_colours, looks.eye_colour)) {
        appearance.palettes.push_back({*palette, eyes_offset, feature_length});
    }
    for (const Clothing& clothing : clothes) {
        put_on(appearance, library, setup_of(gender, looks), gender.setup, clothing);
    }
    return appearance;
}

protocol::Appearance as_sent(const dat::Appearance& appearance) {
    protocol::Appearance sent{appearance.base_palette};
    for (const dat::PaletteChange& change : appearance.palettes) {
        sent.palettes.push_back({change.palette, change.offset, change.length});
    }
    for (const dat::TextureChange& change : appearance.textures) {
        sent.textures.push_back({change.part, change.old_texture, change.new_texture});
    }
    for (const dat::PartChange& change : appearance.parts) {
        sent.parts.push_back({change.part, change.model});
    }
    return sent;
}

} // namespace acdream::rules
