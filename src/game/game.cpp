#include "acdream/game/game.hpp"

#include "command/shell.hpp"
#include "game/appraisal/appraiser.hpp"
#include "game/character/character.hpp"
#include "game/features.hpp"
#include "game/movement/movement.hpp"
#include "game/objects/nearby.hpp"
#include "game/prompts/prompts.hpp"
#include "game/selection/selector.hpp"

namespace acdream::game {

struct Game::Parts {
    explicit Parts(world::Loader& loader) {
        cmd::Context& context = shell.context();
        context.provide(loader);
        context.provide(outbox);
        context.provide(tick_queue);
        context.provide(shell);
        for (const auto make_state : features.state_makers) {
            states.push_back(make_state(context));
        }
        objects = &context.get<Objects>();
        movement = &context.get<Movement>();
    }

    void dispatch(const AnyValue& subject) const {
        features.handlers.dispatch(shell.context(), subject);
    }

    const Features& features = all_features();
    Outbox outbox{[this](const AnyEvent& event) {
        dispatch(event);
    }};
    TickQueue tick_queue;
    cmd::Shell shell{features.commands, [this](const std::string& reason) {
                         outbox.tell(reason);
                     }};
    std::vector<std::shared_ptr<void>> states;
    std::uint64_t ticks = 0;

    // These two are asked for many times in a frame.
    Objects* objects = nullptr;
    Movement* movement = nullptr;
};

Game::Game(world::Loader& loader) : parts_{std::make_unique<Parts>(loader)} {}

Game::~Game() = default;

void Game::handle(const protocol::AnyMessage& message) {
    parts_->movement->forget_obstacles();
    parts_->dispatch(message);
    parts_->outbox.show_to_watches(message);
}

void Game::run(const cmd::Call& call) {
    parts_->shell.run(call);
}

void Game::press(Control control) {
    parts_->movement->press(control);
}

void Game::release(Control control) {
    parts_->movement->release(control);
}

void Game::tick(const world::World& world) {
    Movement& movement = *parts_->movement;
    ++parts_->ticks;
    movement.begin_tick(world);
    if (movement.has_arrived()) {
        parts_->tick_queue.run();
        parts_->shell.advance(static_cast<double>(parts_->ticks) / ticks_per_second);
        movement.move_player(world);
        parts_->dispatch(Ticked{});
    }
    movement.end_tick(world);
}

void Game::prepare_to_leave() {
    parts_->movement->report_last_position();
}

PooledVector<protocol::AnyMessage> Game::take_all_messages() {
    return parts_->outbox.take_messages();
}

PooledVector<AnyEvent> Game::take_all_events() {
    return parts_->outbox.take_events();
}

cmd::Shell& Game::shell() {
    return parts_->shell;
}

const cmd::Shell& Game::shell() const {
    return parts_->shell;
}

const cmd::Context& Game::context() const {
    return parts_->shell.context();
}

Phase Game::phase() const {
    return parts_->movement->phase();
}

ObjectId Game::player_id() const {
    return parts_->objects->player_id();
}

const Objects& Game::objects() const {
    return *parts_->objects;
}

const Figure* Game::player() const {
    return parts_->movement->player();
}

std::optional<Position> Game::whereabouts() const {
    return parts_->movement->whereabouts();
}

bool Game::is_settled() const {
    return parts_->movement->is_settled();
}

bool Game::is_teleporting() const {
    return parts_->movement->is_teleporting();
}

bool Game::is_busy() const {
    return parts_->movement->is_busy();
}

const Driver& Game::driver() const {
    return parts_->movement->driver();
}

const Inventory& Game::inventory() const {
    return feature<Inventory>();
}

const Combat& Game::combat() const {
    return feature<Combat>();
}

const rules::Tables& Game::tables() const {
    return feature<Character>().tables;
}

const rules::Sheet& Game::sheet() const {
    return feature<Character>().sheet;
}

const Selection& Game::selection() const {
    return feature<Selector>().selection();
}

const std::optional<protocol::Appraisal>& Game::appraisal() const {
    return feature<Appraiser>().appraisal();
}

std::span<const protocol::Prompt> Game::prompts() const {
    return feature<Prompts>().waiting();
}

bool Game::is_dead() const {
    return objects().is_player_dead();
}

float Game::distance_to(const Object& object) const {
    return game::distance_to(objects(), object);
}

std::span<const physics::Obstacle> Game::obstacles() const {
    return parts_->movement->obstacles();
}

void Game::refresh_obstacles() {
    parts_->movement->refresh_obstacles();
}

const Object* Game::nearest_object(std::string_view name) const {
    return nearest_named(objects(), name);
}

const Object* Game::nearest_usable_object() const {
    return nearest_usable(objects());
}

} // namespace acdream::game
