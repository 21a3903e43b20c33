// What can be salvaged. Using the tool opens it.
#include "game/crafting/salvager.hpp"
#include "ui/items/item_drag.hpp"
#include "ui/panel.hpp"
#include "ui/questions.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

void show_salvage_row(const View& view, const game::Object& item, bool is_marked) {
    const protocol::GameData& data = item.description.game;
    const IdScope row{item.id().value};
    const std::string units = item.is_of_type(protocol::item_type::salvage)
                                  ? fmt::format("{} units, ", data.uses_left.value_or(0))
                                  : "";
    const std::string aside = fmt::format("{}{}w{:.3g}", is_marked ? "marked, " : "", units,
                                          data.workmanship.value_or(0));
    const auto [is_clicked, icon] = icon_row(item.full_name(), is_marked, aside);
    view.items.icons().paint(window_layer(), view, item, icon);
    if (is_clicked) {
        view.run("mark-to-salvage", item.id(), !is_marked);
    }
    if (ImGui::IsItemHovered() && view.frame.input.is_right_click) {
        view.run("appraise", item.id());
    }
}

Question question_to_salvage(const game::ObjectList& items) {
    constexpr std::size_t max_named = 6;
    std::vector<std::string> names;
    for (const game::Object* item : std::span{items}.first(std::min(items.size(), max_named))) {
        names.push_back(item->full_name());
    }
    const std::string more =
        items.size() > max_named ? fmt::format(" and {} more", items.size() - max_named) : "";
    return {"Salvage", fmt::format("Destroy {}{} for salvage?", joined(names, ", "), more),
            "Salvage it", "Keep it", cmd::Call{"salvage"}};
}

void show_salvage(const View& view) {
    const auto& salvager = view.game.feature<game::Salvager>();
    const game::ObjectList marked = salvager.marked();
    {
        const ScrollArea list{"things", 1.9F};
        const game::ObjectList items = salvager.candidates();
        for (const game::Object* item : items) {
            show_salvage_row(view, *item, std::ranges::count(marked, item) > 0);
        }
        if (items.empty()) {
            centred_label("Nothing in your packs has a material and a workmanship.", colour::dim);
        }
    }
    const float width = equal_width(2);
    const std::string text =
        marked.empty() ? "Mark things" : fmt::format("Salvage {}", marked.size());
    if (button(text, {.width = width,
                      .look = enabled_if(!marked.empty(), Look::lit),
                      .name = "Salvage marked"})) {
        view.questions.ask(question_to_salvage(marked));
    }
    same_line();
    if (button("Combine bags", {width})) {
        view.run("combine-bags");
    }
    tooltip("Joins the bags of one material that fit into one. Their workmanship is averaged.");
    if (const game::Object* item = view.items.dropped_in(view, window_box())) {
        view.run("mark-to-salvage", item->id());
    }
}

bool is_salvage_open(const View& view) {
    const auto& salvager = view.game.feature<game::Salvager>();
    return salvager.is_open() && salvager.tool() != nullptr;
}

} // namespace

Panel make_salvage_panel() {
    return {.name = "salvage",
            .title = "Salvaging",
            .place =
                [](const View& view) {
                    return layout::beside_right_column(view, {layout::column_width, 18});
                },
            .min_size = {layout::narrow_column_width, 10},
            .is_open_in_game = is_salvage_open,
            .close_in_game = [](const View& view) { view.run("close-salvage"); },
            .show = show_salvage};
}

} // namespace acdream::ui
