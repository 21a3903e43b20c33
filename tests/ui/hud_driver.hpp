// The heads-up display over a player in the demo world, worked without a window.
#pragma once

#include "support/playtest.hpp"

#include "acdream/ui/hud.hpp"

#include <algorithm>

namespace acdream::test {

inline bool overlap(const ui::PanelArea& one, const ui::PanelArea& other) {
    const glm::vec2 shared = glm::min(one.corner + one.size, other.corner + other.size) -
                             glm::max(one.corner, other.corner);
    return shared.x > 1 && shared.y > 1;
}

class HudDriver {
public:
    HudDriver() {
        player.controls.context().provide(hud);
        settle();
    }

    /// Runs frames until the interface has seen all its input, and the server has answered.
    void settle() {
        do {
            play("wait 0.3");
        } while (!queue_.is_empty());
    }

    void play(std::string_view script) {
        playtest.play(player, script, [this] {
            each_frame();
            show_frame();
        });
    }

    /// Walks from the garden gate to Orrin, Fen or Garth, and accepts the gifts.
    void take_lesson(std::string_view teacher) {
        play(fmt::format(
            "goto 86 76\ngoto 160 66\ngoto 168 45\ngoto 171 35\nuse {}\nanswer yes\nwait 1",
            teacher));
    }

    // These only queue their input, so that several can come within one frame.
    void open_chat() { queue_.push(ui::KeyStroke{.name = "Return", .opens_chat = true}); }
    void type(std::string text) { queue_.push(ui::TypedText{std::move(text)}); }
    void press(ui::EditKey key) { queue_.push(ui::KeyStroke{.edit = key}); }
    void press_chord(std::string name) { queue_.push(ui::KeyStroke{.chord = std::move(name)}); }
    void press_with_control(ui::EditKey key) {
        queue_.push(ui::KeyStroke{.edit = key, .with_control = true});
    }
    void press_with_shift(ui::EditKey key) {
        queue_.push(ui::KeyStroke{.edit = key, .with_shift = true});
    }

    /// Where the pointer is. Positive is up.
    void turn_wheel(float notches) { queue_.push(ui::WheelTurn{notches}); }

    void press_escape() {
        press(ui::EditKey::escape);
        settle();
    }

    /// Throws if no control of that name is showing. The shift is from its middle.
    void point_at(std::string_view control, int shift_px = 0) {
        settle();
        const auto found = std::ranges::find(controls_, control, &ui::ControlPlace::name);
        if (found == controls_.end()) {
            throw std::runtime_error{"no control is named " + std::string{control}};
        }
        queue_.push(ui::PointerMove{{found->x + shift_px, found->y}});
        settle();
    }

    void drag(std::string_view from, std::string_view to, int from_shift_px = 0) {
        point_at(from, from_shift_px);
        queue_.push(ui::ButtonChange{.is_left = true, .is_down = true});
        point_at(to);
        queue_.push(ui::ButtonChange{.is_left = true, .is_down = false});
        settle();
    }

    void click(std::string_view control, bool is_left = true) {
        point_at(control);
        queue_.push(ui::ButtonChange{.is_left = is_left, .is_down = true});
        queue_.push(ui::ButtonChange{.is_left = is_left, .is_down = false});
        settle();
    }

    void double_click(std::string_view control) {
        click(control);
        queue_.push(ui::ButtonChange{.is_left = true, .is_down = true, .is_double_click = true});
        queue_.push(ui::ButtonChange{.is_left = true, .is_down = false});
        settle();
    }

    void right_click(std::string_view control) { click(control, false); }

    [[nodiscard]] bool shows(std::string_view control) {
        settle();
        return std::ranges::count(controls_, control, &ui::ControlPlace::name) > 0;
    }

    /// The chat line, once all that was queued has been typed.
    std::optional<std::string> draft() {
        settle();
        return hud.chat().draft();
    }

    std::function<void()> each_frame = [] {
    };
    Playtest playtest;
    Player& player = playtest.join();
    cmd::Call last_call; ///< That the interface gave.
    std::string clipboard;
    profile::Preferences preferences;
    glm::vec2 screen_px{1280, 720};
    ui::Hud hud{{.read_clipboard = [this] { return clipboard; },
                 .write_clipboard = [this](const std::string& text) { clipboard = text; },
                 .report_controls =
                     [this](const auto& controls) {
                         controls_ = controls;
                     }}};

private:
    void show_frame() {
        now_ += playtest.frame_s;
        hud.listen(player.client, now_);
        ui::HudRequests requests;
        hud.show({player.client, nullptr, screen_px, now_, queue_.take_frame()}, preferences,
                 requests);
        for (const cmd::Call& call : requests.calls) {
            player.controls.run(call);
            last_call = call;
        }
        player.controls.deliver(player.client);
    }

    ui::InputQueue queue_;
    std::vector<ui::ControlPlace> controls_;
    double now_ = 0;
};

} // namespace acdream::test
