#include "texture_arrays.hpp"

#include <stb_dxt.h>

#include <algorithm>

namespace acdream::render {
namespace {

constexpr GLenum opaque_dxt1 = 0x83F0; ///< From EXT_texture_compression_s3tc.
constexpr std::uint32_t block_side = 4;
constexpr std::size_t bytes_per_block = 8;

// An array cannot grow, so each is as large as all before it of its format. OpenGL 3.3 promises
// 256 layers.
constexpr std::size_t min_array_bytes = 256 << 10;
constexpr std::size_t max_array_layers = 256;

bool is_one_pixel(std::uint32_t width, std::uint32_t height) {
    return width == 1 && height == 1;
}

Bytes dxt1_blocks_of(const dat::Pixels& pixels) {
    Bytes blocks;
    for (std::uint32_t top = 0; top < pixels.height; top += block_side) {
        for (std::uint32_t left = 0; left < pixels.width; left += block_side) {
            std::array<std::uint8_t, bytes_per_pixel * block_side * block_side> rgba{};
            for (std::uint32_t pixel = 0; pixel < block_side * block_side; ++pixel) {
                const std::size_t row = std::min(top + pixel / block_side, pixels.height - 1);
                const std::size_t column = std::min(left + pixel % block_side, pixels.width - 1);
                std::copy_n(&pixels.rgba[(row * pixels.width + column) * bytes_per_pixel],
                            bytes_per_pixel, &rgba[pixel * bytes_per_pixel]);
            }
            blocks.resize(blocks.size() + bytes_per_block);
            auto* block = reinterpret_cast<std::uint8_t*>(&blocks[blocks.size() - bytes_per_block]);
            stb_compress_dxt_block(block, rgba.data(), 0, STB_DXT_NORMAL);
        }
    }
    return blocks;
}

void make_levels(TextureArrays::Format format, std::size_t layer_count) {
    for (GLint level = 0;; ++level) {
        const auto width = static_cast<GLsizei>(format.width);
        const auto height = static_cast<GLsizei>(format.height);
        const auto depth = static_cast<GLsizei>(layer_count);
        if (format.is_dxt1) {
            glCompressedTexImage3D(GL_TEXTURE_2D_ARRAY, level, opaque_dxt1, width, height, depth, 0,
                                   static_cast<GLsizei>(format.bytes() * layer_count), nullptr);
        } else {
            glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, width, height, depth, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, nullptr);
        }
        if (is_one_pixel(format.width, format.height)) {
            return;
        }
        format.width = std::max(format.width / 2, 1U);
        format.height = std::max(format.height / 2, 1U);
    }
}

void fill_level(TextureArrays::Slot slot, GLint level, const dat::Pixels& pixels,
                ByteView stored_blocks) {
    const auto width = static_cast<GLsizei>(pixels.width);
    const auto height = static_cast<GLsizei>(pixels.height);
    if (!slot.array->format.is_dxt1) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, slot.layer, width, height, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, pixels.rgba.data());
        return;
    }
    const std::size_t size = TextureArrays::Format{pixels.width, pixels.height, true}.bytes();
    const Bytes made = stored_blocks.size() < size ? dxt1_blocks_of(pixels) : Bytes{};
    glCompressedTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, slot.layer, width, height, 1,
                              opaque_dxt1, static_cast<GLsizei>(size),
                              made.empty() ? stored_blocks.data() : made.data());
}

} // namespace

std::size_t TextureArrays::Format::bytes() const {
    const auto blocks_across = [](std::size_t side) {
        return (side + block_side - 1) / block_side;
    };
    return is_dxt1 ? blocks_across(width) * blocks_across(height) * bytes_per_block
                   : bytes_per_pixel * width * height;
}

TextureArrays::Array& TextureArrays::array_with_room(Format format) {
    std::size_t bytes_so_far = 0;
    for (Array& array : arrays_) {
        if (array.format == format && !array.free_layers.empty()) {
            return array;
        }
        bytes_so_far += array.format == format ? array.layer_count * format.bytes() : 0;
    }
    const std::size_t bytes = std::clamp(bytes_so_far, min_array_bytes, max_array_bytes_);
    Array& array = arrays_.emplace_back();
    array.format = format;
    array.layer_count = std::clamp<std::size_t>(bytes / format.bytes(), 1, max_array_layers);
    for (auto layer = static_cast<int>(array.layer_count); layer > 0; --layer) {
        array.free_layers.push_back(layer - 1);
    }
    glBindTexture(GL_TEXTURE_2D_ARRAY, array.texture.name());
    make_levels(format, array.layer_count);
    return array;
}

TextureArrays::Slot TextureArrays::add(const dat::Pixels& pixels, bool as_dxt1,
                                       ByteView stored_blocks) {
    Array& array = array_with_room({pixels.width, pixels.height, as_dxt1});
    const Slot slot{&array, array.free_layers.back()};
    array.free_layers.pop_back();
    glBindTexture(GL_TEXTURE_2D_ARRAY, array.texture.name());
    fill_level(slot, 0, pixels, stored_blocks);
    dat::Pixels coarser;
    GLint level = 0;
    for (const dat::Pixels* last = &pixels; !is_one_pixel(last->width, last->height);
         last = &coarser) {
        coarser = dat::halved(*last);
        fill_level(slot, ++level, coarser, {});
    }
    return slot;
}

void TextureArrays::remove(Slot slot) {
    slot.array->free_layers.push_back(slot.layer);
    if (slot.array->free_layers.size() == slot.array->layer_count) {
        arrays_.remove_if([&slot](const Array& array) { return &array == slot.array; });
    }
}

std::size_t TextureArrays::bytes() const {
    std::size_t finest = 0;
    for (const Array& array : arrays_) {
        finest += array.layer_count * array.format.bytes();
    }
    return finest + finest / 3;
}

} // namespace acdream::render
