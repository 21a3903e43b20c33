#include "ui/keys_form.hpp"

#include "ui/canvas.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace acdream::ui {
namespace {

constexpr float key_column = 11.5F;
constexpr float key_width = 6.9F;
constexpr float below_key_list = 4.4F;

/// What these do while they are bound to nothing.
constexpr auto built_in_uses = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Mouse Right", "looking round"},
    {"Mouse Middle", "looking round"},
    {"Wheel Up", "zooming in"},
    {"Wheel Down", "zooming out"},
    {"/", "typing a command"},
});

/// Empty if the key is free, or is that action's own.
std::string clash_warning(const profile::Keys& keys, const std::string& key,
                          std::string_view action) {
    if (const profile::Bindable* other = profile::bindable_with(keys, key)) {
        return other->action == action
                   ? ""
                   : fmt::format("{} is in use for \"{}\", which would lose it.", key,
                                 other->title);
    }
    // Shift is bound by itself, to walk, so "Shift+W" has a use already.
    const std::size_t plus = key.find('+');
    const std::string modifier = "Left " + key.substr(0, plus);
    const profile::Bindable* held = profile::bindable_with(keys, modifier);
    const profile::Bindable* bare = profile::bindable_with(keys, key.substr(plus + 1));
    if (plus != std::string::npos && held != nullptr && bare != nullptr) {
        return fmt::format(R"({} is "{}" with "{}", and would no longer do that.)", key,
                           held->title, bare->title);
    }
    for (const auto& [name, use] : built_in_uses) {
        if (name == key) {
            return fmt::format("{} is in use for {}, and would no longer do that.", key, use);
        }
    }
    return {};
}

} // namespace

void KeysForm::take_key(profile::Keys& keys, const Input& input) {
    const KeyStroke& stroke = *input.stroke;
    const bool clears = input.has(EditKey::erase_previous);
    const std::string key = clears ? "" : stroke.chord.value_or(stroke.name);
    if (input.has(EditKey::escape) || stroke.name == "Return") {
        cancel();
    } else if (std::string warning = clash_warning(keys, key, rebinding_->action);
               !warning.empty()) {
        clash_ = {key, std::move(warning)};
    } else if (clears || !key.empty()) {
        profile::bind(keys, rebinding_->action, rebinding_->place, key);
        cancel();
    }
}

void KeysForm::show_list(profile::Keys& keys) {
    const ScrollArea list{"keys", below_key_list};
    for (const profile::Bindable& bindable : profile::key_actions()) {
        ImGui::AlignTextToFramePadding();
        ImGui::TextUnformatted(std::string{bindable.title}.c_str());
        for (std::size_t place = 0; place < profile::keys_per_action; ++place) {
            const KeyPlace here{bindable.action, place};
            const std::string name = fmt::format("{} {}", bindable.title, place + 1);
            const std::string& bound = keys[std::string{bindable.action}].at(place);
            const std::string asked = clash_ ? clash_->key + "?" : "Press a key";
            same_line(place == 0 ? key_column : 0);
            if (button(rebinding_ == here ? asked : bound,
                       {.width = key_width, .look = lit_if(rebinding_ == here), .name = name})) {
                cancel();
                rebinding_ = here;
            }
        }
    }
}

void KeysForm::show_clash(profile::Keys& keys, const Input& input) {
    ImGui::SetNextWindowFocus();
    const Reply reply = confirm("That key is in use", clash_->warning, "Take the key", "Leave it");
    const bool takes = reply == Reply::yes || input.has(EditKey::enter);
    const bool leaves = reply == Reply::no || input.has(EditKey::escape);
    if (takes) {
        profile::bind(keys, rebinding_->action, rebinding_->place, clash_->key);
    }
    if (takes || leaves) {
        cancel();
    }
}

void KeysForm::show_presets(profile::Preferences& preferences) {
    const bool wants_retail = button("Use retail's keys");
    tooltip("A and D turn, and the right button looks round.");
    same_line();
    const bool wants_modern = button("Use modern controls");
    tooltip("WASD moves you along the view. The right button steers, the left looks round, and "
            "both together run.");
    if (wants_retail || wants_modern) {
        profile::use_controls(preferences, wants_modern);
        cancel();
    }
    label(rebinding_ ? "Press a key or a mouse button, or turn the wheel, with Ctrl, Alt or Shift "
                       "if you like. Backspace clears it. Escape leaves it."
                     : "Click a key to change it.",
          colour::dim, Face::small);
}

void KeysForm::show(profile::Preferences& preferences, const Input& input) {
    const bool was_clashing = clash_.has_value();
    if (rebinding_ && !clash_ && input.stroke) {
        take_key(preferences.keys, input);
    }
    show_list(preferences.keys);
    gap(0.05F);
    show_presets(preferences);
    if (clash_) {
        show_clash(preferences.keys, was_clashing ? input : Input{});
    }
    if (rebinding_) {
        Canvas::current().capture_keyboard();
    }
}

} // namespace acdream::ui
