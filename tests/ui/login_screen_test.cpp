#include "support/catch.hpp"
#include "support/files.hpp"

#include "acdream/ui/login_screen.hpp"

#include <algorithm>

namespace acdream::test {
namespace {

/// The login screen, worked without a window.
struct LoginDriver {
    std::vector<ui::ControlPlace> controls;
    ui::LoginScreen screen{
        {.dat_search = {"/dat-files"}, .report_controls = [this](const auto& shown) {
             controls = shown;
         }}};
    profile::Preferences preferences;
    ui::InputQueue queue;
    std::optional<ui::LoginRequest> last_request;
    double now = 0;

    void settle() {
        constexpr int frames_to_lay_out = 3;
        for (int idle = 0; idle < frames_to_lay_out; idle += queue.is_empty() ? 1 : 0) {
            now += 0.1;
            std::optional<ui::LoginRequest> request;
            screen.draw({.screen_px = {800, 600}, .now = now, .input = queue.take_frame()},
                        preferences, request);
            last_request = request ? request : last_request;
        }
    }

    void click(std::string_view control) {
        settle();
        const auto found = std::ranges::find(controls, control, &ui::ControlPlace::name);
        REQUIRE(found != controls.end());
        queue.push(ui::PointerMove{{found->x, found->y}});
        queue.push(ui::ButtonChange{.is_down = true});
        queue.push(ui::ButtonChange{.is_down = false});
    }
};

TEST_CASE("Tab moves through the login form without losing a key, and Enter logs in", "[ui]") {
    LoginDriver driver;
    driver.click("Choose a server");
    driver.click("Address");
    for (const char* text : {"localhost:9100", "ann", "-p:a b"}) {
        driver.queue.push(ui::TypedText{text});
        driver.queue.push(ui::KeyStroke{.edit = ui::EditKey::tab});
    }
    driver.queue.push(ui::KeyStroke{.edit = ui::EditKey::enter});
    driver.settle();

    const auto& login = std::get<ui::login_request::LogIn>(driver.last_request.value());
    CHECK(login.server.host == "localhost");
    CHECK(login.server.port == 9100);
    CHECK(login.account == "ann");
    CHECK(login.password == "-p:a b");
}

TEST_CASE("browsing for the DAT files takes only a folder that holds them", "[ui]") {
    const TempDir home;
    std::filesystem::create_directories(home.path() / "Games/Asheron's Call");
    write_file(home.path() / "Games/Asheron's Call/Client_Portal.DAT", "");
    LoginDriver driver;
    driver.click("Choose a server");
    for (const auto& [field, text] : {std::pair<const char*, std::string>{"Address", "localhost"},
                                      {"Account", "ann"},
                                      {"Password", "p"}}) {
        driver.click(field);
        driver.queue.push(ui::TypedText{text});
    }
    driver.click("Browse for the DAT files");
    driver.click("Folder");
    driver.queue.push(ui::KeyStroke{.edit = ui::EditKey::select_all, .with_control = true});
    driver.queue.push(ui::TypedText{home.path().string()});
    for (const char* control : {"Use this folder", "Games", "Asheron's Call", "Use this folder"}) {
        driver.click(control);
    }
    driver.settle();
    driver.queue.push(ui::KeyStroke{.edit = ui::EditKey::enter});
    driver.settle();
    const auto& login = std::get<ui::login_request::LogIn>(driver.last_request.value());
    CHECK(
        std::filesystem::equivalent(login.server.dat_folder, home.path() / "Games/Asheron's Call"));
}

} // namespace
} // namespace acdream::test
