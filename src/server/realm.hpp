// The running world: who and what is in it, and who is told of each change. The rules that act on
// it are listed in rules.hpp and items.hpp. Its figures are ACE's unless marked as ours.
#pragma once

#include "character.hpp"
#include "dat/sound_kinds.hpp"
#include "outbox.hpp"
#include "rules/magic.hpp"

#include "acdream/rules/looks.hpp"
#include "acdream/server/server.hpp"

#include <random>

namespace acdream::server {

inline constexpr std::uint32_t visible_player_state = protocol::physics_state::gravity |
                                                      protocol::physics_state::edge_slide |
                                                      protocol::physics_state::report_collisions;
inline constexpr std::uint32_t hidden_player_state =
    protocol::physics_state::gravity | protocol::physics_state::edge_slide |
    protocol::physics_state::ignore_collisions | protocol::physics_state::hidden;
inline constexpr std::uint8_t always_on_radar = 4;
inline constexpr std::uint32_t resting_placement = 101;
inline constexpr std::uint8_t main_pack_items = 102;
inline constexpr std::uint8_t main_pack_packs = 7;

/// The radius of each of a human's two spheres.
inline constexpr float body_radius_m = 0.48F;
inline constexpr float body_height_m = 1.835F;

/// Before any time that a clock can give.
inline constexpr double long_ago = -std::numeric_limits<double>::infinity();

/// Anything that clients are told of. It is kept as they would be sent it now.
struct Entity {
    protocol::ObjectDescription description;
    std::optional<protocol::ObjectDescription> held;
    std::optional<protocol::ObjectDescription> held_left;

    [[nodiscard]] ObjectId id() const { return description.id; }
    [[nodiscard]] const std::string& name() const { return description.game.name; }
    [[nodiscard]] const Position& position() const { return *description.physics.position; }
    Position& position() { return *description.physics.position; }
    protocol::ObjectCounters& counters() { return description.physics.counters; }
};

/// A position that a client has reported, and that the next tick will judge.
struct ReportedPosition {
    Position position;
    bool grounded = true;
    bool tell_others = false;
};

/// A use that waits for the player to turn or to walk up.
struct PendingUse {
    ObjectId target;
    bool is_walking = false;
    double ends_at = 0; ///< When the turn is done, or the walk is given up.

    /// What to do then, if it is not to use the target.
    std::optional<protocol::AnyMessage> request;
};

/// A player's run of blows.
struct Assault {
    enum class Step { turning, swinging, recovering, gathering };

    protocol::Attack attack;
    Step step = Step::swinging;
    double next_at = 0;
};

struct Casting {
    enum class Step { turning, winding_up, gesturing, recovering };

    std::uint32_t spell = 0;
    ObjectId target;
    Step step = Step::turning;
    double next_at = 0;
};

/// An arrow, or a spell's bolt.
struct Missile {
    ObjectId id;
    Position start;
    glm::vec3 velocity{0};
    bool falls = false;
    double launched_at = 0;
    double flown_s = 0;
    ObjectId shooter;
    ObjectId target;         ///< With none it strikes the first foe in its way.
    std::uint32_t spell = 0; ///< None for an arrow.
    float most_damage = 0;
    std::optional<double> deleted_at; ///< Set once it has struck.
};

struct Question {
    protocol::PromptId id;
    ObjectId asker;
    double ends_at = 0;
    std::optional<protocol::UseWithTarget> craft; ///< What it is about, if no villager asks it.
};

struct Player : Entity {
    net::PeerId peer;
    Character* character = nullptr;
    float run_rate = 1;
    std::map<ObjectId, double> known; ///< What its client has been sent, and when last in sight.

    std::optional<double> loading_since; ///< Set while it is entering or teleporting.
    std::optional<double> leaves_at;     ///< Set while it is logging off.
    std::optional<ReportedPosition> reported;
    std::optional<Position> last_on_ground;
    std::optional<PendingUse> use;
    ObjectId has_come_to; ///< Set while a request is made again on arrival.
    bool grounded = true;
    bool is_jumping = false;
    bool is_in_portal = false;
    double jumped_at = long_ago;
    double position_told_at = long_ago;
    double left_portal_at = long_ago;
    double portal_refused_at = long_ago;

    std::optional<std::vector<rules::Clothing>> clothes; ///< From which its look was worked out.
    bool is_in_stance = false;
    const rules::ItemClass* weapon = nullptr;
    std::optional<Assault> assault;
    std::optional<Casting> casting;
    bool swings_left_next = false;
    std::int32_t pyreals = 0; ///< As it was last told.
    ObjectId watched;         ///< Whose health it is told of.
    std::optional<Question> question;
    std::optional<double> rises_at;   ///< Set while it stoops.
    std::optional<double> revives_at; ///< Set while it lies dead.
    double recovered_at = 0;
    double saved_at = 0;
    bool has_unsaved_changes = false;
};

struct Door {
    bool is_open = false;
    double swings_until = long_ago;
    double shuts_at = 0;
    std::string lock_code; ///< Empty if it has no lock. One that has locks itself as it shuts.
    bool is_locked = false;
};

/// What a creature that can be fought has besides.
struct Foe {
    rules::Fighter figures;
    std::vector<rules::ItemStack> loot;
    std::uint32_t health = 0;
    ObjectId enemy;
    double next_blow_at = 0;
    std::optional<double> blow_lands_at;
    double died_at = 0;
    float provoked_from_m = 0;
    double weakened_until = long_ago;
};

/// A person or a creature.
struct Villager {
    enum class Doing { standing, turning, walking };

    LandblockId route_block;
    std::vector<glm::vec3> route;
    std::string greeting;
    std::size_t next_point = 0;
    Doing doing = Doing::standing;
    double began_at = long_ago;
    double ends_at = long_ago;
    glm::vec3 walk_start{0};
    std::optional<double> waves_at;
    double position_told_at = long_ago;
    std::optional<rules::Errand> errand;
    std::optional<Foe> foe;
    std::optional<rules::Shop> shop;
    std::optional<rules::Lesson> lesson;
};

struct Portal {
    Position destination;
};

/// A chest or a corpse.
struct Store {
    ObjectId viewer;
    bool was_opened = false;
    std::optional<double> rots_at; ///< Set for a corpse.
};

struct Lifestone {};

struct Sign {
    std::string words;
};

/// It has the id of its Item.
struct LooseItem {};

struct Item {
    ObjectId id;
    const rules::ItemClass* kind = nullptr;
    std::uint16_t count = 1;
    ObjectId holder; ///< A player, a pack, a chest or a corpse. None on the ground.
    std::uint32_t worn_slots = 0;
    std::uint32_t dye = 0;
    double shade = 0;
    std::uint16_t units = 0;   ///< In a bag of salvage.
    std::uint16_t tinkers = 0; ///< Each has added 1 to its damage.
    std::uint32_t spell_armour = 0;
    double spell_ends_at = long_ago;
};

/// Keeps a chest stocked, or else an item lying at a place.
struct Supply {
    std::vector<rules::ItemStack> stacks;
    ObjectId chest;
    Position position;
    ObjectId lying;
    double due_at = long_ago;
};

/// An object that is not a player.
struct Fixture : Entity {
    std::variant<Door, Villager, Portal, Store, Lifestone, LooseItem, Sign> role;
};

/// What the DAT files say can be seen from a room.
struct RoomView {
    bool is_seen_outside = true;
    std::vector<CellId> visible_rooms;
};

/// The ids that a server gives out as it runs come after this.
inline constexpr std::uint32_t first_item_id = 0x80000000;

struct Realm {
    Outbox* outbox = nullptr;
    const WorldDescription* world = nullptr;
    rules::Tables tables;
    double now = 0;
    std::map<ObjectId, Player> players;
    std::map<ObjectId, Fixture> fixtures;
    std::vector<std::pair<double, Fixture>> unborn; ///< Slain creatures, and when each comes back.
    std::vector<Item> items;                        ///< Those of one holder are in its order.
    std::vector<Supply> supplies;
    std::vector<Missile> missiles;
    std::optional<rules::SpellLore> lore;  ///< Read at the first cast.
    std::map<CellId, RoomView> room_views; ///< Those that have been read.
    std::uint32_t ids_given = 0;
    std::uint32_t prompts_sent = 0;
    std::string save_problem; ///< Of the last save. Empty if that worked.
    std::minstd_rand dice{1}; // NOLINT(bugprone-random-generator-seed): runs must repeat.

    /// For something that is made while the server runs.
    ObjectId new_id() { return {first_item_id + ++ids_given}; }
};

/// The motion of a body that stays in one forward command.
protocol::Motion holding(std::uint32_t command, float speed = 1,
                         std::uint32_t full_stance = protocol::command::stance_peace);

/// Peace, or the one that suits its weapon.
protocol::CombatMode mode_of(const Player& player);
std::uint32_t stance_of(const Player& player);

/// Changes one of the player's whole-number properties, and tells the player.
void set_number(const Realm& realm, Player& player, std::uint32_t key, std::int32_t value);

/// Takes it out of the world, if it is there, and tells those who knew of it.
void remove_fixture(Realm& realm, ObjectId id);

/// How many landblocks apart two places are, diagonals counting as one.
int landblocks_between(const Position& a, const Position& b);

void tell(const Realm& realm, const Player& player, const protocol::AnyMessage& message);

/// Sends a message to each player who knows of the subject, the subject included.
void tell_witnesses(const Realm& realm, const Entity& subject, const protocol::AnyMessage& message);

/// `kind` is a dat::sound_kind.
void play_sound(const Realm& realm, const Entity& source, std::uint32_t kind, float volume = 1);

/// Each of these changes the entity, counts the change, and tells its witnesses.
void set_state(const Realm& realm, Entity& entity, std::uint32_t state);
void set_motion(const Realm& realm, Entity& entity, const protocol::Motion& motion,
                bool autonomous = false);

/// The entity's position under its next counter.
protocol::PositionUpdate next_position_update(Entity& entity, bool grounded = true);

// sight.cpp

/// Sends each player what has come into its sight, and forgets what has long been out of it.
void update_sight(Realm& realm);

// players.cpp

void save_if_due(Realm& realm, Player& player);
void add_player(Realm& realm, net::PeerId peer, Character& character);
void begin_log_off(Realm& realm, Player& player);

/// Removes the players whose log-off is over, and returns their connections.
std::vector<net::PeerId> remove_leavers(Realm& realm);

} // namespace acdream::server
