// What each panel, and each other part of the heads-up display, is given for one frame.
#pragma once

#include "profile/character_settings.hpp"
#include "ui/map/coordinates.hpp"
#include "ui/widgets.hpp"

#include "acdream/ui/hud.hpp"

namespace acdream::ui {

class ItemDrag;
class PanelSet;
class Questions;

struct View {
    const HudFrame& frame;
    const game::Game& game;
    profile::Preferences& preferences;
    HudRequests& requests;
    PanelSet& panels;
    ItemDrag& items;
    Questions& questions;
    ChatBox& chat;
    profile::CharacterSettings& character;
    std::optional<MapPoint>& destination; ///< The radar and the map point to it.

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

/// The colour of an object's name and of its dot on the radar.
Colour colour_of(const game::Object& object);

/// Words for what a double click on it would do. Empty if that only examines it.
std::string_view verb_for(const game::Object& object);

/// An object's name, with its count if it is a stack.
std::string title_of(const game::Object& object);

} // namespace acdream::ui
