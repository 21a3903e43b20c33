#include "client/message_report.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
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

TEST_CASE("a message to the server is handled only if the client has a use for it", "[client]") {
    std::string code;
    for (const char* folder : {"src/game", "src/client", "include/acdream/game"}) {
        for (const auto& file :
             std::filesystem::recursive_directory_iterator{test::source_dir() / folder}) {
            code += file.is_regular_file() ? test::read_file(file.path()) : "";
        }
    }
    for (const MessageStatus& status : message_report()) {
        if (status.row->direction == protocol::Direction::to_server && status.is_handled) {
            const std::string name = fmt::format("protocol::{}", status.row->name);
            INFO("nothing sends " << name);
            CHECK((code.find(name + '{') != std::string::npos ||
                   code.find(name + ' ') != std::string::npos ||
                   code.find(name + '>') != std::string::npos));
        }
    }
}

TEST_CASE("acdream-tool lists each message with its opcode and ACE's name", "[client][tools]") {
    const test::ProgramResult result = test::run_program("acdream-tool", {"messages"});
    CHECK(result.exit_status == 0);
    for (const char* line :
         {"message\t0xF745\tObjectCreate\thandled\n", "message\t0xF658\tCharacterList\thandled\n",
          "message\t0xF655\tCharacterDelete\thandled\n",
          "message\t0xF655\tCharacterDelete\tignored: a new list of characters follows it\n",
          "event\t0x0029\tCharacterTitle\thandled\n", "action\t0x002C\tTitleSet\thandled\n"}) {
        CHECK_THAT(result.output, test::has_text(line));
    }
}

} // namespace
} // namespace acdream::client
