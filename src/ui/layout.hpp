// Where panels are until the player moves them. Sizes are in em.
//
// What a fight needs lies round the edge: the vitals, the target, the radar, the chat and the bars.
// Other panels have a column at each side, which covers none of that.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui::layout {

/// From the screen's edge to the nearest panel, and from one panel to the next.
inline constexpr float margin = 0.6F;
inline constexpr float spacing = 0.4F;

/// Of the right column, and of the bars.
inline constexpr float column_width = 23;

/// Of the left column on the smallest screens, which leaves room for the radar.
inline constexpr float narrow_column_width = 17.4F;

Placement vitals(const View& view);
Placement target(const View& view);
Placement radar(const View& view);
Placement fellows(const View& view);
Placement invitation(const View& view);
Placement chat(const View& view);
Placement toolbar(const View& view);
Placement hot_bars(const View& view);
Placement combat_bar(const View& view);
Placement spell_bar(const View& view);

/// Of a list in the left column.
float list_width();

// Each is as tall as its place allows, up to `size`.

/// Where there is room, the panel of that name lies beside the others that are in the column.
Placement left_column(const View& view, std::string_view name, glm::vec2 size);
Placement right_column(float max_height);

/// On a small screen there is no such place, and it lies over the chat.
Placement beside_right_column(const View& view, glm::vec2 size);

bool is_left_column_taken(const View& view);

/// In the left column, unless the chest or the shop whose things it describes is there.
Placement examine(const View& view, glm::vec2 size);

} // namespace acdream::ui::layout
