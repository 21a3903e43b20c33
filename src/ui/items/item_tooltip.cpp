#include "ui/items/item_tooltip.hpp"

#include "game/appraisal/comparison.hpp"
#include "game/crafting/salvager.hpp"
#include "game/inventory/item_locks.hpp"

#include <fmt/format.h>

namespace acdream::ui {
namespace {

void add_comparison(std::vector<TooltipLine>& lines, const game::Comparison& comparison) {
    for (const std::string& requirement : comparison.unmet) {
        lines.push_back({requirement, colour::warning});
    }
    if (comparison.replaced != nullptr) {
        lines.push_back({"In place of " + comparison.replaced->full_name() + ":", colour::dim});
    }
    for (const auto& [text, gain] : comparison.figures) {
        const Colour changed = gain > 0 ? colour::good : colour::warning;
        lines.push_back({text, gain == 0 ? colour::ink : changed});
    }
}

std::vector<TooltipLine> tooltip_lines(const View& view, const game::Object& item) {
    const protocol::GameData& data = item.description.game;
    std::vector<TooltipLine> lines{{title_of(item), colour::gold}};
    if (data.uses_left && data.max_uses) {
        const bool is_bag = item.is_of_type(protocol::item_type::salvage);
        lines.push_back({fmt::format("{} of {} {}", *data.uses_left, *data.max_uses,
                                     is_bag ? "units" : "uses left")});
    }
    if (data.workmanship) {
        lines.push_back({fmt::format("Workmanship: {:.3g}", *data.workmanship)});
    }
    if (const auto& manas = view.game.feature<game::ItemManas>().shares;
        manas.contains(item.id())) {
        lines.push_back({fmt::format("Mana: {:.0f}%", 100 * manas.at(item.id()))});
    }
    if (data.value.value_or(0) > 0) {
        lines.push_back({"Value: " + grouped(*data.value)});
    }
    if (const auto comparison = view.game.feature<game::Comparer>().compare(item)) {
        add_comparison(lines, *comparison);
    } else if (data.burden.value_or(0) > 0) {
        lines.push_back({fmt::format("Burden: {}", *data.burden)});
    }
    if (data.wielder == view.game.player_id()) {
        lines.push_back({"Worn", colour::dim});
    }
    if (view.game.feature<game::ItemLocks>().is_locked(item.id())) {
        lines.push_back({"Locked", colour::dim});
    }
    return lines;
}

} // namespace

void ItemTooltip::show(const View& view, const game::Object& item) {
    // A pointer that only passes over a pack must not flood the server.
    constexpr double asks_after_s = 0.25;
    constexpr double forgets_after_s = 1;
    const double now = view.frame.now;
    if (item.id() != item_ || now - last_shown_at_ > forgets_after_s) {
        item_ = item.id();
        first_shown_at_ = now;
        has_asked_ = false;
    }
    last_shown_at_ = now;
    if (now - first_shown_at_ >= asks_after_s && !std::exchange(has_asked_, true)) {
        view.run("glance", item.id());
        if (item.is_magical() && view.game.inventory().owns(item)) {
            view.run("gauge", item.id());
        }
    }
    paint_tooltip(tooltip_lines(view, item));
}

} // namespace acdream::ui
