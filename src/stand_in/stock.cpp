#include "stand_in/stock.hpp"

#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"

namespace acdream::stand_in {
namespace {

using dat::PixelFormat;

constexpr int palette_size = 2048;
constexpr int colours_per_ramp = 128;

/// Painting is slow, so the images of a lot are copies of so many.
constexpr int originals_per_lot = 12;

/// Textures of one format and size.
struct Lot {
    PixelFormat format = PixelFormat::dxt1;
    int side_px = 0;
    int count = 0;
    bool has_high_res = false; ///< Twice as wide.
};

// Retail's counts by format are known, and its bytes in all. These sizes add up to both.
constexpr std::array<Lot, 11> lots{{{PixelFormat::index16, 64, 706, true},
                                    {PixelFormat::index16, 128, 577, true},
                                    {PixelFormat::index16, 128, 1299},
                                    {PixelFormat::index16, 256, 1590},
                                    {PixelFormat::dxt1, 128, 986, true},
                                    {PixelFormat::dxt1, 256, 860},
                                    {PixelFormat::dxt1, 512, 120},
                                    {PixelFormat::dxt5, 128, 25, true},
                                    {PixelFormat::dxt5, 256, 96},
                                    {PixelFormat::r8g8b8, 128, 600},
                                    {PixelFormat::r8g8b8, 64, 100}}};

dat::Palette make_palette(std::uint32_t seed) {
    demogen::Dice dice{seed};
    dat::Palette palette;
    for (int ramp = 0; ramp < palette_size / colours_per_ramp; ++ramp) {
        const demogen::Rgb hue{dice.roll(0.3F, 1), dice.roll(0.3F, 0.9F), dice.roll(0.2F, 0.8F)};
        for (int step = 0; step < colours_per_ramp; ++step) {
            const float lightness = static_cast<float>(step) / colours_per_ramp;
            palette.colours.push_back(demogen::to_colour(hue * (0.3F + 0.7F * lightness)));
        }
    }
    return palette;
}

std::vector<DataId> add_lot(demogen::Assets& assets, const Lot& lot, int count, DataId palette) {
    std::vector<std::array<dat::Image, 2>> originals(std::min(count, originals_per_lot));
    auto seed = static_cast<std::uint32_t>(lot.count);
    for (auto& [usual, high_res] : originals) {
        usual = blotches(lot.format, glm::ivec2{lot.side_px}, palette, ++seed);
        if (lot.has_high_res) {
            high_res = blotches(lot.format, glm::ivec2{2 * lot.side_px}, palette, seed);
        }
    }
    std::vector<DataId> textures;
    textures.reserve(count);
    for (int number = 0; number < count; ++number) {
        const auto& [usual, high_res] = originals[number % originals.size()];
        textures.push_back(lot.has_high_res ? assets.add_texture(usual, high_res)
                                            : assets.add_texture(usual));
    }
    return textures;
}

void add_textures(demogen::Assets& assets, Stock& stock, Extent extent) {
    // In a random order, so that any run of them has the whole set's mix of sizes.
    std::multimap<float, std::pair<DataId, bool>> shuffled;
    demogen::Dice dice{1};
    for (const Lot& lot : lots) {
        const int count = extent == Extent::whole ? lot.count : 2;
        for (const DataId texture : add_lot(assets, lot, count, stock.base_palette)) {
            shuffled.insert({dice.roll(), {texture, lot.format == PixelFormat::index16}});
        }
    }
    for (const auto& [place, entry] : shuffled) {
        const auto& [texture, is_indexed] = entry;
        (is_indexed ? stock.indexed_textures : stock.other_textures).add(texture);
    }
}

void add_surfaces(demogen::Assets& assets, Stock& stock) {
    constexpr int cloth_count = 400;
    constexpr int material_count = 2000;
    const auto surface_of = [&assets](DataId texture) {
        return assets.add(dat::Surface{dat::Surface::image, texture});
    };
    for (int number = 0; number < cloth_count; ++number) {
        stock.cloths.add({surface_of(stock.indexed_textures.next()), 0.6F});
    }
    for (int number = 0; number < material_count; ++number) {
        Shelf<DataId>& shelf = number % 3 == 0 ? stock.indexed_textures : stock.other_textures;
        stock.materials.add({surface_of(shelf.next()), 2});
    }
}

/// Piles of four pots. Each pot has a texture of its own, and a coarser level.
void add_props(demogen::Assets& assets, Stock& stock) {
    constexpr std::uint32_t pot_count = 200;
    constexpr int prop_count = 120;
    Shelf<DataId> pots;
    for (std::uint32_t seed = 0; seed < pot_count; ++seed) {
        const demogen::Material material = stock.materials.next();
        pots.add(assets.add_model(std::vector<demogen::Detail>{{pot(material, seed), 100},
                                                               {pot(material, seed, 5), 250}}));
    }
    const dat::Pose pile{
        .parts = {{{-0.5F, -0.3F, 0}}, {{0.5F, -0.3F, 0}}, {{0, 0.5F, 0}}, {{0, 0, 0.8F}}}};
    for (int number = 0; number < prop_count; ++number) {
        stock.props.add(
            assets.add(dat::Setup{.parts = {pots.next(), pots.next(), pots.next(), pots.next()},
                                  .placements = {{dat::default_placement, pile}},
                                  .cylinders = {{{0, 0, 0}, 0.9F, 1.6F}},
                                  .height = 1.6F,
                                  .radius = 0.9F,
                                  .sorting_sphere = {{0, 0, 0.8F}, 1.3F}}));
    }
}

} // namespace

dat::Image blotches(PixelFormat format, glm::ivec2 size_px, DataId palette, std::uint32_t seed) {
    const auto shade_at = [seed](glm::vec2 uv) {
        return 0.5F * demogen::noise(uv, {6, 6}, seed) + 0.49F * demogen::noise(uv, {32, 32}, seed);
    };
    if (format == PixelFormat::index16) {
        return demogen::paint_indexed(size_px.x, format, palette, [&](glm::vec2 uv) {
            const auto ramp = static_cast<int>(seed + (uv.y < 0.7F ? 0 : 5));
            return ramp * colours_per_ramp % palette_size +
                   static_cast<int>(shade_at(uv) * colours_per_ramp);
        });
    }
    demogen::Dice dice{seed};
    const demogen::Rgb hue{dice.roll(0.6F, 1), dice.roll(0.55F, 0.9F), dice.roll(0.4F, 0.75F)};
    return demogen::stored_as(format, demogen::paint_with_alpha(size_px, [&](glm::vec2 uv) {
                                  return glm::vec4{hue * (0.4F + 0.6F * shade_at(uv)), 1};
                              }));
}

demogen::Shape pot(const demogen::Material& material, std::uint32_t seed, int sides) {
    demogen::Dice dice{seed};
    return demogen::lathe(material,
                          {{0, 0},
                           {dice.roll(0.2F, 0.4F), 0},
                           {dice.roll(0.35F, 0.5F), 0.3F},
                           {dice.roll(0.3F, 0.5F), 0.6F},
                           {dice.roll(0.15F, 0.3F), 0.8F},
                           {0, 0.8F}},
                          sides);
}

Stock add_stock(demogen::Assets& assets, Extent extent) {
    const std::uint32_t palette_count = extent == Extent::whole ? 4000 : 40;
    Stock stock{assets.add(make_palette(0))};
    for (std::uint32_t seed = 1; seed <= palette_count; ++seed) {
        stock.palettes.add(assets.add(make_palette(seed)));
    }
    add_textures(assets, stock, extent);
    add_surfaces(assets, stock);
    add_props(assets, stock);
    return stock;
}

} // namespace acdream::stand_in
