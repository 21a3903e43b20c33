// The radar, which turns with the player, with its compass and the map coordinates.
#include "ui/hud/parts.hpp"

#include <glm/geometric.hpp>

namespace acdream::ui {
namespace {

constexpr float outdoor_range_m = 75;
constexpr float indoor_range_m = 25;

/// A value of GameData::radar_behaviour. ACE: RadarBehavior.ShowNever.
constexpr std::uint8_t never_shown = 1;

struct Dial {
    glm::vec2 middle{0};
    glm::vec2 ahead{0}; ///< The way that the player faces, in the world.

    /// The pixel for an offset east and north of the player, scaled so that 1 is at the rim.
    [[nodiscard]] glm::vec2 place_of(glm::vec2 reach) const {
        const glm::vec2 right{ahead.y, -ahead.x};
        return middle +
               glm::vec2{glm::dot(reach, right), -glm::dot(reach, ahead)} * radar_radius * em();
    }
};

bool has_blip(const game::Object& object) {
    namespace flag = protocol::description_flag;
    const std::uint8_t behaviour = object.description.game.radar_behaviour.value_or(0);
    return object.figure && object.is_visible() && behaviour != never_shown &&
           (behaviour > never_shown || object.is_creature() ||
            object.has_flag(flag::portal | flag::lifestone));
}

void paint_face(const Dial& dial) {
    constexpr int sides = 48;
    ImDrawList& list = background_layer();
    const float radius_px = radar_radius * em();
    list.AddCircleFilled(px(dial.middle), radius_px, colour::well, sides);
    list.AddCircle(px(dial.middle), radius_px / 2, faded(colour::brass, 0.35F), sides);
    list.AddCircle(px(dial.middle), radius_px, colour::dark_wood, sides, 0.42F * em());
    list.AddCircle(px(dial.middle), radius_px, colour::brass, sides, 0.16F * em());
    for (const auto& [letter, way] :
         {std::pair{"N", glm::vec2{0, 1}}, {"E", {1, 0}}, {"S", {0, -1}}, {"W", {-1, 0}}}) {
        const glm::vec2 place = dial.place_of(way);
        list.AddCircleFilled(px(place), 0.62F * em(), colour::dark_wood);
        list.AddCircle(px(place), 0.62F * em(), colour::brass);
        paint_text(list, place, letter,
                   {way.y > 0 ? colour::gold : colour::dim, way.y > 0 ? Face::bold : Face::small,
                    centred});
    }
    const auto tip_at = [&dial](glm::vec2 shift) {
        return px(dial.middle + shift * em());
    };
    list.AddTriangleFilled(tip_at({0, -0.42F}), tip_at({0.28F, 0.3F}), tip_at({-0.28F, 0.3F}),
                           colour::good);
}

} // namespace

void show_radar(const View& view) {
    const Position& here = view.game.player()->current.position;
    const float heading_rad = to_radians(heading_of(here.frame.rotation));
    const glm::vec2 inset = glm::vec2{-1, 1} * (radar_radius + screen_margin + 0.4F) * em();
    const Dial dial{whole_screen().at({1, 0}) + inset,
                    {std::sin(heading_rad), std::cos(heading_rad)}};
    paint_face(dial);

    const float range_m = is_indoors(here.cell) ? indoor_range_m : outdoor_range_m;
    for (const auto& [id, object] : view.game.objects().all()) {
        if (id == view.game.player_id() || !has_blip(object)) {
            continue;
        }
        constexpr float inside_rim = 0.88F;
        const glm::vec2 reach = glm::vec2{offset(here, object.figure->current.position)} / range_m;
        if (glm::length(reach) < 1) {
            const glm::vec2 place = dial.place_of(reach * inside_rim);
            background_layer().AddCircleFilled(px(place), 0.17F * em(), colour_of(object), 8);
            if (id == view.game.selection().object) {
                background_layer().AddCircle(px(place), 0.38F * em(), colour::white, 12);
            }
        }
    }
    paint_caption(background_layer(), dial.middle + glm::vec2{0, (radar_radius + 0.9F) * em()},
                  map_coordinates(here.cell).value_or("Indoors"),
                  {colour::ink, Face::small, {0.5F, 0}});
}

} // namespace acdream::ui
