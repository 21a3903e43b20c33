// The server's objects, as this client knows them.
#pragma once

#include "acdream/game/events.hpp"
#include "acdream/game/figure.hpp"
#include "acdream/protocol/messages.hpp"

#include <functional>
#include <map>

namespace acdream::game {

/// With each melee swing, the attacker faces its target and closes in for a moment.
struct Pursuit {
    ObjectId target;
    int ticks_left = ticks_per_second;
};

/// Of an arrow or a spell's bolt. A server says only where it starts, and when it has ended.
struct Flight {
    Position position; ///< It runs ahead of what is shown while that waits in a creature.
    glm::vec3 velocity{0};
    int ticks_flown = 0;
    int ticks_to_wait = 0; ///< In a creature, for the server to say that it was hit.
    bool has_landed = false;
    bool is_over = false;    ///< The server has said so.
    bool is_deleted = false; ///< It goes once it has been shown at its end.

    /// Where it last passed close by a creature, which the server may have a step away.
    std::optional<Position> near_miss;
    int near_miss_tick = 0;
};

struct Object {
    /// The server's latest word. Things in packs or hands have no position.
    protocol::ObjectDescription description;

    /// Only while it is in the world, with its model and its cell loaded.
    std::optional<Figure> figure;

    /// In its place while another object holds it. It then has no body to collide with.
    std::optional<Figure> held_figure;

    anim::MotionState motion;
    bool is_motion_ordered = false; ///< By the server, and no echo of a player's own keys.
    std::optional<Goal> goal;
    std::optional<Pursuit> pursuit;

    world::Request<world::Model> awaited_model;
    std::shared_ptr<const world::Model> model;
    bool has_new_position = false; ///< The figure has yet to go where the description says.
    bool is_reported_grounded = true;
    bool was_teleported = false;
    int ticks_out_of_range = 0;

    /// By number. All objects share them.
    std::shared_ptr<const std::map<std::uint32_t, std::string>> material_names;

    /// Scripts and effects that came while it had no figure or no model to play them on.
    std::vector<std::variant<DataId, EffectChoice>> early_effects;

    std::optional<Flight> flight;

    [[nodiscard]] ObjectId id() const { return description.id; }
    [[nodiscard]] const std::string& name() const { return description.game.name; }

    /// As a player reads it, after its material: "Steel Mace".
    [[nodiscard]] std::string full_name() const;

    [[nodiscard]] bool has_state(std::uint32_t bits) const {
        return (description.physics.state & bits) != 0;
    }
    [[nodiscard]] bool is_visible() const;
    [[nodiscard]] bool is_usable() const {
        const std::uint32_t usable = description.game.usable.value_or(0);
        return usable != 0 && (usable & protocol::usable::never) == 0;
    }

    [[nodiscard]] bool has_flag(std::uint32_t bits) const {
        return (description.game.flags & bits) != 0;
    }
    [[nodiscard]] bool is_of_type(std::uint32_t bits) const {
        return (description.game.item_type & bits) != 0;
    }
    [[nodiscard]] bool is_creature() const { return is_of_type(protocol::item_type::creature); }
    [[nodiscard]] bool is_container() const { return is_of_type(protocol::item_type::container); }
    [[nodiscard]] bool is_dead() const;
    [[nodiscard]] bool is_magical() const;

    /// Whether it is used on something else, as a key is.
    [[nodiscard]] bool needs_target() const;
    [[nodiscard]] bool is_selectable() const;
    [[nodiscard]] bool can_be_attacked() const;

    /// A creature that can be attacked, and is no player.
    [[nodiscard]] bool is_foe() const;

    /// Its flags for a player killer and for PK Lite. Two who share one can fight, and collide.
    [[nodiscard]] std::uint32_t killer_flags() const;
    [[nodiscard]] bool can_be_taken() const;
    [[nodiscard]] bool takes_pack_place() const;

    /// Whether it is a weapon that can be wielded in place of a shield.
    [[nodiscard]] bool fits_left_hand() const;

    /// How many are in its stack.
    [[nodiscard]] std::uint32_t count() const;

    /// Its figure changes once the new model has loaded.
    void change_appearance(protocol::Appearance appearance);

    /// Takes it off the ground or out of a hand.
    void leave_world();
    void put_in(ObjectId container);

    /// Those of whichever figure it has. Null if it has none.
    [[nodiscard]] Effects* effects();

    /// Plays a script, or the one that its table gives for a kind of effect, once it has a figure
    /// and its model has loaded.
    void play(const std::variant<DataId, EffectChoice>& effect);
};

class Objects {
public:
    /// More objects than this are not taken on. A crowded town has a few thousand.
    static constexpr std::size_t capacity = 20'000;

    /// In bytes. The rest of a name is dropped.
    static constexpr std::size_t max_name_size = 512;
    static constexpr std::size_t longest_name = max_name_size; ///< Its released name.

    explicit Objects(world::Loader& loader);

    /// A message about an object is applied unless it is stale or absurd.
    static void add_handlers(Handlers& handlers);

    /// Applies one to objects that are kept outside a Game.
    void receive(const protocol::ServerMessage& message);

    /// Gives a figure to each object that can now have one, and moves figures to new positions.
    void place_figures(const world::World& world, ObjectId player);

    /// Runs one tick for each object but the player.
    void advance(const physics::Space& space, ObjectId player);

    /// Where the server has the player, if that is not where its figure is. Projectiles meet it
    /// there.
    void set_player_on_server(const std::optional<Position>& place) { player_on_server_ = place; }

    void remove(ObjectId id) { objects_.erase(id); }

    /// Servers forget what has been out of sight for a while, without a word. So must we. Call one
    /// of these once a tick. The second goes by landblocks alone.
    void forget_unseen(const world::World& world, CellId here);
    void forget_distant(LandblockId here);

    /// They point into the figures, so they last until the next message.
    [[nodiscard]] PooledVector<physics::Obstacle> obstacles() const;

    /// Where a goal leads from a figure, now that its target may have moved.
    [[nodiscard]] Course course_to(Goal& goal, const Figure& figure) const;

    /// Runs a tick of the object's pursuit, if it has one: its figure's next step is a lunge.
    void pursue(Object& object) const;

    /// For an Object that is kept elsewhere, such as a vendor's ware.
    [[nodiscard]] const auto& material_names() const { return material_names_; }

    [[nodiscard]] Object* find(ObjectId id);
    [[nodiscard]] const Object* find(ObjectId id) const;

    /// None until the server has named it, and null until it has described it.
    [[nodiscard]] ObjectId player_id() const { return player_id_; }
    [[nodiscard]] Object* player() { return find(player_id_); }
    [[nodiscard]] const Object* player() const { return find(player_id_); }
    [[nodiscard]] bool is_player_dead() const { return player() != nullptr && player()->is_dead(); }

    /// The object, unless `instance` names an earlier life of its id.
    [[nodiscard]] Object* find_life(ObjectId id, protocol::Counter instance);

    [[nodiscard]] const std::map<ObjectId, Object>& all() const { return objects_; }

private:
    void on(const protocol::YouAre& message);
    void on(const protocol::CreateObject& message, Outbox& outbox);
    void on(const protocol::RebuildObject& message, Outbox& outbox);
    void on(const protocol::DeleteObject& message);
    void on(const protocol::AppearanceUpdate& message);
    void on(const protocol::StateUpdate& message);
    void on(const protocol::PickedUp& message);
    void on(const protocol::Attached& message);
    void on(const protocol::MotionUpdate& message, Outbox& outbox);
    void on(const protocol::PositionUpdate& update, Outbox& outbox);
    void on(const protocol::VectorUpdate& message);
    void on(const protocol::PlayEffect& message);
    void on(const protocol::PlayScript& message);

    void describe(const protocol::ObjectDescription& description, Outbox& outbox);
    void adopt_model(Object& object);
    Figure make_figure(Object& object);
    void advance_held(Object& object);
    void advance_flights(const physics::Space& space);
    void forget_unless(const std::function<bool(CellId)>& is_in_sight);

    /// The server has spoken of an object, and so has not forgotten it.
    void recall(ObjectId id);

    world::Loader& loader_;
    anim::MotionSets motion_sets_;
    std::map<ObjectId, Object> objects_;
    std::map<ObjectId, Object> forgotten_; ///< For a while, in case the server has not.
    std::shared_ptr<const std::map<std::uint32_t, std::string>> material_names_;
    ObjectId player_id_;
    std::optional<Position> player_on_server_;
};

/// The goal that a server's motion sets, if it sets one.
std::optional<Goal> goal_of(const protocol::Motion& motion, const Position& from);

} // namespace acdream::game
