// Keeps each material's picture on the GPU, only as large as it is seen. A picture starts as its
// thumbnail, and a sharper one is read from the DAT files when it comes near.
#pragma once

#include "style.hpp"
#include "texture_arrays.hpp"

#include <unordered_map>

namespace acdream::render {

class TextureStore {
public:
    /// While the pictures take up this much, none gets sharper, and those out of view are freed.
    static constexpr std::size_t max_bytes = 512 << 20;

    struct Entry {
        std::weak_ptr<const world::Material> material;
        TextureArrays::Slot slot;
        float side_px = 0;           ///< Of a square as large as what is in the slot.
        float wanted_px = 0;         ///< The most that this frame asks for.
        float nearest_m = 0;         ///< Of those who ask.
        std::uint64_t needed_in = 0; ///< The last frame that had use for so sharp a picture.
    };

    void restyle(const Style& style);

    /// Frees the pictures of materials that are gone, and those that have long been too sharp.
    void begin_frame();

    /// Null unless it has been added.
    [[nodiscard]] Entry* find(const world::Material& material);
    Entry& add(const world::Material& material);

    /// Says that one copy of the picture is drawn so many pixels wide, at that distance.
    void want(Entry& entry, const world::Material& material, float drawn_px, float distance_m);

    /// Uploads what is wanted, nearest first, as far as the budget goes.
    void sharpen(UploadBudget& budget);

    [[nodiscard]] std::size_t bytes() const { return arrays_.bytes(); }

private:
    /// Returns how many bytes that took decoding.
    std::size_t sharpen(Entry& entry, const world::PictureSource& source);

    TextureArrays arrays_;
    std::unordered_map<const world::Material*, Entry> entries_;
    PooledVector<std::pair<Entry*, const world::PictureSource*>> too_blurred_;
    std::uint64_t frame_ = 0;
    bool keeps_dxt_compressed_ = false;
};

} // namespace acdream::render
