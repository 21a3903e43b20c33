#include "acdream/client/session.hpp"

#include "client/patching/patch_download.hpp"
#include "dat/overlay.hpp"
#include "game/handlers.hpp"
#include "protocol/message_table.hpp"
#include "session_text.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>
#include <utility>

namespace acdream::client {
namespace {

/// How long the server may take over one step of the login.
constexpr double answer_timeout_s = 20;

/// ACE takes 6 s to log a character off, and 20 s more after a fight between players.
constexpr double log_off_timeout_s = 40;

/// For each record of a patch. One may be large, and ACE's players all share one slow queue.
constexpr double patch_timeout_s = 120;

/// ACE holds an account for 2 s after its last session ended, and a character for 6 s more.
constexpr double retry_delay_s = 2.5;
constexpr int max_connect_retries = 2;
constexpr int max_entry_retries = 5;

/// Past this many kinds, skipped messages are only counted.
constexpr std::size_t max_logged_kinds = 256;

/// GDLE sends pop-ups and two kinds of chat message without the header of an event. This adds it.
std::optional<Bytes> as_event(ByteView bytes) {
    constexpr std::array bare_events{0x0004U, 0x0147U, 0x0295U};
    if (bytes.size() < sizeof(std::uint32_t) ||
        std::ranges::count(bare_events, Reader{bytes}.read<std::uint32_t>()) == 0) {
        return std::nullopt;
    }
    Writer event;
    event(protocol::game_event_opcode, ObjectId{}, std::uint32_t{0});
    event.append(bytes);
    return std::move(event).finish();
}

} // namespace

bool is_same_name(std::string_view listed, std::string_view wanted) {
    return equal_ignoring_case(listed, wanted) ||
           (listed.starts_with('+') && equal_ignoring_case(listed.substr(1), wanted));
}

Session::Session(net::Transport& transport, LoginOptions options, double now)
    : transport_{&transport}, options_{std::move(options)}, now_{now}, state_entered_at_{now} {
    if (const std::optional<std::string> problem = problem_with(options_)) {
        fail(*problem);
    } else {
        connect();
    }
}

PooledVector<protocol::AnyMessage> Session::receive_messages(double now) {
    now_ = now;
    PooledVector<protocol::AnyMessage> for_game;
    if (connection_ && !has_ended()) {
        for (const net::Message& received : connection_->receive(now)) {
            if (!connection_ || has_ended()) {
                break;
            }
            progress_ = std::max(progress_, LoginProgress::message);
            const std::optional<Bytes> event = as_event(received.bytes);
            std::optional<protocol::AnyMessage> message =
                decode(event ? ByteView{*event} : ByteView{received.bytes});
            if (message && !handle_login_message(*message) &&
                (state_ == SessionState::in_world || state_ == SessionState::logging_off)) {
                for_game.push_back(std::move(*message));
            }
        }
    }
    if (game_time(now)) {
        progress_ = std::max(progress_, LoginProgress::first_port);
    }
    if (!has_ended()) {
        check_timers();
    }
    return for_game;
}

void Session::send_message(const protocol::AnyMessage& message) {
    if (state_ == SessionState::in_world) {
        transmit(message);
    }
}

void Session::flush(double now) {
    if (connection_) {
        connection_->flush(now);
    }
}

void Session::log_off(double now) {
    now_ = now;
    returns_to_list_ = false;
    if (state_ == SessionState::in_world) {
        transmit(protocol::LogOff{character_.id});
        enter_state(SessionState::logging_off);
    } else if (state_ == SessionState::entering && sent_enter_world_) {
        leave_on_arrival_ = true; // Until then ACE would ignore the request.
    } else if (state_ != SessionState::logging_off && !has_ended()) {
        end(SessionState::closed);
    }
}

void Session::leave_world() {
    if (state_ == SessionState::in_world) {
        log_off(now_);
        returns_to_list_ = true;
    }
}

bool Session::has_ended() const {
    return state_ == SessionState::closed || state_ == SessionState::failed;
}

std::optional<double> Session::game_time(double now) const {
    return connection_ ? connection_->game_time(now) : std::nullopt;
}

net::LinkCounts Session::link_counts() const {
    return connection_ ? connection_->counts() : net::LinkCounts{};
}

double Session::silence_s() const {
    return connection_ ? connection_->silence_s(now_) : 0;
}

void Session::connect() {
    const net::LoginRequest login{.version = options_.client_version,
                                  .account = options_.account,
                                  .password = options_.password};
    connection_.emplace(*transport_, options_.server, login, now_);
}

std::optional<protocol::AnyMessage> Session::decode(ByteView bytes) {
    protocol::MessageKind kind;
    const auto is_first_of_kind = [&] {
        if (logged_kinds_.size() == max_logged_kinds ||
            std::find(logged_kinds_.begin(), logged_kinds_.end(), kind) != logged_kinds_.end()) {
            return false;
        }
        logged_kinds_.push_back(kind);
        return true;
    };
    try {
        kind = protocol::kind_of(bytes);
        protocol::AnyMessage message =
            protocol::decode_message(protocol::Direction::to_client, bytes);
        if (!message.is<protocol::Unknown>()) {
            return message;
        }
        ++skipped_.unknown;
        if (is_first_of_kind()) {
            log::info("skipped message {}, which is not supported", to_string(kind));
        }
    } catch (const DecodeError& error) {
        ++skipped_.malformed;
        if (is_first_of_kind()) {
            log::warn("skipped a malformed {}", error.what());
        }
    }
    return std::nullopt;
}

const game::Handlers& Session::handlers() {
    static const game::Handlers all = [] {
        game::Handlers login;
        login.on<protocol::DatQuery>(&Session::on);
        login.on<protocol::DatCheckDone>(&Session::on);
        login.on<protocol::CharacterList>(&Session::on);
        login.on<protocol::WorldInfo>(&Session::on);
        login.on<protocol::CharacterCreated>(&Session::on);
        login.on<protocol::ReadyToEnter>(&Session::on);
        login.on<protocol::LoggedOff>(&Session::on);
        login.on<protocol::LoginError>(&Session::on);
        login.on<protocol::Booted>(&Session::on);
        login.on<protocol::Banned>(&Session::on);
        login.on<protocol::PatchOffer>(&Session::on);
        login.on<protocol::PatchRecord>(&Session::on);
        login.on<protocol::CellRecordRefused>(&Session::on);
        login.ignore("CharacterDelete", "a new list of characters follows it");
        return login;
    }();
    return all;
}

/// Returns whether the message was the session's own business.
bool Session::handle_login_message(const protocol::AnyMessage& message) {
    if (handlers().handles(message.type())) {
        cmd::Context context;
        context.provide(*this);
        handlers().dispatch(context, message);
        return true;
    }
    if (state_ == SessionState::entering && sent_enter_world_) {
        has_entered_world_ = true;
        enter_state(SessionState::in_world);
        if (leave_on_arrival_) {
            log_off(now_);
        }
    }
    return false;
}

void Session::on(const protocol::DatQuery& /*query*/) {
    if (state_ == SessionState::connecting) {
        transmit(protocol::DatVersions{.iterations = options_.dat_iterations});
        enter_state(SessionState::checking_dats);
        progress_ = LoginProgress::account;
    }
}

void Session::on(const protocol::DatCheckDone& done) {
    if (state_ == SessionState::checking_dats && !dats_accepted_) {
        dats_accepted_ = true;
        progress_ = LoginProgress::dat_files;
        if (!download_) {
            transmit(done);
        }
        choose_character();
    }
}

void Session::on(const protocol::WorldInfo& world) {
    world_name_ = world.name;
}

void Session::on(const protocol::ReadyToEnter& /*ready*/) {
    if (state_ == SessionState::entering && !sent_enter_world_) {
        transmit(protocol::EnterWorld{character_.id, characters_.account});
        sent_enter_world_ = true;
    }
}

void Session::on(const protocol::LoggedOff& /*logged_off*/) {
    if (state_ == SessionState::logging_off && returns_to_list_) {
        enter_state(SessionState::changing_list); // A new list follows.
    } else if (state_ == SessionState::logging_off) {
        end(SessionState::closed);
    } else if (state_ == SessionState::in_world) {
        fail(fmt::format("the server logged {} off", character_.name));
    }
}

// The refusals that are tried again are the usual result of logging in soon after a crash. ACE also
// says that it is shutting down when it was so slow that we repeated our login request.
void Session::on(const protocol::LoginError& error) {
    using Code = protocol::LoginErrorCode;
    const bool is_in_world =
        error.code == Code::character_in_world || error.code == Code::character_in_world_elsewhere;
    const bool ends_session =
        error.code == Code::account_in_use || error.code == Code::shutting_down;
    if (state_ == SessionState::connecting && ends_session && retries_ < max_connect_retries) {
        connection_.reset();
    } else if (state_ == SessionState::entering && is_in_world && retries_ < max_entry_retries) {
        sent_enter_world_ = false;
    } else {
        const std::string reason = describe(error.code, has_entered_world_);
        has_failed_for_good_ = error.code == Code::account_in_use && has_entered_world_;
        ends_session ? fail(reason) : refuse(reason);
        return;
    }
    ++retries_;
    retry_at_ = now_ + retry_delay_s;
}

/// An account that was made from Windows has its password's accents in Windows-1252, and one that
/// we made has them in UTF-8. Returns whether there is that other spelling to try.
bool Session::respell_password() {
    const std::optional<std::string> other = windows_1252_from_utf8(options_.password);
    if (std::exchange(has_respelt_password_, true) || !other || *other == options_.password) {
        return false;
    }
    options_.password = *other;
    return true;
}

void Session::on(const protocol::Booted& booted) {
    if (state_ == SessionState::connecting && respell_password()) {
        connection_.reset();
        retry_at_ = now_ + retry_delay_s;
    } else if (state_ == SessionState::checking_dats && !dats_accepted_) {
        if (options_.overlay && !download_) {
            options_.overlay->discard(); // The server may have gone back to older files.
        }
        fail_for_good(describe_dat_refusal(options_.dat_iterations, booted));
    } else {
        fail_for_good(describe(booted, state_ != SessionState::connecting));
    }
}

void Session::on(const protocol::Banned& banned) {
    fail_for_good(describe(banned));
}

void Session::request_entry() {
    transmit(protocol::RequestEntry{});
}

void Session::check_timers() {
    if (retry_at_ && now_ >= *retry_at_) {
        retry_at_.reset();
        state_entered_at_ = now_;
        if (state_ == SessionState::connecting) {
            connect();
        } else {
            request_entry();
        }
    }
    const double usual_timeout_s = patch_progress() ? patch_timeout_s : answer_timeout_s;
    const double timeout_s =
        state_ == SessionState::logging_off ? log_off_timeout_s : usual_timeout_s;
    if (connection_ && connection_->is_refused_for_good() && state_ == SessionState::connecting &&
        respell_password()) {
        connection_.reset();
        retry_at_ = now_ + retry_delay_s;
    } else if (connection_ && connection_->state() == net::ConnectionState::failed) {
        has_failed_for_good_ = connection_->is_refused_for_good();
        fail(connection_->failure());
    } else if (state_ != SessionState::in_world && state_ != SessionState::at_list &&
               now_ - state_entered_at_ > timeout_s) {
        fail(describe_timeout(state_, timeout_s));
    }
}

void Session::transmit(const protocol::AnyMessage& message) {
    actions_.is_windows_1252 = connection_->is_gdle();
    const protocol::EncodedMessage encoded = protocol::encode_for_server(message, actions_);
    connection_->send(encoded.bytes, encoded.queue);
}

void Session::enter_state(SessionState state) {
    state_ = state;
    state_entered_at_ = now_;
    retry_at_.reset();
    retries_ = 0;
}

void Session::end(SessionState state) {
    enter_state(state);
    if (connection_) {
        connection_->close(now_);
    }
}

void Session::fail(std::string_view reason) {
    failure_ = printable(reason);
    end(SessionState::failed);
}

void Session::fail_for_good(std::string_view reason) {
    has_failed_for_good_ = true;
    fail(reason);
}

} // namespace acdream::client
