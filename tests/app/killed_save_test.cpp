// A limit on the size of files has the system kill the program in the very middle of a write.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

#include <fmt/core.h>

#include <csignal>

namespace acdream::test {
namespace {

namespace fs = std::filesystem;

constexpr int killed_for_size = 128 + SIGXFSZ;

struct Home {
    TempDir folder;

    /// `most_blocks` is of 512 bytes.
    [[nodiscard]] int run(const std::vector<std::string>& arguments,
                          std::string_view most_blocks = "unlimited") const {
        return run_shell(fmt::format("exec >/dev/null 2>&1; ulimit -c 0; ulimit -f {}; {}; exit $?",
                                     most_blocks,
                                     command_line("acdream", arguments, folder.path(), {})));
    }

    [[nodiscard]] fs::path write(std::string_view name, std::string_view content) const {
        write_file(folder.path() / name, content);
        return folder.path() / name;
    }
};

std::string list_of_servers(int count) {
    std::string list = "<ArrayOfServerItem>";
    for (int number = 1; number <= count; ++number) {
        list += fmt::format("<ServerItem><name>World {0}</name><server_host>127.0.0.1</server_host>"
                            "<server_port>{0}</server_port></ServerItem>",
                            9000 + number);
    }
    return list + "</ArrayOfServerItem>";
}

TEST_CASE("a kill in the middle of saving the settings leaves the old ones whole", "[app]") {
    const Home home;
    const fs::path settings = home.folder.path() / ".config/acdream/settings.toml";
    REQUIRE(home.run({"--import", home.write("one.xml", list_of_servers(1))}) == 0);
    const std::string before = read_file(settings);

    const fs::path longer = home.write("many.xml", list_of_servers(50));
    CHECK(home.run({"--import", longer}, "1") == killed_for_size);
    CHECK(read_file(settings) == before);

    CHECK(home.run({"--import", longer}) == 0);
    CHECK_THAT(read_file(settings), has_text("World 9050"));
}

TEST_CASE("a kill in the middle of saving a character leaves the old one whole", "[app]") {
    const Home home;
    const fs::path saved =
        home.folder.path() / ".local/share/acdream/characters/character-rowan.json";
    const std::vector<std::string> walk{"--character", "Rowan", "--headless", "--script",
                                        home.write("walk.txt", "press forward\nwait 1\n")};
    REQUIRE(home.run(walk) == 0);
    const std::string before = read_file(saved);

    CHECK(home.run(walk, "1") == killed_for_size);
    CHECK(read_file(saved) == before);

    CHECK(home.run(walk) == 0);
    CHECK(read_file(saved) != before);
}

} // namespace

} // namespace acdream::test
