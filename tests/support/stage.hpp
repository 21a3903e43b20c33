// A server and scripted clients. The server is the embedded one, in simulated time, or the real one
// that ACDREAM_TEST_HOST names, so that one test can show that both behave alike.
#pragma once

#include "acdream/client/session.hpp"
#include "acdream/net/memory_network.hpp"
#include "acdream/server/server.hpp"

#include <list>

namespace acdream::test {

enum class Host { embedded, live };

/// Whether ACDREAM_TEST_HOST is set. ACDREAM_TEST_PORT, _USER and _PASS go with it.
bool has_live_host();

/// The embedded server, and the live one if there is one.
std::vector<Host> available_hosts();

/// The objects of the cottage data set, as a live server has them.
server::WorldDescription cottage_world();

/// An upright position. The text is that of /loc.
Position at(std::string_view location, float heading_deg = 0);

/// A client with no game: it keeps what it is told, and says what the test has it say.
struct Bot {
    std::unique_ptr<net::Transport> transport;
    client::Session session;
    std::vector<protocol::ServerMessage> heard;
    std::vector<protocol::ObjectDescription> objects; ///< From every CreateObject.

    [[nodiscard]] ObjectId id() const { return session.character().id; }

    /// The latest description of that name. Throws if there is none.
    [[nodiscard]] const protocol::ObjectDescription& object(std::string_view name) const;

    /// The messages of one type that are in `heard`.
    template <class Message>
    [[nodiscard]] std::vector<Message> all() const {
        std::vector<Message> found;
        for (const protocol::ServerMessage& message : heard) {
            if (const auto* match = std::get_if<Message>(&message)) {
                found.push_back(*match);
            }
        }
        return found;
    }

    /// Those of them that are about one object.
    template <class Message>
    [[nodiscard]] std::vector<Message> about(ObjectId subject) const {
        std::vector<Message> found = all<Message>();
        std::erase_if(found, [&](const Message& message) { return message.id != subject; });
        return found;
    }
};

class Stage {
public:
    explicit Stage(Host host, server::WorldDescription world = cottage_world(),
                   std::uint32_t network_seed = 1);

    /// Logs off any bot that is still on a live server.
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// Options for an account and a character that do not exist yet. A live server keeps both.
    client::LoginOptions newcomer();

    /// Starts a login, and does not wait for it.
    Bot& connect(const client::LoginOptions& options);

    /// Logs in, reports that loading is done, and waits to be shown. Throws if that fails.
    Bot& enter(const client::LoginOptions& options);
    Bot& enter() { return enter(newcomer()); }

    /// Runs a login that is expected to fail, and returns why it did.
    std::string failure_of(const client::LoginOptions& options);

    /// Ends a bot as a crash would, without a word to the server.
    void kill(const Bot& bot);

    /// Reports a grounded position, and waits for its echo. Throws if none comes.
    void place(Bot& bot, const Position& position);

    /// Returns false if the time runs out first.
    bool run_until(const std::function<bool()>& is_done, double limit_s = 10);
    void run_for(double seconds);

    /// Runs until the bot's `heard` holds a message of that type.
    template <class Message>
    bool await(const Bot& bot, double limit_s = 10) {
        return run_until([&] { return !bot.all<Message>().empty(); }, limit_s);
    }

    /// The same, for a message about one object.
    template <class Message>
    bool await(const Bot& bot, ObjectId subject, double limit_s = 10) {
        return run_until([&] { return !bot.about<Message>(subject).empty(); }, limit_s);
    }

    [[nodiscard]] double now() const { return now_; }
    [[nodiscard]] net::Address server_address() const { return address_; }

    /// What carries the embedded server's traffic.
    net::MemoryNetwork& network() { return network_; }

    /// Bots on the live server lose one in so many datagrams, each way.
    void drop_live_datagrams(std::uint32_t one_in) { live_link_.loss = 1.0 / one_in; }

private:
    void step();

    Host host_;
    net::MemoryNetwork network_;
    net::Address address_;
    std::unique_ptr<server::Server> server_;
    std::list<Bot> bots_;
    double now_ = 0;
    std::uint32_t next_name_ = 0;
    net::LinkConditions live_link_;
};

} // namespace acdream::test
