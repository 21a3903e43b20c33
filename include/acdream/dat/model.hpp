// Models: a GfxObj is one rigid mesh, and a Setup joins several into an object.
#pragma once

#include "acdream/dat/animation.hpp"
#include "acdream/dat/mesh.hpp"

#include <optional>

namespace acdream::dat {

struct GfxObj {
    static constexpr RecordType type = portal_type("GfxObj", 0x01);

    std::vector<DataId> surfaces;
    Mesh mesh; ///< It collides if it has a physics tree, and is drawn if it has a drawing tree.
    glm::vec3 sort_centre{0};
    std::optional<DataId> detail_levels;
};

/// A place on a part where something can be held or attached.
struct Attachment {
    std::int32_t part = 0;
    Frame frame;
};

/// An upright cylinder.
struct Cylinder {
    glm::vec3 base{0};
    float radius = 0;
    float height = 0;
};

struct Light {
    Frame frame;
    Colour colour;
    float intensity = 0;
    float falloff_m = 0;
    float cone_angle = 0; ///< Often junk.
};

/// Keys of Setup::placements.
inline constexpr std::uint32_t default_placement = 0;
inline constexpr std::uint32_t resting_placement = 0x65;

struct Setup {
    static constexpr RecordType type = portal_type("Setup", 0x02);
    static constexpr std::uint32_t has_parents = 1;
    static constexpr std::uint32_t has_scales = 2;
    static constexpr std::uint32_t allows_free_heading = 4;
    static constexpr std::uint32_t has_physics_bsp = 8;

    std::uint32_t flags = 0;
    std::vector<DataId> parts;         ///< GfxObjs.
    std::vector<std::int32_t> parents; ///< One per part, or none; -1 is no parent.
    std::vector<glm::vec3> scales;     ///< One per part, or none.
    Table<std::uint32_t, Attachment> holding_points;
    Table<std::uint32_t, Attachment> connection_points;
    Table<std::uint32_t, Pose> placements; ///< Each pose has a frame for every part.
    std::vector<Cylinder> cylinders;
    std::vector<Sphere> spheres;
    float height = 0;
    float radius = 0;
    float step_up_m = 0;
    float step_down_m = 0;
    Sphere sorting_sphere;
    Sphere selection_sphere;
    Table<std::uint32_t, Light> lights;
    DataId default_animation;
    DataId default_script;
    DataId default_motion_table;
    DataId default_sound_table;
    DataId default_script_table;
};

struct DetailLevel {
    DataId model;           ///< A GfxObj, or none to draw nothing.
    std::uint32_t mode = 0; ///< How it turns towards the viewer.
    float min_distance_m = 0;
    float ideal_distance_m = 0;
    float max_distance_m = 0;
};

/// The meshes that stand in for a GfxObj, nearest first.
struct DetailLevels {
    static constexpr RecordType type = portal_type("GfxObjDegradeInfo", 0x11);

    std::vector<DetailLevel> levels;
};

/// A GfxObj or a Setup that never moves. Its frame is within the landblock, indoors too.
struct StaticObject {
    DataId model;
    Frame frame;
};

} // namespace acdream::dat
