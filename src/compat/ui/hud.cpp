#include "acdream/ui/hud.hpp"

#include "compat/game/calls.hpp"
#include "ui/panels/character.hpp"

#include <utility>

namespace acdream::ui {

const scene::Overlay& Hud::draw(const HudFrame& frame, profile::Preferences& preferences,
                                HudRequests& requests) {
    const scene::Overlay& overlay = show(frame, preferences, requests);
    for (const cmd::Call& call : std::exchange(requests.calls, {})) {
        // A Raise is of one point.
        const bool has_count = call.name == "raise" && call.arguments.size() > 1;
        const auto count = static_cast<std::size_t>(has_count ? call.arguments[1].number : 1);
        requests.commands.insert(requests.commands.end(), count, compat::as_released_command(call));
    }
    return overlay;
}

const scene::Overlay& Hud::update(const client::Client& client, glm::vec2 screen_px, double now) {
    listen(client, now);
    profile::Preferences usual;
    HudRequests ignored;
    return draw({.client = client, .screen_px = screen_px, .now = now}, usual, ignored);
}

void Hud::toggle(HudPart part) {
    switch (part) {
    case HudPart::inventory:
        toggle_panel("inventory");
        break;
    case HudPart::attributes:
        toggle_tab("character", attributes_tab);
        break;
    case HudPart::skills:
        toggle_tab("character", skills_tab);
        break;
    case HudPart::settings:
        toggle_panel("settings");
        break;
    case HudPart::everything:
        toggle_hidden();
        break;
    }
}

} // namespace acdream::ui
