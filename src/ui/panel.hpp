// What a panel's file says about it. PanelSet does the rest: it opens, closes, places and stacks
// the panels, and decides which one Escape closes.
#pragma once

#include "ui/view.hpp"

#include <functional>
#include <vector>

namespace acdream::ui {

struct Panel {
    std::string_view name; ///< For the `panel` command: one word, in lower case.
    const char* title = "";
    Placement placement;

    /// For a panel whose height, in em, depends on the game or the screen.
    std::function<float(const View&)> height;

    /// A panel that has the same place. While that is open, this one stands to its left.
    std::string_view makes_way_for;

    /// A dialog hides the dialogs before it in the list, and Escape closes it before other panels.
    bool is_dialog = false;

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
