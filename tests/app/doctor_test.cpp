#include "support/catch.hpp"
#include "support/hosting.hpp"
#include "support/programs.hpp"

namespace acdream::test {
namespace {

ProgramResult consult(const std::filesystem::path& files, const std::string& address,
                      const char* password = "secret") {
    return run_program("acdream", {"--doctor", "--dat-dir", files.string(), "-h", address, "-a",
                                   "ann", "-v", password});
}

TEST_CASE("the doctor passes a sound set-up, and names a wrong password", "[app]") {
    const DemoFolder files;
    const BackgroundServer server;
    const ProgramResult sound = consult(files.path(), server.address());
    CHECK(sound.exit_status == 0);
    CHECK_THAT(sound.output, has_text("ok    OpenGL") && has_text("versions 2072") &&
                                 has_text("ok    DAT versions"));

    const ProgramResult refused = consult(files.path(), server.address(), "sesame");
    CHECK(refused.exit_status == 4);
    CHECK_THAT(refused.output, has_text("FAIL  Login") && !has_text("sesame"));
}

TEST_CASE("the doctor checks the DAT folder that is saved for a server", "[app]") {
    const DemoFolder files;
    const BackgroundServer server;
    const TempDir config;
    const std::string& address = server.address();
    std::filesystem::create_directory(config.path() / "acdream");
    const std::string settings =
        fmt::format("typo = 1\n[[servers]]\nhost = '127.0.0.1'\nport = {}\ndat-folder = '{}'\n",
                    address.substr(address.find(':') + 1), files.path().string());
    write_file(config.path() / "acdream/settings.toml", settings);
    const ProgramResult result =
        run_program("acdream", {"--doctor", "-h", address, "-a", "ann", "-v", "secret"}, "",
                    {"XDG_CONFIG_HOME=" + config.path().string()});
    CHECK_THAT(result.output, has_text("ok    DAT versions") && has_text("typo"));
    CHECK(read_file(config.path() / "acdream/settings.toml") == settings);
}

TEST_CASE("the doctor names missing files before anything else", "[app]") {
    const TempDir empty;
    const ProgramResult result = consult(empty.path(), "127.0.0.1");
    CHECK(result.exit_status == 3);
    CHECK_THAT(result.output, has_text("FAIL  DAT files") && !has_text("Name lookup"));
}

TEST_CASE("the doctor names a port that does not answer", "[app]") {
    const DemoFolder files;
    const server::Ports silent = server::bind_loopback_ports();
    const net::Address address = silent.first->local_address();
    const ProgramResult result = consult(files.path(), net::to_string(address));
    CHECK(result.exit_status == 4);
    CHECK_THAT(result.output,
               has_text("FAIL  Port " + std::to_string(address.port)) && has_text("firewall"));
}

} // namespace

} // namespace acdream::test
