// The layouts of surfaces, textures, images and palettes.
#include "layout.hpp"

#include "acdream/dat/surface.hpp"

namespace acdream::dat {

/// A surface does not start with its id.
void record_fields(auto& io, DataId /*id*/, RecordOf<Surface> auto& surface) {
    io(surface.flags);
    if (surface.is_textured()) {
        io(surface.texture, surface.palette);
    } else {
        io(surface.colour);
    }
    io(surface.translucency, surface.luminosity, surface.diffuse);
}

void fields(auto& io, RecordOf<Texture> auto& texture) {
    io(texture.category, texture.kind);
    io.list(texture.images, count32);
}

void fields(auto& io, RecordOf<Image> auto& image) {
    io(image.category, image.width, image.height, image.format);
    io.list(image.data, count32);
    if (image.is_indexed()) {
        io(image.palette);
    }
}

void fields(auto& io, RecordOf<Palette> auto& palette) {
    io.list(palette.colours, count32);
}

void fields(auto& io, RecordOf<PaletteSet> auto& set) {
    io.list(set.palettes, count32);
}

ACDREAM_DAT_CODEC(Surface);
ACDREAM_DAT_CODEC(Texture);
ACDREAM_DAT_CODEC(Image);
ACDREAM_DAT_CODEC(Palette);
ACDREAM_DAT_CODEC(PaletteSet);

} // namespace acdream::dat
