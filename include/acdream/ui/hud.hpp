// What is drawn over the world: chat, the jump bar, and a line that says what is going on.
// It reads the client and gives back commands, and holds no game state of its own.
#pragma once

#include "acdream/client/client.hpp"
#include "acdream/scene/overlay.hpp"
#include "acdream/ui/chat_box.hpp"

namespace acdream::ui {

class Canvas;

class Hud {
public:
    Hud();
    ~Hud();
    Hud(const Hud&) = delete;
    Hud& operator=(const Hud&) = delete;

    [[nodiscard]] ChatBox& chat() { return chat_; }

    /// Call it once a frame, after the client has advanced.
    const scene::Overlay& update(const client::Client& client, glm::vec2 screen_px, double now);

private:
    void draw_chat(double now);
    void draw_bar(float height, float filled);

    std::unique_ptr<Canvas> canvas_;
    ChatBox chat_;
    bool has_greeted_ = false;
};

} // namespace acdream::ui
