// The parts of the heads-up display that have fixed places, and that the player does not open.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

// In gauges.cpp.
void show_vitals(const View& view);
void show_target(const View& view);
void show_combat_bar(const View& view);
void show_jump_power(const View& view);
void show_death(const View& view);

// In radar.cpp.
void show_radar(const View& view);

// In toolbar.cpp.
void show_toolbar(const View& view);

// In chat_log.cpp.
/// The latest lines, stacked above the chat line.
void show_chat_log(const View& view, const ChatBox& chat, const Box& chat_line);

} // namespace acdream::ui
