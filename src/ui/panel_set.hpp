// The frame that all panels share. It knows which are open, gives each its window, and closes them
// on Escape. State that the player arranges, such as a size or a saved place, belongs in `Entry`.
#pragma once

#include "ui/panel.hpp"

namespace acdream::ui {

/// A name that no panel has throws std::invalid_argument.
class PanelSet {
public:
    PanelSet();

    [[nodiscard]] bool is_open(std::string_view name) const;
    [[nodiscard]] bool is_any_open() const;

    /// Returns false, and does nothing, if only the game can open that panel.
    bool open(std::string_view name);
    void close(std::string_view name);
    bool toggle(std::string_view name);

    /// The index of the tab that a panel shows. It is kept here so that keys can set it.
    std::size_t& tab(std::string_view name);

    /// Closes the front dialog, or else one panel that the game opened, or else all the rest.
    /// Returns false if none was open.
    bool close_for_escape();

    /// Keeps the panels that the game opens in step with it. Call it in every frame, before `show`.
    void follow_game(const View& view);

    void show(const View& view);

private:
    struct Entry {
        Panel panel;
        bool is_open = false;
        bool is_closing = false; ///< The game has yet to be told.
        bool is_aside = false;   ///< It has made way for another.
        std::size_t tab = 0;

        void close();
        void show(const View& view);
    };

    [[nodiscard]] std::size_t index_of(std::string_view name) const;

    /// Each is null if none is open.
    Entry* front_dialog();
    Entry* front_game_panel();

    std::vector<Entry> entries_;
};

} // namespace acdream::ui
