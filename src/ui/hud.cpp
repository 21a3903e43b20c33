#include "acdream/ui/hud.hpp"

#include "ui/hud/style_offer.hpp"
#include "ui/hud/world_interface.hpp"
#include "ui/map/coordinates.hpp"
#include "ui/waiting.hpp"

#include <fmt/format.h>

#include <utility>

namespace acdream::ui {
namespace {

std::string_view status_of(const client::Client& client) {
    if (client.session().patch_progress()) {
        return "Fetching the server's patch";
    }
    switch (client.session().state()) {
    case client::SessionState::connecting:
    case client::SessionState::checking_dats:
        return "Connecting";
    case client::SessionState::creating_character:
        return "Creating your character";
    case client::SessionState::entering:
        return "Entering the world";
    case client::SessionState::in_world:
        return "Loading";
    default:
        return "Logging off";
    }
}

std::vector<std::string> listed_names(bool of_fixtures) {
    std::vector<std::string> names;
    for (const Panel& panel : make_listed_panels()) {
        if ((panel.kind == Panel::Kind::fixture) == of_fixtures) {
            names.emplace_back(panel.name);
        }
    }
    return names;
}

} // namespace

std::vector<std::string> panel_names() {
    return listed_names(false);
}

std::vector<std::string> fixture_names() {
    return listed_names(true);
}

Hud::Hud(Surroundings surroundings)
    : canvas_{std::make_unique<Canvas>(std::move(surroundings))},
      world_{std::make_unique<WorldInterface>(canvas_->surroundings(), chat_)} {}

Hud::~Hud() = default;

void Hud::listen(const client::Client& client, double now) {
    world_->files.listen(client, now);
    world_->link.listen(client, now);
    for (const game::AnyEvent& event : client.all_events()) {
        if (const auto* line = event.as<game::ChatLine>()) {
            chat_.add(*line, now);
        } else if (const auto* gain = event.as<game::GainedExperience>()) {
            world_->announce(fmt::format("+{} experience", grouped(gain->amount)), now);
        }
    }
}

const scene::Overlay& Hud::show(const HudFrame& frame, profile::Preferences& preferences,
                                HudRequests& requests) {
    const client::Client& client = frame.client;
    canvas_->begin(frame.screen_px, frame.input, preferences.display.interface_scale, frame.now);
    if (client.is_in_world()) {
        if (!std::exchange(has_greeted_, true)) {
            chat_.add({controls_hint(preferences), protocol::ChatType::help}, frame.now);
        }
        world_->show(frame, preferences, requests);
        LinkWatch::show(client);
    }
    if (client.session().state() != client::SessionState::in_world) {
        show_waiting(status_of(client));
    } else if (is_arriving(client.game().phase())) {
        show_waiting(status_of(client), client.loading_progress());
    } else if (client.game().phase() == game::Phase::stranded) {
        show_notice("Your DAT files lack this place. To get out, try /lifestone.");
    }
    requests.has_pressed_button = canvas_->has_pressed_button();
    has_pointer_ = ImGui::GetIO().WantCaptureMouse;
    has_keyboard_ = canvas_->is_keyboard_captured() && !chat_.draft();
    return canvas_->finish();
}

const scene::Overlay& Hud::progress(std::string_view task, float share, glm::vec2 screen_px) {
    canvas_->begin(screen_px);
    show_waiting(task, share);
    return canvas_->finish();
}

bool Hud::is_panel_open(std::string_view name) const {
    return world_->panels.is_open(name);
}

std::vector<PanelArea> Hud::panel_areas() const {
    return world_->panels.areas();
}

std::span<const EditKey> Hud::claimed_keys() const {
    return canvas_->claimed_keys();
}

void Hud::reset_layout() {
    world_->files.settings().layout = {};
}

void Hud::toggle_layout_lock() {
    bool& is_locked = world_->files.settings().layout.is_locked;
    is_locked = !is_locked;
    chat_.add({is_locked ? "The panels are locked." : "The panels can be moved.",
               protocol::ChatType::help},
              0);
}

void Hud::toggle_chat_log() {
    bool& is_logged = world_->files.settings().chat.is_logged;
    is_logged = !is_logged;
    chat_.add({is_logged ? "Chat is logged from now on." : "Chat is no longer logged.",
               protocol::ChatType::help},
              0);
}

void Hud::toggle_frame_rate() {
    world_->shows_frame_rate = !world_->shows_frame_rate;
}

bool Hud::set_destination(std::string_view coordinates) {
    const std::optional<FoundCoordinates> found = find_coordinates(coordinates);
    if (found || coordinates.empty()) {
        world_->destination = found ? std::optional{found->point} : std::nullopt;
    }
    return found || coordinates.empty();
}

bool Hud::has_open_panel() const {
    return !world_->is_hidden && (world_->panels.is_any_open() || world_->offers_style);
}

void Hud::offer_camera_style() {
    world_->offers_style = true;
}

bool Hud::toggle_panel(std::string_view name) {
    world_->is_hidden = false;
    return world_->panels.toggle(name);
}

void Hud::toggle_tab(std::string_view panel, std::size_t tab) {
    world_->is_hidden = false;
    if (std::exchange(world_->panels.tab(panel), tab) == tab) {
        world_->panels.toggle(panel);
    } else {
        world_->panels.open(panel);
    }
}

void Hud::toggle_hidden() {
    world_->is_hidden = !world_->is_hidden;
}

} // namespace acdream::ui
