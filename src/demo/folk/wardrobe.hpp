// Everyone has one body. As in retail, they differ by palettes, textures and parts swapped into it.
#pragma once

#include "demo/folk/human.hpp"

#include "acdream/dat/character.hpp"

namespace acdream::demogen::human {

/// Colours are 0xRRGGBB.
struct Outfit {
    std::uint32_t skin = 0;
    std::uint32_t hair = 0;
    std::uint32_t eyes = 0;
    std::uint32_t tunic = 0;
    std::uint32_t sleeves = 0;
    std::uint32_t trousers = 0;
    std::uint32_t leather = 0;
    std::uint32_t trim = 0;
    Hair hair_style = Hair::short_cut;
    bool has_gown = false;
    bool has_cape = false;
    bool is_chequered = false;
};

class Wardrobe {
public:
    /// Adds the body as `player_setup`, dressed as a traveller.
    explicit Wardrobe(Assets& assets);

    [[nodiscard]] dat::Appearance dress(Assets& assets, const Outfit& outfit) const;

    /// What a new character can choose from: heads, colours and clothes.
    [[nodiscard]] dat::Gender choices(Assets& assets) const;

private:
    void add_clothing_tables(Assets& assets) const;

    DataId base_palette_;
    DataId skin_texture_;
    DataId plain_texture_; ///< Of the tunic, as is the next.
    DataId chequered_texture_;
    DataId script_table_;
    Fabrics fabrics_;
    Material hat_;
    std::vector<DataId> parts_;
};

} // namespace acdream::demogen::human
