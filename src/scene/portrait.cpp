#include "scene/portrait.hpp"

#include "placing.hpp"

namespace acdream::scene {

Scene portrait_of_player(const game::Game& game, float tick_fraction, float turn_deg, float aspect,
                         Framing framing) {
    constexpr float fov_y_rad = to_radians(24);
    const float view_per_height = framing == Framing::head ? 0.36F : 1.14F;
    const float looks_at_share = framing == Framing::head ? 0.88F : 0.5F;
    constexpr float min_height_m = 1;
    constexpr visibility::Layers first_layer{1};
    const game::Figure& player = *game.player();
    const float height_m = std::max(player.model->height_m * player.scale, min_height_m);
    const float distance_m = view_per_height * height_m / 2 / std::tan(fov_y_rad / 2);
    const CellId cell = player.current.position.cell;

    Scene scene{.eye = {.arm_end = {cell, {}},
                        .forward = local_forward,
                        .up = world_up,
                        .lens = {fov_y_rad, aspect, distance_m / 4}},
                .daylight = {.to_sun = glm::normalize(glm::vec3{-0.5F, -0.7F, 0.5F}),
                             .sun_colour = glm::vec3{0.55F},
                             .ambient = glm::vec3{0.6F}}};
    const Position stand{
        cell, {{0, distance_m, -height_m * looks_at_share}, rotation_from_heading(180 + turn_deg)}};
    const Showing body = showing_of(player, stand, tick_fraction);
    add_parts(scene, player, body, first_layer);
    for (const auto& [id, object] : game.objects().all()) {
        const std::optional<protocol::Attachment>& link = object.description.physics.parent;
        if (!object.held_figure || !link || link->id != game.player_id()) {
            continue;
        }
        if (const auto grip = game::holding_frame(player, body.pose, link->location)) {
            const Position place{cell, combine(stand.frame, *grip)};
            add_parts(scene, *object.held_figure,
                      showing_of(*object.held_figure, place, tick_fraction), first_layer);
        }
    }
    return scene;
}

} // namespace acdream::scene
