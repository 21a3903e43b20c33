#include "acdream/ui/hud.hpp"

#include "hud/panels.hpp"
#include "waiting.hpp"

#include <fmt/format.h>

#include <utility>

namespace acdream::ui {
namespace {

std::string greeting(const profile::Keys& keys) {
    const auto key = [&keys](std::string_view action) {
        return profile::key_for(keys, action);
    };
    return fmt::format("{} and {} move, {} and {} turn, and {} jumps. Click to select, and "
                       "double-click to use. Drag with the right button to look round.",
                       key("forward"), key("back"), key("turn-left"), key("turn-right"),
                       key("jump"));
}

std::string_view status_of(const client::Client& client) {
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

} // namespace

Hud::Hud(Surroundings surroundings)
    : canvas_{std::make_unique<Canvas>(std::move(surroundings))},
      panels_{std::make_unique<Panels>()} {}

Hud::~Hud() = default;

void Hud::listen(const client::Client& client, double now) {
    for (const game::Event& event : client.events()) {
        if (const auto* line = std::get_if<game::ChatLine>(&event)) {
            chat_.add(*line, now);
        } else if (const auto* gain = std::get_if<game::GainedExperience>(&event)) {
            panels_->announce(fmt::format("+{} experience", grouped(gain->amount)), now);
        }
    }
}

const scene::Overlay& Hud::draw(const HudFrame& frame, profile::Preferences& preferences,
                                HudRequests& requests) {
    const client::Client& client = frame.client;
    canvas_->begin(frame.screen_px, frame.input, preferences.display.interface_scale, frame.now);
    if (client.is_in_world()) {
        if (!std::exchange(has_greeted_, true)) {
            chat_.add({greeting(preferences.keys), protocol::ChatType::help}, frame.now);
        }
        panels_->show({frame, client.game(), preferences, requests}, chat_, preferences);
    }
    if (client.session().state() != client::SessionState::in_world) {
        show_waiting(status_of(client));
    } else if (client.game().phase() != game::Phase::playing) {
        show_waiting(status_of(client), client.loading_progress());
    }
    has_pointer_ = ImGui::GetIO().WantCaptureMouse;
    has_keyboard_ = ImGui::GetIO().WantTextInput || panels_->is_awaiting_key();
    return canvas_->finish();
}

const scene::Overlay& Hud::update(const client::Client& client, glm::vec2 screen_px, double now) {
    listen(client, now);
    profile::Preferences usual;
    HudRequests ignored;
    return draw({.client = client, .screen_px = screen_px, .now = now}, usual, ignored);
}

const scene::Overlay& Hud::progress(std::string_view task, float share, glm::vec2 screen_px) {
    canvas_->begin(screen_px);
    show_waiting(task, share);
    return canvas_->finish();
}

void Hud::toggle(HudPart part) {
    panels_->toggle(part);
}

} // namespace acdream::ui
