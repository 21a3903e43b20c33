#include "ui/items/icon_layers.hpp"

#include "dat/mappers.hpp"

#include "acdream/core/log.hpp"

#include <glm/ext/vector_float4.hpp>

#include <bit>
#include <cmath>

namespace acdream::ui {
namespace {

/// Icons are 32 pixels square, but a server could name a huge image as one.
constexpr std::uint32_t max_icon_side_px = 256;

constexpr float full_level = 255;

/// A mapper has a picture for each bit, counted from 1, and one more for no bit.
std::uint32_t number_for(std::uint32_t bits) {
    return static_cast<std::uint32_t>(std::countr_zero(bits)) + 1;
}

std::optional<dat::Pixels> read_picture(const dat::Library& library, DataId id) {
    try {
        const std::optional<dat::Image> image = library.find<dat::Image>(id);
        if (!image || std::max(image->width, image->height) > max_icon_side_px) {
            return std::nullopt;
        }
        const dat::Palette palette =
            library.find<dat::Palette>(image->palette).value_or(dat::Palette{});
        return dat::decode_pixels(id, *image, {palette.colours});
    } catch (const DecodeError& error) {
        log::write_once(error.what());
        return std::nullopt;
    }
}

std::optional<dat::Pixels> read_mapped(const dat::Library& library, DataId mapper,
                                       std::uint32_t number) {
    const dat::Table<std::uint32_t, DataId> ids = dat::ids_by_number(library, mapper);
    const DataId* id = dat::lookup(ids, number);
    id = id != nullptr && *id ? id : dat::lookup(ids, number_for(0));
    return id != nullptr ? read_picture(library, *id) : std::nullopt;
}

/// `place` is a share of its width and height, because the layers may differ in size.
glm::vec4 colour_at(const std::optional<dat::Pixels>& picture, glm::vec2 place) {
    if (!picture || picture->rgba.empty()) {
        return glm::vec4{0};
    }
    const auto x = static_cast<std::size_t>(place.x * static_cast<float>(picture->width));
    const auto y = static_cast<std::size_t>(place.y * static_cast<float>(picture->height));
    const std::uint8_t* pixel = &picture->rgba.at(4 * (y * picture->width + x));
    return glm::vec4{pixel[0], pixel[1], pixel[2], pixel[3]} / full_level;
}

glm::vec4 laid_over(glm::vec4 top, glm::vec4 bottom) {
    const float showing = bottom.a * (1 - top.a);
    if (showing == 0) {
        return top;
    }
    const float alpha = top.a + showing;
    return {(glm::vec3{top} * top.a + glm::vec3{bottom} * showing) / alpha, alpha};
}

} // namespace

IconLayers icon_layers_of(const protocol::GameData& item) {
    return {.icon = item.icon,
            .overlay = item.icon_overlay.value_or(DataId{}),
            .underlay = item.icon_underlay.value_or(DataId{}),
            .background = number_for(item.item_type),
            .effect_tile = number_for(item.icon_effects.value_or(0))};
}

std::optional<dat::Pixels> compose_icon(const dat::Library& library, const IconLayers& layers) {
    constexpr glm::vec4 mask{1}; // Pure, opaque white stands for the effect's tile.
    constexpr glm::vec4 black{0, 0, 0, 1};
    std::optional<dat::Pixels> icon = read_picture(library, layers.icon);
    if (!icon) {
        return std::nullopt;
    }
    const auto overlay = read_picture(library, layers.overlay);
    const auto underlay = read_picture(library, layers.underlay);
    const auto background = read_mapped(library, dat::icon_backgrounds_id, layers.background);
    const auto tile = read_mapped(library, dat::icon_effect_tiles_id, layers.effect_tile);

    dat::Pixels whole{icon->width, icon->height};
    whole.rgba.reserve(icon->rgba.size());
    const glm::vec2 size{whole.width, whole.height};
    for (std::size_t pixel = 0; pixel < icon->rgba.size() / 4; ++pixel) {
        const std::size_t row = pixel / whole.width;
        const glm::vec2 place = (glm::vec2{pixel % whole.width, row} + 0.5F) / size;
        glm::vec4 colour = laid_over(colour_at(overlay, place), colour_at(icon, place));
        if (colour == mask) {
            colour = tile ? colour_at(tile, place) : black;
        }
        colour =
            laid_over(colour, laid_over(colour_at(underlay, place), colour_at(background, place)));
        for (int channel = 0; channel < 4; ++channel) {
            whole.rgba.push_back(
                static_cast<std::uint8_t>(std::lround(colour[channel] * full_level)));
        }
    }
    return whole;
}

} // namespace acdream::ui
