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

    /// A line and a bar, from 0 to 1, for work that comes before there is a client.
    const scene::Overlay& progress(std::string_view task, float share, glm::vec2 screen_px);

private:
    void draw_status(std::string_view status);
    void draw_chat(double now);
    void draw_bar(float height, float filled);

    std::unique_ptr<Canvas> canvas_;
    ChatBox chat_;
    bool has_greeted_ = false;
};

} // namespace acdream::ui
