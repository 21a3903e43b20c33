#include "texture_store.hpp"

#include <algorithm>

namespace acdream::render {
namespace {

/// Long enough that looking round does not lose what is behind the player.
constexpr std::uint64_t kept_for_frames = 3600;

/// A picture that is this many times as wide as it need be is too sharp.
constexpr float too_sharp_from = 4;

/// What is asked for is the most that any triangle could show, so a little less looks the same.
constexpr float sharp_enough_share = 0.75F;

float side_of(std::uint32_t width, std::uint32_t height) {
    return std::sqrt(static_cast<float>(width) * static_cast<float>(height));
}

/// So that flat colours share arrays, and therefore draws, with the thumbnails.
dat::Pixels as_thumbnail(const dat::Pixels& one_pixel) {
    dat::Pixels square{world::thumbnail_side, world::thumbnail_side};
    for (std::uint32_t pixel = 0; pixel < square.width * square.height; ++pixel) {
        square.rgba.insert(square.rgba.end(), one_pixel.rgba.begin(), one_pixel.rgba.end());
    }
    return square;
}

} // namespace

void TextureStore::restyle(const Style& style) {
    keeps_dxt_compressed_ = style.keeps_dxt_compressed;
    // A software renderer's draws are cheap, and its memory is the machine's own.
    arrays_.limit_array_size(style.is_software ? 1 << 20 : 8 << 20);
}

void TextureStore::begin_frame() {
    const std::uint64_t patience = arrays_.bytes() < max_bytes ? kept_for_frames : 1;
    ++frame_;
    std::erase_if(entries_, [this, patience](const auto& each) {
        const Entry& entry = each.second;
        const bool goes = entry.material.expired() || frame_ > entry.needed_in + patience;
        if (goes) {
            arrays_.remove(entry.slot);
        }
        return goes;
    });
}

TextureStore::Entry* TextureStore::find(const world::Material& material) {
    const auto found = entries_.find(&material);
    return found != entries_.end() ? &found->second : nullptr;
}

TextureStore::Entry& TextureStore::add(const world::Material& material) {
    const dat::Pixels& pixels = material.pixels;
    const bool is_flat = pixels.width == 1 && pixels.height == 1;
    return entries_[&material] = {.material = material.weak_from_this(),
                                  .slot =
                                      arrays_.add(is_flat ? as_thumbnail(pixels) : pixels, false),
                                  .side_px = side_of(pixels.width, pixels.height),
                                  .needed_in = frame_};
}

void TextureStore::want(Entry& entry, const world::Material& material, float drawn_px,
                        float distance_m) {
    const float side_px = sharp_enough_share * drawn_px;
    const bool is_thumbnail =
        entry.side_px == side_of(material.pixels.width, material.pixels.height);
    if (is_thumbnail || side_px * too_sharp_from > entry.side_px) {
        entry.needed_in = frame_;
    }
    const std::optional<world::PictureSource>& source = material.source;
    if (!(side_px > entry.side_px) || !source ||
        entry.side_px >= side_of(source->width, source->height)) {
        return;
    }
    if (entry.wanted_px == 0) {
        too_blurred_.emplace_back(&entry, &*source);
        entry.nearest_m = distance_m;
    }
    entry.wanted_px = std::max(entry.wanted_px, side_px);
    entry.nearest_m = std::min(entry.nearest_m, distance_m);
}

std::size_t TextureStore::sharpen(Entry& entry, const world::PictureSource& source) {
    auto [pixels, dxt1] = source.read();
    const std::size_t bytes = pixels.rgba.size();
    const bool as_dxt1 = keeps_dxt_compressed_ && !dxt1.empty();
    entry.side_px = side_of(source.width, source.height);
    while (entry.side_px / 2 >= entry.wanted_px) {
        pixels = dat::halved(pixels);
        entry.side_px /= 2;
        dxt1.clear();
    }
    arrays_.remove(std::exchange(entry.slot, arrays_.add(pixels, as_dxt1, dxt1)));
    return bytes;
}

void TextureStore::sharpen(UploadBudget& budget) {
    std::ranges::sort(too_blurred_, {}, [](const auto& each) { return each.first->nearest_m; });
    for (const auto& [entry, source] : too_blurred_) {
        if (budget.is_spent()) {
            ++budget.deferred;
        } else if (arrays_.bytes() < max_bytes) {
            budget.spent += sharpen(*entry, *source);
        }
        entry->wanted_px = 0;
    }
    too_blurred_.clear();
}

} // namespace acdream::render
