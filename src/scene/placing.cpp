#include "placing.hpp"

#include "acdream/scene/builder.hpp"

#include <algorithm>

namespace acdream::scene {
namespace {

/// Turns a frame about one of its own axes, until another of them points along `away`, or as nearly
/// as it can.
glm::quat turned_about(glm::quat rotation, glm::vec3 own_axis, glm::vec3 own_pointer,
                       glm::vec3 away) {
    const glm::vec3 wanted = glm::conjugate(rotation) * away;
    const float angle_rad = std::atan2(glm::dot(glm::cross(own_axis, own_pointer), wanted),
                                       glm::dot(own_pointer, wanted));
    return rotation * rotation_about(own_axis, angle_rad);
}

glm::quat facing_eye(const Frame& frame, world::Facing facing) {
    constexpr glm::vec3 east{1, 0, 0};
    const glm::vec3 away = frame.origin;
    switch (facing) {
    case world::Facing::fixed:
        break;
    case world::Facing::freely:
        return turned_about(rotation_from_heading(heading_of(away)), east, local_forward, away);
    case world::Facing::about_x:
        return turned_about(frame.rotation, east, local_forward, away);
    case world::Facing::about_y:
        return turned_about(frame.rotation, local_forward, world_up, away);
    case world::Facing::about_z:
        return turned_about(frame.rotation, world_up, local_forward, away);
    }
    return frame.rotation;
}

/// How the cell that a figure stands in is seen. Null if it is not.
const visibility::Sightings* sightings_of(const Scene& scene, const Showing& showing) {
    if (showing.room == nullptr) {
        return &scene.visibility.outdoors;
    }
    const auto seen = scene.visibility.rooms.find(showing.room->id);
    return seen != scene.visibility.rooms.end() ? &seen->second.sightings : nullptr;
}

/// Adds the detail level that is meant for that distance.
void add_level(Scene& scene, Instance instance, float distance_m) {
    const std::vector<world::DetailLevel>& levels = instance.part->levels;
    if (!levels.empty()) {
        auto level =
            std::find_if(levels.begin(), std::prev(levels.end()),
                         [distance_m](const auto& each) { return distance_m < each.until_m; });
        // A coarser level comes sooner, but nothing vanishes sooner. A shell keeps its distances,
        // since they are to its middle, and its coarse levels may lack the doorways.
        const float share = instance.is_structure ? 1 : scene.detail_share;
        while (level->look && std::next(level) != levels.end() && std::next(level)->look &&
               distance_m >= level->until_m * share) {
            ++level;
        }
        instance.part = level->look.get();
        instance.frame.rotation = facing_eye(instance.frame, level->facing);
    }
    if (instance.part != nullptr && instance.opacity > 0) {
        scene.instances.push_back(instance);
    }
}

Occluder::Kind kind_of(const world::Model& model, float scale) {
    // A house may have leaves on it, and must not vanish for that.
    const bool is_thin = world::is_thin(model, scale);
    if (model.is_leafy && (is_thin || !model.collides_by_parts)) {
        return Occluder::Kind::foliage;
    }
    return is_thin ? Occluder::Kind::thin : Occluder::Kind::solid;
}

} // namespace

Occluder occluder_of(const world::Landblock& block, std::size_t index) {
    const world::StaticObject& object = block.statics[index];
    if (object.is_shell) {
        return {};
    }
    // The upper half is never 0, as it is for the server's objects.
    const std::uint64_t upper_half = cell_in(block.id, 1).value;
    return {kind_of(*object.model, object.scale), upper_half << 32 | index};
}

Occluder occluder_of(ObjectId id, const world::Model& model, float scale) {
    return {kind_of(model, scale), id.value};
}

bool is_in_dungeon(const Scene& scene) {
    const auto own = scene.visibility.rooms.find(scene.eye.arm_end.cell);
    return own != scene.visibility.rooms.end() && !own->second.room->seen_outside;
}

void add_part(Scene& scene, const Instance& instance) {
    // What is twice as tall keeps its detail twice as far.
    add_level(scene, instance, instance.distance_m / std::abs(instance.scale.z));
}

void add_static_parts(Scene& scene, const world::StaticObject& object, glm::vec3 corner,
                      Instance shared) {
    const Frame frame{object.frame.origin + corner, object.frame.rotation};
    shared.is_structure = object.is_shell;
    for (std::size_t i = 0; i < object.model->parts.size(); ++i) {
        shared.part = &object.model->parts[i];
        shared.frame = world::part_frame(frame, object.scale, object.model->rest_pose[i]);
        shared.scale = shared.part->scale * object.scale;
        add_part(scene, shared);
    }
}

Showing showing_of(const game::Figure& figure, const Position& position, float tick_fraction) {
    Showing showing{
        position, {figure.current.pose.begin(), figure.current.pose.end()}, figure.scale};
    for (std::size_t i = 0; i < showing.pose.size(); ++i) {
        showing.pose[i] = blend(figure.previous.pose[i], showing.pose[i], tick_fraction);
    }
    if (figure.effects) {
        showing.effects_time = figure.effects->time() - (1 - tick_fraction) * game::tick_s;
        showing.scale *= figure.effects->scale_factor(showing.effects_time);
        showing.position.frame.rotation =
            figure.effects->spin(showing.effects_time) * position.frame.rotation;
    }
    return showing;
}

void add_parts(Scene& scene, const game::Figure& figure, const Showing& showing,
               visibility::Layers layers) {
    if (layers.none() || (figure.effects && figure.effects->is_hidden())) {
        return;
    }
    Frame frame = showing.position.frame;
    frame.origin += scene.corner_of(landblock_of(showing.position.cell));
    const float distance_m =
        glm::length(to_parent(frame, figure.model->bounds.centre * showing.scale));
    for (std::size_t i = 0; i < showing.pose.size(); ++i) {
        const game::PartLook look =
            figure.effects ? figure.effects->look(i, showing.effects_time) : game::PartLook{};
        const world::Part& own = figure.model->parts[i];
        add_part(scene, {.part = look.replacement != nullptr ? look.replacement : &own,
                         .frame = world::part_frame(frame, showing.scale, showing.pose[i]),
                         .scale = own.scale * showing.scale,
                         .opacity = showing.opacity * look.opacity,
                         .luminosity = look.luminosity,
                         .diffuse = look.diffuse,
                         .uv_shift = look.uv_shift,
                         .distance_m = distance_m,
                         .layers = layers,
                         .lit_by = showing.lit_by,
                         .light_mix = showing.light_mix,
                         .occluder = showing.occluder});
    }
}

void add_particles(Scene& scene, const game::Figure& figure, const Showing& showing) {
    const visibility::Sightings* seen = sightings_of(scene, showing);
    if (!figure.effects || seen == nullptr || seen->layers.none()) {
        return;
    }
    const visibility::Projection projection{viewpoint_of(scene.eye)};
    const float distance_m = glm::length(scene.corner_of(landblock_of(showing.position.cell)) +
                                         showing.position.frame.origin);
    for (const game::Emitter& emitter : figure.effects->emitters()) {
        if (emitter.is_out_of_sight_from(distance_m)) {
            continue;
        }
        const Frame mount = game::mount_frame(emitter, showing.pose, showing.scale);
        const Position here{showing.position.cell, combine(showing.position.frame, mount)};
        for (const game::Particle& particle : emitter.particles()) {
            const world::ParticleKind& kind = emitter.kind();
            const auto pose = game::pose_at(particle, kind.rules.motion, showing.effects_time);
            if (!pose) {
                continue;
            }
            const Position& from = kind.rules.follows_parent != 0 ? here : particle.birthplace;
            const glm::vec3 origin =
                scene.corner_of(landblock_of(from.cell)) + from.frame.origin + pose->travel;
            const Frame frame{origin, pose->rotation};
            if (projection.may_show(world::placed(kind.part.mesh->bounds, frame, pose->scale),
                                    seen->bounds)) {
                const Instance instance{.part = &kind.part,
                                        .frame = frame,
                                        .scale = glm::vec3{pose->scale},
                                        .opacity = pose->opacity,
                                        .distance_m = glm::length(origin),
                                        .layers = seen->layers,
                                        .lit_by = showing.lit_by,
                                        .light_mix = showing.light_mix};
                add_level(scene, instance, instance.distance_m);
            }
        }
    }
}

} // namespace acdream::scene
