#include "acdream/game/game.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/character.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace acdream::game {
namespace {

/// The player goes this much nearer than the server asks, so that both agree it is in reach.
constexpr float errand_margin_m = 0.2F;

constexpr float short_walk_m = 15;

/// With more waiting, the oldest is declined.
constexpr std::size_t most_prompts = 16;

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
        const float distance_m = game.distance_to(object);
        if (distance_m < within_m) {
            within_m = distance_m;
            nearest = &object;
        }
    }
    return nearest;
}

} // namespace

Game::Game(world::Loader& loader)
    : tables_{rules::read_tables(loader.assets().library())}, objects_{loader} {}

void Game::receive(const protocol::ServerMessage& message) {
    obstacles_.clear();
    // The game looks first, because it compares the message with what the objects held before.
    std::visit([this](const auto& known) { on(known); }, message);
    const auto* motion = std::get_if<protocol::MotionUpdate>(&message);
    Object* own = motion != nullptr && motion->autonomous && motion->id == player_id_
                      ? objects_.find(player_id_)
                      : nullptr;
    const anim::MotionState before = own != nullptr ? own->motion : anim::MotionState{};
    const bool was_dead = own != nullptr && own->is_dead();
    objects_.receive(message);
    if (own != nullptr) {
        // An echo of our keys can be older than the server's last order.
        own->motion.stance = before.stance;
        own->motion.motion = was_dead ? before.motion : own->motion.motion;
    }
    inventory_.receive(message, output_);
    combat_.receive(message, output_);
    if (const std::int64_t experience = sheet_.total_experience(); update_sheet(sheet_, message)) {
        note_sheet_change(message, experience);
    }
    if (std::optional<ChatLine> line = chat_line_of(message, player_id_)) {
        output_.events.emplace_back(std::move(*line));
    }
}

void Game::note_sheet_change(const protocol::ServerMessage& message,
                             std::int64_t experience_before) {
    driver_.set_athletics(athletics_of(tables_, sheet_));
    if (std::holds_alternative<protocol::AttributeUpdate>(message) ||
        std::holds_alternative<protocol::VitalUpdate>(message) ||
        std::holds_alternative<protocol::SkillUpdate>(message)) {
        output_.events.emplace_back(StatChanged{});
    } else if (std::holds_alternative<protocol::LongUpdate>(message) && experience_before >= 0 &&
               sheet_.total_experience() > experience_before) {
        output_.events.emplace_back(
            GainedExperience{sheet_.total_experience() - experience_before});
    }
}

void Game::on(const protocol::Health& message) {
    if (message.id == selection_.object) {
        selection_.health = std::clamp(message.share, 0.0F, 1.0F);
    }
}

void Game::on(const protocol::Appraisal& message) {
    if (message.id == examined_) {
        appraisal_ = message;
        output_.events.emplace_back(Appraised{});
    }
}

void Game::on(const protocol::Prompt& message) {
    if (prompts_.size() == most_prompts) {
        on(protocol::PromptEnded{prompts_.front().id});
    }
    prompts_.push_back(message);
}

void Game::on(const protocol::PromptEnded& message) {
    if (std::erase_if(prompts_, [&](const auto& prompt) { return prompt.id == message.id; }) != 0) {
        output_.messages.emplace_back(protocol::Answer{message.id, false});
    }
}

void Game::on(const protocol::HeardTell& message) {
    // Villagers tell too, and cannot be told back. Only a player's id begins with a 5.
    constexpr std::uint32_t player_id_digit = 5;
    if (message.speaker.value >> 28 == player_id_digit) {
        correspondents_.last_heard = message.speaker_name;
    }
}

void Game::on(const protocol::YouAre& message) {
    player_id_ = message.id;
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
        output_.events.emplace_back(
            ChatLine{notice_text(message.error), protocol::ChatType::system});
    }
    output_.events.emplace_back(UseFinished{message.error});
}

void Game::tick(const world::World& world) {
    objects_.place_figures(world, player_id_);
    refresh_obstacles();
    obstacle_index_.rebuild(obstacles_);
    const physics::Space space{world, obstacles_, &obstacle_index_};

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
    for (const Command& command : std::exchange(commands_, {})) {
        run(command);
    }
    const Drive drive = driver_.advance(player, objects_, space);
    reporter_.report(player, drive, output_.messages);
    if (drive.was_blocked) {
        combat_.stop(output_);
        output_.tell("Something is in the way.");
    }
    send_requests(player);

    const Object* selected = objects_.find(selection_.object);
    if (selected == nullptr || (!selected->figure && !inventory_.owns(*selected) &&
                                !selected->description.game.container)) {
        selection_ = {};
    }
}

/// They go last in a tick, because a server cancels one when it hears of a change of keys.
void Game::send_requests(const Object& player) {
    const std::vector<ObjectId> uses =
        inventory_.is_rising() ? std::vector<ObjectId>{} : std::exchange(uses_, {});
    if (!uses.empty() || inventory_.has_move_to_send() || combat_.has_attack_to_send()) {
        reporter_.flush(player, output_.messages);
    }
    for (const ObjectId object : uses) {
        output_.messages.emplace_back(protocol::Use{object});
    }
    inventory_.advance(output_);
    combat_.advance(output_);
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
    output_.events.emplace_back(Arrived{.is_correction = !owes_finished_loading_});
    if (std::exchange(owes_finished_loading_, false)) {
        player.motion.motion = 0; // One who died stands again.
        combat_.stop(output_);
        output_.messages.emplace_back(protocol::FinishedLoading{});
    }
    phase_ = Phase::playing;
}

void Game::prepare_to_leave() {
    if (phase_ == Phase::playing && player() != nullptr) {
        const Object& own = *objects_.find(player_id_);
        reporter_.report(own, Drive{}, output_.messages);
        reporter_.flush(own, output_.messages);
    }
}

std::vector<protocol::ClientMessage> Game::take_messages() {
    return std::exchange(output_.messages, {});
}

std::vector<Event> Game::take_events() {
    return std::exchange(output_.events, {});
}

const Figure* Game::player() const {
    const Object* object = objects_.find(player_id_);
    return object != nullptr && object->figure ? &*object->figure : nullptr;
}

bool Game::is_dead() const {
    const Object* own = objects_.find(player_id_);
    return own != nullptr && own->is_dead();
}

float Game::distance_to(const Object& object) const {
    return glm::length(offset(player()->body.position, object.figure->body.position));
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
