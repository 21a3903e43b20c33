#include "acdream/app/controls.hpp"

#include "compat/app/actions.hpp"
#include "compat/game/calls.hpp"
#include "game/appraisal/appraiser.hpp"
#include "game/combat/attacks.hpp"
#include "game/interaction/interaction.hpp"
#include "game/use/uses.hpp"

#include "acdream/core/text.hpp"

#include <utility>

namespace acdream::app {
namespace {

constexpr auto released_actions = std::to_array<std::pair<std::string_view, Action>>({
    {"forward", game::Control::forward},
    {"back", game::Control::back},
    {"turn-left", game::Control::turn_left},
    {"turn-right", game::Control::turn_right},
    {"strafe-left", game::Control::strafe_left},
    {"strafe-right", game::Control::strafe_right},
    {"walk", game::Control::walk},
    {"jump", game::Control::jump},
    {"autorun", game::Control::autorun},
    {"stop", game::Control::stop},
    {"use", ViewAction::use_nearest},
    {"camera-left", ViewAction::orbit_left},
    {"camera-right", ViewAction::orbit_right},
    {"camera-up", ViewAction::raise_camera},
    {"camera-down", ViewAction::lower_camera},
    {"zoom-in", ViewAction::zoom_in},
    {"zoom-out", ViewAction::zoom_out},
    {"camera-reset", ViewAction::reset_camera},
    {"first-person", ViewAction::first_person},
    {"look-down", ViewAction::look_down},
    {"map-view", ViewAction::map_view},
    {"rigid-camera", ViewAction::rigid_camera},
    {"debug-overlay", ViewAction::debug_overlay},
    {"copy-view", ViewAction::copy_view},
    {"freeze-view", ViewAction::freeze_view},
    {"examine", ViewAction::examine},
    {"pick-up", ViewAction::pick_up},
    {"select-next", ViewAction::select_next},
    {"select-foe", ViewAction::select_foe},
    {"select-item", ViewAction::select_item},
    {"toggle-combat", ViewAction::toggle_combat},
    {"attack-low", ViewAction::attack_low},
    {"attack-medium", ViewAction::attack_medium},
    {"attack-high", ViewAction::attack_high},
    {"power-up", ViewAction::power_up},
    {"power-down", ViewAction::power_down},
    {"inventory", ViewAction::inventory},
    {"attributes", ViewAction::attributes},
    {"skills", ViewAction::skills},
    {"settings", ViewAction::settings},
    {"hide-interface", ViewAction::hide_interface},
});

/// A key's call names no object, but its released command does. None if there is nothing to act on.
std::optional<game::Command> command_for(const cmd::Call& call, const game::Game& game) {
    const auto& selector = game.feature<game::Selector>();
    if (!call.arguments.empty()) {
        return compat::as_released_command(call);
    }
    if (game.player() == nullptr) {
        return std::nullopt;
    }
    if (call.name == "use") {
        const game::Object* object = usable_at_hand(game.objects(), selector);
        return object != nullptr ? std::optional{game::Use{object->id()}} : std::nullopt;
    }
    if (call.name == "pick-up" && game.inventory().open_container()) {
        return game::TakeAll{};
    }
    if (call.name == "pick-up") {
        const game::Object* item = item_to_pick_up(game.objects(), game.inventory(), selector);
        return item != nullptr ? std::optional{game::MoveItem{item->id()}} : std::nullopt;
    }
    if (call.name == "examine") {
        return game::Examine{selection_to_examine(game.feature<game::Appraiser>(), selector)};
    }
    if (call.name == "toggle-combat") {
        return game::SetStance{!game.combat().is_in_stance()};
    }
    if (call.name == "power-up" || call.name == "power-down") {
        const float step = call.name == "power-up" ? game::power_per_press : -game::power_per_press;
        return game::SetPower{game.combat().power() + step};
    }
    return compat::as_released_command(call);
}

} // namespace

std::string_view name_of_action(Action action) {
    for (const auto& [name, known] : released_actions) {
        if (known == action) {
            return name;
        }
    }
    throw std::invalid_argument{"there is no such action"};
}

std::optional<Action> action_named(std::string_view name) {
    for (const auto& [known, action] : released_actions) {
        if (equal_ignoring_case(known, name)) {
            return action;
        }
    }
    return std::nullopt;
}

std::string action_names() {
    std::vector<std::string> names;
    names.reserve(released_actions.size());
    for (const auto& [name, action] : released_actions) {
        names.emplace_back(name);
    }
    return joined(names, ", ");
}

void Controls::press(Action action) {
    press(name_of_action(action));
}

void Controls::release(Action action) {
    release(name_of_action(action));
}

bool Controls::take_press(ViewAction action) {
    return take_press(name_of_action(action));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is released.
void Controls::send(game::Command command) {
    if (const auto* down = std::get_if<game::Press>(&command)) {
        waiting_.emplace_back(*down);
    } else if (const auto* up = std::get_if<game::Release>(&command)) {
        waiting_.emplace_back(*up);
    } else {
        run(compat::as_call(command));
    }
}

std::vector<game::Command> Controls::finish_frame(const game::Game& game, float seconds) {
    update(game, seconds);
    std::vector<game::Command> commands;
    for (const Input& input : std::exchange(waiting_, {})) {
        if (const auto* down = std::get_if<game::Press>(&input)) {
            commands.emplace_back(*down);
        } else if (const auto* up = std::get_if<game::Release>(&input)) {
            commands.emplace_back(*up);
        } else if (const auto command = command_for(std::get<cmd::Call>(input), game)) {
            commands.push_back(*command);
        }
    }
    return commands;
}

} // namespace acdream::app
