// The plan of a dungeon, as far as the character has seen it.
#pragma once

#include "ui/map/map_view.hpp"

namespace acdream::ui {

/// Whether the player is in a room that belongs to no building.
bool is_in_dungeon(const View& view);

/// Call it in every frame, whether or not the map is open.
void note_seen_rooms(const View& view);

/// The player's level is bright, and has walls. Those below are dark, and those above are outlines.
void paint_floor_plan(const View& view, const MapView& map);

} // namespace acdream::ui
