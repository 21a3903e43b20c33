// All that is drawn over the world. It reads the client and gives back commands, and holds no game
// state of its own.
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
    std::vector<game::Command> commands;
    bool leaves_world = false;
    bool quits = false;
};

/// What a key shows and hides.
enum class HudPart { inventory, attributes, skills, settings, everything };

class Hud {
public:
    explicit Hud(Surroundings surroundings = {});
    ~Hud();
    Hud(const Hud&) = delete;
    Hud& operator=(const Hud&) = delete;

    [[nodiscard]] ChatBox& chat() { return chat_; }

    /// Takes in the client's events. Call it after each advance, whether or not a frame is drawn.
    void listen(const client::Client& client, double now);

    /// The settings panel changes `preferences` in place.
    const scene::Overlay& draw(const HudFrame& frame, profile::Preferences& preferences,
                               HudRequests& requests);

    /// Listens and draws, for a display that takes no clicks.
    const scene::Overlay& update(const client::Client& client, glm::vec2 screen_px, double now);

    /// A line and a bar, from 0 to 1, for work that comes before there is a client.
    const scene::Overlay& progress(std::string_view task, float share, glm::vec2 screen_px);

    void toggle(HudPart part);

    /// Whether the mouse, or the keys, are for a panel and not for the world.
    [[nodiscard]] bool has_pointer() const { return has_pointer_; }
    [[nodiscard]] bool has_keyboard() const { return has_keyboard_; }

private:
    class Panels;

    std::unique_ptr<Canvas> canvas_;
    std::unique_ptr<Panels> panels_;
    ChatBox chat_;
    bool has_greeted_ = false;
    bool has_pointer_ = false;
    bool has_keyboard_ = false;
};

} // namespace acdream::ui
