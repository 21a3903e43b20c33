// How Objects get figures, and how those move from tick to tick.
#include "acdream/game/objects.hpp"

#include "game/objects/falling.hpp"
#include "game/objects/flight.hpp"
#include "rules/materials.hpp"

#include <algorithm>
#include <utility>

namespace acdream::game {
namespace {

namespace state = protocol::physics_state;

dat::Appearance to_dat(const protocol::Appearance& sent) {
    dat::Appearance appearance{.base_palette = sent.base_palette};
    for (const protocol::PaletteSwap& swap : sent.palettes) {
        appearance.palettes.push_back({swap.palette, swap.offset, swap.length});
    }
    for (const protocol::TextureSwap& swap : sent.textures) {
        appearance.textures.push_back({swap.part, swap.old_texture, swap.new_texture});
    }
    for (const protocol::PartSwap& swap : sent.parts) {
        appearance.parts.push_back({swap.part, swap.model});
    }
    return appearance;
}

/// Puts the body where the server says. Other objects play no part: the server has the last word.
void move_body_to(Figure& figure, const world::World& world, Position position, bool grounded) {
    position.frame.rotation = glm::normalize(position.frame.rotation);
    physics::Body& body = figure.body;
    if (!figure.has_legs) {
        body.position = position;
        return;
    }
    const glm::vec3 velocity = body.velocity;
    const bool was_airborne = !body.is_grounded();
    if (grounded && physics::place({world, {}}, body, position)) {
        return;
    }
    body.position = physics::moved(world, body.shape, position, glm::vec3{0});
    physics::launch(body, was_airborne ? velocity : glm::vec3{0});
}

DataId script_table_of(const Object& object) {
    return object.description.physics.effect_table.value_or(object.model->default_script_table);
}

void play_on(Effects& effects, const Object& object,
             const std::variant<DataId, EffectChoice>& effect) {
    if (const auto* choice = std::get_if<EffectChoice>(&effect)) {
        effects.play_effect(script_table_of(object), choice->kind, choice->intensity);
    } else {
        effects.play_script(std::get<DataId>(effect));
    }
}

void play_early_effects(Effects& effects, Object& object) {
    for (const auto& effect : std::exchange(object.early_effects, {})) {
        play_on(effects, object, effect);
    }
}

void apply_hooks(Object& object, std::span<const dat::Hook* const> hooks) {
    for (const dat::Hook* hook : hooks) {
        const auto* setting = std::get_if<dat::SwitchHook>(&hook->payload);
        if (hook->type == dat::HookType::ethereal && setting != nullptr) {
            std::uint32_t& bits = object.description.physics.state;
            bits = setting->on != 0 ? bits | state::ethereal : bits & ~state::ethereal;
        }
    }
}

} // namespace

Effects* Object::effects() {
    std::optional<Figure>& shown = figure ? figure : held_figure;
    return shown && shown->effects ? &*shown->effects : nullptr;
}

void Object::play(const std::variant<DataId, EffectChoice>& effect) {
    // After a change of look the old figure stays, but the table of effects is the new model's.
    if (Effects* own = effects(); own != nullptr && model) {
        play_on(*own, *this, effect);
    } else if (early_effects.size() < Effects::max_scripts) {
        early_effects.push_back(effect);
    }
}

Objects::Objects(world::Loader& loader)
    : loader_{loader}, motion_sets_{loader.assets().library()},
      material_names_{std::make_shared<rules::MaterialNames>(
          rules::read_material_names(loader.assets().library()))} {}

Object* Objects::find(ObjectId id) {
    const auto found = objects_.find(id);
    return found != objects_.end() ? &found->second : nullptr;
}

const Object* Objects::find(ObjectId id) const {
    const auto found = objects_.find(id);
    return found != objects_.end() ? &found->second : nullptr;
}

/// Asks for the object's model if need be, and puts it on once it has come.
void Objects::adopt_model(Object& object) {
    if (!object.model && !object.awaited_model) {
        object.awaited_model = loader_.model(object.description.physics.setup.value_or(DataId{}),
                                             to_dat(object.description.appearance));
    }
    if (object.awaited_model && object.awaited_model->is_ready()) {
        object.model = std::exchange(object.awaited_model, nullptr)->value();
        if (object.figure) {
            dress(*object.figure, object.model);
            play_early_effects(*object.figure->effects, object);
        }
        object.held_figure.reset();
    }
}

Figure Objects::make_figure(Object& object) {
    const protocol::PhysicsData& physics = object.description.physics;
    const protocol::GameData& game = object.description.game;
    Figure figure{.scale = physics.scale.value_or(1),
                  .placement = physics.placement,
                  .body = {.id = object.id(),
                           .is_player = (game.flags & protocol::description_flag::player) != 0},
                  .has_legs = (game.item_type & protocol::item_type::creature) != 0 &&
                              object.has_state(state::gravity)};
    const DataId table = physics.motion_table.value_or(object.model->default_motion_table);
    if (auto motions = table ? motion_sets_.find(table) : nullptr) {
        figure.animator.emplace(std::move(motions), object.motion);
    }
    dress(figure, object.model);
    bring_to_life(figure, motion_sets_, loader_, object.id().value);
    if (physics.spin) {
        figure.effects->fire(
            {.type = dat::HookType::spin, .payload = dat::SpinHook{*physics.spin}});
    }
    if (physics.default_script) {
        figure.effects->set_default_effect(
            script_table_of(object),
            {*physics.default_script, physics.default_script_intensity.value_or(1)});
    }
    play_early_effects(*figure.effects, object);
    return figure;
}

void Objects::place_figures(const world::World& world, ObjectId player) {
    for (auto& [id, object] : objects_) {
        const std::optional<Position>& position = object.description.physics.position;
        if (!position) {
            continue;
        }
        adopt_model(object);
        const LandblockId block = landblock_of(position->cell);
        // The game places its own player, and keeps its figure through a teleport.
        const bool is_away = id == player_id_ && world.landblock(block) == nullptr;
        if (object.figure && (id == player || is_away)) {
            continue;
        }
        if (world.landblock(block) == nullptr) {
            object.figure.reset();
            // Even in a landblock that the files lack, the player can chat and recall.
            if (is_away && object.model && world.is_settled_around(block)) {
                object.figure = make_figure(object);
                object.figure->body.position = *position;
                jump_to_body(*object.figure);
            }
            continue;
        }

        const bool is_new = !object.figure && object.model;
        if (is_new) {
            object.figure = make_figure(object);
        }
        if (object.figure && (std::exchange(object.has_new_position, false) || is_new)) {
            move_body_to(*object.figure, world, *position, object.is_reported_grounded);
            object.figure->fall = can_fall(object) ? std::optional{Fall{}} : std::nullopt;
            if (std::exchange(object.was_teleported, false) || is_new || !object.figure->has_legs) {
                jump_to_body(*object.figure);
            } else {
                glide_to_body(*object.figure);
            }
        }
    }
}

Course Objects::course_to(Goal& goal, const Figure& figure) const {
    float radii_m = figure.model->radius_m * figure.scale;
    const Object* target = find(goal.target);
    if (target != nullptr && target->figure) {
        const Figure& other = *target->figure;
        goal.place = other.body.position;
        goal.heights = {figure.model->height_m * figure.scale, other.model->height_m * other.scale};
        radii_m += other.model->radius_m * other.scale;
    }
    return steer(goal, figure.body.position, radii_m);
}

void Objects::pursue(Object& object) const {
    constexpr float gap_m = 0.3F;
    const Object* target = object.pursuit ? find(object.pursuit->target) : nullptr;
    if (target == nullptr || !target->figure || object.is_dead() ||
        object.pursuit->ticks_left == 0) {
        object.pursuit.reset();
        return;
    }
    --object.pursuit->ticks_left;
    Figure& own = *object.figure;
    const Figure& other = *target->figure;
    const glm::vec3 way = offset(own.body.position, other.body.position);
    const float radii_m = own.model->radius_m * own.scale + other.model->radius_m * other.scale;
    if (const float distance_m = glm::length(glm::vec2{way}); distance_m > epsilon_m) {
        own.lunge = {heading_of(way), std::max(distance_m - radii_m - gap_m, 0.0F)};
    }
}

/// Gives an object a figure for as long as its holder has one, and moves it with that.
void Objects::advance_held(Object& object) {
    const protocol::PhysicsData& physics = object.description.physics;
    const Object* holder = physics.parent && !physics.position ? find(physics.parent->id) : nullptr;
    const Figure* carrier = holder != nullptr && holder->figure ? &*holder->figure : nullptr;
    const std::optional<Frame> grip =
        carrier != nullptr
            ? holding_frame(*carrier, carrier->current.pose, physics.parent->location)
            : std::nullopt;
    if (!grip) {
        object.held_figure.reset();
        return;
    }
    adopt_model(object);
    if (!object.held_figure && object.model) {
        object.held_figure = make_figure(object);
    }
    if (object.held_figure) {
        const Position& place = carrier->current.position;
        advance_in_place(*object.held_figure, {place.cell, combine(place.frame, *grip)}, tick_s);
    }
}

void Objects::advance_flights(const physics::Space& space) {
    const auto flies = [](const auto& entry) {
        return entry.second.flight.has_value();
    };
    if (std::ranges::none_of(objects_, flies)) {
        return;
    }
    const PooledVector<physics::Obstacle> targets =
        as_on_server(space.obstacles, player_id_, player_on_server_);
    for (auto entry = objects_.begin(); entry != objects_.end();) {
        Object& object = entry->second;
        const bool is_deleted = object.flight && object.flight->is_deleted;
        if (object.flight && object.description.physics.position) {
            advance_flight(object, {space.world, targets, space.index});
        }
        if (object.flight && object.flight->is_over) {
            object.flight.reset();
        }
        entry = is_deleted ? objects_.erase(entry) : std::next(entry);
    }
}

void Objects::advance(const physics::Space& space, ObjectId player) {
    // What a thing would land on may be among those that are still loading. Few ticks need to know.
    const auto is_loading = [](const auto& entry) {
        return entry.second.awaited_model && !entry.second.awaited_model->is_ready();
    };
    std::optional<bool> are_all_placed;
    for (auto& [id, object] : objects_) {
        if (id == player || !object.figure || object.flight) {
            continue;
        }
        Figure& figure = *object.figure;
        const auto thrown = std::exchange(object.description.physics.velocity, std::nullopt);
        if (thrown && thrown->z > 0 && figure.has_legs) {
            physics::launch(figure.body, *thrown);
        }

        if (figure.fall && !are_all_placed.has_value()) {
            are_all_placed = std::ranges::none_of(objects_, is_loading);
        }
        if (figure.fall && *are_all_placed) {
            advance_fall(figure, space);
        }
        pursue(object);

        anim::MotionState motion = object.motion;
        std::optional<Course> course;
        if (object.goal) {
            course = course_to(*object.goal, figure);
            motion = motion_for(*course, *object.goal, motion.stance);
        }
        if (course && course->is_done()) {
            object.goal.reset();
        }
        apply_hooks(object, game::advance(figure, space, motion, course));
    }
    for (auto& [id, object] : objects_) {
        advance_held(object);
    }
    advance_flights(space);
}

PooledVector<physics::Obstacle> Objects::obstacles() const {
    PooledVector<physics::Obstacle> solid;
    for (const auto& [id, object] : objects_) {
        if (!object.figure || object.has_state(state::ethereal | state::hidden | state::missile)) {
            continue;
        }
        const Figure& figure = *object.figure;
        const Sphere bounds = world::bounds_in_pose(*figure.model, figure.current.pose);
        solid.push_back({.id = id,
                         .model = figure.model.get(),
                         .pose = figure.current.pose,
                         .position = figure.body.position,
                         .scale = figure.scale,
                         .bounds = world::placed(bounds, figure.body.position.frame, figure.scale),
                         .is_creature = object.is_creature(),
                         .is_player = figure.body.is_player,
                         .is_door = object.has_flag(protocol::description_flag::door),
                         .killer_flags = object.killer_flags()});
    }
    return solid;
}

} // namespace acdream::game
