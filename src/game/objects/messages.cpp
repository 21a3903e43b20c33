// How messages change Objects. Nothing from a server is used before it has been checked here.
#include "game/features.hpp"
#include "game/objects/changes.hpp"
#include "game/objects/flight.hpp"
#include "game/objects/properties.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"
#include "acdream/game/objects.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using protocol::Counter;

constexpr float max_motion_speed = 20;
constexpr float max_launch_speed_m_s = 200;
constexpr float max_spin_rad_s = 1000;
constexpr float min_scale = 0.001F;
constexpr float max_scale = 100;

float sane_speed(float speed) {
    return std::clamp(speed, -max_motion_speed, max_motion_speed);
}

void drop_if_over(std::optional<glm::vec3>& vector, float max_length) {
    if (vector && !(glm::length(*vector) < max_length)) {
        vector.reset();
    }
}

/// ACE can save a player's rotation as all zeros. To refuse that would lock the player out.
Position with_unit_rotation(Position position) {
    glm::quat& rotation = position.frame.rotation;
    constexpr float tolerance = 0.01F;
    if (std::abs(glm::length(rotation) - 1) > tolerance) {
        rotation = glm::normalize(rotation); // It makes zeros face north.
    }
    return position;
}

/// Without absurd numbers, and without what could take up more than a few kilobytes.
protocol::ObjectDescription within_limits(protocol::ObjectDescription description) {
    if (auto& position = description.physics.position) {
        position = with_unit_rotation(*position);
    }
    protocol::PhysicsData& physics = description.physics;
    drop_if_over(physics.velocity, max_launch_speed_m_s);
    drop_if_over(physics.spin, max_spin_rad_s);
    if (physics.scale && (*physics.scale < min_scale || *physics.scale > max_scale)) {
        physics.scale.reset();
    }
    physics.children.reset(); // Each child names its own parent.

    protocol::GameData& game = description.game;
    game.house_access.reset(); // It may be long. The housing feature keeps what matters of it.
    game.name = std::string{shortened(game.name, Objects::max_name_size)};
    game.name.shrink_to_fit();
    if (game.plural_name) {
        game.plural_name.emplace(std::string{shortened(*game.plural_name, Objects::max_name_size)});
    }
    return description;
}

/// Takes on a counter's new value, unless the message that carries it has been overtaken.
bool take_if_newer(Counter& held, Counter offered) {
    if (!protocol::is_newer(offered, held)) {
        return false;
    }
    held = offered;
    return true;
}

/// The speed of a rightward command, or of its leftward twin, which has the next number.
float rightward_speed(protocol::ShortCommand given, anim::Command rightward, float speed) {
    if (given == rightward || given == rightward + 1) {
        return sane_speed(given == rightward ? speed : -speed);
    }
    return 0;
}

void apply_commands(Object& object, const protocol::MotionCommands& commands) {
    anim::MotionState& motion = object.motion;
    motion.stance = commands.stance != 0 ? commands.stance : motion.stance;
    motion.motion = commands.forward;
    motion.speed = sane_speed(commands.forward_speed);
    motion.sidestep_speed =
        rightward_speed(commands.sidestep, anim::command::sidestep_right, commands.sidestep_speed);
    motion.turn_speed =
        rightward_speed(commands.turn, anim::command::turn_right, commands.turn_speed);
    if (!object.figure || !object.figure->animator) {
        return;
    }
    // A swing comes in place of a walk, and the same one twice over is two swings.
    if (commands.forward != 0 &&
        !object.figure->animator->can_hold(motion.stance, commands.forward) && !object.is_dead()) {
        begin_action(*object.figure, {commands.forward, 0, motion.speed});
        motion.motion = 0;
    }
    for (const protocol::MotionAction& action : commands.actions) {
        begin_action(*object.figure, {action.command, 0, sane_speed(action.speed)});
    }
}

/// After a teleport, nobody is drawn on towards where the two stood before.
void end_chases(std::map<ObjectId, Object>& objects, Object& teleported) {
    teleported.goal.reset();
    teleported.pursuit.reset();
    for (auto& [id, object] : objects) {
        if (object.pursuit && object.pursuit->target == teleported.id()) {
            object.pursuit.reset();
        }
    }
}

void apply_motion(Object& object, const protocol::Motion& motion) {
    object.motion = {.stance = motion.stance != 0 ? motion.stance : object.motion.stance};
    const auto* commands = std::get_if<protocol::MotionCommands>(&motion.body);
    if (commands != nullptr && !motion.charging_standing_jump) {
        apply_commands(object, *commands);
    }
    object.pursuit.reset();
    if (commands != nullptr && commands->stick_to) {
        object.pursuit = {*commands->stick_to};
    }
    const std::optional<Position> position =
        object.figure ? object.figure->body.position : object.description.physics.position;
    object.goal = position ? goal_of(motion, *position) : std::nullopt;
}

std::optional<Goal> goal_of(const protocol::MoveTo& order, const Position& from) {
    const Position place{order.cell, {order.origin}};
    if (!is_plausible(place)) {
        return std::nullopt;
    }
    const auto has = [&order](std::uint32_t option) {
        return (order.options & option) != 0;
    };
    const bool is_far = glm::length(offset(from, place)) > order.run_beyond_m;
    Goal goal{.target = order.target.value_or(ObjectId{}),
              .place = place,
              .stop_distance_m = std::max(0.0F, order.stop_distance_m),
              .measures_from_sides = order.target && has(protocol::move_option::use_spheres),
              .runs = has(protocol::move_option::can_charge) ||
                      (has(protocol::move_option::can_run) &&
                       (is_far || !has(protocol::move_option::can_walk))),
              .speed = std::abs(sane_speed(order.speed)),
              .run_rate = std::abs(sane_speed(order.run_rate))};
    if (has(protocol::move_option::use_final_heading) && !order.target) {
        goal.heading_deg = order.final_heading_deg;
    }
    return goal;
}

Goal goal_of(const protocol::TurnTo& order) {
    return {.target = order.target.value_or(ObjectId{}),
            .approach = false,
            .heading_deg = order.target ? order.target_heading_deg : order.heading_deg};
}

void note_player_id(const protocol::YouAre& message, PlayerId& player) {
    player.id = message.id;
}

/// The server echoes every position that we report. Only a rising counter makes one an order.
std::optional<PlayerRelocated> relocation_by(const protocol::PositionUpdate& message,
                                             const protocol::ObjectCounters& held) {
    const bool is_teleport = protocol::is_newer(message.teleport, held.teleport);
    if (is_teleport || protocol::is_newer(message.force, held.force)) {
        return PlayerRelocated{message.position, is_teleport};
    }
    return std::nullopt;
}

} // namespace

std::optional<Goal> goal_of(const protocol::Motion& motion, const Position& from) {
    if (const auto* move = std::get_if<protocol::MoveTo>(&motion.body)) {
        return goal_of(*move, from);
    }
    if (const auto* turn = std::get_if<protocol::TurnTo>(&motion.body)) {
        return goal_of(*turn);
    }
    return std::nullopt;
}

void Objects::add_handlers(Handlers& handlers) {
    handlers.on<protocol::YouAre>(&Objects::on);
    handlers.on<protocol::CreateObject>(&Objects::on);
    handlers.on<protocol::RebuildObject>(&Objects::on);
    handlers.on<protocol::DeleteObject>(&Objects::on);
    handlers.on<protocol::AppearanceUpdate>(&Objects::on);
    handlers.on<protocol::StateUpdate>(&Objects::on);
    handlers.on<protocol::PickedUp>(&Objects::on);
    handlers.on<protocol::Attached>(&Objects::on);
    handlers.on<protocol::MotionUpdate>(&Objects::on);
    handlers.on<protocol::PositionUpdate>(&Objects::on);
    handlers.on<protocol::VectorUpdate>(&Objects::on);
    handlers.on<protocol::PlayEffect>(&Objects::on);
    handlers.on<protocol::PlayScript>(&Objects::on);
}

void add_objects_feature(Features& features) {
    features.keep<Objects, world::Loader>();
    features.keep<PlayerId>();
    Objects::add_handlers(features.handlers);
    features.handlers.on(note_player_id);
    add_property_handlers(features.handlers);
}

void Objects::on(const protocol::YouAre& message) {
    player_id_ = message.id;
}

Object* Objects::find_life(ObjectId id, Counter instance) {
    Object* object = find(id);
    const bool is_stale =
        object != nullptr &&
        protocol::is_newer(object->description.physics.counters.instance, instance);
    return is_stale ? nullptr : object;
}

void Objects::describe(const protocol::ObjectDescription& description, Outbox& outbox) {
    const protocol::PhysicsData& physics = description.physics;
    if (physics.position && !is_plausible(*physics.position)) {
        log::warn_once("ignoring object {}, whose position is impossible", description.id);
        return;
    }
    forgotten_.erase(description.id);
    const bool is_known = objects_.contains(description.id);
    if (is_known && find_life(description.id, physics.counters.instance) == nullptr) {
        return;
    }
    if (!is_known && objects_.size() + forgotten_.size() >= capacity) {
        log::warn_once("ignoring objects past the first {}", capacity);
        return;
    }

    Object& object = objects_[description.id];
    const protocol::PhysicsData& old = object.description.physics;
    if (!physics.position || physics.setup != old.setup || physics.scale != old.scale ||
        physics.motion_table != old.motion_table) {
        object.figure.reset();
    }
    object.description = description;
    if (physics.parent || description.game.wielder) { // ACE sends its holder's position too.
        object.description.physics.position.reset();
        object.figure.reset();
    }
    object.flight =
        description.id != player_id_ ? flight_of(object.description.physics) : std::nullopt;
    object.has_new_position = true;
    object.is_reported_grounded = true;
    object.ticks_out_of_range = 0;
    object.material_names = material_names_;
    object.change_appearance(description.appearance);
    apply_motion(object, physics.motion.value_or(protocol::Motion{}));
    if (!is_known && description.id == player_id_ && physics.position) {
        outbox.notify(PlayerCreated{*physics.position});
    }
}

void Objects::on(const protocol::CreateObject& message, Outbox& outbox) {
    describe(within_limits(message.object), outbox);
}

void Objects::on(const protocol::RebuildObject& message, Outbox& outbox) {
    describe(within_limits(message.object), outbox);
}

void Objects::on(const protocol::DeleteObject& message) {
    recall(message.id);
    Object* object = find_life(message.id, message.instance);
    if (object != nullptr && object->flight) {
        object->flight->is_over = object->flight->is_deleted = true;
    } else if (object != nullptr) {
        objects_.erase(message.id);
    }
}

void Objects::on(const protocol::AppearanceUpdate& message) {
    Object* object = find_life(message.id, message.instance);
    if (object != nullptr && take_if_newer(object->description.physics.counters.appearance,
                                           message.appearance_counter)) {
        object->change_appearance(message.appearance);
    }
}

void Objects::on(const protocol::StateUpdate& message) {
    Object* object = find_life(message.id, message.instance);
    if (object != nullptr &&
        take_if_newer(object->description.physics.counters.state, message.state_counter)) {
        const bool was_hidden = object->has_state(protocol::physics_state::hidden);
        object->description.physics.state = message.state;
        if (object->flight && object->has_state(protocol::physics_state::no_draw)) {
            object->flight->is_over = true;
        }
        // A server plays the effect that fades a player out, and leaves the way back to us.
        if (was_hidden && !object->has_state(protocol::physics_state::hidden) &&
            object->effects() != nullptr) {
            object->effects()->reveal();
            object->play(EffectChoice{protocol::effect::unhide});
        }
    }
}

void Objects::on(const protocol::PlayEffect& message) {
    if (Object* object = find(message.id)) {
        object->play(EffectChoice{message.effect, message.intensity});
    }
}

void Objects::on(const protocol::PlayScript& message) {
    if (Object* object = find(message.id)) {
        object->play(message.script);
    }
}

void Objects::on(const protocol::PickedUp& message) {
    if (Object* object = find_life(message.id, message.instance)) {
        object->leave_world();
    }
}

void Objects::on(const protocol::Attached& message) {
    if (Object* object = find(message.child)) {
        object->leave_world();
        object->description.physics.parent = {message.parent, message.location};
        object->description.physics.placement = message.placement;
    }
}

void Objects::on(const protocol::MotionUpdate& message, Outbox& outbox) {
    recall(message.id);
    Object* object = find_life(message.id, message.instance);
    if (object == nullptr ||
        !take_if_newer(object->description.physics.counters.movement, message.movement)) {
        return;
    }
    const anim::MotionState before = object->motion;
    const bool was_dead = object->is_dead();
    object->description.physics.counters.control = message.control;
    object->is_motion_ordered = !message.autonomous;
    apply_motion(*object, message.motion);

    if (message.id == player_id_ && message.autonomous) {
        // An echo of our keys can be older than the server's last order.
        object->motion.stance = before.stance;
        object->motion.motion = was_dead ? before.motion : object->motion.motion;
    } else if (message.id == player_id_) {
        outbox.notify(PlayerMotionOrdered{message.motion});
    }
}

void Objects::on(const protocol::PositionUpdate& update, Outbox& outbox) {
    protocol::PositionUpdate message = update;
    message.position = with_unit_rotation(update.position);
    recall(message.id);
    Object* object = find_life(message.id, message.instance);
    if (object == nullptr || !is_plausible(message.position)) {
        return;
    }
    protocol::PhysicsData& physics = object->description.physics;
    if (const auto relocation = relocation_by(message, physics.counters);
        relocation && message.id == player_id_) {
        outbox.notify(*relocation);
    }
    if (!take_if_newer(physics.counters.position, message.position_counter)) {
        return;
    }
    const bool is_teleport = take_if_newer(physics.counters.teleport, message.teleport);
    if (is_teleport) {
        object->was_teleported = true;
        end_chases(objects_, *object);
    }
    take_if_newer(physics.counters.force, message.force);
    physics.position = message.position;
    physics.parent.reset();
    physics.placement = message.placement ? message.placement : physics.placement;
    object->held_figure.reset();
    object->has_new_position = true;
    object->is_reported_grounded = message.grounded;
    if (object->has_flag(protocol::description_flag::player) && message.id != player_id_) {
        outbox.notify(OtherPlayerPlaced{message.id, message.position, is_teleport});
    }
}

void Objects::on(const protocol::VectorUpdate& message) {
    Object* object = find_life(message.id, message.instance);
    if (object != nullptr && glm::length(message.velocity) < max_launch_speed_m_s &&
        take_if_newer(object->description.physics.counters.vector, message.vector)) {
        object->description.physics.velocity = message.velocity;
    }
}

} // namespace acdream::game
