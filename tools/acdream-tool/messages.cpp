// acdream-tool messages: what the client does with each message, and which some recordings hold.
#include "client/message_report.hpp"
#include "subcommands.hpp"

#include "acdream/net/capture.hpp"

#include <set>

namespace acdream::tool {
namespace {

std::set<const protocol::MessageRow*> rows_recorded_in(const std::filesystem::path& folder) {
    using protocol::Direction;
    std::set<const protocol::MessageRow*> rows;
    for (const auto& file : std::filesystem::recursive_directory_iterator{folder}) {
        if (file.path().extension() != ".pcap") {
            continue;
        }
        for (const net::CapturedMessage& each : net::read_capture(file.path()).messages) {
            const auto direction = each.from_server ? Direction::to_client : Direction::to_server;
            rows.insert(
                protocol::message_table().find(direction, protocol::kind_of(each.message.bytes)));
        }
    }
    return rows;
}

} // namespace

int messages(const Arguments& arguments) {
    const auto folder = arguments.flags.find("--seen");
    const bool has_recordings = folder != arguments.flags.end();
    const auto seen =
        has_recordings ? rows_recorded_in(folder->second) : std::set<const protocol::MessageRow*>{};
    bool are_all_accounted_for = true;
    for (const client::MessageStatus& status : client::message_report()) {
        const char* sighting = seen.contains(status.row) ? "\tseen" : "\tnot seen";
        fmt::print("{}{}\n", client::to_string(status), has_recordings ? sighting : "");
        are_all_accounted_for &= status.is_handled || !status.reason_to_ignore.empty();
    }
    return are_all_accounted_for ? 0 : 1;
}

} // namespace acdream::tool
