// One login, from the handshake to the log-off. It gets a character into the world, and then
// passes messages between the server and the game. Each frame: receive, send, flush.
#pragma once

#include "acdream/net/connection.hpp"
#include "acdream/protocol/messages.hpp"

#include <functional>
#include <memory>

namespace acdream::dat {
class Overlay;
}

namespace acdream::protocol {
struct PatchOffer;
struct PatchRecord;
struct CellRecordRefused;
} // namespace acdream::protocol

namespace acdream::game {
class Handlers;
}

namespace acdream::client {

class PatchDownload;
class CellFetcher;

struct LoginOptions {
    net::Address server;
    std::string account;
    std::string password;
    protocol::DatIterations dat_iterations;

    /// Whom to play, in any letter case. Empty means the account's first character.
    std::string character;

    /// If set, a missing character is created from this. The session fills in the account and the
    /// slot, and the name unless `character` is empty.
    std::optional<protocol::CreateCharacter> creation;

    /// The session stops at the list of characters unless one is named, and comes back to it after
    /// a refusal or `leave_world`.
    bool stops_at_list = false;

    /// Where the server's patches go. Without it, a server that offers one ends the login.
    std::shared_ptr<dat::Overlay> overlay{};

    std::string client_version{net::usual_client_version};

    /// Those in the DAT files' table. A server that wants another version than the usual takes the
    /// length of a new character's list of skills from them.
    std::vector<std::uint32_t> skill_ids{};
};

enum class SessionState {
    connecting,
    checking_dats,
    creating_character,
    entering,
    in_world, ///< From the server's first message about the world.
    logging_off,
    closed, ///< Ended by log_off.
    failed,
    at_list,       ///< Waiting for the player to choose.
    changing_list, ///< A character is being deleted or restored.
};

/// How far a login has got, in order.
enum class LoginProgress {
    none,
    first_port, ///< It has answered.
    message,    ///< One has come. A refusal can do so without the second port.
    account,
    dat_files,
};

/// Messages from the server that were skipped. Each kind is logged once.
struct SkippedMessages {
    std::uint64_t unknown = 0;
    std::uint64_t malformed = 0;
};

/// Whether a listed name is the one that was typed. Staff have a "+" that need not be.
bool is_same_name(std::string_view listed, std::string_view wanted);

class Session {
public:
    /// The transport must outlive this. With ACE, `now` must keep pace with real time.
    Session(net::Transport& transport, LoginOptions options, double now);

    /// Moves the login on, and returns the messages that are for the game.
    PooledVector<protocol::AnyMessage> receive_messages(double now);

    /// Queues a message. It is dropped unless the state is `in_world`. Throws EncodeError for one
    /// that does not fit its format, such as text of 64 KB.
    void send_message(const protocol::AnyMessage& message);

    /// Sends what is queued or due.
    void flush(double now);

    /// Begins to leave. Keep calling receive and flush until `has_ended`, about 6 s later.
    void log_off(double now);

    /// Logs the character off, and goes back to the list.
    void leave_world();

    /// These do nothing unless the state is `at_list`. A new character goes straight into the
    /// world.
    void enter(ObjectId character);
    void create(protocol::CreateCharacter creation);
    void delete_character(ObjectId character);
    void restore_character(ObjectId character);

    [[nodiscard]] const protocol::CharacterList& characters() const { return characters_; }

    /// Why the last of those came back to the list; empty if it did not.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }

    [[nodiscard]] SessionState state() const { return state_; }
    [[nodiscard]] bool has_ended() const;

    /// One line that says why the state is `failed`.
    [[nodiscard]] const std::string& failure() const { return failure_; }

    /// Whether it failed in a way that logging in again would not mend, or should not: a wrong
    /// password, a ban, or the account being played from elsewhere.
    [[nodiscard]] bool has_failed_for_good() const { return has_failed_for_good_; }

    [[nodiscard]] LoginProgress progress() const { return progress_; }

    /// Since the server was last heard, as of the last `receive_messages`.
    [[nodiscard]] double silence_s() const;

    /// From 0 to 1, while the player waits for a patch: at login, or for the place of an arrival.
    [[nodiscard]] std::optional<float> patch_progress() const;

    /// Whether patches have been saved or dropped. The session then goes no further than the list
    /// of characters: open the files again, and begin another.
    [[nodiscard]] bool has_outdated_files() const;

    /// Asks for the changed cell records within so many landblocks. Returns whether some landblock
    /// has become whole.
    bool fetch_cells_around(CellId player, int radius);

    /// Whether the world was ever reached, which tells a failed login from a lost session.
    [[nodiscard]] bool has_entered_world() const { return has_entered_world_; }

    /// The character being played, from `entering` on.
    [[nodiscard]] const protocol::CharacterEntry& character() const { return character_; }

    [[nodiscard]] const std::string& world_name() const { return world_name_; }

    /// The server's clock, in game seconds. Unknown until the server has answered.
    [[nodiscard]] std::optional<double> game_time(double now) const;

    [[nodiscard]] const SkippedMessages& skipped() const { return skipped_; }
    [[nodiscard]] net::LinkCounts link_counts() const;

    /// Of the messages that are the session's own business.
    static const game::Handlers& handlers();

    // The first release's forms of `receive_messages` and `send_message`.
    PooledVector<protocol::ServerMessage> receive(double now);
    void send(const protocol::ClientMessage& message);

private:
    void connect();
    std::optional<protocol::AnyMessage> decode(ByteView bytes);
    bool handle_login_message(const protocol::AnyMessage& message);
    void on(const protocol::DatQuery& query);
    void on(const protocol::DatCheckDone& done);
    void on(const protocol::CharacterList& list);
    void on(const protocol::WorldInfo& world);
    void on(const protocol::CharacterCreated& created);
    void on(const protocol::ReadyToEnter& ready);
    void on(const protocol::LoggedOff& logged_off);
    void on(const protocol::LoginError& error);
    void on(const protocol::Booted& booted);
    void on(const protocol::Banned& banned);
    void on(const protocol::PatchOffer& offer);
    void on(const protocol::PatchRecord& record);
    void on(const protocol::CellRecordRefused& refusal);
    void continue_patch(const std::function<void()>& step);
    bool respell_password();
    void choose_character();
    void begin_entering(const protocol::CharacterEntry& character);
    void refuse(std::string_view reason);
    void request_entry();
    void check_timers();
    void transmit(const protocol::AnyMessage& message);
    void enter_state(SessionState state);
    void end(SessionState state);
    void fail(std::string_view reason);
    void fail_for_good(std::string_view reason);

    net::Transport* transport_;
    LoginOptions options_;
    std::optional<net::Connection> connection_; ///< Absent while waiting to try again.
    protocol::ActionStream actions_;

    SessionState state_ = SessionState::connecting;
    LoginProgress progress_ = LoginProgress::none;
    double now_;
    double state_entered_at_;
    std::optional<double> retry_at_;
    int retries_ = 0; ///< In this state.
    std::string failure_;
    bool has_failed_for_good_ = false;
    std::shared_ptr<PatchDownload> download_;
    std::shared_ptr<CellFetcher> cell_fetcher_;

    std::string refusal_;
    protocol::CharacterList characters_;
    bool has_respelt_password_ = false;
    bool has_list_ = false;
    bool returns_to_list_ = false;
    bool dats_accepted_ = false;
    bool sent_enter_world_ = false;
    bool leave_on_arrival_ = false;
    bool has_entered_world_ = false;
    protocol::CharacterEntry character_;
    std::string world_name_;
    SkippedMessages skipped_;
    std::vector<protocol::MessageKind> logged_kinds_;
};

} // namespace acdream::client
