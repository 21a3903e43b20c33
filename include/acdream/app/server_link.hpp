// What a client connects to: the DAT files, and the server, embedded, remote or recorded.
#pragma once

#include "acdream/app/options.hpp"
#include "acdream/client/session.hpp"
#include "acdream/demogen/demo_world.hpp"
#include "acdream/server/server.hpp"
#include "acdream/world/loader.hpp"

namespace acdream::app {

/// The DAT files, and who lives in them if they are the demo's.
class GameFiles {
public:
    /// `progress` is called only if the demo world has to be generated. Throws Failure or
    /// dat::OpenError.
    explicit GameFiles(const Options& options, const demogen::Progress& progress = {});

    std::vector<demogen::Inhabitant> inhabitants;
    world::Assets assets;

private:
    dat::Library open(const Options& options, const demogen::Progress& progress);
};

class Replay;

class ServerLink {
public:
    /// The files must outlive this. Throws Failure or dat::OpenError.
    ServerLink(const Options& options, GameFiles& files);

    /// Lets the embedded server run, if there is one.
    void advance(double now);

    /// Of the embedded server. Empty if its last save worked.
    [[nodiscard]] std::string save_problem() const {
        return server_ ? server_->save_problem() : "";
    }

    /// Null unless a recording stands in for the server.
    [[nodiscard]] Replay* replay() const { return replay_.get(); }

    [[nodiscard]] world::Loader& loader() { return loader_; }
    [[nodiscard]] net::Transport& transport() const { return *transport_; }
    [[nodiscard]] const client::LoginOptions& login() const { return login_; }

private:
    void reach_remote(const RemoteLogin& remote);
    void start_embedded(const Options& options);

    GameFiles& files_;
    world::Loader loader_;
    std::optional<server::Server> server_;
    std::shared_ptr<Replay> replay_;
    std::unique_ptr<net::Transport> transport_;
    client::LoginOptions login_;
};

} // namespace acdream::app
