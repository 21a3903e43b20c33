// Stands in for a server, and says what one said in a recording. The client is the usual one, and
// reaches it through the usual login, so a replay runs the code that a player runs.
#pragma once

#include "app/replay/recording.hpp"

#include "acdream/client/client.hpp"
#include "acdream/net/listener.hpp"
#include "acdream/net/memory_network.hpp"

namespace acdream::app {

class Replay {
public:
    explicit Replay(std::vector<RecordedStay> stays);

    /// A port for the client, and the login with which it reaches this.
    [[nodiscard]] std::unique_ptr<net::Transport> open_port() { return network_.open(); }
    [[nodiscard]] static client::LoginOptions login();

    /// Sends what is due, and has the client enter and leave as the player did. Call it before the
    /// client advances.
    void advance(client::Client& client, double now);

    [[nodiscard]] bool has_ended() const { return has_ended_; }

private:
    void answer(const net::PeerEvent& event, double now);
    void send(const protocol::AnyMessage& message);
    void send_characters();
    void play_due_messages(client::Client& client, double now);

    std::vector<RecordedStay> stays_;
    net::MemoryNetwork network_;
    std::unique_ptr<net::Transport> first_port_;
    std::unique_ptr<net::Transport> second_port_;
    std::optional<net::Listener> listener_; ///< Made by the first `advance`, which sets its clock.
    net::PeerId peer_;
    std::size_t stay_ = 0;
    std::size_t next_message_ = 0;
    std::optional<double> entered_at_; ///< None between stays.
    bool has_ended_ = false;
};

} // namespace acdream::app
