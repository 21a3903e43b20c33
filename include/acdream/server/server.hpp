// The embedded server. It speaks the real protocol and behaves as ACEmulator does, as far as it
// goes. It has no thread: the main loop polls it, and the same calls give the same results.
#pragma once

#include "acdream/dat/library.hpp"
#include "acdream/net/transport.hpp"
#include "acdream/protocol/login.hpp"
#include "acdream/protocol/objects.hpp"
#include "acdream/rules/content.hpp"

#include <filesystem>
#include <functional>

namespace acdream::server {

inline constexpr DataId player_setup{0x02000001};
inline constexpr DataId player_motion_table{0x09000001};

enum class ObjectKind { door, villager, portal, creature, chest, lifestone, item, sign };

/// Something in an object's right hand.
struct HeldItem {
    std::string name;
    DataId setup;
};

/// Something that stands in the world from the start.
struct ObjectPlacement {
    ObjectKind kind = ObjectKind::door;
    std::string name;
    DataId setup;
    DataId motion_table; ///< May be none for a portal.
    Position position;
    std::optional<Position> destination; ///< Where a portal leads.

    /// The points that a villager walks to in turn, for ever, measured from the landblock of
    /// `position`. A villager who starts indoors stays in that cell.
    std::vector<glm::vec3> route;

    protocol::Appearance appearance;
    float scale = 1;
    bool gives_light = false; ///< Its setup's lights are on.
    std::optional<HeldItem> held;
    std::string greeting; ///< What a villager says, if not just good day; or what a sign says.

    /// What is in a chest, what a fighter leaves when it dies, or what a loose item is.
    std::vector<rules::ItemStack> contents;
    std::optional<rules::Fighter> fighter;
    std::optional<rules::Errand> errand;
    std::optional<rules::Shop> shop;
    std::string lock_code; ///< Of a door that is locked.
    std::optional<rules::Lesson> lesson;
};

/// The height of the land at a point that is measured from a landblock, if it is known.
using GroundHeight = std::function<std::optional<float>(LandblockId, glm::vec2)>;

struct WorldDescription {
    std::string name = "acdream";
    protocol::DatIterations dat_iterations;
    Position start; ///< Where new characters appear.
    std::vector<ObjectPlacement> objects;

    /// Keeps villagers on the land between their route's points. Without it they go straight.
    GroundHeight ground_height;

    /// Lets @teleloc refuse a cell that clients do not have. Without it, any is taken.
    std::function<bool(CellId)> has_cell;

    /// The server's clock at the first call of `advance`, in game seconds.
    double game_time_s = 0;

    /// For the tables about characters, and for what each room sees. Without it, skills come to
    /// nothing and cannot be raised, and sight goes by landblocks.
    std::optional<dat::Library> library;

    /// Without any, players have no clothes to wear, and look as their setup does.
    std::vector<rules::ItemClass> item_classes;

    /// Where those appear who choose a start area other than the first, by its index.
    std::map<std::uint32_t, Position> other_starts;
    bool always_enters_at_start = false; ///< Even a character who was last somewhere else.

    /// Where characters are kept. Without it they last only as long as the server.
    std::optional<std::filesystem::path> save_folder;

    /// How long logging off takes, if not as long as on ACE.
    std::optional<double> log_off_s;

    std::vector<rules::SpellRule> spells;
    std::vector<rules::Recipe> recipes;
};

/// The two neighbouring ports on which a server listens. Clients are given the first.
struct Ports {
    std::unique_ptr<net::Transport> first;
    std::unique_ptr<net::Transport> second;
};

/// Binds a free pair of UDP ports on 127.0.0.1 only. Throws net::SocketError.
Ports bind_loopback_ports();

class Server {
public:
    /// Throws std::invalid_argument, naming the object, if the description is impossible.
    Server(Ports ports, WorldDescription world);
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// Receives, runs the world up to `now`, and sends.
    void advance(double now);

    /// The address to give to clients.
    [[nodiscard]] net::Address address() const;

    /// Why the last save of a character failed. Empty if it did not.
    [[nodiscard]] std::string save_problem() const;

private:
    struct Running;

    Ports ports_;
    WorldDescription world_;
    std::unique_ptr<Running> running_; ///< Made by the first `advance`, which starts the clocks.
};

} // namespace acdream::server
