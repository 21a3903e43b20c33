// The mouse, chords of keys and gamepads, from SDL's events to the player and the camera.
#include "app/input/gamepad.hpp"
#include "support/catch.hpp"
#include "support/playtest.hpp"

#include "acdream/profile/preferences.hpp"

#include <SDL.h>

namespace acdream::test {
namespace {

/// A player in the open square, facing north, whose input comes through SDL's queue.
class Seat {
public:
    explicit Seat(bool has_modern_controls = true) {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        gamepad.emplace();
        profile::use_controls(preferences, has_modern_controls);
        preferences.camera.is_modern = true;
        preferences.camera.mouse_smoothing = 0;
        player.controls.view_settings.camera = preferences.camera;
        wait(0.1);
    }

    ~Seat() {
        gamepad.reset();
        SDL_SetModState(KMOD_NONE);
        SDL_Quit();
    }
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;

    /// As in the game, a frame takes its input, advances, and then places the camera.
    void wait(double seconds) {
        const app::KeyBindings keys = app::bindings_of(preferences.keys);
        const client::Client& client = player.client;
        for (long frame = 0; frame < std::lround(seconds / playtest.frame_s); ++frame) {
            app::InputRouting routing{
                .keys = keys,
                .send_to_interface = [this](const ui::InputEvent& event) { sent.push_back(event); },
                .is_in_world = true,
                .drag = &drag_,
                .gamepad = &*gamepad};
            gamepad->begin_frame({1280, 720}, is_panel_open);
            app::route_input(player.controls, routing, now_ += playtest.frame_s);
            playtest.run_frame();
            camera_.configure(player.controls.view_settings.camera);
            eye = camera_.update(
                client.space(),
                scene::subject_of(client.game(), client.world(), client.tick_fraction()),
                player.controls.boom(), 1, static_cast<float>(playtest.frame_s));
        }
    }

    [[nodiscard]] float view_from_deg(float heading_deg) const {
        return turn_between(heading_deg, heading_of(eye.forward));
    }
    [[nodiscard]] float body_from_deg(float heading_deg) const {
        return turn_between(heading_deg, heading_of(player.body().position.frame.rotation));
    }

    /// How far the player goes in that time.
    glm::vec2 travel_in(double seconds) {
        const glm::vec3 from = player.origin();
        wait(seconds);
        return player.origin() - from;
    }

    [[nodiscard]] std::ptrdiff_t left_clicks() const {
        return std::ranges::count_if(sent, [](const ui::InputEvent& event) {
            const auto* change = std::get_if<ui::ButtonChange>(&event);
            return change != nullptr && change->is_left && change->is_down;
        });
    }

    Playtest playtest{"0x7F7F003B [168 72 20]"};
    Player& player = playtest.join();
    profile::Preferences preferences;
    std::optional<app::Gamepad> gamepad;
    std::vector<ui::InputEvent> sent;
    camera::Eye eye;
    bool is_panel_open = false;

private:
    app::MouseDrag drag_;
    camera::ChaseCamera camera_;
    double now_ = 0;
};

void push_key(SDL_Scancode key, bool is_down, Uint16 modifiers = 0) {
    SDL_Event event{};
    event.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                 .keysym = {.scancode = key, .mod = modifiers}};
    SDL_PushEvent(&event);
}

void push_button(Uint8 button, bool is_down) {
    SDL_Event event{};
    event.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                    .button = button,
                    .state = static_cast<Uint8>(is_down ? SDL_PRESSED : SDL_RELEASED),
                    .clicks = 1};
    SDL_PushEvent(&event);
}

void push_motion(int across_px) {
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .xrel = across_px};
    SDL_PushEvent(&event);
}

void push_wheel(int notches) {
    SDL_Event event{};
    event.wheel = {.type = SDL_MOUSEWHEEL, .y = notches};
    SDL_PushEvent(&event);
}

constexpr int quarter_turn_px = 450;

TEST_CASE("mouse look reaches the eye in the frame that reads it", "[app]") {
    Seat seat{GENERATE(false, true)};
    push_button(SDL_BUTTON_RIGHT, true);
    push_motion(quarter_turn_px);
    seat.wait(seat.playtest.frame_s);
    CHECK(seat.view_from_deg(90) == Approx(0).margin(0.01));
    seat.wait(0.5);
    CHECK(seat.view_from_deg(90) == Approx(0).margin(0.01));
    CHECK(seat.body_from_deg(seat.preferences.camera.steers_by_view ? 90 : 0) ==
          Approx(0).margin(0.1));
}

TEST_CASE("with modern controls the left button looks freely, and W then goes along the view",
          "[app]") {
    Seat seat;
    push_button(SDL_BUTTON_LEFT, true);
    push_motion(quarter_turn_px);
    seat.wait(0.2);
    push_button(SDL_BUTTON_LEFT, false);
    seat.wait(0.3);
    CHECK(seat.view_from_deg(90) == Approx(0).margin(0.01));
    CHECK(seat.body_from_deg(0) == Approx(0).margin(0.01));
    CHECK(seat.left_clicks() == 0);

    push_key(SDL_SCANCODE_W, true);
    const glm::vec2 way = seat.travel_in(1);
    CHECK(way.x > 5);
    CHECK(std::abs(way.y) < 0.5F); // It runs while it turns.
    CHECK(seat.view_from_deg(90) == Approx(0).margin(0.1));

    push_key(SDL_SCANCODE_W, false);
    push_key(SDL_SCANCODE_A, true);
    seat.wait(0.3);
    CHECK(heading_of(glm::vec3{seat.travel_in(0.3), 0} * -1.0F) == Approx(180).margin(1));
}

TEST_CASE("with modern controls a left button that does not move is a click", "[app]") {
    Seat seat;
    push_button(SDL_BUTTON_LEFT, true);
    push_motion(2);
    push_button(SDL_BUTTON_LEFT, false);
    seat.wait(0.1);
    CHECK(seat.left_clicks() == 1);
    CHECK(seat.view_from_deg(0) == Approx(0).margin(0.01));
}

TEST_CASE("both buttons run, and letting one go stops", "[app]") {
    Seat seat;
    push_button(SDL_BUTTON_LEFT, true);
    push_button(SDL_BUTTON_RIGHT, true);
    CHECK(seat.travel_in(1).y > 5);
    push_button(SDL_BUTTON_LEFT, false);
    seat.wait(0.5);
    CHECK(glm::length(seat.travel_in(0.3)) < 0.01F);
    CHECK(seat.left_clicks() == 0);
}

TEST_CASE("a key that takes over from both buttons goes on running", "[app]") {
    Seat seat;
    push_button(SDL_BUTTON_LEFT, true);
    push_button(SDL_BUTTON_RIGHT, true);
    seat.wait(0.2);
    push_key(SDL_SCANCODE_W, true);
    push_button(SDL_BUTTON_LEFT, false);
    seat.wait(0.5);
    CHECK(seat.travel_in(0.5).y > 3);
}

TEST_CASE("the modern zoom's keys reach first person at any frame rate", "[app]") {
    Seat seat;
    seat.playtest.frame_s = 1.0 / GENERATE(20, 300);
    push_key(SDL_SCANCODE_KP_MINUS, true);
    seat.wait(1.2);
    CHECK(seat.eye.mode == camera::Mode::first_person);
}

TEST_CASE("autorun sets off along the view too", "[app]") {
    Seat seat;
    seat.player.controls.set_yaw(to_radians(90));
    push_key(SDL_SCANCODE_Q, true);
    push_key(SDL_SCANCODE_Q, false);
    seat.wait(0.5);
    CHECK(heading_of(glm::vec3{seat.travel_in(0.3), 0}) == Approx(90).margin(1));
}

TEST_CASE("the modern wheel zooms in from where a wall holds the eye", "[app]") {
    Seat seat;
    seat.player.controls.set_boom({.distance_m = 30});
    seat.player.controls.note_arm(3);
    push_wheel(1);
    seat.wait(0.1);
    CHECK(seat.player.controls.boom().distance_m == Approx(2.4).margin(0.1));
}

TEST_CASE("a chord wins over its bare key, which still works under other modifiers", "[app]") {
    Seat seat;
    profile::bind(seat.preferences.keys, "back", 1, "Ctrl+W");
    push_key(SDL_SCANCODE_W, true, KMOD_RCTRL);
    CHECK(seat.travel_in(0.6).y < -0.5F);
    push_key(SDL_SCANCODE_W, false); // Ctrl has gone up first.
    seat.wait(0.5);
    CHECK(glm::length(seat.travel_in(0.2)) < 0.01F);
    push_key(SDL_SCANCODE_W, true, KMOD_LALT | KMOD_NUM);
    CHECK(seat.travel_in(0.6).y > 2);
}

TEST_CASE("a mouse button and the wheel can be bound", "[app]") {
    Seat seat;
    profile::bind(seat.preferences.keys, "forward", 1, "Mouse 5");
    profile::bind(seat.preferences.keys, "camera-left", 1, "Shift+Wheel Up");
    push_button(SDL_BUTTON_X2, true);
    CHECK(seat.travel_in(0.6).y > 2);
    push_button(SDL_BUTTON_X2, false);

    SDL_SetModState(KMOD_LSHIFT);
    push_wheel(1);
    seat.wait(0.5);
    CHECK(seat.view_from_deg(0) == Approx(15).margin(2));
    CHECK(seat.player.controls.boom().distance_m == camera::Boom{}.distance_m);
    SDL_SetModState(KMOD_NONE);
    push_wheel(1);
    seat.wait(0.1);
    CHECK(seat.player.controls.boom().distance_m < 2.2F);
}

TEST_CASE("a chord is read however it is typed", "[app]") {
    CHECK(app::spell_key("shift + CTRL+j") == "Ctrl+Shift+J");
    CHECK(app::spell_key("alt+keypad +") == "Alt+Keypad +");
    CHECK(app::spell_key("wheel down") == "Wheel Down");
    CHECK(app::spell_key("Ctrl+Mouse Left") == "Ctrl+Mouse Left");
    for (const char* wrong : {"Mouse Left", "Ctrl+", "Hyper+J", "+", "Mouse 9", ""}) {
        CHECK_FALSE(app::spell_key(wrong));
    }
    for (const auto& [action, names] : profile::modern_keys()) {
        CHECK((names[1].empty() || app::spell_key(names[1]) == names[1]));
    }
}

/// One of SDL's virtual joysticks, plugged in for as long as this lives.
class VirtualPad {
public:
    explicit VirtualPad(Seat& seat)
        : seat_{seat},
          index_{SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0)},
          joystick_{SDL_JoystickOpen(index_)} {
        REQUIRE(joystick_ != nullptr);
        push(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
        seat_.wait(0.1);
    }
    ~VirtualPad() {
        SDL_JoystickDetachVirtual(index_);
        SDL_JoystickClose(joystick_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    /// Down and right are positive. A trigger rests at -1.
    void push(SDL_GameControllerAxis axis, float share) {
        SDL_JoystickSetVirtualAxis(joystick_, axis,
                                   static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }

    void tap(SDL_GameControllerButton button) {
        for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
            SDL_JoystickSetVirtualButton(joystick_, button, state);
            seat_.wait(0.1);
        }
    }

    void pull(SDL_GameControllerAxis trigger) {
        for (const float share : {1.0F, -1.0F}) {
            push(trigger, share);
            seat_.wait(0.1);
        }
    }

private:
    Seat& seat_;
    int index_;
    SDL_Joystick* joystick_;
};

TEST_CASE("a gamepad's left stick moves along the view, and its right one looks", "[app]") {
    Seat seat{GENERATE(false, true)};
    VirtualPad pad{seat};
    pad.push(SDL_CONTROLLER_AXIS_LEFTX, 0.15F);
    pad.push(SDL_CONTROLLER_AXIS_RIGHTX, -0.15F);
    CHECK(glm::length(seat.travel_in(0.5)) == 0);
    CHECK(seat.view_from_deg(0) == 0);

    pad.push(SDL_CONTROLLER_AXIS_LEFTX, 1);
    seat.wait(0.5);
    const glm::vec2 run = seat.travel_in(0.5);
    CHECK(heading_of(glm::vec3{run, 0}) == Approx(90).margin(0.5));
    CHECK(seat.view_from_deg(0) == Approx(0).margin(0.1));

    pad.push(SDL_CONTROLLER_AXIS_LEFTX, -0.5F);
    seat.wait(0.8);
    CHECK(-seat.travel_in(0.5).x == Approx(run.x / 2).epsilon(0.3));

    pad.push(SDL_CONTROLLER_AXIS_LEFTX, 0);
    pad.push(SDL_CONTROLLER_AXIS_RIGHTX, 1);
    seat.wait(0.5);
    CHECK(seat.view_from_deg(90) == Approx(0).margin(4));
    CHECK(seat.body_from_deg(270) == Approx(0).margin(0.5));
}

TEST_CASE("a gamepad that is pulled out lets go, and works again once it is back", "[app]") {
    Seat seat;
    for (int round = 0; round < 2; ++round) {
        {
            VirtualPad pad{seat};
            CHECK_THAT(seat.gamepad->take_notice().value(), Catch::Contains("is connected"));
            pad.push(SDL_CONTROLLER_AXIS_LEFTY, -1);
            CHECK(seat.travel_in(0.6).y > 2);
        }
        seat.wait(0.5);
        CHECK(glm::length(seat.travel_in(0.3)) < 0.01F);
        CHECK(seat.gamepad->take_notice() == "The gamepad is disconnected.");
    }
}

TEST_CASE("a gamepad uses a portal, picks a foe and fights it", "[app]") {
    Seat seat;
    const game::Game& game = seat.player.client.game();
    seat.playtest.play(seat.player, "goto 167 140\nselect Barrow Portal");
    VirtualPad pad{seat};
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    seat.wait(4);
    REQUIRE(is_indoors(seat.player.body().position.cell));

    pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    REQUIRE(game.objects().find(game.selection().object) != nullptr);
    CHECK(game.objects().find(game.selection().object)->is_foe());
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    seat.wait(1);
    CHECK(game.combat().is_in_stance());
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    CHECK(game.combat().is_attacking());
}

TEST_CASE("while a panel is open a gamepad works a pointer, and not the player", "[app]") {
    Seat seat;
    VirtualPad pad{seat};
    seat.is_panel_open = true;
    seat.wait(0.1);
    pad.push(SDL_CONTROLLER_AXIS_LEFTX, 1);
    CHECK(glm::length(seat.travel_in(0.5)) == 0);
    const auto place = std::get<ui::PointerMove>(seat.sent.back());
    CHECK(place.is_drawn);
    CHECK(place.position.x == Approx(640 + 396).margin(15));
    CHECK(place.position.y == 360);

    pad.push(SDL_CONTROLLER_AXIS_LEFTX, 0);
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    CHECK(seat.left_clicks() == 1);
    pad.tap(SDL_CONTROLLER_BUTTON_B);
    CHECK(std::get<ui::KeyStroke>(seat.sent.back()).edit == ui::EditKey::escape);

    pad.tap(SDL_CONTROLLER_BUTTON_BACK);
    pad.push(SDL_CONTROLLER_AXIS_LEFTY, -1);
    CHECK(seat.travel_in(0.6).y > 2);
}

} // namespace
} // namespace acdream::test
