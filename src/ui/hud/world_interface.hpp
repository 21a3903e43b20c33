// All that the heads-up display shows while the player is in the world, in the order of drawing.
#pragma once

#include "ui/hud/chat_input.hpp"
#include "ui/hud/item_drag.hpp"
#include "ui/panel_set.hpp"

namespace acdream::ui {

class WorldInterface {
public:
    void show(const HudFrame& frame, ChatBox& chat, profile::Preferences& preferences,
              HudRequests& requests);

    /// Shows a line in large letters for a few seconds.
    void announce(std::string text, double now);

    PanelSet panels;
    bool is_hidden = false;
    bool offers_style = false;

private:
    void on_escape(const View& view);
    void show_announcement(double now) const;

    ItemDrag items_;
    ChatInput chat_input_;
    std::string announcement_;
    double announced_at_ = 0;
};

} // namespace acdream::ui
