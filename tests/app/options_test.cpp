#include "support/catch.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/app/options.hpp"

#include <map>

namespace acdream::app {
namespace {

using test::has_text;
using Words = std::vector<std::string>;
using Variables = std::map<std::string, std::string>;

Options parse(const Words& arguments, const Variables& variables = {}) {
    return parse_options(arguments, [&](const char* name) -> std::optional<std::string> {
        const auto found = variables.find(name);
        return found == variables.end() ? std::nullopt : std::optional{found->second};
    });
}

/// The login as "host port account password".
std::string login_from(const Words& arguments, const Variables& variables = {}) {
    const RemoteLogin login = parse(arguments, variables).remote.value();
    return fmt::format("{} {} {} {}", login.host, login.port, login.account, login.password);
}

std::string refusal_of(const Words& arguments, const Variables& variables = {}) {
    try {
        parse(arguments, variables);
    } catch (const Failure& failure) {
        CHECK(failure.status() == ExitStatus::bad_usage);
        return failure.what();
    }
    FAIL("the arguments were accepted");
    return {};
}

Variables live_variables() {
    return {{"ACDREAM_LIVE", "1"},         {"ACDREAM_TEST_HOST", "ace.test"},
            {"ACDREAM_TEST_PORT", "9100"}, {"ACDREAM_TEST_USER", "ann"},
            {"ACDREAM_TEST_PASS", "pass"}, {"ACDREAM_DAT_DIR", "dats"}};
}

TEST_CASE("with no arguments the demo is played in a window", "[app]") {
    const Options options = parse({});
    CHECK_FALSE(options.remote);
    CHECK_FALSE(options.dat_dir);
    CHECK_FALSE(options.headless);
    CHECK_FALSE(options.simulates_time());
}

TEST_CASE("retail's flags are taken as launchers pass them", "[app]") {
    CHECK(login_from({"-h", "ace.test", "-a", "bob", "-v", "pw"}) == "ace.test 9000 bob pw");
    CHECK(login_from({"-a", "bob", "-v", "pw", "-h", "ace.test:9050", "-rodat", "off"}) ==
          "ace.test 9050 bob pw");
    CHECK(login_from({"-rodat", "-h", "ace.test", "-p", "9050", "-a", "bob:pw"}) ==
          "ace.test 9050 bob pw");
    CHECK(login_from({"/HOST", "ace.test", "-Account", "bob", "/vgpassword", "pw"}) ==
          "ace.test 9000 bob pw");
}

TEST_CASE("a password may look like a flag and hold colons and spaces", "[app]") {
    CHECK(login_from({"-h", "ace.test", "-a", "bob", "-v", "-p:a b"}) ==
          "ace.test 9000 bob -p:a b");
    CHECK(login_from({"-h", "ace.test", "-a", "bob:-p:a b"}) == "ace.test 9000 bob -p:a b");
}

TEST_CASE("our own flags set what they name", "[app]") {
    const Options options =
        parse({"--headless", "--size", "800x600", "--fps", "30", "--script", "-", "--trace",
               "out.jsonl", "--character", "Ann Lee", "--create", "--at",
               "Your location is: 0xA9B40019 [84 7.1 94] 1 0 0 0"});
    CHECK(options.headless);
    CHECK(options.width == 800);
    CHECK(options.height == 600);
    CHECK(options.frames_per_s == 30);
    CHECK(options.script == "-");
    CHECK(options.trace == "out.jsonl");
    CHECK(options.character == "Ann Lee");
    CHECK(options.creates_character);
    CHECK(options.start.value().cell == CellId{0xA9B40019});
    CHECK(options.simulates_time());
}

TEST_CASE("the environment names a server only with ACDREAM_LIVE", "[app]") {
    Variables variables = live_variables();
    CHECK(login_from({}, variables) == "ace.test 9100 ann pass");
    CHECK(parse({}, variables).dat_dir == "dats");
    variables.erase("ACDREAM_LIVE");
    CHECK_FALSE(parse({}, variables).remote);
}

TEST_CASE("flags win over the environment", "[app]") {
    const Variables variables = live_variables();
    CHECK(login_from({"-h", "other.test:9200", "-a", "bob:pw"}, variables) ==
          "other.test 9200 bob pw");
    CHECK(login_from({"-v", "pw"}, variables) == "ace.test 9100 ann pw");
    CHECK(parse({"--dat-dir", "mine"}, variables).dat_dir == "mine");
}

TEST_CASE("each camera variable turns off its own feature", "[app]") {
    const auto features = [](const std::string& variable) {
        const Options options = parse({}, {{variable, "0"}});
        return std::vector{options.view.camera.arm_collides, options.view.camera.damped,
                           options.view.culls_by_portals};
    };
    CHECK(features("ACDREAM_CAMERA_COLLIDE") == std::vector{false, true, true});
    CHECK(features("ACDREAM_RETAIL_CHASE") == std::vector{true, false, true});
    CHECK(features("ACDREAM_A8_INDOOR_BRANCH") == std::vector{true, true, false});
}

TEST_CASE("bad usage is refused with its cause", "[app]") {
    CHECK_THAT(refusal_of({"--fly"}), has_text("unknown flag --fly"));
    CHECK_THAT(refusal_of({"--script"}), has_text("--script needs a value"));
    CHECK_THAT(refusal_of({"--size", "800"}), has_text("WIDTHxHEIGHT"));
    CHECK_THAT(refusal_of({"--fps", "0"}), has_text("--fps needs a number"));
    CHECK_THAT(refusal_of({"--at", "home"}), has_text("--at needs a place"));
    CHECK_THAT(refusal_of({"--replay", "a.pcap", "--trace", "./a.pcap"}), has_text("write over"));
    CHECK_THAT(refusal_of({"--create"}), has_text("--character"));
    CHECK_THAT(refusal_of({"-a", "bob:pw"}), has_text("-h HOST"));
    CHECK_THAT(refusal_of({"-h", "ace.test", "-a", "bob"}), has_text("-v PASSWORD"));
    CHECK_THAT(refusal_of({"-h", "ace.test:70000", "-a", "bob:pw"}), has_text("port"));
    CHECK_THAT(refusal_of({}, {{"ACDREAM_LIVE", "1"}}), has_text("ACDREAM_TEST_HOST"));
    CHECK_THAT(refusal_of({"--at", "0xA9B40019 [84 7.1 94]"}, live_variables()),
               has_text("only on the embedded server"));
}

TEST_CASE("a refusal never repeats a password, however it was mistyped", "[app]") {
    const Words arguments = GENERATE(
        Words{"-h", "ace.test", "-a", "bob", "-v", "my", "sesame"},
        Words{"-h", "ace.test", "-a", "bob:my", "sesame"},
        Words{"-h", "ace.test", "-a", "bob", "sesame"},
        Words{"-h", "ace.test", "--password=sesame"}, Words{"-h", "ace.test", "-vsesame"},
        Words{"-h", "ace.test", "-a", "-v", "sesame"}, Words{"-a", "bob", "-h", "-v", "sesame"},
        Words{"-h", "ace.test", "-a", "bob:pw", "-p", "sesame"});
    CAPTURE(arguments);
    CHECK_THAT(refusal_of(arguments), !has_text("sesame"));
}

} // namespace
} // namespace acdream::app
