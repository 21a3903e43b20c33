#include "acdream/game/game.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace acdream::game {
namespace {

/// The player goes this much nearer than the server asks, so that both agree it is in reach.
constexpr float errand_margin_m = 0.2F;

constexpr float short_walk_m = 15;

const protocol::ObjectCounters& counters_of(const Object& object) {
    return object.description.physics.counters;
}

const Object* nearest_where(const Game& game, float within_m, const auto& is_wanted) {
    const Object* nearest = nullptr;
    for (const auto& [id, object] : game.objects().all()) {
        if (game.player() == nullptr || id == game.player_id() || !object.is_visible() ||
            !is_wanted(object)) {
            continue;
        }
        const float distance_m =
            glm::length(offset(game.player()->body.position, object.figure->body.position));
        if (distance_m < within_m) {
            within_m = distance_m;
            nearest = &object;
        }
    }
    return nearest;
}

} // namespace

void Game::receive(const protocol::ServerMessage& message) {
    obstacles_.clear();
    // The game looks first, because it compares the message with what the objects held before.
    std::visit([this](const auto& known) { on(known); }, message);
    objects_.receive(message);
    if (std::optional<ChatLine> line = chat_line_of(message, player_id_)) {
        events_.emplace_back(std::move(*line));
    }
}

void Game::on(const protocol::YouAre& message) {
    player_id_ = message.id;
}

void Game::on(const protocol::PlayerDescription& message) {
    driver_.set_athletics(athletics_of(message));
}

void Game::on(const protocol::CreateObject& message) {
    note_description(message.object);
}

void Game::on(const protocol::RebuildObject& message) {
    note_description(message.object);
}

void Game::note_description(const protocol::ObjectDescription& description) {
    const std::optional<Position>& position = description.physics.position;
    if (description.id == player_id_ && objects_.find(player_id_) == nullptr && position &&
        is_plausible(*position)) {
        destination_ = *position;
        phase_ = Phase::loading;
        owes_finished_loading_ = true;
    }
}

void Game::on(const protocol::Teleport& message) {
    // No destination will follow a teleport that has already ended.
    const Object* player = objects_.find(player_id_);
    if (player != nullptr && protocol::is_newer(message.teleport, counters_of(*player).teleport)) {
        phase_ = Phase::awaiting_destination;
    }
}

/// The server echoes every position that we report. Only a rising counter makes one an order.
void Game::on(const protocol::PositionUpdate& message) {
    const Object* player = objects_.find_life(player_id_, message.instance);
    if (message.id != player_id_ || player == nullptr || !is_plausible(message.position)) {
        return;
    }
    const protocol::ObjectCounters& held = counters_of(*player);
    const bool is_teleport = protocol::is_newer(message.teleport, held.teleport);
    if (is_teleport ||
        (phase_ == Phase::playing && protocol::is_newer(message.force, held.force))) {
        destination_ = message.position;
        phase_ = Phase::loading;
        owes_finished_loading_ |= is_teleport;
    }
}

void Game::on(const protocol::MotionUpdate& message) {
    if (message.id != player_id_ || message.autonomous || player() == nullptr) {
        return;
    }
    const Object* own = objects_.find_life(player_id_, message.instance);
    if (own == nullptr || !protocol::is_newer(message.movement, counters_of(*own).movement)) {
        return;
    }
    if (std::optional<Goal> goal = goal_of(message.motion, player()->body.position)) {
        goal->stop_distance_m -= std::min(errand_margin_m, goal->stop_distance_m);
        driver_.pursue(*goal, true);
    } else if (driver_.is_on_server_errand()) {
        driver_.drop_goal();
    }
}

void Game::on(const protocol::UseDone& message) {
    if (driver_.is_on_server_errand()) {
        driver_.drop_goal();
    }
    if (message.error != 0 && message.error != protocol::notice_code::teleported) {
        events_.emplace_back(ChatLine{notice_text(message.error), protocol::ChatType::system});
    }
    events_.emplace_back(UseFinished{message.error});
}

void Game::tick(const world::World& world) {
    objects_.place_figures(world, player_id_);
    refresh_obstacles();
    const physics::Space space{world, obstacles_};

    Object* own = objects_.find(player_id_);
    if (own != nullptr && phase_ == Phase::loading) {
        arrive(space, *own);
    }
    if (own != nullptr && own->figure && phase_ == Phase::playing) {
        drive(space, *own);
    } else if (own != nullptr && own->figure) {
        jump_to_body(*own->figure); // It holds still while it waits.
    }
    objects_.advance(space, player_id_);

    if (phase_ == Phase::playing && player() != nullptr) {
        // The player's own entry must not look far away because the server's echo is late.
        own->description.physics.position = player()->body.position;
        objects_.forget_distant(landblock_of(player()->body.position.cell));
    }
    refresh_obstacles();
}

/// A door that shuts on the player turns solid only once the player is clear of it, as in retail.
/// Otherwise the camera's pivot could be inside it.
void Game::refresh_obstacles() {
    obstacles_ = objects_.obstacles();
    if (phase_ == Phase::playing && player() != nullptr) {
        std::erase_if(obstacles_, [this](const physics::Obstacle& obstacle) {
            return !obstacle.is_creature && !std::ranges::binary_search(solid_ids_, obstacle.id) &&
                   physics::overlaps(player()->body, obstacle);
        });
    }
    solid_ids_.clear();
    for (const physics::Obstacle& obstacle : obstacles_) {
        solid_ids_.push_back(obstacle.id);
    }
}

void Game::drive(const physics::Space& space, Object& player) {
    const std::vector<Command> commands = std::exchange(commands_, {});
    for (const Command& command : commands) {
        run(command, player);
    }
    reporter_.report(player, driver_.advance(player, objects_, space), outbox_);

    // Uses go last, because a server cancels one when it hears of a change of keys.
    for (const Command& command : commands) {
        if (const auto* use = std::get_if<Use>(&command)) {
            reporter_.flush(player, outbox_);
            outbox_.emplace_back(protocol::Use{use->object});
        }
    }
}

void Game::arrive(const physics::Space& space, Object& player) {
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
    events_.emplace_back(Arrived{.is_correction = !owes_finished_loading_});
    if (std::exchange(owes_finished_loading_, false)) {
        outbox_.emplace_back(protocol::FinishedLoading{});
    }
    phase_ = Phase::playing;
}

void Game::run(const Command& command, Object& player) {
    const Position& here = player.figure->body.position;
    if (const auto* press = std::get_if<Press>(&command)) {
        driver_.press(press->control);
    } else if (const auto* release = std::get_if<Release>(&command)) {
        driver_.release(release->control);
    } else if (const auto* face = std::get_if<Face>(&command)) {
        if (std::isfinite(face->heading_deg)) {
            driver_.pursue({.heading_deg = face->heading_deg}, false);
        }
    } else if (const auto* go = std::get_if<GoTo>(&command)) {
        const Position place{here.cell, {{go->point, here.frame.origin.z}}};
        if (is_plausible(place)) {
            driver_.pursue({.place = place}, false);
        }
    } else if (const auto* line = std::get_if<Say>(&command)) {
        say(line->text, player);
    }
}

void Game::say(std::string_view text, const Object& player) {
    TypedLine typed = interpret_typed_line(text, player.figure->body.position);
    if (auto* message = std::get_if<protocol::ClientMessage>(&typed)) {
        outbox_.push_back(std::move(*message));
    } else if (auto* answer = std::get_if<ChatLine>(&typed)) {
        events_.emplace_back(std::move(*answer));
    } else if (const auto* gesture = std::get_if<protocol::MotionAction>(&typed)) {
        reporter_.report_gesture(player, *gesture, outbox_);
    }
}

void Game::prepare_to_leave() {
    if (phase_ == Phase::playing && player() != nullptr) {
        const Object& own = *objects_.find(player_id_);
        reporter_.report(own, Drive{}, outbox_);
        reporter_.flush(own, outbox_);
    }
}

std::vector<protocol::ClientMessage> Game::take_messages() {
    return std::exchange(outbox_, {});
}

std::vector<Event> Game::take_events() {
    return std::exchange(events_, {});
}

const Figure* Game::player() const {
    const Object* object = objects_.find(player_id_);
    return object != nullptr && object->figure ? &*object->figure : nullptr;
}

bool Game::is_settled() const {
    return phase_ == Phase::playing && player() != nullptr &&
           !objects_.find(player_id_)->has_state(protocol::physics_state::hidden);
}

std::optional<Position> Game::whereabouts() const {
    if (phase_ == Phase::loading || phase_ == Phase::stranded) {
        return destination_;
    }
    return player() != nullptr ? std::optional{player()->body.position} : std::nullopt;
}

const Object* Game::nearest_object(std::string_view name) const {
    return nearest_where(*this, std::numeric_limits<float>::max(), [name](const Object& object) {
        return equal_ignoring_case(name, object.name());
    });
}

const Object* Game::nearest_usable_object() const {
    return nearest_where(*this, short_walk_m,
                         [](const Object& object) { return object.is_usable(); });
}

} // namespace acdream::game
