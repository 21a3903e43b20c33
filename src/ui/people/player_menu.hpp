// What can be done with another player, as rows of a menu.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

bool is_other_player(const View& view, const game::Object& object);

/// The player need not be in sight.
void show_player_choices(const View& view, ObjectId id, const std::string& name);

} // namespace acdream::ui
