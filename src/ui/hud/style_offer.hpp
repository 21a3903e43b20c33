// The choice of camera and controls that a player gets once, on first entering a world.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

/// Returns false once the player has chosen, or closed it.
bool show_style_offer(const View& view, ChatBox& chat);

/// How to move and look round with those settings.
std::string controls_hint(const profile::Preferences& preferences);

} // namespace acdream::ui
