#include "acdream/ui/front_door.hpp"

#include "canvas.hpp"
#include "door/character_page.hpp"
#include "door/login_pages.hpp"
#include "settings_panel.hpp"
#include "waiting.hpp"
#include "widgets.hpp"

namespace acdream::ui {
namespace {

void show_name() {
    const Box band{{0, 0}, whole_screen().at({1, 0.5F})};
    paint_gradient(backdrop(), band, rgb(0x102850, 0xB0), rgb(0x102850, 0));
    const glm::vec2 place = whole_screen().at({0.5F, 0.16F});
    paint_text(backdrop(), place, "acdream", {colour::gold, Face::title, centred});
    paint_text(backdrop(), place + glm::vec2{0, 3.2F * em()}, "A client for Asheron's Call",
               {colour::ink, Face::heading, centred});
}

} // namespace

class FrontDoor::Pages {
public:
    std::optional<Wish> show(const DoorFrame& frame, profile::Preferences& preferences) {
        if (!frame.login || frame.login->client == nullptr ||
            frame.login->client->game().player_id()) {
            characters.emplace();
        }
        if (!notices.empty()) {
            show_notice();
        } else if (frame.login) {
            return show_login(*frame.login, frame.input);
        } else if (is_settings_open_) {
            is_settings_open_ = settings_.is_awaiting_key() || !frame.input.has(EditKey::escape);
            settings_.show(preferences, frame.input, is_settings_open_);
        } else {
            return is_choosing_server_ ? show_servers(preferences, frame.input) : show_title();
        }
        return std::nullopt;
    }

    std::optional<CharacterPage> characters;
    std::vector<std::string> notices;

private:
    void show_notice() {
        const Panel panel{"Please note", {.size = {32, 18}}};
        {
            const Scroller text{"notices", 1.9F};
            for (const std::string& notice : notices) {
                label(notice);
            }
        }
        if (button("Carry on", {room_left(), Look::lit})) {
            notices.clear();
        }
    }

    std::optional<Wish> show_title() {
        show_name();
        std::optional<Wish> wish;
        const Panel panel{"#title", {{0.5F, 0.88F}, {0, 0}, {16, 0}}};
        ButtonStyle style{room_left(), Look::lit, 2};
        if (button("Play offline", style)) {
            wish = wish::PlayOffline{};
        }
        tip("A short adventure in the village of Larkmead. It needs no other files.");
        style.look = Look::plain;
        is_choosing_server_ = button("Choose a server", style);
        tip("Play on an emulator's server, with your own DAT files.");
        is_settings_open_ = button("Settings", style);
        if (button("Quit", style)) {
            wish = wish::Quit{};
        }
        return wish;
    }

    std::optional<Wish> show_servers(profile::Preferences& preferences, const Input& input) {
        std::optional<Wish> wish;
        const ServerPage::Exit exit = servers_.show(preferences, input, wish);
        is_choosing_server_ = exit != ServerPage::Exit::back;
        if (exit == ServerPage::Exit::to_imports) {
            settings_.turn_to_imports();
            is_settings_open_ = true;
        }
        return wish;
    }

    std::optional<Wish> show_login(const LoginState& login, const Input& input) {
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
        return show_stages(login);
    }

    bool is_choosing_server_ = false;
    bool is_settings_open_ = false;
    ServerPage servers_;
    SettingsPanel settings_;
};

FrontDoor::FrontDoor(Surroundings surroundings)
    : canvas_{std::make_unique<Canvas>(std::move(surroundings))},
      pages_{std::make_unique<Pages>()} {
    pages_->characters.emplace();
}

FrontDoor::~FrontDoor() = default;

const scene::Overlay& FrontDoor::draw(const DoorFrame& frame, profile::Preferences& preferences,
                                      std::optional<Wish>& wish) {
    canvas_->begin(frame.screen_px, frame.input, preferences.display.interface_scale, frame.now);
    if (frame.darkness > 0) {
        paint_gradient(backdrop(), whole_screen(), faded(rgb(0x0C1018), frame.darkness),
                       faded(rgb(0x241A10), frame.darkness));
    }
    wish = pages_->show(frame, preferences);
    return canvas_->finish();
}

std::optional<Preview> FrontDoor::preview() const {
    return pages_->characters->preview();
}

void FrontDoor::tell(std::string notice) {
    pages_->notices.push_back(std::move(notice));
}

} // namespace acdream::ui
