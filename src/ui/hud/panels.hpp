// Which panels are open, and the toolbar and menu that open them.
#pragma once

#include "item_hand.hpp"
#include "settings_panel.hpp"

namespace acdream::ui {

class Hud::Panels {
public:
    void show(const View& view, ChatBox& chat, profile::Preferences& preferences);
    void toggle(HudPart part);

    /// Large, in the middle, for a moment.
    void announce(std::string text, double now);

    [[nodiscard]] bool is_awaiting_key() const {
        return is_settings_open_ && settings_.is_awaiting_key();
    }

private:
    void show_toolbar(const View& view);
    void show_menu(const View& view);
    void show_announcement(const View& view) const;
    void escape(const View& view);

    bool is_hidden_ = false;
    bool is_inventory_open_ = false;
    bool is_sheet_open_ = false;
    bool is_menu_open_ = false;
    bool is_settings_open_ = false;
    std::size_t sheet_tab_ = attributes_tab;
    ObjectId pack_;
    ItemHand hand_;
    SettingsPanel settings_;
    std::string announcement_;
    double announced_at_ = 0;
};

} // namespace acdream::ui
