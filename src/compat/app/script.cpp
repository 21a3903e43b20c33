// Between the released steps of a script and the table's calls.
#include "app/script/script_player.hpp"
#include "compat/app/actions.hpp"
#include "compat/game/calls.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/app/script_runner.hpp"

#include <algorithm>
#include <utility>

namespace acdream::app {
namespace {

// By the values of their enums.
constexpr std::array<std::string_view, 7> item_verbs{"take", "drop", "equip", "unequip",
                                                     "give", "move", "split"};
constexpr std::array<std::string_view, 2> show_names{"show inventory", "show sheet"};

std::string action_text(Action action) {
    return std::string{name_of_action(action)};
}

struct CallOfStep {
    cmd::Call operator()(const step::Wait& wait) const { return {"wait", {wait.seconds}}; }
    cmd::Call operator()(const step::Use& use) const { return {"use", {use.name}}; }
    cmd::Call operator()(const step::Raise& raise) const { return {"raise", {raise.stat}}; }

    cmd::Call operator()(const step::Press& press) const {
        return {"press", {action_text(press.action)}};
    }
    cmd::Call operator()(const step::Release& release) const {
        return {"release", {action_text(release.action)}};
    }
    cmd::Call operator()(const step::Hold& hold) const {
        return {"hold", {action_text(hold.action), hold.seconds}};
    }
    cmd::Call operator()(const camera::Boom& boom) const {
        return {"camera",
                {to_degrees(boom.yaw_rad), to_degrees(boom.pitch_rad), boom.distance_m, boom.mode}};
    }
    cmd::Call operator()(const camera::SettingChange& change) const {
        camera::Settings changed;
        change.apply_to(changed);
        return {"set", {std::string{change.setting->name}, value_of(*change.setting, changed)}};
    }
    cmd::Call operator()(const step::Orbit& orbit) const {
        return {"orbit", {to_degrees(orbit.angle_rad), orbit.seconds}};
    }
    cmd::Call operator()(const step::Screenshot& shot) const {
        return {"screenshot", {shot.file.string()}};
    }
    cmd::Call operator()(const step::Select& select) const {
        return {select.examines ? "examine" : "select", {select.name}};
    }
    cmd::Call operator()(const step::Attack& attack) const {
        return {"attack", {attack.name, attack.height ? cmd::Value{*attack.height} : cmd::Value{}}};
    }
    cmd::Call operator()(step::Show show) const {
        return {std::string{show_names.at(static_cast<std::size_t>(show))}};
    }
    cmd::Call operator()(const step::Handle& handle) const {
        using Verb = step::Handle::Verb;
        cmd::Call call{std::string{item_verbs.at(static_cast<std::size_t>(handle.verb))},
                       {handle.item}};
        if (handle.verb == Verb::split) {
            call.arguments.emplace_back(handle.amount);
        } else if (handle.verb == Verb::give || handle.verb == Verb::move) {
            call.arguments.emplace_back(handle.receiver);
        }
        return call;
    }
    cmd::Call operator()(const game::Command& command) const { return compat::as_call(command); }
};

/// One of each step that may be the call's, filled from its arguments as if it were the right one.
std::vector<Step> steps_like(const cmd::Call& call) {
    std::vector<cmd::Value> values = call.arguments;
    values.resize(4);
    const std::string& text = values[0].text;
    const auto real = [&values](std::size_t index) {
        return static_cast<float>(values[index].number);
    };
    const auto whole = [&values](std::size_t index) {
        return static_cast<std::uint32_t>(std::clamp<double>(values[index].number, 0, UINT32_MAX));
    };
    std::vector<Step> steps{step::Wait{values[0].number},
                            game::Face{real(0)},
                            game::GoTo{{real(0), real(1)}},
                            camera::Boom{to_radians(real(0)), to_radians(real(1)), real(2),
                                         static_cast<camera::Mode>(whole(3))},
                            step::Orbit{to_radians(real(0)), values[1].number},
                            game::Say{text},
                            step::Screenshot{text},
                            step::Raise{text},
                            step::Show::inventory,
                            step::Show::sheet,
                            game::TakeAll{},
                            game::Answer{whole(0) != 0},
                            game::SetPower{real(0) / 100}};
    if (!text.empty()) {
        const auto height = static_cast<protocol::AttackHeight>(whole(1));
        steps.insert(steps.end(),
                     {step::Use{text}, step::Select{text, false}, step::Select{text, true},
                      step::Attack{text, whole(1) != 0 ? std::optional{height} : std::nullopt}});
    }
    for (std::size_t verb = 0; verb < item_verbs.size(); ++verb) {
        steps.emplace_back(
            step::Handle{static_cast<step::Handle::Verb>(verb), text, values[1].text, whole(1)});
    }
    if (const std::optional<Action> action = action_named(text)) {
        steps.insert(steps.end(), {step::Press{*action}, step::Release{*action},
                                   step::Hold{*action, values[1].number}});
    }
    if (call.name == "set") {
        steps.emplace_back(camera::parse_setting(text, values[1].text));
    }
    return steps;
}

Step step_of(const cmd::ScriptLine& line) {
    for (const Step& step : steps_like(line.call)) {
        const cmd::Call call = std::visit(CallOfStep{}, step);
        if (call.name == line.call.name && call.arguments.size() >= line.call.arguments.size()) {
            return step;
        }
    }
    throw Failure{ExitStatus::bad_usage,
                  fmt::format("{}: unknown command \"{}\" in that form; it is newer than app::Step",
                              line.place, line.call.name)};
}

Script released_script(const cmd::Script& script) {
    Script released;
    for (const cmd::ScriptLine& line : script) {
        released.push_back({line.place, step_of(line)});
    }
    return released;
}

cmd::Script script_of_calls(const Script& released) {
    cmd::Script script;
    for (const ScriptLine& line : released) {
        script.push_back({line.place, std::visit(CallOfStep{}, line.step)});
    }
    return script;
}

} // namespace

Script parse_script(std::string_view text, std::string_view source_name) {
    return released_script(script_from_text(text, source_name));
}

Script read_script(const std::filesystem::path& file) {
    return released_script(script_from_file(file));
}

// Commands act on the game directly. No client is really const, since its owner advances it.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is released.
ScriptRunner::ScriptRunner(Script script, const client::Client& client, Controls& controls)
    : player_{std::make_shared<ScriptPlayer>(script_of_calls(script),
                                             const_cast<client::Client&>(client), controls)},
      controls_{&controls} {}

void ScriptRunner::continue_with(std::function<Script()> more) {
    player_->continue_with([released = std::move(more)] {
        return released ? script_of_calls(released()) : cmd::Script{};
    });
}

void ScriptRunner::advance(double now) {
    player_->advance(now);
    screenshot_ = std::exchange(controls_->screenshot, std::nullopt);
}

bool ScriptRunner::has_started() const {
    return player_->has_started();
}

bool ScriptRunner::has_finished() const {
    return player_->has_finished();
}

} // namespace acdream::app
