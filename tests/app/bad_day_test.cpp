// The program among stuck pipes, changed files, signals, other clients and servers that restart.
#include "app/login.hpp"
#include "support/catch.hpp"
#include "support/hosting.hpp"
#include "support/programs.hpp"
#include "support/worlds.hpp"

#include "acdream/app/keyboard.hpp"
#include "acdream/app/stage.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/profile/store.hpp"

namespace acdream::test {
namespace {

constexpr int was_killed = 128 + 9; // So it was still playing.

/// Runs shell commands in a folder that is also the game's home.
struct BadDay {
    TempDir home;

    [[nodiscard]] std::string game(const std::vector<std::string>& arguments,
                                   const std::vector<std::string>& environment = {}) const {
        return command_line("acdream", arguments, home.path(), environment);
    }

    [[nodiscard]] int run(const std::string& commands) const {
        return run_shell(
            fmt::format("cd{} && {{ {}\n}}", shell_word(home.path().string()), commands));
    }

    /// Starts a game in the background, and once it is in the world runs `then`, where $! is its
    /// id. Returns the game's status.
    [[nodiscard]] int while_playing(const std::string& launcher, std::vector<std::string> arguments,
                                    std::string_view script, std::string_view then,
                                    const std::vector<std::string>& environment = {}) const {
        write_file(home.path() / "script", fmt::format("say ready\n{}", script));
        arguments.insert(arguments.end(), {"--headless", "--script", "script"});
        return run(fmt::format("ulimit -c 0; rm -f out; {} {} >out 2>err & until grep -qs ready "
                               "out || ! kill -0 $!; do sleep 0.05; "
                               "done; {}; wait $! 2>/dev/null",
                               launcher, game(arguments, environment), then));
    }

    [[nodiscard]] std::string read(const char* name) const { return read_file(home.path() / name); }
};

TEST_CASE("output that nobody reads does not stop the game", "[app]") {
    const BadDay day;
    std::string script;
    for (int line = 0; line < 200; ++line) {
        script += fmt::format("say {}\nwait 0.1\n", std::string(900, 'x'));
    }
    write_file(day.home.path() / "script", script);
    const std::string game = day.game({"--headless", "--script", "script"});
    CHECK(day.run(fmt::format("mkfifo pipe; {} 1<>pipe 2>&1", game)) == 0);

    CHECK(day.run(game + " | { sleep 1; grep -c xxx >count; }") == 0);
    CHECK(day.read("count") == "200\n");
}

TEST_CASE("with its output closed, chat stays out of the trace", "[app]") {
    const BadDay day;
    write_file(day.home.path() / "script", "say hello\nexpect hello\n");
    CHECK(day.run(day.game({"--headless", "--script", "script", "--trace", "trace"}) +
                  " >&- 2>&- <&-") == 0);
    CHECK_THAT(day.read("trace"), has_text("cpu_ms") && !has_text("hello"));
}

TEST_CASE("a DAT file that is overwritten during play is named, and one that is replaced is not",
          "[app]") {
    const BadDay day;
    const DemoFolder files;
    const std::string cell = shell_word((files.path() / "client_cell_1.dat").string());
    const std::vector<std::string> flags{"--dat-dir", files.path().string()};
    CHECK(day.while_playing("", flags, "wait 3000", fmt::format("cp{0} copy; mv copy{0}", cell)) ==
          0);
    CHECK(day.while_playing("", flags, "wait 80000", "truncate -s 0" + cell) == 3);
    CHECK_THAT(day.read("err"), has_text("another program changed client_cell_1.dat"));
}

/// A limit on the size of files stands in for a disk with that little room.
std::string with_room_for(int kilobytes, const std::string& command) {
    constexpr int blocks_per_kilobyte = 2;
    return fmt::format("(trap '' XFSZ; ulimit -f {}; {})", kilobytes * blocks_per_kilobyte,
                       command);
}

TEST_CASE("a disk too full for the demo's cache keeps no part of it", "[app]") {
    const BadDay day;
    const std::filesystem::path cache = day.home.path() / "cache";
    write_file(day.home.path() / "script", "say hello\nexpect hello\n");
    const std::string game = command_line("acdream", {"--headless", "--script", "script"},
                                          day.home.path(), {"XDG_CACHE_HOME=" + cache.string()});
    CHECK(day.run(with_room_for(100, game + " >out 2>err")) == 0);
    CHECK(std::filesystem::is_empty(cache / "acdream"));
}

TEST_CASE("settings with a mistake stay where they are when the disk is full", "[app]") {
    const BadDay day;
    const std::string typed = "[display]\nwidht = 1024\n";
    std::filesystem::create_directories(day.home.path() / ".config/acdream");
    write_file(day.home.path() / ".config/acdream/settings.toml", typed);
    write_file(day.home.path() / "list.xml",
               "<List><ServerItem><server_host>a.example</server_host></ServerItem></List>");
    REQUIRE(day.run(with_room_for(0, day.game({"--import", "list.xml"})) + " 2>&1 | cat >err") ==
            0);
    CHECK_THAT(day.read("err"), has_text("widht") && has_text("will not be saved"));
    CHECK(day.read(".config/acdream/settings.toml") == typed);
}

TEST_CASE("a script fails if its character cannot be saved", "[app]") {
    const BadDay day;
    write_file(day.home.path() / "script", "goto 168 65\n");
    const std::string game = day.game({"--headless", "--character", "Ann", "--script", "script"});
    REQUIRE(day.run(game + " >out") == 0);
    CHECK(day.run(with_room_for(1, game + " >out 2>err")) == 1);
    CHECK_THAT(day.read("err"), has_text("the character was not saved"));
}

TEST_CASE("under nohup a hang-up is ignored", "[app]") {
    CHECK(BadDay{}.while_playing("nohup", {}, "wait 80000",
                                 "kill -HUP $!; sleep 2; kill -KILL $!") == was_killed);
}

#ifdef __GLIBC__ // Other heaps are left as they are.
TEST_CASE("a headless game tunes its heap, unless the player has", "[app]") {
    const BadDay day;
    const auto environment_in_play = [&](const std::vector<std::string>& given) {
        CHECK(day.while_playing("", {}, "wait 80000",
                                "cat /proc/$!/environ >environment; kill -KILL $!",
                                given) == was_killed);
        return day.read("environment");
    };

    CHECK_THAT(environment_in_play({}), has_text("arena_max=1") && has_text("tcache_count=0"));
    CHECK_THAT(environment_in_play({"GLIBC_TUNABLES=glibc.malloc.arena_max=4"}),
               has_text("arena_max=4") && !has_text("tcache_count"));
}
#endif

TEST_CASE("a crash leaves a report with no password, and the next start says where", "[app]") {
    const BadDay day;
    const BackgroundServer server;
    const DemoFolder files;
    CHECK(day.while_playing("",
                            {"--dat-dir", files.path().string(), "-h", server.address(), "-a",
                             "ann", "-v", "hunter2", "--character", "Ann", "--create"},
                            "wait 60", "kill -ABRT $!") != 0);
    CHECK(day.while_playing("", {}, "", "true") == 0);
    CHECK_THAT(day.read("err"), has_text("acdream/last-crash.txt"));
    CHECK_THAT(day.read(".local/share/acdream/last-crash.txt"),
               has_text("SIGABRT") && has_text("acdream(") && !has_text("hunter2"));
    CHECK(day.while_playing("", {}, "", "true") == 0);
    CHECK(day.read("err").empty());
}

TEST_CASE("twelve imports at once keep twelve servers", "[app]") {
    const BadDay day;
    std::string commands;
    for (int number = 0; number < 12; ++number) {
        const std::string name = fmt::format("{}.xml", number);
        write_file(
            day.home.path() / name,
            fmt::format(
                "<List><ServerItem><server_host>s{}.example</server_host></ServerItem></List>",
                number));
        commands += day.game({"--import", name}) + " >/dev/null & ";
    }
    REQUIRE(day.run(commands + "wait") == 0);
    const profile::Store store{day.home.path() / ".config/acdream", app::spell_key};
    CHECK(store.preferences.servers.size() == 12);
}

/// A server on real ports and a login to it, both in simulated time.
struct RestartingServer {
    explicit RestartingServer(bool reconnects) : login{options(reconnects), "", nullptr} {}

    [[nodiscard]] app::Options options(bool reconnects) const {
        return {.remote = app::RemoteLogin{"127.0.0.1", address.port, "ann", "secret"},
                .dat_dir = files.path(),
                .character = "Ann",
                .creates_character = true,
                .headless = true,
                .view_radius = 1,
                .reconnects = reconnects};
    }

    void start() {
        server.emplace(
            server::Ports{net::open_udp(address), net::open_udp(net::second_port_of(address))},
            app::describe_world(demo_assets(), {}));
    }

    void step() {
        now += 0.05;
        if (server) {
            server->advance(now);
        }
        login.advance(now, controls, 0.05F);
    }

    /// Time stands nearly still while the loader's thread works.
    bool enters_world() {
        for (const double end = now + 100; now < end && !login.is_in_world() && !login.failure();
             step()) {
            const app::PlaySession* session = login.session();
            const bool is_loading = session != nullptr && session->client().session().state() ==
                                                              client::SessionState::in_world;
            sleep_seconds(is_loading ? 0.05 : 0.001);
        }
        return login.is_in_world();
    }

    DemoFolder files;
    std::optional<server::Server> server{std::in_place, server::bind_loopback_ports(),
                                         app::describe_world(demo_assets(), {})};
    net::Address address = server->address();
    app::Controls controls;
    app::Login login;
    double now = 0;
};

TEST_CASE("a client goes back in after its server restarts, but only if asked to", "[app]") {
    const bool reconnects = GENERATE(true, false);
    RestartingServer world{reconnects};
    REQUIRE(world.enters_world());
    world.server.reset();
    for (const double end = world.now + 45; world.now < end;) {
        world.step();
    }
    CHECK_FALSE(world.login.is_in_world());
    CHECK(world.login.failure().has_value() != reconnects);
    world.start();
    CHECK(world.enters_world() == reconnects);
}

TEST_CASE("a client does not take its account back from a later login", "[app]") {
    RestartingServer world{true};
    REQUIRE(world.enters_world());
    app::PlaySession other{world.options(false), world.login.session()->files(), world.now};
    for (const double end = world.now + 2; world.now < end; world.step()) {
        other.advance(world.now);
    }
    REQUIRE(world.login.failure());
    CHECK_THAT(world.login.failure()->what(), has_text("from somewhere else"));
}

} // namespace
} // namespace acdream::test
