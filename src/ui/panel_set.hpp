// The frame that all panels share. It knows which are open, gives each its window, lets the player
// arrange them, and closes them on Escape.
#pragma once

#include "ui/panel.hpp"
#include "ui/panel_grip.hpp"

namespace acdream::ui {

/// A name that no panel has throws std::invalid_argument.
class PanelSet {
public:
    /// The layout must outlive this.
    explicit PanelSet(profile::Layout& layout);

    [[nodiscard]] bool is_open(std::string_view name) const;

    /// Fixtures do not count.
    [[nodiscard]] bool is_any_open() const;

    /// Whether it is open, and has not been moved.
    [[nodiscard]] bool is_in_usual_place(std::string_view name) const;

    /// Where it showed in the last frame, if that was its usual place.
    [[nodiscard]] std::optional<Box> usual_area(std::string_view name) const;

    /// Returns false, and does nothing, if only the game can open that panel.
    bool open(std::string_view name);
    void close(std::string_view name);
    bool toggle(std::string_view name);

    /// The index of the tab that a panel shows. It is kept here so that keys can set it.
    std::size_t& tab(std::string_view name);

    /// Closes the front dialog, or else one panel that the game opened, or else the top one of
    /// the rest but the fixtures. Returns false if none was open.
    bool close_for_escape();

    /// Keeps the panels that the game opens in step with it. Call it in every frame, before `show`.
    void follow_game(const View& view);

    void show(const View& view);

    [[nodiscard]] std::vector<const Panel*> fixtures() const;

    /// Of those that showed in the last frame.
    [[nodiscard]] std::vector<PanelArea> areas() const;

private:
    struct Entry {
        Panel panel;
        std::string window_name;
        bool is_open = false;    ///< For a fixture, the layout says.
        bool is_closing = false; ///< The game has yet to be told.
        bool is_showing = false;
        bool is_hovered = false;
        std::uint64_t raised_at = 0; ///< The greatest is on top.
        std::size_t tab = 0;
        Box box;
    };

    [[nodiscard]] std::size_t index_of(std::string_view name) const;
    [[nodiscard]] bool is_open(const Entry& entry) const;
    [[nodiscard]] bool is_due(const Entry& entry, const View& view) const;
    void close(Entry& entry);
    [[nodiscard]] Placement placement_for(const Entry& entry, const View& view) const;
    void show(Entry& entry, const View& view);
    void offer_grip(Entry& entry, glm::vec2 pointer);
    void follow_grip(const Pointer& pointer);

    /// The one on top, of those that are open and pass the test. Null if there is none.
    Entry* front(bool (*is_wanted)(const Entry&));

    profile::Layout& layout_;
    std::vector<Entry> entries_;
    std::optional<PanelGrip> grip_;
    const Entry* gripped_ = nullptr;
    std::uint64_t times_raised_ = 0;
};

} // namespace acdream::ui
