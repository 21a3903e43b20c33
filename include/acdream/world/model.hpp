// Meshes, and the models that are put together from them. Both are immutable once loaded.
#pragma once

#include "acdream/dat/effect.hpp"
#include "acdream/dat/model.hpp"
#include "acdream/world/face.hpp"
#include "acdream/world/material.hpp"

#include <memory>
#include <vector>

namespace acdream::world {

struct MeshVertex {
    glm::vec3 position{0};
    glm::vec3 normal = world_up;
    glm::vec2 uv{0};
};

/// A run of triangles that share a surface.
struct Batch {
    std::size_t surface = 0; ///< An index into a Part's materials.
    bool wraps = false;      ///< Its texture repeats rather than clamps.
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
};

/// One rigid piece: triangles to draw, all seen from the front only, and faces to collide with.
struct Mesh : std::enable_shared_from_this<Mesh> {
    std::vector<MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Batch> batches;
    std::vector<DataId> surfaces; ///< A cell's shape has none: each cell brings its own.
    DataId detail_levels;
    FaceTree collision;
    Sphere bounds;
};

Mesh make_mesh(const dat::Mesh& source);

/// A small cube with one surface, for what could not be read.
Mesh placeholder_mesh();

/// How a mesh turns as it is drawn, so that its +Y points away from the eye.
enum class Facing { fixed = 1, freely = 2, about_x = 3, about_y = 4, about_z = 5 };

struct Part;

/// What is drawn for a part up to some distance.
struct DetailLevel {
    std::shared_ptr<const Part> look; ///< Null draws nothing.
    float until_m = 0;                ///< For a part of scale 1.
    Facing facing = Facing::fixed;
};

/// A mesh and the materials that it wears.
struct Part {
    std::shared_ptr<const Mesh> mesh;
    std::vector<std::shared_ptr<const Material>> materials;
    glm::vec3 scale{1};
    std::vector<DetailLevel> levels; ///< Nearest first. If there are any, they are what is drawn.

    /// For a scale of 1.
    [[nodiscard]] float drawn_within_m() const;
};

struct Light {
    glm::vec3 position{0};
    glm::vec3 colour{1};
    float intensity = 0;
    float range_m = 0;
};

/// A setup, or a lone mesh, with one object's changes of appearance applied.
struct Model {
    std::vector<Part> parts;
    std::vector<Frame> rest_pose; ///< One frame per part.
    bool collides_by_parts = false;
    std::vector<dat::Cylinder> cylinders;
    std::vector<Sphere> spheres;
    std::vector<Light> lights;
    float radius_m = 0;
    float height_m = 0;
    float step_up_m = 0;
    float step_down_m = 0;
    dat::Table<std::uint32_t, dat::Attachment> holding_points;
    dat::Table<std::uint32_t, dat::Pose> placements; ///< Such as how it lies in a hand.
    DataId default_motion_table;
    DataId default_animation; ///< It loops, as a windmill's does.
    DataId default_script;    ///< It plays when the object appears, as a chimney's smoke does.
    DataId default_script_table;
    Sphere sorting_sphere;           ///< As its author gave it. Scenery is placed by it.
    Sphere bounds;                   ///< Round all that is drawn or collides, at rest.
    Box solid_box;                   ///< Round all that collides, at rest.
    bool is_leafy = false;           ///< It has surfaces with holes, or a wide crown on a trunk.
    float drawn_within_m = INFINITY; ///< Beyond this, at a scale of 1, nothing of it shows.
    DataId default_sound_table;

    [[nodiscard]] bool is_lively() const {
        return default_animation || default_script || default_motion_table;
    }
    [[nodiscard]] bool is_solid() const {
        return collides_by_parts || !cylinders.empty() || !spheres.empty();
    }
};

/// A particle emitter's rules, and what each of its particles looks like.
struct ParticleKind {
    dat::ParticleEmitter rules;
    Part part;

    /// Beyond this, none of its particles is drawn.
    [[nodiscard]] float reach_m() const;
};

/// The values of Model::solid_box and Model::is_leafy.
Box solid_box_of(const Model& model);
bool looks_leafy(const Model& model);

/// Whether it is no bigger than a post, a trunk or a piece of furniture, as far as it collides.
bool is_thin(const Model& model, float scale);

/// A sphere round the model in that pose, in the model's own space.
Sphere bounds_in_pose(const Model& model, std::span<const Frame> pose);

/// A sphere of a model's own space, once the model is scaled and placed at `frame`.
Sphere placed(const Sphere& sphere, const Frame& frame, float scale = 1);

/// Where a part lies, once its model is scaled and placed at `frame`.
Frame part_frame(const Frame& frame, float scale, const Frame& pose);

} // namespace acdream::world
