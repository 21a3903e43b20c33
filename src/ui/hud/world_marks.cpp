#include "ui/hud/world_marks.hpp"

#include "ui/canvas.hpp"
#include "ui/items/item_drag.hpp"

#include "acdream/scene/builder.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr float creature_names_within_m = 25;
constexpr float item_names_within_m = 6;
constexpr float names_fade_over_m = 3;

/// More names than this could not be read in a crowd, and each costs a line-of-sight sweep.
constexpr std::size_t max_names = 16;

constexpr float sight_radius_m = 0.01F;

/// Where an object is in the picture.
struct Outline {
    Box box;
    glm::vec3 top{0}; ///< Measured from the eye.
};

std::optional<Outline> outline_of(const View& view, const game::Figure& figure) {
    const scene::Scene& scene = *view.frame.scene;
    const client::Client& client = view.frame.client;
    const Position drawn = scene::drawn_position(client.world(), figure, client.tick_fraction());
    const Sphere& bounds = figure.model->bounds;
    const float height_m =
        figure.scale *
        (figure.model->height_m > 0 ? figure.model->height_m : bounds.centre.z + bounds.radius);
    const glm::vec3 foot = drawn.frame.origin + scene.corner_of(landblock_of(drawn.cell));
    const glm::vec3 top = foot + world_up * height_m;

    const visibility::Projection projection{scene::viewpoint_of(scene.eye)};
    const glm::vec3 low = projection.project(foot);
    const glm::vec3 high = projection.project(top);
    if (std::min(low.z, high.z) < scene.eye.lens.near_m) {
        return std::nullopt;
    }
    const auto pixel_of = [](glm::vec3 projected) {
        return whole_screen().at(glm::vec2{projected} / projected.z * glm::vec2{0.5F, -0.5F} +
                                 0.5F);
    };
    const float tall_px = std::abs(pixel_of(low).y - pixel_of(high).y);
    constexpr float width_share = 0.45F;
    const glm::vec2 size{tall_px * width_share, tall_px};
    return Outline{{pixel_of(high) - glm::vec2{size.x / 2, 0}, size}, top};
}

bool is_in_sight(const View& view, ObjectId id, glm::vec3 from_eye) {
    const camera::Eye& eye = view.frame.scene->eye;
    const physics::SweepResult cast =
        physics::sweep_sphere(view.frame.client.space(), eye.arm_end,
                              from_eye + eye.position - eye.arm_end.point, sight_radius_m);
    return !cast.hit ||
           (cast.hit->owner.kind == physics::Owner::Kind::object && cast.hit->owner.id == id.value);
}

/// The distance within which an object's name shows when it is neither selected nor pointed at.
float naming_range_m(const game::Object& object) {
    namespace flag = protocol::description_flag;
    if (object.is_creature() || object.has_flag(flag::portal | flag::lifestone)) {
        return creature_names_within_m;
    }
    return object.can_be_taken() || object.is_container() ? item_names_within_m + names_fade_over_m
                                                          : 0;
}

struct Name {
    float distance_m = 0;
    float opacity = 1;
    const game::Object* object = nullptr;
};

/// The nearest first, so that it has the first choice of a place.
/// The nearest come first, and any places that are left over have no object.
std::array<Name, max_names> names_to_show(const View& view, const WorldHover& hover) {
    std::array<Name, max_names> names{};
    const auto add = [&names](const Name& name) {
        auto* const place = std::ranges::find_if(names, [&name](const Name& other) {
            return other.object == nullptr || other.distance_m > name.distance_m;
        });
        if (place != names.end()) {
            std::shift_right(place, names.end(), 1);
            *place = name;
        }
    };
    for (const auto& [id, object] : view.game.objects().all()) {
        if (id == view.game.player_id() || !object.is_selectable()) {
            continue;
        }
        const float distance_m = view.game.distance_to(object);
        if (id == view.game.selection().object || id == hover.pick.seen) {
            add({0, 1, &object});
        } else if (view.preferences.display.shows_names && distance_m < naming_range_m(object)) {
            add({distance_m, (naming_range_m(object) - distance_m) / names_fade_over_m, &object});
        }
    }
    return names;
}

/// Moves a name up until it is clear of those that have been placed. None if that is too far.
std::optional<Box> free_place_for(Box name, std::span<const Box> placed) {
    constexpr int max_steps = 4;
    for (int step = 0; step < max_steps; ++step) {
        const auto other =
            std::ranges::find_if(placed, [&](const Box& each) { return each.overlaps(name); });
        if (other == placed.end()) {
            return name;
        }
        name.corner.y = other->corner.y - name.size.y - 1;
    }
    return std::nullopt;
}

bool has_live_camera(const View& view) {
    return view.frame.scene != nullptr && !view.frame.scene->frozen_eye;
}

} // namespace

WorldHover find_world_hover(const View& view) {
    const Input& input = view.frame.input;
    if (is_pointer_over_window() || input.is_right_down || !has_live_camera(view) ||
        !whole_screen().holds(input.pointer.position)) {
        return {};
    }
    const glm::vec2 on_screen =
        (input.pointer.position / whole_screen().size - 0.5F) * glm::vec2{2, -2};
    const std::optional<Outline> player = outline_of(view, *view.game.player());
    return {true,
            scene::pick(view.game, view.frame.client.world(), view.frame.scene->eye, on_screen),
            player && player->box.holds(input.pointer.position)};
}

void act_on_clicks(const View& view, const WorldHover& hover) {
    const std::optional<ObjectId> object = hover.pick.seen ? hover.pick.seen : hover.pick.object;
    if (const game::Object* clicked = view.find(object.value_or(ObjectId{}));
        clicked != nullptr && view.frame.input.is_right_click) {
        view.items.menu().open(*clicked);
    }
    // The click that closes a menu does nothing else.
    if (!hover.is_world || !ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        return;
    }
    // The player's figure stands before much else, so it counts only with nothing behind it.
    const ObjectId player = hover.is_player ? view.game.player_id() : ObjectId{};
    if (view.items.take_click_for_target(view, object.value_or(player))) {
        return;
    }
    if (!view.frame.input.is_double_click) {
        view.run("select", object.value_or(ObjectId{}));
    } else if (object) {
        view.run("activate", *object);
    } else if (hover.pick.ground) {
        view.run("goto", hover.pick.ground->x, hover.pick.ground->y);
    }
}

void show_names(const View& view, const WorldHover& hover) {
    if (!has_live_camera(view)) {
        return;
    }
    std::array<Box, max_names> placed{};
    std::size_t placed_count = 0;
    for (const auto& [distance_m, opacity, object] : names_to_show(view, hover)) {
        if (object == nullptr) {
            break;
        }
        const std::optional<Outline> outline = outline_of(view, *object->figure);
        const bool is_selected = object->id() == view.game.selection().object;
        const bool is_highlighted = is_selected || object->id() == hover.pick.seen;
        if (!outline || !whole_screen().holds(outline->box.middle()) ||
            (!is_highlighted && !is_in_sight(view, object->id(), outline->top))) {
            continue;
        }
        if (Canvas::current().reports_controls()) {
            name_control("World " + object->name(), outline->box);
        }
        const TextStyle style{faded(colour_of(*object), opacity),
                              is_highlighted ? Face::bold : Face::small, centred};
        // A creature's title is its name, which needs no copy.
        const std::string item_title = object->is_creature() ? "" : title_of(*object);
        const std::string_view title = object->is_creature() ? object->name() : item_title;
        const glm::vec2 size = text_size(title, style.face) + glm::vec2{0.7F, 0.2F} * em();
        const glm::vec2 foot = outline->box.at({0.5F, 0}) - glm::vec2{0, 0.5F * em()};
        const std::optional<Box> place = free_place_for({foot - size * glm::vec2{0.5F, 1}, size},
                                                        std::span{placed}.first(placed_count));
        if (!place) {
            continue;
        }
        placed.at(placed_count++) = *place;
        const Box patch = paint_caption(background_layer(), place->middle(), title, style);
        if (is_selected) {
            paint_diamond(background_layer(), patch.at({0, 0.5F}), 0.3F * em(), colour::gold);
            paint_diamond(background_layer(), patch.at({1, 0.5F}), 0.3F * em(), colour::gold);
        }
        if (Canvas::current().reports_controls()) {
            name_control("Name of " + object->name(), patch);
        }
    }
}

} // namespace acdream::ui
