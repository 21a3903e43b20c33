#include "client/message_report.hpp"
#include "support/catch.hpp"
#include "support/programs.hpp"

namespace acdream::client {
namespace {

TEST_CASE("every message has a handler, or a reason to be ignored", "[client]") {
    const std::vector<MessageStatus> report = message_report();
    CHECK(report.size() == protocol::message_table().rows().size());
    for (const MessageStatus& status : report) {
        INFO(status.row->ace_name << " needs Handlers::on or Handlers::ignore");
        CHECK(status.is_handled == status.reason_to_ignore.empty());
    }
}

TEST_CASE("acdream-tool lists each message with its opcode and ACE's name", "[client][tools]") {
    const test::ProgramResult result = test::run_program("acdream-tool", {"messages"});
    CHECK(result.exit_status == 0);
    for (const char* line :
         {"message\t0xF745\tObjectCreate\thandled\n", "message\t0xF658\tCharacterList\thandled\n",
          "message\t0xF750\tSound\tignored: the client plays no sound yet\n",
          "message\t0x02CE\tPublicUpdatePropertyInt\tignored: ",
          "event\t0x0029\tCharacterTitle\thandled\n", "action\t0x002C\tTitleSet\thandled\n"}) {
        CHECK_THAT(result.output, test::has_text(line));
    }
}

} // namespace
} // namespace acdream::client
