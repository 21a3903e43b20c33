#include "ui/map/blips.hpp"

#include "game/fellowship/fellowship.hpp"
#include "ui/canvas.hpp"
#include "ui/items/item_drag.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

namespace acdream::ui {
namespace {

/// A little less than from one floor to the next.
constexpr float other_level_from_m = 2.5F;

void paint_shape(const game::Object& object, glm::vec2 place, float radius_px, Colour tint) {
    namespace flag = protocol::description_flag;
    ImDrawList& list = window_layer();
    if (object.has_flag(flag::player)) {
        paint_gradient(list, Box{place}.grown(glm::vec2{0.85F * radius_px}), tint, tint);
    } else if (object.has_flag(flag::portal)) {
        list.AddCircle(px(place), 1.1F * radius_px, tint, 10, 0.1F * em());
    } else if (object.has_flag(flag::lifestone)) {
        for (const glm::vec2 half : {glm::vec2{1.3F, 0.4F}, {0.4F, 1.3F}}) {
            paint_gradient(list, Box{place}.grown(half * radius_px), tint, tint);
        }
    } else if (object.is_foe()) {
        paint_diamond(list, place, 1.35F * radius_px, tint);
    } else {
        list.AddCircleFilled(px(place), radius_px, tint, 8);
    }
}

} // namespace

bool Blips::has_mark(const game::Object& object) const {
    namespace flag = protocol::description_flag;
    constexpr std::uint8_t never_shown = 1; // ACE: RadarBehavior.ShowNever.
    const std::uint8_t behaviour = object.description.game.radar_behaviour.value_or(0);
    return object.figure && object.is_visible() && behaviour != never_shown &&
           object.id() != view_.game.player_id() &&
           (behaviour > never_shown || object.is_creature() ||
            object.has_flag(flag::portal | flag::lifestone));
}

void Blips::paint(const game::Object& object, glm::vec2 place, float above_m) {
    const bool is_on_other_level = std::abs(above_m) > other_level_from_m;
    const Colour tint = faded(colour_of(object), is_on_other_level ? 0.75F : 1);
    if (view_.game.feature<game::Fellowship>().has(object.id())) {
        paint_arrow(window_layer(), place, {0, -1}, 0.38F * em(), colour::fellow);
    } else {
        paint_shape(object, place, 0.19F * em(), tint);
    }
    if (is_on_other_level) {
        const glm::vec2 way{0, above_m > 0 ? -1 : 1};
        paint_arrow(window_layer(), place + way * 0.45F * em(), way, 0.2F * em(), colour::white);
    }
    if (object.id() == view_.game.selection().object) {
        window_layer().AddCircle(px(place), 0.42F * em(), colour::white, 12);
    }
    if (Canvas::current().reports_controls()) {
        name_control("Blip " + object.name(), {place});
    }
    const float distance_px = glm::distance(place, view_.frame.input.pointer.position);
    if (distance_px < nearest_px_) {
        nearest_ = &object;
        nearest_px_ = distance_px;
        nearest_above_m_ = above_m;
    }
}

void Blips::take_pointer() const {
    constexpr float reach = 0.6F;
    if (nearest_px_ > reach * em() ||
        !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
        return;
    }
    std::string text = title_of(*nearest_);
    if (nearest_->killer_flags() != 0) {
        text += nearest_->has_flag(protocol::description_flag::pk_lite) ? " (PK Lite)" : " (PK)";
    }
    if (std::abs(nearest_above_m_) > other_level_from_m) {
        text += fmt::format(", {:.0f} m {}", std::abs(nearest_above_m_),
                            nearest_above_m_ > 0 ? "above" : "below");
    }
    paint_tooltip(std::array{TooltipLine{std::move(text), colour_of(*nearest_)}});
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        view_.run("select", nearest_->id());
    } else if (view_.frame.input.is_right_click) {
        view_.items.menu().open(*nearest_);
    }
}

} // namespace acdream::ui
