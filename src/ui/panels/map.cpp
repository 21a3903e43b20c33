// The map: the land or a dungeon's plan, with the player, what is near, and the destination.
#include "ui/map/blips.hpp"
#include "ui/map/coordinates.hpp"
#include "ui/map/floor_plan.hpp"
#include "ui/map/land_map.hpp"
#include "ui/panel.hpp"

#include "acdream/core/text.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace acdream::ui {
namespace {

// A map's zoom is in em for each land cell.
constexpr float usual_land_zoom = 1.6F;
constexpr float usual_dungeon_zoom = 7;
constexpr float min_map_zoom = 0.008F;
constexpr float max_map_zoom = 30;
constexpr float zoom_per_notch = 1.4F;

/// An arrow at the edge of the map, for a place that is off it. Returns whether it is.
bool paint_if_out_of_view(const MapView& map, glm::vec2 place, Colour tint) {
    const Box inner = map.box.grown(glm::vec2{-0.8F * em()});
    const glm::vec2 away = place - inner.middle();
    const glm::vec2 reach = glm::abs(away) / glm::max(inner.size / 2.0F, 1.0F);
    const float farthest = std::max(reach.x, reach.y);
    if (farthest > 1) {
        paint_arrow(window_layer(), inner.middle() + away / farthest, glm::normalize(away),
                    0.6F * em(), tint);
    }
    return farthest > 1;
}

void paint_destination(const MapView& map, MapPoint from, MapPoint to) {
    const glm::vec2 place = map.pixel_of(to);
    // Far off the map, a line's end would be too coarse to draw.
    const glm::vec2 start = map.pixel_of(from);
    const float share =
        std::min(1.0F, 4 * map.box.size.x / std::max(glm::distance(start, place), 1.0F));
    window_layer().AddLine(px(start), px(glm::mix(start, place, share)), faded(colour::gold, 0.8F),
                           0.1F * em());
    if (!paint_if_out_of_view(map, place, colour::gold)) {
        paint_diamond(window_layer(), place, 0.6F * em(), colour::black);
        paint_diamond(window_layer(), place, 0.45F * em(), colour::gold);
    }
    paint_caption(window_layer(), map.box.at({1, 1}) - glm::vec2{0.6F, 0.4F} * em(),
                  fmt::format("{} to {}", distance_text(from, to), coordinates_of(to)),
                  {colour::gold, Face::small, {1, 1}});
}

void paint_north_and_scale(const MapView& map) {
    const glm::vec2 north = map.box.at({1, 0}) + glm::vec2{-1.1F, 1} * em();
    paint_arrow(window_layer(), north, {0, -1}, 0.5F * em(), colour::ink);
    paint_text(window_layer(), north + glm::vec2{0, 0.5F * em()}, "N",
               {colour::ink, Face::bold, {0.5F, 0}});

    constexpr float max_length = 9;
    const float px_per_m = map.px_per_cell / land_cell_size_m;
    float length_m = std::pow(10.0F, std::floor(std::log10(max_length * em() / px_per_m)));
    length_m *= 5 * length_m * px_per_m < max_length * em() ? 5.0F : 1.0F;
    const glm::vec2 start = map.box.at({0, 1}) + glm::vec2{0.5F, -0.6F} * em();
    paint_gradient(window_layer(), {start, {length_m * px_per_m, 0.15F * em()}}, colour::ink,
                   colour::ink);
    paint_text(window_layer(), start, distance_text({0, 0}, {length_m / land_cell_size_m, 0}),
               {colour::ink, Face::small, {0, 1}});
}

void paint_those_near(const View& view, const MapView& map, const Position& here) {
    constexpr float blips_from_px_per_cell = 4;
    Blips blips{view};
    for (const auto& [id, object] : view.game.objects().all()) {
        if (map.px_per_cell < blips_from_px_per_cell || !blips.has_mark(object)) {
            continue;
        }
        const Position& there = object.figure->current.position;
        const glm::vec2 place = map.pixel_of(map_point_of(there));
        const bool is_dungeon = is_in_dungeon(view);
        if (map.box.holds(place) && (!is_dungeon || view.character.has_seen(there.cell))) {
            blips.paint(object, place, is_indoors(there.cell) ? offset(here, there).z : 0);
        }
    }
    blips.take_pointer();
    const glm::vec2 place = map.pixel_of(map_point_of(here));
    const glm::vec3 ahead = rotation_from_heading(heading_of(here.frame.rotation)) * local_forward;
    if (!paint_if_out_of_view(map, place, colour::white)) {
        paint_arrow(window_layer(), place, {ahead.x, -ahead.y}, 0.6F * em(), colour::white);
    }
}

class MapWindow {
public:
    void operator()(const View& view) {
        const Position& here = view.game.player()->current.position;
        const bool is_dungeon = is_in_dungeon(view);
        if (std::exchange(was_dungeon_, is_dungeon) != is_dungeon) {
            middle_.reset();
        }
        float& zoom = is_dungeon ? dungeon_zoom_ : land_zoom_;
        click_area("Map area", {width_left(), height_left() - line_height - 0.4F});
        MapView map{last_box(), middle_.value_or(map_point_of(here)), zoom * em()};
        take_pointer(view, map, zoom);

        window_layer().PushClipRect(px(map.box.corner), px(map.box.end()), true);
        paint_gradient(window_layer(), map.box, rgb(0x100C08), rgb(0x100C08));
        if (is_dungeon) {
            paint_floor_plan(view, map);
        } else {
            land_.paint(view.frame.client, map);
            show_coordinates(view, map, here);
        }
        paint_those_near(view, map, here);
        paint_north_and_scale(map);
        window_layer().PopClipRect();
        paint_outline(window_layer(), map.box, colour::brass);
        show_tools(view, zoom);
    }

private:
    static void zoom_by(float& zoom, float notches) {
        zoom = std::clamp(zoom * std::pow(zoom_per_notch, notches), min_map_zoom, max_map_zoom);
    }

    /// A drag moves the map, and the wheel zooms.
    void take_pointer(const View& view, MapView& map, float& zoom) {
        const glm::vec2 travel = vec(ImGui::GetIO().MouseDelta);
        if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && travel != glm::vec2{0}) {
            middle_ = map.middle = map.point_at(map.box.middle() - travel);
        }
        const Pointer& pointer = view.frame.input.pointer;
        if (ImGui::IsItemHovered() && pointer.wheel_notches != 0) {
            const MapPoint under_pointer = map.point_at(pointer.position);
            zoom_by(zoom, pointer.wheel_notches);
            map.px_per_cell = zoom * em();
            if (middle_) {
                middle_ = map.middle += under_pointer - map.point_at(pointer.position);
            }
        }
    }

    static void show_coordinates(const View& view, const MapView& map, const Position& here) {
        const MapPoint pointed = map.point_at(view.frame.input.pointer.position);
        if (ImGui::IsItemHovered() && is_on_map(pointed)) {
            paint_caption(window_layer(), map.box.corner + glm::vec2{0.6F, 0.4F} * em(),
                          coordinates_of(pointed) + "  Double-click to head there",
                          {.face = Face::small});
            if (view.frame.input.is_double_click) {
                view.destination = pointed;
            }
        }
        if (view.destination) {
            paint_destination(map, map_point_of(here), *view.destination);
        }
    }

    void show_tools(const View& view, float& zoom) {
        constexpr float word_width = 3.1F;
        const float gaps = 4 * ImGui::GetStyle().ItemSpacing.x / em();
        const std::string before = typed_;
        if (std::exchange(keeps_focus_, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        search_field("Coordinates", "Go to, as 42.1N, 33.6E", typed_,
                     width_left() - 2 * word_width - 2 * line_height - gaps);
        const std::optional<FoundCoordinates> found = find_coordinates(typed_);
        if (found && typed_ != before) {
            view.destination = found->point;
        } else if (!found && !trim(typed_).empty()) {
            // Or else a second try would go to the hot bars.
            keeps_focus_ = ImGui::IsItemDeactivated() && view.frame.input.has(EditKey::enter);
            paint_caption(window_layer(), last_box().corner + glm::vec2{0.6F, -2.4F} * em(),
                          "Give both with their letters, as 42.1N, 33.6E",
                          {colour::warning, Face::small, {0, 1}});
        }
        same_line();
        if (button("Clear", {.width = word_width,
                             .look = enabled_if(view.destination.has_value()),
                             .face = Face::small})) {
            view.destination.reset();
            typed_.clear();
        }
        same_line();
        if (button("Me", {.width = word_width,
                          .look = enabled_if(middle_.has_value()),
                          .face = Face::small})) {
            middle_.reset();
        }
        tooltip("Follow you again.");
        for (const auto& [text, name, notches] :
             {std::tuple{"-", "Zoom out", -2.0F}, {"+", "Zoom in", 2.0F}}) {
            same_line();
            zoom_by(zoom, button(text, {.width = line_height, .name = name}) ? notches : 0);
        }
    }

    LandMap land_;
    std::optional<MapPoint> middle_; ///< None while it follows the player.
    float land_zoom_ = usual_land_zoom;
    float dungeon_zoom_ = usual_dungeon_zoom;
    bool was_dungeon_ = false;
    bool keeps_focus_ = false;
    std::string typed_;
};

} // namespace

Panel make_map_panel() {
    return {.name = "map",
            .title = "Map",
            .place = [](const View& view) { return layout::left_column(view, "map", {25, 26}); },
            .min_size = {20, 13},
            .show = MapWindow{}};
}

} // namespace acdream::ui
