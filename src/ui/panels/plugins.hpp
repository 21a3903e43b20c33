#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

/// A line that names them, if any is acting.
void show_acting_plugins(const View& view);

} // namespace acdream::ui
