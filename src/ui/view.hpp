// What each panel, and each other part of the heads-up display, is given for one frame.
#pragma once

#include "ui/widgets.hpp"

#include "acdream/ui/hud.hpp"

namespace acdream::ui {

class ItemDrag;
class PanelSet;

struct View {
    const HudFrame& frame;
    const game::Game& game;
    profile::Preferences& preferences;
    HudRequests& requests;
    PanelSet& panels;
    ItemDrag& items;

    /// Gives a command of the table, with ids for its things: `view.run("equip", item.id())`.
    template <class... Values>
    void run(const char* command, const Values&... values) const {
        run(cmd::Call{command, {cmd::Value{values}...}});
    }
    void run(cmd::Call call) const { requests.calls.push_back(std::move(call)); }

    /// Null if there is none.
    [[nodiscard]] const game::Object* find(ObjectId id) const { return game.objects().find(id); }

    /// The text with the key that is bound to an action, such as "Examine (E)".
    [[nodiscard]] std::string with_key(std::string_view text, std::string_view action) const {
        return std::string{text} + " (" + profile::key_for(preferences.keys, action) + ")";
    }

    /// The same, as the last control's tooltip.
    void tooltip_with_key(std::string_view text, std::string_view action) const;
};

// The layout of the screen, in em.

/// From the screen's edge to the nearest panel.
inline constexpr float screen_margin = 0.6F;

/// The toolbar and the combat bar, which the chat must leave room for.
inline constexpr float toolbar_width = 23;
inline constexpr float toolbar_height = 2.9F;
inline constexpr float above_toolbar = toolbar_height + 2 * screen_margin;
inline constexpr float inventory_width = toolbar_width;
inline constexpr glm::vec2 below_vitals{screen_margin, 8.6F};
inline constexpr float radar_radius = 4.3F;

/// From the top of the screen to below the radar's coordinates.
inline constexpr float radar_height = screen_margin + 2 * radar_radius + 2.4F;

/// The colour of an object's name and of its dot on the radar.
Colour colour_of(const game::Object& object);

/// An object's name, with its count if it is a stack.
std::string title_of(const game::Object& object);

} // namespace acdream::ui
