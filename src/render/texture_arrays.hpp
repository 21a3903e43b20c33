// Pictures of one size and format share a texture array, so that they can share a draw.
#pragma once

#include "gl_objects.hpp"

#include <list>

namespace acdream::render {

class TextureArrays {
public:
    struct Format {
        std::uint32_t width = 0;
        std::uint32_t height = 0;
        bool is_dxt1 = false;

        bool operator==(const Format&) const = default;
        [[nodiscard]] std::size_t bytes() const; ///< Of its finest level.
    };

    struct Array {
        Format format;
        std::size_t layer_count = 0;
        Texture texture;
        std::vector<int> free_layers;
    };

    struct Slot {
        Array* array = nullptr;
        int layer = 0;
    };

    /// Larger arrays take fewer draws, and have more room that is never used.
    void limit_array_size(std::size_t bytes) { max_array_bytes_ = bytes; }

    /// With mipmaps. A DXT1 picture uses `stored_blocks`, if there are any, for its finest level.
    Slot add(const dat::Pixels& pixels, bool as_dxt1, ByteView stored_blocks = {});
    void remove(Slot slot);

    /// Of all the arrays, full or not.
    [[nodiscard]] std::size_t bytes() const;

private:
    Array& array_with_room(Format format);

    std::list<Array> arrays_;
    std::size_t max_array_bytes_ = 1 << 20;
};

} // namespace acdream::render
