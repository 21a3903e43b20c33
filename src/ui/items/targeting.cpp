#include "ui/items/targeting.hpp"

#include "game/use/uses.hpp"

namespace acdream::ui {
namespace {

void paint_crosshairs(ImDrawList& list, glm::vec2 middle) {
    const float radius_px = 0.7F * em();
    for (const auto& [colour, width_px] :
         {std::pair{colour::black, 0.25F * em()}, std::pair{colour::gold, 0.1F * em()}}) {
        list.AddCircle(px(middle), radius_px, colour, 0, width_px);
        for (const glm::vec2 way : {glm::vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            list.AddLine(px(middle + way * radius_px * 0.5F), px(middle + way * radius_px * 1.5F),
                         colour, width_px);
        }
    }
}

} // namespace

const game::Object* item_awaiting_target(const View& view) {
    return view.game.feature<game::Uses>().item_awaiting_target();
}

bool choose_as_target(const View& view, ObjectId target) {
    const game::Object* item = item_awaiting_target(view);
    if (item != nullptr) {
        view.run(target && target != item->id() ? cmd::Call{"apply", {item->id(), target}}
                                                : cmd::Call{"cancel-use"});
    }
    return item != nullptr;
}

void show_targeting_cursor(const View& view, Icons& icons) {
    const game::Object* item = item_awaiting_target(view);
    if (item == nullptr) {
        return;
    }
    ImDrawList& top = *ImGui::GetForegroundDrawList();
    const glm::vec2 pointer = view.frame.input.pointer.position;
    paint_crosshairs(top, pointer);
    icons.paint(top, view, *item, {pointer + glm::vec2{1, -2.6F} * em(), glm::vec2{1.8F * em()}});
    paint_caption(top, whole_screen().at({0.5F, 0.3F}),
                  fmt::format("Click what to use {} on. Escape cancels.", item->full_name()),
                  {colour::gold, Face::bold, centred});
}

} // namespace acdream::ui
