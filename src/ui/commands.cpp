#include "ui/commands.hpp"

#include "ui/panels/character.hpp"

#include "acdream/ui/hud.hpp"

namespace acdream::ui {
namespace {

void toggle_named_panel(Hud* hud, std::string_view name) {
    if (hud != nullptr && !hud->toggle_panel(name)) {
        cmd::fail(fmt::format("the {} panel opens by itself, when it has something to show", name));
    }
}

void toggle_character_tab(Hud* hud, std::size_t tab) {
    if (hud != nullptr) {
        hud->toggle_tab("character", tab);
    }
}

void toggle_whole_interface(Hud* hud) {
    if (hud != nullptr) {
        hud->toggle_hidden();
    }
}

void reset_layout(Hud* hud) {
    if (hud != nullptr) {
        hud->reset_layout();
    }
}

void set_destination(Hud* hud, std::optional<std::string_view> coordinates) {
    if (hud != nullptr && !hud->set_destination(coordinates.value_or(""))) {
        cmd::fail("give coordinates such as 42.1N, 33.6E");
    }
}

void toggle_chat_log(Hud* hud) {
    if (hud != nullptr) {
        hud->toggle_chat_log();
    }
}

void toggle_layout_lock(Hud* hud) {
    if (hud != nullptr) {
        hud->toggle_layout_lock();
    }
}

void toggle_frame_rate(Hud* hud) {
    if (hud != nullptr) {
        hud->toggle_frame_rate();
    }
}

cmd::Argument panel_argument() {
    std::vector<cmd::Choice> choices;
    for (const std::vector<std::string>& names : {panel_names(), fixture_names()}) {
        for (const std::string& name : names) {
            choices.push_back({name, name});
        }
    }
    cmd::Argument argument = cmd::choice(std::move(choices));
    argument.name = "NAME"; // Not the list of them, or each new panel would change the docs.
    return argument;
}

} // namespace

void add_commands(cmd::Table& table) {
    table.begin_topic("Panels");
    table.add({.name = "panel",
               .help = "Opens or closes a panel. A script has panels only with --interface.",
               .arguments = {panel_argument()},
               .callers = cmd::Callers::only_player},
              toggle_named_panel);
    table.add({.name = "inventory",
               .help = "Opens or closes the inventory.",
               .fixed_values = {"inventory"}},
              toggle_named_panel);
    table.add({.name = "attributes",
               .help = "Opens or closes the character's attributes.",
               .fixed_values = {attributes_tab}},
              toggle_character_tab);
    table.add({.name = "skills",
               .help = "Opens or closes the character's skills.",
               .fixed_values = {skills_tab}},
              toggle_character_tab);
    table.add({.name = "settings",
               .help = "Opens or closes the settings.",
               .fixed_values = {"settings"},
               .callers = cmd::Callers::only_player},
              toggle_named_panel);
    table.add(
        {.name = "spellbook", .help = "Opens or closes the spells.", .fixed_values = {"magic"}},
        toggle_named_panel);
    table.add({.name = "people",
               .help = "Opens or closes the fellowship, allegiance, friends and house.",
               .fixed_values = {"people"}},
              toggle_named_panel);
    table.add({.name = "map", .help = "Opens or closes the map.", .fixed_values = {"map"}},
              toggle_named_panel);
    table.add(
        {.name = "plugins", .help = "Opens or closes the plugins.", .fixed_values = {"plugins"}},
        toggle_named_panel);
    table.add({.name = "destination",
               .help = "Has the radar and the map point to coordinates such as 42.1N, 33.6E, or "
                       "with none to nothing.",
               .arguments = {cmd::optional(cmd::line("COORDINATES"))},
               .callers = cmd::Callers::anybody},
              set_destination);
    table.add({.name = "reset-layout", .help = "Puts every panel back in its usual place."},
              reset_layout);
    table.add({.name = "lockui", .help = "Locks the panels in their places, or frees them."},
              toggle_layout_lock);
    table.add({.name = "log",
               .help = "Begins to keep the chat in a file, or stops.",
               .callers = cmd::Callers::only_player},
              toggle_chat_log);
    table.add({.name = "framerate", .help = "Shows the frames a second, or hides them."},
              toggle_frame_rate);
    table.add({.name = "hide-interface",
               .help = "Hides or shows the whole interface.",
               .callers = cmd::Callers::only_player},
              toggle_whole_interface);
}

} // namespace acdream::ui
