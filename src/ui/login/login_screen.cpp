#include "acdream/ui/login_screen.hpp"

#include "ui/canvas.hpp"
#include "ui/login/character_page.hpp"
#include "ui/login/server_page.hpp"
#include "ui/settings_form.hpp"
#include "ui/waiting.hpp"
#include "ui/widgets.hpp"

namespace acdream::ui {
namespace {

void show_logo() {
    const Box band{{0, 0}, whole_screen().at({1, 0.5F})};
    paint_gradient(background_layer(), band, rgb(0x102850, 0xB0), rgb(0x102850, 0));
    const glm::vec2 place = whole_screen().at({0.5F, 0.16F});
    paint_text(background_layer(), place, "acdream", {colour::gold, Face::title, centred});
    paint_text(background_layer(), place + glm::vec2{0, 3.2F * em()}, "A client for Asheron's Call",
               {colour::ink, Face::heading, centred});
}

} // namespace

class LoginScreen::Pages {
public:
    std::optional<LoginRequest> show(const LoginFrame& frame, profile::Preferences& preferences) {
        if (!frame.login || frame.login->client == nullptr ||
            frame.login->client->game().player_id()) {
            characters.emplace();
        }
        if (!notices.empty()) {
            show_notice();
        } else if (frame.login) {
            return show_login(*frame.login, frame.input);
        } else if (is_settings_open_) {
            show_settings(preferences, frame.input);
        } else {
            return is_choosing_server_ ? show_servers(preferences, frame.input) : show_title();
        }
        return std::nullopt;
    }

    std::optional<CharacterPage> characters;
    std::vector<std::string> notices;

private:
    void show_notice() {
        const FramedWindow window{"Please note", {.size = {32, 18}}};
        {
            const ScrollArea text{"notices", 1.9F};
            for (const std::string& notice : notices) {
                label(notice);
            }
        }
        if (default_button("Carry on", {width_left()})) {
            notices.clear();
        }
    }

    void show_settings(profile::Preferences& preferences, const Input& input) {
        if (input.has(EditKey::escape) && !Canvas::current().was_keyboard_captured()) {
            is_settings_open_ = false;
        }
        const FramedWindow window{"Settings",
                                  SettingsForm::placement,
                                  {.is_open = &is_settings_open_, .can_be_dragged = true}};
        settings_.show(preferences, input);
    }

    std::optional<LoginRequest> show_title() {
        show_logo();
        std::optional<LoginRequest> request;
        const FramedWindow window{"#title", {{0.5F, 0.88F}, {0, 0}, {16, 0}}};
        ButtonStyle style{width_left(), Look::lit, 2};
        if (default_button("Play offline", style)) {
            request = login_request::PlayOffline{};
        }
        tooltip("A short adventure in a world of its own. It needs no other files.");
        style.look = Look::plain;
        is_choosing_server_ = button("Choose a server", style);
        tooltip("Play on an emulator's server, with your own DAT files.");
        is_settings_open_ = button("Settings", style);
        if (button("Quit", style)) {
            request = login_request::Quit{};
        }
        return request;
    }

    std::optional<LoginRequest> show_servers(profile::Preferences& preferences,
                                             const Input& input) {
        std::optional<LoginRequest> request;
        const ServerPage::Exit exit = servers_.show(preferences, input, request);
        is_choosing_server_ = exit != ServerPage::Exit::back;
        if (exit == ServerPage::Exit::to_imports) {
            settings_.open_import_tab();
            is_settings_open_ = true;
        }
        return request;
    }

    std::optional<LoginRequest> show_login(const LoginState& login, const Input& input) {
        using client::SessionState;
        if (!login.failure.empty()) {
            return show_failure(login, input);
        }
        const SessionState state =
            login.client != nullptr ? login.client->session().state() : SessionState::connecting;
        if (state == SessionState::at_list) {
            return characters->show(login, input);
        }
        if (state == SessionState::changing_list || state == SessionState::logging_off) {
            show_waiting(state == SessionState::logging_off ? "Logging off" : "Asking the server");
            return std::nullopt;
        }
        return show_login_steps(login);
    }

    bool is_choosing_server_ = false;
    bool is_settings_open_ = false;
    ServerPage servers_;
    SettingsForm settings_;
};

LoginScreen::LoginScreen(Surroundings surroundings)
    : canvas_{std::make_unique<Canvas>(std::move(surroundings))},
      pages_{std::make_unique<Pages>()} {
    pages_->characters.emplace();
}

LoginScreen::~LoginScreen() = default;

const scene::Overlay& LoginScreen::draw(const LoginFrame& frame, profile::Preferences& preferences,
                                        std::optional<LoginRequest>& request) {
    canvas_->begin(frame.screen_px, frame.input, preferences.display.interface_scale, frame.now);
    if (frame.darkness > 0) {
        paint_gradient(background_layer(), whole_screen(), faded(rgb(0x0C1018), frame.darkness),
                       faded(rgb(0x241A10), frame.darkness));
    }
    request = pages_->show(frame, preferences);
    return canvas_->finish();
}

std::optional<Preview> LoginScreen::preview() const {
    return pages_->characters->preview();
}

void LoginScreen::tell(std::string notice) {
    pages_->notices.push_back(std::move(notice));
}

} // namespace acdream::ui
