#include "plugins/host.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "ui/hud_driver.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a plugin's page takes clicks and text, and automation is saved for one server", "[ui]") {
    const TempDir folder;
    std::filesystem::create_directory(folder.path() / "plugins");
    write_file(folder.path() / "plugins/echo.lua", R"lua(
        acdream.panel({
          { checkbox = "Loud", action = function(is_on) print("loud", is_on) end },
          { field = "Words", action = function(text) return acdream.run("speak", text) end },
        }))lua");
    HudDriver driver;
    plugins::Host host{{.folder = folder.path(), .is_attended = true}};
    driver.player.controls.context().provide(host);
    double now = 0;
    std::string server = "one:9000";
    driver.each_frame = [&] {
        host.advance(driver.player.client, server, now += 0.02);
    };

    driver.play("wait 0.1\nplugins");
    driver.click("echo");
    driver.click("Loud");
    CHECK(driver.player.chat.back() == "loud true");
    driver.click("Let plugins act on this server");
    driver.click("Words");
    driver.type("Hail, all");
    driver.press(ui::EditKey::enter);
    driver.settle();
    driver.play("wait 0.5");
    CHECK(driver.player.chat.back() == "You say, \"Hail, all\"");

    for (const char* next : {"two:9000", "one:9000"}) {
        host.leave(&driver.player.client);
        server = next;
        driver.settle();
        CHECK(host.is_automation_on() == (server == "one:9000"));
    }
}

} // namespace
} // namespace acdream::test
