#include "app/replay/recording.hpp"

#include "client/session_text.hpp"
#include "game/handlers.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/client/session.hpp"
#include "acdream/core/log.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace acdream::app {
namespace {

using Messages = std::vector<net::CapturedMessage>;

/// A longer silence is shortened, so that a wrong time in the file cannot stall the replay.
constexpr double max_silence_s = 60;

/// Unknown if it is malformed. The client is sent it all the same, as it was then.
protocol::AnyMessage decoded(const net::CapturedMessage& captured) {
    try {
        return protocol::decode_message(protocol::Direction::to_client, captured.message.bytes);
    } catch (const DecodeError&) {
        return protocol::Unknown{};
    }
}

/// Puts a connection's messages from the server in the order of their numbers, as a client gets
/// them. The client's own keep their places.
void put_in_order(Messages& messages) {
    std::vector<net::Message> from_server;
    for (net::CapturedMessage& captured : messages) {
        if (captured.from_server) {
            from_server.push_back(std::move(captured.message));
        }
    }
    std::ranges::sort(from_server, {}, &net::Message::sequence);
    auto next = from_server.begin();
    for (net::CapturedMessage& captured : messages) {
        if (captured.from_server) {
            captured.message = std::move(*next++);
        }
    }
}

/// A client sees nothing past a message that never came. That is how a link dies, so it may happen
/// near the end; anywhere else the file has lost a part.
void end_at_first_gap(Messages& messages, const std::filesystem::path& file) {
    constexpr double max_dying_s = 25;
    std::optional<std::uint32_t> due;
    const auto gap = std::ranges::find_if(messages, [&due](const net::CapturedMessage& captured) {
        const std::uint32_t number = captured.message.sequence;
        return captured.from_server && std::exchange(due, number + 1).value_or(number) != number;
    });
    if (gap == messages.end()) {
        return;
    }
    const bool logs_off = std::any_of(gap, messages.end(), [](const net::CapturedMessage& later) {
        return later.from_server && decoded(later).is<protocol::LoggedOff>();
    });
    const std::string problem =
        fmt::format("lacks one of the server's messages before frame {}", gap->frame);
    if (logs_off || messages.back().time_s - gap->time_s > max_dying_s) {
        throw Failure{ExitStatus::bad_usage,
                      fmt::format("{} is damaged: it {}", file.string(), problem)};
    }
    log::warn("{} {}, so the replay ends there", file.string(), problem);
    messages.erase(gap, messages.end());
}

void log_any_refusal(const protocol::AnyMessage& message, bool is_in_world) {
    if (const auto* booted = message.as<protocol::Booted>()) {
        log::warn("in the recording, {}", client::describe(*booted, is_in_world));
    } else if (const auto* banned = message.as<protocol::Banned>()) {
        log::warn("in the recording, {}", client::describe(*banned));
    } else if (const auto* error = message.as<protocol::LoginError>()) {
        log::warn("in the recording, {}", client::describe(error->code, is_in_world));
    }
}

/// A stay begins with the character's description, and ends with a message of the login's.
void add_stays(Messages messages, std::vector<RecordedStay>& stays) {
    bool is_in_world = false;
    for (net::CapturedMessage& captured : messages) {
        const protocol::AnyMessage message =
            captured.from_server ? decoded(captured) : protocol::Unknown{};
        if (client::Session::handlers().handles(message.type())) {
            log_any_refusal(message, is_in_world);
            if (is_in_world && message.is<protocol::LoggedOff>()) {
                stays.back().ends_in_log_off = true;
                is_in_world = false;
            }
            continue;
        }
        if (!is_in_world &&
            (message.is<protocol::PlayerDescription>() || message.is<protocol::YouAre>())) {
            is_in_world = true;
            stays.emplace_back();
        }
        if (is_in_world) {
            if (const auto* named = message.as<protocol::YouAre>()) {
                stays.back().player = named->id;
            }
            stays.back().messages.push_back(std::move(captured));
        }
    }
}

/// In order of entering, less any that begins before the last has ended.
std::vector<RecordedStay> one_at_a_time(std::vector<RecordedStay> stays) {
    std::erase_if(stays, [](const RecordedStay& stay) { return !stay.player; });
    std::ranges::sort(stays, {}, [](const RecordedStay& stay) { return stay.messages[0].frame; });
    std::vector<RecordedStay> kept;
    for (RecordedStay& stay : stays) {
        if (kept.empty() || stay.messages.front().frame > kept.back().messages.back().frame) {
            kept.push_back(std::move(stay));
        }
    }
    return kept;
}

void count_time_from_start(RecordedStay& stay, double game_time_at_first_frame_s) {
    double last_recorded_s = stay.messages.front().time_s;
    stay.game_time_s = game_time_at_first_frame_s + last_recorded_s;
    double played_s = 0;
    for (net::CapturedMessage& captured : stay.messages) {
        played_s += std::clamp(captured.time_s - last_recorded_s, 0.0, max_silence_s);
        last_recorded_s = std::exchange(captured.time_s, played_s);
    }
}

net::Capture sound_capture(const std::filesystem::path& file) {
    net::Capture capture;
    try {
        capture = net::read_capture(file);
    } catch (const DecodeError& error) {
        throw Failure{ExitStatus::bad_usage, error.what()};
    }
    if (capture.damaged_frame) {
        throw Failure{ExitStatus::bad_usage,
                      fmt::format("{} is damaged at frame {}, which is not as the server sent it",
                                  file.string(), *capture.damaged_frame)};
    }
    return capture;
}

} // namespace

std::vector<RecordedStay> read_recording(const std::filesystem::path& file) {
    net::Capture capture = sound_capture(file);
    std::map<std::size_t, Messages> by_connection;
    for (net::CapturedMessage& captured : capture.messages) {
        by_connection[captured.connection].push_back(std::move(captured));
    }
    std::vector<RecordedStay> stays;
    for (auto& [connection, messages] : by_connection) {
        put_in_order(messages);
        // With every packet there, a gap is of messages that the server never sent.
        if (std::ranges::count(capture.lossy_connections, connection) > 0) {
            end_at_first_gap(messages, file);
        }
        add_stays(std::move(messages), stays);
    }
    stays = one_at_a_time(std::move(stays));
    if (stays.empty()) {
        throw Failure{ExitStatus::bad_usage,
                      fmt::format("no character enters the world in {}; a recording must begin "
                                  "before that, and go on past it",
                                  file.string())};
    }
    if (!stays.back().ends_in_log_off) {
        log::warn("{} ends with no log-off: its session broke off, or the file is cut short",
                  file.string());
    }
    for (RecordedStay& stay : stays) {
        count_time_from_start(stay, capture.game_time_s.value_or(0));
    }
    return stays;
}

} // namespace acdream::app
