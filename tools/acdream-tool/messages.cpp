// acdream-tool messages: what the client does with each message that it has a layout for.
#include "client/message_report.hpp"
#include "subcommands.hpp"

namespace acdream::tool {

int messages(const Arguments& /*arguments*/) {
    bool are_all_accounted_for = true;
    for (const client::MessageStatus& status : client::message_report()) {
        fmt::print("{}\n", client::to_string(status));
        are_all_accounted_for &= status.is_handled || !status.reason_to_ignore.empty();
    }
    return are_all_accounted_for ? 0 : 1;
}

} // namespace acdream::tool
