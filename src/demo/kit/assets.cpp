#include "acdream/demogen/kit/assets.hpp"

#include "demo/sounds/sounds.hpp"

#include "acdream/demogen/kit/distant.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

/// The place of `value` in `values`, to which it is added if it is new.
template <class Index, class T>
Index index_of(std::vector<T>& values, const T& value) {
    const auto index = std::ranges::find(values, value) - values.begin();
    if (index == std::ssize(values)) {
        values.push_back(value);
    }
    if (index > std::numeric_limits<Index>::max()) {
        throw EncodeError{"a mesh has too many surfaces, or too many UVs at one vertex"};
    }
    return static_cast<Index>(index);
}

/// Fills a model's lists, sharing the vertices that are alike.
class MeshBuilder {
public:
    explicit MeshBuilder(dat::GfxObj& model) : model_{model} {}

    void add_drawn(const Face& face) {
        dat::Polygon polygon{.flags = dat::Polygon::wraps_front,
                             .sides = face.two_sided ? dat::Sides::both : dat::Sides::front,
                             .front_surface =
                                 index_of<std::int16_t>(model_.surfaces, face.surface)};
        for (const Corner& corner : face.corners) {
            polygon.vertices.push_back(vertex_for(corner));
            dat::Vertex& vertex = model_.mesh.vertices[polygon.vertices.back()];
            polygon.front_uvs.push_back(index_of<std::uint8_t>(vertex.uvs, corner.uv));
        }
        model_.mesh.polygons.push_back(polygon);
    }

    void add_physical(const Face& face) {
        dat::Polygon polygon{.flags = dat::Polygon::no_front_uvs};
        for (const Corner& corner : face.corners) {
            polygon.vertices.push_back(vertex_for(corner));
        }
        model_.mesh.physics_polygons.push_back(polygon);
    }

private:
    std::uint16_t vertex_for(const Corner& corner) {
        std::vector<dat::Vertex>& vertices = model_.mesh.vertices;
        const std::array key{corner.position.x, corner.position.y, corner.position.z,
                             corner.normal.x,   corner.normal.y,   corner.normal.z};
        // Too many vertices wrap here, and are refused when the model is encoded.
        const auto [entry, is_new] =
            known_.try_emplace(key, static_cast<std::uint16_t>(vertices.size()));
        if (is_new) {
            vertices.push_back({corner.position, corner.normal});
        }
        return entry->second;
    }

    dat::GfxObj& model_;
    std::map<std::array<float, 6>, std::uint16_t> known_;
};

std::size_t triangle_count(const Shape& shape) {
    std::size_t count = 0;
    for (const Face& face : shape.faces) {
        count += face.corners.size() - 2;
    }
    return count;
}

dat::Setup setup_round(DataId model, const Shape& shape, const Collision& collision) {
    const std::vector<glm::vec3> points = shape.points();
    dat::Setup setup{.flags = collision.skin.faces.empty() ? 0 : dat::Setup::has_physics_bsp,
                     .parts = {model},
                     .sorting_sphere = bounding_sphere(points),
                     .selection_sphere = bounding_sphere(points),
                     .default_sound_table = common_sounds_id};
    const dat::Pose as_built{.parts = {Frame{}}};
    setup.placements = {{dat::default_placement, as_built}, {dat::resting_placement, as_built}};
    for (const glm::vec3 point : points) {
        setup.height = std::max(setup.height, point.z);
        setup.radius = std::max(setup.radius, glm::length(glm::vec2{point}));
    }
    return setup;
}

} // namespace

dat::GfxObj make_model(const Shape& shape, const Collision& collision,
                       const std::vector<dat::BspPortal>& portals) {
    dat::GfxObj model;
    MeshBuilder builder{model};
    for (const Face& face : shape.faces) {
        builder.add_drawn(face);
    }
    for (const Face& face : collision.skin.faces) {
        builder.add_physical(face);
    }
    model.mesh.drawing_bsp = drawing_bsp(shape, portals);
    for (const dat::BspPortal& portal : portals) {
        dat::Polygon& polygon = model.mesh.polygons[portal.polygon];
        polygon.flags = dat::Polygon::no_front_uvs;
        polygon.front_uvs.clear();
    }
    if (!collision.skin.faces.empty()) {
        model.mesh.physics_bsp = physics_bsp(collision);
    }
    model.sort_centre = model.mesh.drawing_bsp.nodes.front().bounds.centre;
    return model;
}

DataId Assets::next_id(const dat::RecordType& type) {
    constexpr std::uint32_t reserved_ids = 0x100;
    return {type.first_id + reserved_ids + counts_[type.first_id]++};
}

DataId Assets::add_texture(const dat::Image& image) {
    return add(dat::Texture{.images = {add(image)}});
}

DataId Assets::add_texture(const dat::Image& image, const dat::Image& high_res) {
    const DataId finest = next_id(dat::Image::type);
    files_.add_raw(dat::FileKind::high_res, finest, dat::encode(finest, high_res));
    return add(dat::Texture{.images = {finest, add(image)}});
}

Material Assets::add_material(const dat::Image& image, float tile_m, float luminosity) {
    const dat::Surface surface{
        .flags = dat::Surface::image, .texture = add_texture(image), .luminosity = luminosity};
    return {add(surface), tile_m};
}

Material Assets::add_surface(const dat::Image& image, dat::Surface surface, float tile_m) {
    surface.texture = add_texture(image);
    return {add(surface), tile_m};
}

Material Assets::add_colour(std::uint32_t rgb, float luminosity) {
    return {add(dat::Surface{.colour = opaque(rgb), .luminosity = luminosity})};
}

Material Assets::invisible() {
    if (!invisible_) {
        const std::uint32_t flags = dat::Surface::solid_colour | dat::Surface::translucent;
        invisible_ = Material{add(dat::Surface{.flags = flags, .translucency = 1})};
    }
    return *invisible_;
}

DataId Assets::add_model(const Shape& shape, const Collision& collision) {
    constexpr float max_radius_m = 4; // What is larger may be near at one end.
    const Shape distant = from_afar(shape);
    const bool is_worth_it = 3 * triangle_count(distant) < 2 * triangle_count(shape) &&
                             !distant.faces.empty() &&
                             bounding_sphere(shape.points()).radius < max_radius_m;
    const dat::GfxObj model = make_model(shape, collision);
    return is_worth_it ? add_with_distant_level(model, distant) : add(model);
}

DataId Assets::add_with_distant_level(dat::GfxObj model, const Shape& distant) {
    // Their ids are apart from the rest, which recordings and servers' databases name.
    constexpr std::uint32_t first_number = 0xC000;
    constexpr float just_past_50_m = 0.01F;
    constexpr float endless = std::numeric_limits<float>::max();
    constexpr auto fixed = static_cast<std::uint32_t>(Turning::never);
    const std::uint32_t number = first_number + distant_level_count_++;
    const DataId near_id = next_id(dat::GfxObj::type);
    const DataId distant_id{dat::GfxObj::type.first_id + number};
    model.detail_levels = DataId{dat::DetailLevels::type.first_id + number};
    add(near_id, model);
    add(distant_id, make_model(distant));
    add(*model.detail_levels, dat::DetailLevels{{{near_id, fixed, 0, 0, just_past_50_m},
                                                 {distant_id, fixed, endless, endless, endless}}});
    return near_id;
}

DataId Assets::add_model(const std::vector<Detail>& levels, const Collision& collision) {
    constexpr float counted_from_m = 50;
    constexpr float never = std::numeric_limits<float>::max();
    const DataId finest = next_id(dat::GfxObj::type);
    dat::DetailLevels record;
    for (const Detail& level : levels) {
        const float distance_m = level.until_m - counted_from_m;
        record.levels.push_back({record.levels.empty() ? finest : add(make_model(level.shape)),
                                 static_cast<std::uint32_t>(level.turning), distance_m / 4,
                                 distance_m / 2, distance_m});
    }
    record.levels.push_back({{}, static_cast<std::uint32_t>(Turning::never), never, never, never});

    dat::GfxObj model = make_model(levels.front().shape, collision);
    model.detail_levels = add(record);
    add(finest, model);
    return finest;
}

dat::Setup Assets::one_part_setup(const Shape& shape, const Collision& collision) {
    return setup_round(add_model(shape, collision), shape, collision);
}

dat::Setup Assets::one_part_setup(const std::vector<Detail>& levels, const Collision& collision) {
    return setup_round(add_model(levels, collision), levels.front().shape, collision);
}

} // namespace acdream::demogen
