#include "support/catch.hpp"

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

} // namespace
} // namespace acdream::test
