// Changes to how a setup looks: other parts, textures and colours.
#pragma once

#include "acdream/dat/common.hpp"

namespace acdream::dat {

/// Copies a range of colours over the object's palette. Both numbers count eights of colours.
struct PaletteChange {
    DataId palette;
    std::uint8_t offset = 0;
    std::uint8_t length = 0; ///< Zero is the whole palette.
};

struct TextureChange {
    std::uint8_t part = 0;
    DataId old_texture;
    DataId new_texture;
};

struct PartChange {
    std::uint8_t part = 0;
    DataId model;
};

struct Appearance {
    DataId base_palette; ///< Stored only if there are palette changes.
    std::vector<PaletteChange> palettes;
    std::vector<TextureChange> textures;
    std::vector<PartChange> parts;
};

/// What a garment does to one part of its wearer.
struct ClothedPart {
    std::uint32_t part = 0;
    DataId model;
    Table<DataId, DataId> textures; ///< From old to new.
};

struct ColourRange {
    std::uint32_t offset = 0;
    std::uint32_t count = 0;
};

struct DyedRanges {
    std::vector<ColourRange> ranges;
    DataId palette_set;
};

struct Dye {
    DataId icon;
    std::vector<DyedRanges> palettes;
};

/// One garment.
struct ClothingTable {
    static constexpr RecordType type = portal_type("ClothingTable", 0x10);

    HashTable<DataId, std::vector<ClothedPart>> parts_by_setup;
    HashTable<std::uint32_t, Dye> dyes;
};

} // namespace acdream::dat
