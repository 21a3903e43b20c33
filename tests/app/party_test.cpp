// Plays a script for several players on a real server. docs/hosting.md has its form.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/party.hpp"
#include "support/stage.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::test {
namespace {

class PartyScript {
public:
    explicit PartyScript(std::filesystem::path file) : file_{std::move(file)} {}

    void play_line(std::string_view line) {
        const std::size_t colon = line.find(':');
        const std::vector<std::string_view> words = split_words(line.substr(0, colon));
        const std::vector<std::string> names{words.begin(), words.end()};
        const std::string_view command = trim(line.substr(colon + 1));
        constexpr std::string_view never = "(never)";
        if (command == "(is recorded)") {
            party_.log_off(names.at(0)); // ACE greets a first login with a text of retail's.
            party_.recordings[names.at(0)] = file_.stem().string() + ".pcap";
        } else if (command == "(logs off)") {
            party_.log_off(names.at(0));
            printed_.erase(names.at(0));
        } else if (command.starts_with(never)) {
            insist_on_silence(names, trim(command.substr(never.size())));
        } else {
            play_and_print(names, command);
        }
    }

private:
    void insist_on_silence(const std::vector<std::string>& names, std::string_view text) {
        for (const std::string& name : names) {
            const auto holds_text = [text](const std::string& line) {
                return holds_ignoring_case(line, text);
            };
            CHECK(std::ranges::none_of(party_.member(name).chat, holds_text));
        }
    }

    void play_and_print(const std::vector<std::string>& names, std::string_view command) {
        for (const std::string& name : names) {
            printed_.try_emplace(name, 0);
        }
        try {
            party_.play(names, command);
        } catch (const std::exception&) {
            print_chat();
            throw;
        }
        print_chat();
    }

    void print_chat() {
        for (auto& [name, count] : printed_) {
            const Player& player = party_.member(name);
            for (; count < player.chat.size(); ++count) {
                fmt::print("{} reads: {}\n", name, printable(player.chat[count]));
            }
            REQUIRE(player.client.session().skipped().malformed == 0);
        }
    }

    std::filesystem::path file_;
    Party party_;
    std::map<std::string, std::size_t> printed_; ///< How many of each player's lines.
};

TEST_CASE("several players play a script, and each sees the others' side", "[app][live-party]") {
    const std::optional<std::string> file = environment_variable("ACDREAM_TEST_SCRIPT");
    NEEDS_LIVE_SERVER(has_live_host() && file,
                      "ACDREAM_TEST_HOST or ACDREAM_TEST_SCRIPT is not set");
    PartyScript script{*file};
    const std::string text = read_file(*file);
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++number;
        if (!trim(line).empty() && !line.starts_with('#')) {
            INFO(*file << " line " << number << ": " << line);
            REQUIRE_NOTHROW(script.play_line(line));
        }
    }
}

} // namespace
} // namespace acdream::test
