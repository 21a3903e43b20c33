// All that the heads-up display shows while the player is in the world, in the order of drawing.
#pragma once

#include "ui/hud/character_files.hpp"
#include "ui/hud/link_watch.hpp"
#include "ui/items/item_drag.hpp"
#include "ui/panel_set.hpp"
#include "ui/questions.hpp"

namespace acdream::ui {

class WorldInterface {
public:
    /// Both must outlive this.
    WorldInterface(const Surroundings& surroundings, ChatBox& chat)
        : files{surroundings, chat}, link{chat}, chat_{chat} {}

    void show(const HudFrame& frame, profile::Preferences& preferences, HudRequests& requests);

    /// Shows a line in large letters for a few seconds.
    void announce(std::string text, double now);

    CharacterFiles files;
    LinkWatch link;
    PanelSet panels{files.settings().layout};
    std::optional<MapPoint> destination;
    bool is_hidden = false;
    bool offers_style = false;
    bool shows_frame_rate = false;

private:
    void on_escape(const View& view);
    void show_announcement(double now) const;

    ChatBox& chat_;
    ItemDrag items_;
    Questions questions_;
    std::string announcement_;
    double announced_at_ = 0;
};

} // namespace acdream::ui
