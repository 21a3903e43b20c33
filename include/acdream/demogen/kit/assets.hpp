// Turns shapes and pictures into records of the portal file, and gives them their ids.
#pragma once

#include "acdream/dat/builder.hpp"
#include "acdream/dat/model.hpp"
#include "acdream/dat/surface.hpp"
#include "acdream/demogen/kit/bsp_builder.hpp"

namespace acdream::demogen {

/// A shape as a mesh with its trees, and the surfaces that the polygons index. Face i becomes
/// polygon i. It collides only if `collision` has a skin.
dat::GfxObj make_model(const Shape& shape, const Collision& collision = {},
                       const std::vector<dat::BspPortal>& portals = {});

/// How a level of detail turns as it is drawn. A shape that turns shows its -Y side to the eye.
enum class Turning : std::uint32_t { never = 1, freely = 2, upright = 5 };

struct Detail {
    Shape shape;
    float until_m = 0; ///< From the eye. The format has no room for less than 50 m.
    Turning turning = Turning::never;
};

class Assets {
public:
    /// Adds a record of the portal file under the next free id of its type.
    template <class Record>
    DataId add(const Record& record) {
        static_assert(Record::type.file == dat::FileKind::portal);
        const DataId id = next_id(Record::type);
        files_.add(id, record);
        return id;
    }

    /// Adds any record under an id that something else expects. In the portal file, the ids of
    /// each type below 0x100 are kept for this.
    template <class Record>
    void add(DataId id, const Record& record) {
        files_.add(id, record);
    }

    DataId add_texture(const dat::Image& image);

    /// A texture whose finer image is only in the optional high-res file.
    DataId add_texture(const dat::Image& image, const dat::Image& high_res);

    Material add_material(const dat::Image& image, float tile_m, float luminosity = 0);

    /// A surface of any kind, such as a clip map, that shows the image.
    Material add_surface(const dat::Image& image, dat::Surface surface, float tile_m = 1);

    /// A flat colour, 0xRRGGBB. Cells and shells do not draw these.
    Material add_colour(std::uint32_t rgb, float luminosity = 0);

    /// What portal polygons are made of.
    Material invisible();

    /// A small shape with many curved faces is drawn `from_afar` beyond 50 m.
    DataId add_model(const Shape& shape, const Collision& collision = {});

    /// Adds a model that is drawn as `distant` from 50 m on, however far that is.
    DataId add_with_distant_level(dat::GfxObj model, const Shape& distant);

    /// A model that is drawn as each of the levels in turn, and past the last not at all.
    DataId add_model(const std::vector<Detail>& levels, const Collision& collision = {});

    /// Adds the shape's model, and returns a setup of that one part to finish and add.
    dat::Setup one_part_setup(const Shape& shape, const Collision& collision = {});
    dat::Setup one_part_setup(const std::vector<Detail>& levels, const Collision& collision = {});

    [[nodiscard]] dat::FileImages files() const { return files_.images(); }
    [[nodiscard]] dat::LibraryBuilder& records() { return files_; }

private:
    DataId next_id(const dat::RecordType& type);

    dat::LibraryBuilder files_;
    std::map<std::uint32_t, std::uint32_t> counts_; ///< By the first id of the type.
    std::uint32_t distant_level_count_ = 0;
    std::optional<Material> invisible_;
};

/// An opaque colour, from 0xRRGGBB.
constexpr dat::Colour opaque(std::uint32_t rgb) {
    return dat::colour_from_argb(0xFF000000 | rgb);
}

} // namespace acdream::demogen
