// The palettes, textures and props that the rest of the stand-in draws on.
#pragma once

#include "demo/draft.hpp"
#include "stand_in/stand_in.hpp"

namespace acdream::stand_in {

/// Hands out its entries in turn, and then starts again.
template <class Entry>
class Shelf {
public:
    void add(const Entry& entry) { entries_.push_back(entry); }
    const Entry& next() { return entries_.at(taken_++ % entries_.size()); }

private:
    std::vector<Entry> entries_;
    std::size_t taken_ = 0;
};

struct Stock {
    DataId base_palette; ///< Of every indexed image.
    Shelf<DataId> palettes;
    Shelf<DataId> indexed_textures;
    Shelf<DataId> other_textures;       ///< DXT and RGB.
    Shelf<demogen::Material> cloths;    ///< Indexed.
    Shelf<demogen::Material> materials; ///< Of every format.
    Shelf<DataId> props;                ///< Setups of four parts.
};

Stock add_stock(demogen::Assets& assets, Extent extent);

/// A blotchy picture in any format. An indexed one uses all of `palette`.
dat::Image blotches(dat::PixelFormat format, glm::ivec2 size_px, DataId palette,
                    std::uint32_t seed);

/// A pot of some 57 polygons, as retail's average mesh has.
demogen::Shape pot(const demogen::Material& material, std::uint32_t seed, int sides = 11);

} // namespace acdream::stand_in
