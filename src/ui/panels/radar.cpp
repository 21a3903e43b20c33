// The radar, which turns with the player, with its compass and the map coordinates.
#include "game/fellowship/fellowship.hpp"
#include "ui/map/blips.hpp"
#include "ui/map/coordinates.hpp"
#include "ui/panel.hpp"

#include <glm/geometric.hpp>

namespace acdream::ui {
namespace {

constexpr float outdoor_range_m = 75;
constexpr float indoor_range_m = 25;

struct Dial {
    glm::vec2 middle{0};
    float radius_px = 0;
    glm::vec2 ahead{0}; ///< The way that the player faces, in the world.

    /// The pixel for an offset east and north of the player, scaled so that 1 is at the rim.
    [[nodiscard]] glm::vec2 place_of(glm::vec2 reach) const {
        const glm::vec2 right{ahead.y, -ahead.x};
        return middle + glm::vec2{glm::dot(reach, right), -glm::dot(reach, ahead)} * radius_px;
    }
};

void paint_face(const Dial& dial) {
    constexpr int sides = 48;
    ImDrawList& list = window_layer();
    list.AddCircleFilled(px(dial.middle), dial.radius_px, colour::well, sides);
    list.AddCircle(px(dial.middle), dial.radius_px / 2, faded(colour::brass, 0.35F), sides);
    list.AddCircle(px(dial.middle), dial.radius_px, colour::dark_wood, sides, 0.42F * em());
    list.AddCircle(px(dial.middle), dial.radius_px, colour::brass, sides, 0.16F * em());
    for (const auto& [letter, way] :
         {std::pair{"N", glm::vec2{0, 1}}, {"E", {1, 0}}, {"S", {0, -1}}, {"W", {-1, 0}}}) {
        const glm::vec2 place = dial.place_of(way);
        list.AddCircleFilled(px(place), 0.62F * em(), colour::dark_wood);
        list.AddCircle(px(place), 0.62F * em(), colour::brass);
        paint_text(list, place, letter,
                   {way.y > 0 ? colour::gold : colour::dim, way.y > 0 ? Face::bold : Face::small,
                    centred});
    }
    paint_arrow(list, dial.middle, {0, -1}, 0.42F * em(), colour::good);
}

/// It is forgotten once the player is there.
void point_to_destination(const View& view, const Dial& dial, const Position& here) {
    constexpr float arrives_within_cells = 0.5F;
    constexpr float arrow_reach = 0.74F;
    if (!view.destination || is_indoors(here.cell)) {
        return;
    }
    const glm::vec2 to_go = *view.destination - map_point_of(here);
    if (glm::length(to_go) < arrives_within_cells) {
        view.destination.reset();
        return;
    }
    const glm::vec2 place = dial.place_of(glm::normalize(to_go) * arrow_reach);
    paint_arrow(window_layer(), place, glm::normalize(place - dial.middle), 0.55F * em(),
                colour::gold);
    name_control("Destination arrow", {place});
    paint_caption(window_layer(), glm::mix(dial.middle, place, -0.5F),
                  distance_text(map_point_of(here), *view.destination),
                  {colour::gold, Face::small, centred});
}

void show_radar(const View& view) {
    constexpr float caption_height = 1.4F;
    constexpr float rim = 0.7F;
    constexpr float inside_rim = 0.88F;
    const Position& here = view.game.player()->current.position;
    const Box box = window_box();
    const float side_px = std::min(box.size.x, box.size.y - caption_height * em());
    const Dial dial{box.at({0.5F, 0}) + glm::vec2{0, side_px / 2}, side_px / 2 - rim * em(),
                    rotation_from_heading(heading_of(here.frame.rotation)) * local_forward};
    window_layer().PushClipRectFullScreen();
    paint_face(dial);
    point_to_destination(view, dial, here);

    const float range_m = is_indoors(here.cell) ? indoor_range_m : outdoor_range_m;
    Blips blips{view};
    for (const auto& [id, object] : view.game.objects().all()) {
        if (!blips.has_mark(object)) {
            continue;
        }
        const glm::vec3 away = offset(here, object.figure->current.position);
        const float distance_m = glm::length(glm::vec2{away});
        // A fellow who is out of range shows at the rim.
        if (distance_m < range_m || view.game.feature<game::Fellowship>().has(id)) {
            const glm::vec2 reach = glm::vec2{away} / std::max(range_m, distance_m);
            blips.paint(object, dial.place_of(reach * inside_rim), away.z);
        }
    }
    blips.take_pointer();
    paint_caption(window_layer(), dial.middle + glm::vec2{0, side_px / 2 + 0.2F * em()},
                  map_coordinates(here.cell).value_or("Indoors"),
                  {colour::ink, Face::small, {0.5F, 0}});
    window_layer().PopClipRect();
}

} // namespace

Panel make_radar_panel() {
    return {.name = "radar",
            .title = "Radar",
            .kind = Panel::Kind::fixture,
            .trim = Trim::none,
            .place = layout::radar,
            .min_size = {7, 8.4F},
            .show = show_radar};
}

} // namespace acdream::ui
