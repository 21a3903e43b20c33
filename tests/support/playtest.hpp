// Whole clients on the embedded server, in simulated time, driven by scripts.
#pragma once

#include "acdream/app/script_runner.hpp"
#include "acdream/net/memory_network.hpp"
#include "acdream/scene/builder.hpp"
#include "acdream/server/server.hpp"

#include <list>

namespace acdream::test {

struct Player {
    std::unique_ptr<net::Transport> transport;
    client::Client client;
    app::Controls controls;
    std::vector<std::string> chat;

    [[nodiscard]] const physics::Body& body() const { return client.game().player()->body; }
    [[nodiscard]] glm::vec3 origin() const { return body().position.frame.origin; }

    /// Runs one frame, and keeps its lines of chat.
    void advance(double now, double frame_s);

    /// Another object, as this player has it. Throws if it has none of that name.
    [[nodiscard]] const game::Object& sees(std::string_view name) const;
};

class Playtest {
public:
    /// The demo world, with its inhabitants. Players start at the cottage's garden gate.
    Playtest();

    /// The same, starting at a place such as "0x7F7F001C [86 84 20]".
    explicit Playtest(std::string_view start);

    /// Those files, with nobody else in them.
    Playtest(world::Assets& assets, const Position& start);

    /// Returns once the player stands in the world.
    Player& join(const std::string& name = "Tester");
    void log_off(Player& player);

    /// Throws app::Failure if a line fails. `each_frame` is called after the clients advance.
    void play(Player& player, std::string_view script,
              const std::function<void()>& each_frame = {});

    /// The same, showing each frame's scene.
    void watch(Player& player, std::string_view script,
               const std::function<void(const scene::Scene&)>& each_scene);

    /// One frame of the server and of every player, with no script.
    void run_frame();

    net::MemoryNetwork network;
    double frame_s = 1.0 / 60;

private:
    Playtest(world::Assets& assets, server::WorldDescription world);

    world::Loader loader_;
    server::Server server_;
    std::list<Player> players_;
    double now_ = 0;
};

} // namespace acdream::test
