// Holds one frame's eye and cells, and one tick's move, against the reference.
#pragma once

#include "acdream/camera/chase_camera.hpp"
#include "acdream/game/game.hpp"
#include "acdream/reference/reference.hpp"
#include "acdream/soak/soak.hpp"
#include "acdream/visibility/portal_walk.hpp"

#include <random>

namespace acdream::soak {

class Judge {
public:
    /// A body that can go this far is not wedged.
    static constexpr float free_at_m = 0.1F;

    Judge(world::Assets& assets, std::uint32_t seed) : reference_{assets}, random_{seed} {}

    /// Notes which of the server's objects are solid, until the game next changes.
    void note_fixtures(const game::Game& game);

    /// `body` is the player's, where it is drawn.
    std::optional<Finding> check_clearance(const camera::Eye& eye, const physics::Body& body);
    std::optional<Finding> check_clearance(const camera::Eye& eye, const physics::Body& body,
                                           reference::ThinThings thin_things);

    /// For an eye that has been still for a while.
    std::optional<Finding> check_resting_place(const camera::Eye& eye);
    std::optional<Finding> check_cell(const camera::Eye& eye);

    /// Half of the rays go anywhere on the screen, and half at portals, where a fault would be.
    std::optional<Finding> check_sight(const world::World& world, const camera::Eye& eye,
                                       const visibility::Visibility& seen, int ray_count);

    std::optional<Finding> check_step(const Position& before, const physics::Body& body);
    std::optional<Finding> check_footing(const physics::Body& body);
    static std::optional<Finding> check_freedom(const physics::Space& space,
                                                const physics::Body& body);

    [[nodiscard]] reference::Reference& reference() { return reference_; }

private:
    std::optional<glm::dvec3> aim_at_portal(const world::World& world, const camera::Eye& eye,
                                            CellId cell);

    reference::Reference reference_;
    std::vector<reference::Fixture> fixtures_;
    std::minstd_rand random_;
};

/// The direction that is seen at a point of the screen, from -1 to 1, at a depth of 1.
glm::dvec3 sight_line(const camera::Eye& eye, glm::dvec2 on_screen);

} // namespace acdream::soak
