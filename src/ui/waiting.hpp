// What is shown while the player can only wait.
#pragma once

#include <optional>
#include <string_view>

namespace acdream::ui {

/// A line in the middle of the screen, with a bar if it is known how much is done.
void show_waiting(std::string_view task, std::optional<float> share = {});

/// The same box, for what will not end by itself.
void show_notice(std::string_view line);

} // namespace acdream::ui
