// The heads-up display: all that is drawn over the world. It reads the client and gives back
// commands, and holds no game state of its own.
#pragma once

#include "acdream/client/client.hpp"
#include "acdream/profile/preferences.hpp"
#include "acdream/scene/overlay.hpp"
#include "acdream/scene/scene.hpp"
#include "acdream/ui/chat_box.hpp"
#include "acdream/ui/input.hpp"
#include "acdream/ui/surroundings.hpp"

namespace acdream::ui {

class Canvas;
class WorldInterface;

struct HudFrame {
    const client::Client& client;
    const scene::Scene* scene = nullptr; ///< The picture that the interface lies over.
    glm::vec2 screen_px{0};
    double now = 0;
    Input input;
    std::string objective; ///< What to do next, in a world that has a guide.
};

/// What the player did in one frame.
struct HudRequests {
    std::vector<game::Command> commands; ///< Only Hud::draw fills these, in place of `calls`.
    bool leaves_world = false;
    bool quits = false;
    std::vector<cmd::Call> calls;
    bool has_pressed_button = false;
};

/// What Hud::toggle shows and hides.
enum class HudPart { inventory, attributes, skills, settings, everything };

/// The names of the panels that open and close, and of those that usually show, such as the radar.
std::vector<std::string> panel_names();
std::vector<std::string> fixture_names();

/// Where a panel is, in pixels from the top left.
struct PanelArea {
    std::string_view name;
    glm::vec2 corner{0};
    glm::vec2 size{0};
};

class Hud {
public:
    explicit Hud(Surroundings surroundings = {});
    ~Hud();
    Hud(const Hud&) = delete;
    Hud& operator=(const Hud&) = delete;

    [[nodiscard]] ChatBox& chat() { return chat_; }

    /// Takes in the client's events. Call it after each advance, whether or not a frame is drawn.
    void listen(const client::Client& client, double now);

    /// Builds one frame. The settings panel changes `preferences` in place.
    const scene::Overlay& show(const HudFrame& frame, profile::Preferences& preferences,
                               HudRequests& requests);

    /// A line and a bar, from 0 to 1, for work that comes before there is a client.
    const scene::Overlay& progress(std::string_view task, float share, glm::vec2 screen_px);

    // A name that is not among `panel_names` throws std::invalid_argument.
    [[nodiscard]] bool is_panel_open(std::string_view name) const;

    /// Of those that showed in the last frame.
    [[nodiscard]] std::vector<PanelArea> panel_areas() const;

    /// Whether there is a panel or an offer to click in.
    [[nodiscard]] bool has_open_panel() const;

    /// Asks which camera and controls the player wants. Play goes on meanwhile.
    void offer_camera_style();

    /// Returns false if the panel is closed and only the game can open it, as with a chest's.
    bool toggle_panel(std::string_view name);

    /// Opens a panel at that tab, or closes it if it already shows that tab.
    void toggle_tab(std::string_view panel, std::size_t tab);

    /// Hides or shows the whole interface.
    void toggle_hidden();

    void toggle_layout_lock();
    void toggle_chat_log();
    void toggle_frame_rate();

    /// Puts every panel back in its usual place, and at its usual size.
    void reset_layout();

    /// Has the radar and the map point to coordinates such as "42.1N, 33.6E", or with no text to
    /// nothing. Returns false if the text holds none.
    bool set_destination(std::string_view coordinates);

    /// Whether the mouse, or the keys, are for a panel and not for the world.
    [[nodiscard]] bool has_pointer() const { return has_pointer_; }
    [[nodiscard]] bool has_keyboard() const { return has_keyboard_; }

    /// Those that it wants even while the world has the keyboard.
    [[nodiscard]] std::span<const EditKey> claimed_keys() const;

    // From release 0.1. The game no longer calls these, and their bodies are in src/compat.

    /// As `show`, but it gives the player's commands in HudRequests::commands.
    const scene::Overlay& draw(const HudFrame& frame, profile::Preferences& preferences,
                               HudRequests& requests);

    /// Listens and draws, for a display that takes no clicks.
    const scene::Overlay& update(const client::Client& client, glm::vec2 screen_px, double now);

    void toggle(HudPart part);

private:
    std::unique_ptr<Canvas> canvas_;
    ChatBox chat_;
    std::unique_ptr<WorldInterface> world_;
    bool has_greeted_ = false;
    bool has_pointer_ = false;
    bool has_keyboard_ = false;
};

} // namespace acdream::ui
