// What a panel's file says about it. PanelSet does the rest: it opens, closes, places and stacks
// the panels, and decides which one Escape closes.
#pragma once

#include "ui/layout.hpp"

#include <functional>
#include <vector>

namespace acdream::ui {

struct Panel {
    enum class Kind {
        window,
        dialog,  ///< It hides the dialogs before it in the list, and Escape closes it first.
        fixture, ///< It is open unless the player has closed it, and stays behind the others.
    };

    std::string_view name; ///< For the `panel` command: one word, in lower case.
    const char* title = "";
    Kind kind = Kind::window;
    Trim trim = Trim::frame;

    /// Where it is until the player moves it. `place` is for one that depends on the screen or the
    /// game, and is then used in its stead.
    Placement placement;
    std::function<Placement(const View&)> place;

    glm::vec2 min_size{0}; ///< In em. With this the player can resize it.

    /// For a fixture that shows only at times, such as in a fight.
    std::function<bool(const View&)> is_needed;

    // For a panel that the game opens, such as a chest's. Give both or neither.
    std::function<bool(const View&)> is_open_in_game;
    std::function<void(const View&)> close_in_game;

    /// Adds the controls, in each frame in which the panel is open. What it must remember between
    /// frames goes in the captures of a mutable lambda.
    std::function<void(const View&)> show;
};

#define PANEL(make) Panel make();
#include "ui/panels/panels.inc"
#undef PANEL

/// A new one of each panel in panels/panels.inc.
std::vector<Panel> make_listed_panels();

} // namespace acdream::ui
