// The land, drawn from the DAT files: its kinds of ground, its hills, roads and buildings.
#pragma once

#include "ui/imgui_version.hpp"
#include "ui/map/map_view.hpp"

namespace acdream::ui {

class LandMap {
public:
    /// It reads only a little in each frame, so a wide view fills in over a second or two.
    void paint(const client::Client& client, const MapView& map);

private:
    /// Its place, counted in tiles, and how many of the land's vertices each of its pixels stands
    /// for.
    using TileKey = std::tuple<int, int, int>;

    std::map<TileKey, Picture> tiles_;
};

} // namespace acdream::ui
