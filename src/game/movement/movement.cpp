#include "game/movement/movement.hpp"

#include <algorithm>
#include <utility>

namespace acdream::game {
namespace {

/// The player goes this much nearer than the server asks, so that both agree it is in reach.
constexpr float approach_margin_m = 0.2F;

/// Longer than any walk that a server orders, or any teleport.
constexpr double idle_timeout_s = 120;

} // namespace

void Movement::add_handlers(Handlers& handlers) {
    handlers.on<PlayerCreated>(&Movement::on);
    handlers.on<PlayerRelocated>(&Movement::on);
    handlers.on<PlayerMotionOrdered>(&Movement::on);
    handlers.on<SheetChanged>(&Movement::on);
    handlers.on<protocol::Teleport>(&Movement::on);
    handlers.on<protocol::UseDone>(&Movement::on);
}

void Movement::on(const PlayerCreated& created) {
    destination_ = created.position;
    phase_ = Phase::loading;
    owes_finished_loading_ = true;
}

void Movement::on(const PlayerRelocated& relocation) {
    if (relocation.is_teleport || phase_ == Phase::playing) {
        destination_ = relocation.position;
        phase_ = Phase::loading;
        owes_finished_loading_ |= relocation.is_teleport;
    }
}

void Movement::on(const PlayerMotionOrdered& order) {
    if (player() == nullptr) {
        return;
    }
    if (std::optional<Goal> goal = goal_of(order.motion, player()->body.position)) {
        goal->stop_distance_m -= std::min(approach_margin_m, goal->stop_distance_m);
        driver_.pursue(*goal, true);
    } else if (driver_.is_moved_by_server()) {
        driver_.drop_goal();
    }
}

void Movement::on(const SheetChanged& /*changed*/, const Character& character) {
    driver_.set_athletics(athletics_of(character.tables, character.sheet));
}

void Movement::on(const protocol::Teleport& teleport) {
    // No destination will follow a teleport that has already ended.
    const Object* own = objects_.player();
    if (own != nullptr &&
        protocol::is_newer(teleport.teleport, own->description.physics.counters.teleport)) {
        phase_ = Phase::awaiting_destination;
    }
}

void Movement::on(const protocol::UseDone& /*done*/) {
    if (driver_.is_moved_by_server()) {
        driver_.drop_goal();
    }
}

void Movement::press(Control control) {
    next_tick_.add([this, control] {
        driver_.press(control);
        if (control != Control::walk) {
            outbox_.notify(MovedOff{});
        }
    });
}

void Movement::release(Control control) {
    next_tick_.add([this, control] { driver_.release(control); });
}

void Movement::face(float heading_deg) {
    if (std::isfinite(heading_deg)) {
        next_tick_.add(
            [this, heading_deg] { driver_.pursue({.heading_deg = heading_deg}, false); });
    }
}

void Movement::go_to(glm::vec2 point) {
    next_tick_.add([this, point] {
        const Position& here = player()->body.position;
        const Position place{here.cell, {{point, here.frame.origin.z}}};
        if (is_plausible(place)) {
            outbox_.notify(MovedOff{});
            driver_.pursue({.place = place}, false);
        }
    });
}

void Movement::gesture(protocol::ShortCommand motion) {
    next_tick_.add(
        [this, motion] { reporter_.report_gesture(*objects_.player(), {motion}, outbox_); });
}

cmd::Task Movement::until_idle() const {
    return cmd::Task::until([this](cmd::Elapsed /*elapsed*/) { return !is_busy(); },
                            {"the character did not come to rest", idle_timeout_s});
}

physics::Space Movement::space_in(const world::World& world) const {
    return {world, obstacles_, &obstacle_index_};
}

void Movement::begin_tick(const world::World& world) {
    objects_.place_figures(world, objects_.player_id());
    refresh_obstacles();
    obstacle_index_.rebuild(obstacles_);

    Object* own = objects_.player();
    if (own != nullptr && phase_ == Phase::loading) {
        arrive(space_in(world), *own);
    }
    if (own != nullptr && own->figure && phase_ != Phase::playing) {
        jump_to_body(*own->figure); // It holds still while it waits.
    }
}

void Movement::move_player(const world::World& world) {
    Object& own = *objects_.player();
    const Drive drive = driver_.advance(own, objects_, space_in(world));
    reporter_.report(own, drive, outbox_);
    if (drive.was_blocked) {
        outbox_.notify(WalkBlocked{});
        outbox_.tell("Something is in the way.");
    }
}

void Movement::end_tick(const world::World& world) {
    objects_.advance(space_in(world), objects_.player_id());
    if (is_in_control()) {
        // The player's own entry must not look far away because the server's echo is late.
        objects_.player()->description.physics.position = player()->body.position;
        objects_.forget_distant(landblock_of(player()->body.position.cell));
    }
    refresh_obstacles();
}

/// A door that shuts on the player turns solid only once the player is clear of it, as in retail.
/// Otherwise the camera's pivot could be inside it.
void Movement::refresh_obstacles() {
    obstacles_ = objects_.obstacles();
    if (is_in_control()) {
        const physics::Body& body = player()->body;
        std::erase_if(obstacles_, [this, &body](const physics::Obstacle& obstacle) {
            return !obstacle.is_creature && !std::ranges::binary_search(solid_ids_, obstacle.id) &&
                   physics::overlaps(body, obstacle);
        });
    }
    solid_ids_.clear();
    for (const physics::Obstacle& obstacle : obstacles_) {
        solid_ids_.push_back(obstacle.id);
    }
}

void Movement::arrive(const physics::Space& space, Object& player) {
    const LandblockId block = landblock_of(destination_.cell);
    if (!space.world.is_settled_around(block)) {
        return;
    }
    if (!player.figure && space.world.landblock(block) != nullptr) {
        return; // Its model is still loading.
    }
    destination_.frame.rotation = rotation_from_heading(heading_of(destination_.frame.rotation));
    if (!player.figure || !physics::place(space, player.figure->body, destination_)) {
        phase_ = Phase::stranded;
        return;
    }
    jump_to_body(*player.figure);
    driver_.drop_goal();
    reporter_.restart(destination_);
    outbox_.notify(Arrived{.is_correction = !owes_finished_loading_});
    if (std::exchange(owes_finished_loading_, false)) {
        player.motion.motion = 0; // One who died stands again.
        outbox_.send(protocol::FinishedLoading{});
    }
    phase_ = Phase::playing;
}

void Movement::report_position() {
    reporter_.flush(*objects_.player(), outbox_);
}

void Movement::report_last_position() {
    if (is_in_control()) {
        reporter_.report(*objects_.player(), Drive{}, outbox_);
        report_position();
    }
}

const Figure* Movement::player() const {
    const Object* own = objects_.player();
    return own != nullptr && own->figure ? &*own->figure : nullptr;
}

bool Movement::is_in_control() const {
    return phase_ == Phase::playing && player() != nullptr;
}

bool Movement::is_settled() const {
    return is_in_control() && !objects_.player()->has_state(protocol::physics_state::hidden);
}

std::optional<Position> Movement::whereabouts() const {
    if (phase_ == Phase::loading || phase_ == Phase::stranded) {
        return destination_;
    }
    return player() != nullptr ? std::optional{player()->body.position} : std::nullopt;
}

} // namespace acdream::game
