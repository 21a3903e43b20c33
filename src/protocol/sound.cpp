#include "protocol/sound.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<EnvironmentChange> auto& environment) {
    io("change", environment.change);
}

void add_sound_messages(MessageTable& table) {
    table.add(server_message(0xEA60, "AdminEnvirons", Queue::ui), "EnvironmentChange",
              EnvironmentChange{});
}

} // namespace acdream::protocol
