// The tabs of the People panel, and the controls that they share.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

// Each is given the text of its one field, which the panel keeps.
void show_fellowship_tab(const View& view, std::string& typed);
void show_allegiance_tab(const View& view, std::string& typed);
void show_friends_tab(const View& view, std::string& typed);
void show_house_tab(const View& view, std::string& typed);

/// A line of a list. A click opens the menu for that player, with any rows that `more` adds.
void player_row(const View& view, ObjectId id, const std::string& name, std::string_view aside,
                const std::function<void()>& more = {});

/// For one of the options that a server keeps, by its name in commands.
void option_box(const View& view, std::string_view name);

/// A field with a button beside it. Returns what was typed once that or Enter is pressed.
std::optional<std::string> field_and_button(const View& view, const char* hint, std::string& typed,
                                            std::string_view verb);

} // namespace acdream::ui
