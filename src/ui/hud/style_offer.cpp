#include "ui/hud/style_offer.hpp"

#include "ui/layout.hpp"

#include <fmt/format.h>

namespace acdream::ui {
namespace {

struct StyleChoice {
    std::string_view title;
    std::string_view meaning;
    bool is_camera_modern = false;
    bool brings_modern_controls = false;
};

constexpr std::array<StyleChoice, 3> style_choices{{
    {"Retail camera", "It trails behind you and snaps in at walls, as in the old client."},
    {"Modern camera", "It glides in before walls, and sees through posts and furniture.", true},
    {"Modern with WASD", "The same, and you move with WASD and steer with the right button.", true,
     true},
}};

constexpr float choice_button_width = 9.4F;

} // namespace

std::string controls_hint(const profile::Preferences& preferences) {
    const auto key = [&preferences](std::string_view action) {
        return profile::key_for(preferences.keys, action);
    };
    if (preferences.camera.steers_by_view) {
        return fmt::format("{}, {}, {} and {} move, and {} jumps. Drag with the right button to "
                           "steer, or with the left to look round. Click to select, and "
                           "double-click to use.",
                           key("forward"), key("strafe-left"), key("back"), key("strafe-right"),
                           key("jump"));
    }
    return fmt::format("{} and {} move, {} and {} turn, and {} jumps. Click to select, and "
                       "double-click to use. Drag with the right button to look round.",
                       key("forward"), key("back"), key("turn-left"), key("turn-right"),
                       key("jump"));
}

bool show_style_offer(const View& view, ChatBox& chat) {
    bool is_open = true;
    const Placement chat_place = layout::chat(view);
    const glm::vec2 over_chat =
        chat_place.shift - glm::vec2{0, chat_place.size.y + layout::spacing};
    const FramedWindow window{"Choose a camera",
                              {.anchor = chat_place.anchor, .shift = over_chat, .size = {23, 0}},
                              {.is_open = &is_open, .can_be_dragged = true}};
    for (const StyleChoice& choice : style_choices) {
        // One who has changed keys already must not lose them to a click.
        if (choice.brings_modern_controls && view.preferences.keys != profile::usual_keys()) {
            continue;
        }
        if (button(choice.title, {.width = choice_button_width, .height = 2})) {
            view.preferences.camera.is_modern = choice.is_camera_modern;
            if (choice.brings_modern_controls) {
                profile::use_controls(view.preferences, true);
                chat.add(
                    {"From now on " + controls_hint(view.preferences), protocol::ChatType::help},
                    view.frame.now);
            }
            is_open = false;
        }
        same_line();
        label(choice.meaning);
    }
    label(view.with_key("You can change this later in Settings", "settings") + ".", colour::dim,
          Face::small);
    return is_open;
}

} // namespace acdream::ui
