// The plugins with a page for each, and the notice that shows while one acts.
#include "ui/panels/plugins.hpp"

#include "command/shell.hpp"
#include "plugins/host.hpp"
#include "ui/panel.hpp"
#include "ui/panel_set.hpp"

#include "acdream/core/text.hpp"

namespace acdream::ui {
namespace {

using plugins::Listing;
using plugins::Row;

/// Null where no plugins run.
const plugins::Host* plugin_host(const View& view) {
    return view.game.shell().context().find<plugins::Host>();
}

class PluginsPanel {
public:
    void operator()(const View& view) {
        const plugins::Host* host = plugin_host(view);
        if (host == nullptr || host->listings().empty()) {
            label("No plugin is loaded.", colour::dim);
            return;
        }
        if (bool is_on = host->is_automation_on();
            tick_box("Let plugins act on this server", is_on)) {
            view.run("say", is_on ? "/automation on" : "/automation off");
        }
        tooltip("Servers' rules differ, and some ban all automation. Read this one's first.");
        separator();
        if (!host->listings().contains(chosen_)) {
            chosen_ = host->listings().begin()->first;
        }
        show_list(*host);
        same_line();
        show_page(view, host->listings().at(chosen_));
    }

private:
    void show_list(const plugins::Host& host) {
        const ScrollArea list{"plugins", 0, 6.6F};
        for (const auto& [name, listing] : host.listings()) {
            const char* state = listing.failure.empty() ? "off" : "failed";
            if (listing.is_halted) {
                state = "stopped";
            } else if (listing.is_loaded) {
                state = listing.activity.empty() ? "" : "acting";
            }
            if (list_row(name, name == chosen_, state)) {
                chosen_ = name;
                entries_.clear();
            }
        }
    }

    void show_page(const View& view, const Listing& listing) {
        const ScrollArea page{"page", 0};
        show_load_buttons(view, listing);
        separator();
        if (listing.is_halted && button("Resume", {.width = width_left(), .look = Look::lit})) {
            view.run("say", "/automation on");
        }
        for (std::size_t index = 0; index < listing.rows.size(); ++index) {
            const IdScope scope{index};
            if (show_row(view, listing.rows[index], index)) {
                const std::string text = std::exchange(entries_[index], {});
                view.run("say", fmt::format("/plugin click {}, {}{}{}", listing.name, index + 1,
                                            text.empty() ? "" : ", ", text));
            }
        }
        if (!listing.failure.empty()) {
            label(listing.failure, colour::warning);
        } else if (listing.rows.empty()) {
            label(listing.is_loaded ? "It has no panel." : "It is not loaded.", colour::dim);
        }
    }

    /// They come first, where a long page does not push them out of sight.
    static void show_load_buttons(const View& view, const Listing& listing) {
        const ButtonStyle half{.width = equal_width(2), .face = Face::small};
        if (button(listing.is_loaded ? "Reload" : "Load", half)) {
            view.run("plugin load", listing.name);
        }
        if (listing.is_loaded) {
            same_line();
            if (button("Unload", half)) {
                view.run("plugin unload", listing.name);
            }
        }
    }

    /// Returns whether it was clicked, or its text entered.
    bool show_row(const View& view, const Row& row, std::size_t index) {
        bool is_ticked = row.value != 0;
        switch (row.kind) {
        case Row::Kind::text:
            label(row.text);
            return false;
        case Row::Kind::button:
            return button(row.text, {.width = width_left()});
        case Row::Kind::checkbox:
            return tick_box(row.text, is_ticked);
        case Row::Kind::bar:
            bar(row.text, "", static_cast<float>(row.value), colour::stamina);
            return false;
        case Row::Kind::field:
            search_field(row.text, row.text.c_str(), entries_[index], width_left());
            return ImGui::IsItemDeactivated() && view.frame.input.has(EditKey::enter);
        }
        return false;
    }

    std::string chosen_;
    std::map<std::size_t, std::string> entries_; ///< What is typed in the page's fields, by row.
};

} // namespace

Panel make_plugins_panel() {
    return {.name = "plugins",
            .title = "Plugins",
            .place =
                [](const View& view) {
                    return layout::left_column(view, "plugins", {layout::list_width(), 22});
                },
            .min_size = {16, 10},
            .show = PluginsPanel{}};
}

void show_acting_plugins(const View& view) {
    const plugins::Host* host = plugin_host(view);
    if (host == nullptr || !host->is_any_acting()) {
        // The line keeps its place, or a click in the Plugins panel would push that panel down.
        if (view.panels.is_in_usual_place("plugins")) {
            label("Automation: none", colour::dim, Face::small);
        }
        return;
    }
    std::vector<std::string> activities;
    for (const auto& [name, listing] : host->listings()) {
        if (!listing.activity.empty()) {
            activities.push_back(listing.activity);
        }
    }
    label("Automation: " + joined(activities, ", "), colour::gold, Face::small);
    tooltip("Any movement key stops it.");
}

} // namespace acdream::ui
