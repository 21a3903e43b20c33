// One login, from its first packet to its last: the server, the client and the client's scenes.
#pragma once

#include "acdream/app/clock.hpp"
#include "acdream/app/controls.hpp"
#include "acdream/app/failure.hpp"
#include "acdream/app/server_link.hpp"
#include "acdream/client/client.hpp"
#include "acdream/render/renderer.hpp"

namespace acdream::app {

class PlaySession {
public:
    /// Throws Failure or dat::OpenError.
    PlaySession(Options options, std::shared_ptr<GameFiles> files, double now);

    /// Runs the embedded server, if there is one, and the client.
    void advance(double now);

    /// The first release's form, which gives commands first.
    void advance(double now, std::span<const game::Command> commands);

    /// Prints the chat of the last `advance` on standard output.
    void print_chat() const;

    /// Returns once the list of characters has come, or the session has ended.
    void await_list(Clock& clock);

    /// None unless the player is in the world.
    std::optional<scene::Scene> build_scene(const Controls& controls, render::Size size,
                                            float seconds);

    /// Moves only the camera, for a frame that is heard and not seen.
    std::optional<camera::Eye> look(const Controls& controls, render::Size size, float seconds);

    /// Logs off, so that the account is free again. A real server takes some seconds to let go.
    void end(Clock& clock);

    /// Whether the session is over, or its recording is.
    [[nodiscard]] bool has_ended() const;

    [[nodiscard]] std::optional<Failure> failure() const;

    void set_view_radius(int landblocks);

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const std::shared_ptr<GameFiles>& files() const { return files_; }
    [[nodiscard]] world::Loader& loader() { return link_.loader(); }
    [[nodiscard]] client::Client& client() { return client_; }
    [[nodiscard]] const client::Client& client() const { return client_; }
    [[nodiscard]] scene::Builder& builder() { return builder_; }

    /// Those settings, with the distance that this session keeps loaded.
    [[nodiscard]] scene::Settings with_view_distance(scene::Settings settings) const;

private:
    [[nodiscard]] scene::Moment moment(const Controls& controls, render::Size size,
                                       float seconds) const;

    Options options_;
    std::shared_ptr<GameFiles> files_;
    ServerLink link_;
    client::Client client_;
    scene::Builder builder_;
};

} // namespace acdream::app
