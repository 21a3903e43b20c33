#include "client/message_report.hpp"

#include "game/features.hpp"

#include "acdream/client/session.hpp"

#include <algorithm>
#include <tuple>

namespace acdream::client {
namespace {

MessageStatus status_of(const protocol::MessageRow& row) {
    if (row.direction == protocol::Direction::to_server) {
        return {&row, row.why_not_sent.empty(), row.why_not_sent};
    }
    MessageStatus status{&row};
    for (const game::Handlers* handlers : {&Session::handlers(), &game::all_features().handlers}) {
        // Where one struct serves several opcodes, some of them can be ignored.
        if (const auto reason = handlers->reason_to_ignore(row.ace_name)) {
            return {&row, false, *reason};
        }
        status.is_handled |= handlers->handles(*row.type);
    }
    return status;
}

auto place_in_report(const MessageStatus& status) {
    const protocol::MessageKind& kind = status.row->kind;
    return std::tuple{kind.subtype.has_value(), kind.opcode, kind.subtype,
                      status.row->direction == protocol::Direction::to_client};
}

std::string_view kind_name(const protocol::MessageKind& kind) {
    if (!kind.subtype) {
        return "message";
    }
    return kind.opcode == protocol::game_event_opcode ? "event" : "action";
}

} // namespace

std::vector<MessageStatus> message_report() {
    std::vector<MessageStatus> report;
    for (const protocol::MessageRow& row : protocol::message_table().rows()) {
        report.push_back(status_of(row));
    }
    std::ranges::sort(report, {}, place_in_report);
    return report;
}

std::string to_string(const MessageStatus& status) {
    const protocol::MessageKind& kind = status.row->kind;
    std::string verdict = status.is_handled ? "handled" : "NO HANDLER";
    if (!status.reason_to_ignore.empty()) {
        verdict = fmt::format("ignored: {}", status.reason_to_ignore);
    }
    return fmt::format("{}\t0x{:04X}\t{}\t{}", kind_name(kind), kind.subtype.value_or(kind.opcode),
                       status.row->ace_name, verdict);
}

} // namespace acdream::client
