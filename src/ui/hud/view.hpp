// What each part of the heads-up display is given for one frame.
#pragma once

#include "widgets.hpp"

#include "acdream/ui/hud.hpp"

namespace acdream::ui {

struct View {
    const HudFrame& frame;
    const game::Game& game;
    const profile::Preferences& preferences;
    HudRequests& requests;

    void send(game::Command command) const { requests.commands.push_back(std::move(command)); }

    /// Null if there is none.
    [[nodiscard]] const game::Object* find(ObjectId id) const { return game.objects().find(id); }

    /// Such as "Examine (E)".
    [[nodiscard]] std::string with_key(std::string_view text, std::string_view action) const {
        return std::string{text} + " (" + profile::key_for(preferences.keys, action) + ")";
    }
};

/// From the screen's edge to the nearest panel, in em.
inline constexpr float screen_margin = 0.6F;

/// The toolbar and the combat bar, which the chat must leave room for.
inline constexpr float toolbar_width = 23;
inline constexpr float toolbar_height = 2.9F;
inline constexpr float above_toolbar = toolbar_height + 2 * screen_margin;
inline constexpr float radar_radius = 4.3F;

/// From the top of the screen to below the radar's coordinates.
inline constexpr float radar_height = screen_margin + 2 * radar_radius + 2.4F;

/// As on the radar.
Colour colour_of(const game::Object& object);

/// With how many there are, if it is a stack.
std::string title_of(const game::Object& object);

// In gauges.cpp.
void show_vitals(const View& view);
void show_target(const View& view);
void show_combat_bar(const View& view);
void show_jump_power(const View& view);
void show_death(const View& view);

// In radar.cpp.
void show_radar(const View& view);

// In chat_view.cpp.
void show_chat(const View& view, ChatBox& chat);

// In character_panels.cpp.
enum SheetTab : std::size_t { attributes_tab, skills_tab };
void show_sheet(const View& view, std::size_t& tab, bool& is_open);
void show_appraisal(const View& view);

} // namespace acdream::ui
