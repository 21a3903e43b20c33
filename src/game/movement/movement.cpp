#include "game/movement/movement.hpp"

#include "game/objects/nearby.hpp"

#include <algorithm>
#include <utility>

namespace acdream::game {
namespace {

/// The player goes this much nearer than the server asks, so that both agree it is in reach.
constexpr float approach_margin_m = 0.2F;

/// ACE gives up on a player who is not in reach after 15 s, and does not say that it has.
constexpr int server_gives_up_after_ticks = 14 * ticks_per_second;

/// Longer than any walk that a server orders, or any teleport.
constexpr double idle_timeout_s = 120;

} // namespace

void Movement::add_handlers(Handlers& handlers) {
    handlers.on<PlayerCreated>(&Movement::on);
    handlers.on<PlayerRelocated>(&Movement::on);
    handlers.on<PlayerMotionOrdered>(&Movement::on);
    handlers.on<SheetChanged>(&Movement::on);
    handlers.on<ReplayBegun>(&Movement::on);
    handlers.on<protocol::Teleport>(&Movement::on);
    handlers.on<protocol::UseDone>(&Movement::on);
}

void Movement::on(const PlayerCreated& created) {
    destination_ = created.position;
    phase_ = Phase::loading;
    owes_finished_loading_ = true;
}

void Movement::on(const PlayerRelocated& relocation) {
    if (relocation.is_teleport || !is_arriving(phase_)) {
        destination_ = relocation.position;
        phase_ = Phase::loading;
        owes_finished_loading_ |= relocation.is_teleport;
    }
}

void Movement::on(const PlayerMotionOrdered& order) {
    if (player() == nullptr || phase_ == Phase::stranded || is_replay_) {
        return;
    }
    if (std::optional<Goal> goal = goal_of(order.motion, player()->body.position)) {
        goal->stop_distance_m -= std::min(approach_margin_m, goal->stop_distance_m);
        driver_.pursue(*goal, true);
        approached_ = goal->approach ? goal->target : ObjectId{};
        approach_ticks_ = 0;
    } else if (driver_.is_moved_by_server()) {
        driver_.drop_goal();
    }
}

void Movement::on(const SheetChanged& /*changed*/, const Character& character) {
    driver_.set_athletics(athletics_of(character.tables, character.sheet));
}

void Movement::on(const ReplayBegun& /*replay*/) {
    is_replay_ = true;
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
        if (approached_ && approach_ticks_ > server_gives_up_after_ticks) {
            fail_approach(approached_);
        }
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

void Movement::require_ground() const {
    if (phase_ == Phase::stranded || is_replay_) {
        cmd::fail(is_replay_ ? "the recording moves the character"
                             : "the character cannot move in a cell that the DAT files lack");
    }
}

void Movement::turn(const Goal& goal) {
    require_ground();
    ++turns_ordered_;
    if (std::isfinite(*goal.heading_deg)) {
        next_tick_.add([this, goal] { driver_.pursue(goal, false); });
    }
}

void Movement::face(float heading_deg) {
    turn({.heading_deg = heading_deg});
}

void Movement::steer(float heading_deg) {
    turn({.heading_deg = heading_deg, .turns_quickly = true});
}

void Movement::go_to(glm::vec2 point) {
    require_ground();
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
    require_ground();
    next_tick_.add([this, motion] {
        if (is_in_control()) {
            reporter_.report_gesture(*objects_.player(), {motion}, outbox_);
        }
    });
}

cmd::Task Movement::until_idle() const {
    return cmd::Task::until([this](cmd::Elapsed /*elapsed*/) { return !is_busy(); },
                            {"the character did not come to rest", idle_timeout_s});
}

cmd::Task Movement::until_turned() const {
    const auto is_over = [this, turn = turns_ordered_](cmd::Elapsed /*elapsed*/) {
        return !is_busy() || turns_ordered_ != turn;
    };
    return cmd::Task::until(is_over, {"the character did not come to rest", idle_timeout_s});
}

physics::Space Movement::space_in(const world::World& world) const {
    return {world, obstacles_, &obstacle_index_};
}

void Movement::begin_tick(const world::World& world) {
    objects_.place_figures(world, driven());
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
    if (!is_in_control()) {
        driver_.drop_goal();
        return;
    }
    Object& own = *objects_.player();
    own.figure->body.killer_flags = own.killer_flags();
    physics::Space space = space_in(world);
    space.closed_houses = closed_houses_;
    const Drive drive = driver_.advance(own, objects_, space);
    reporter_.report(own, drive, outbox_);
    approach_ticks_ += drive.on_server_errand ? 1 : 0;
    if (drive.was_blocked) {
        give_up_walk(drive.on_server_errand ? approached_ : ObjectId{});
    }
}

void Movement::give_up_walk(ObjectId target) {
    const Object* object = objects_.find(target);
    const bool is_under_or_over =
        object != nullptr && object->figure &&
        glm::length(glm::vec2{offset(player()->body.position, object->figure->body.position)}) <
            approach_margin_m;
    outbox_.notify(WalkBlocked{});
    if (target) {
        fail_approach(target);
        reporter_.report_keys(*objects_.player(), outbox_); // Or ACE would wait for 15 s.
    }
    if (!is_under_or_over) {
        outbox_.tell("Something is in the way.");
    }
}

void Movement::fail_approach(ObjectId target) {
    outbox_.tell(fmt::format("You cannot reach {} from here.", name_of(objects_, target)));
    outbox_.notify(ApproachFailed{});
}

void Movement::end_tick(const world::World& world) {
    objects_.set_player_on_server(is_in_control() ? std::optional{reporter_.reported()}
                                                  : std::nullopt);
    objects_.advance(space_in(world), phase_ == Phase::playing ? driven() : objects_.player_id());
    if (is_in_control()) {
        // The server's echo of the player's position is late.
        objects_.player()->description.physics.position = player()->body.position;
    }
    if (const std::optional<Position> here = whereabouts()) {
        objects_.forget_unseen(world, here->cell);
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
    if (!space.world.is_settled_around(landblock_of(destination_.cell)) || !player.figure) {
        return;
    }
    destination_.frame.rotation = rotation_from_heading(heading_of(destination_.frame.rotation));
    const bool is_placed = physics::place(space, player.figure->body, destination_);
    phase_ = is_placed ? Phase::playing : Phase::stranded;
    if (!is_placed) {
        outbox_.tell(fmt::format(
            "You are in cell {}, which your DAT files lack or cannot give: they may be damaged, or "
            "not this server's own. Chat and commands still work. To get out, try /lifestone.",
            destination_.cell));
    }
    jump_to_body(*player.figure);
    driver_.drop_goal();
    reporter_.restart(destination_);
    outbox_.notify(Arrived{.is_correction = !owes_finished_loading_});
    if (std::exchange(owes_finished_loading_, false)) {
        player.motion.motion = 0; // One who died stands again.
        outbox_.send(protocol::FinishedLoading{});
    }
}

void Movement::report_position() {
    if (is_in_control()) {
        reporter_.flush(*objects_.player(), outbox_);
    }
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

ObjectId Movement::driven() const {
    return is_replay_ ? ObjectId{} : objects_.player_id();
}

bool Movement::has_arrived() const {
    return !is_arriving(phase_) && player() != nullptr;
}

bool Movement::is_in_control() const {
    return has_arrived() && phase_ == Phase::playing && !is_replay_;
}

bool Movement::is_settled() const {
    return has_arrived() && !objects_.player()->has_state(protocol::physics_state::hidden);
}

std::optional<Position> Movement::whereabouts() const {
    if (phase_ == Phase::loading || phase_ == Phase::stranded) {
        return destination_;
    }
    return player() != nullptr ? std::optional{player()->body.position} : std::nullopt;
}

} // namespace acdream::game
