// How long the spring arm can be in each of the coming ticks, if the player and the view go on as
// they are going. A sweep is kept until its tick comes, so a steady run needs few new ones.
#pragma once

#include "acdream/physics/sweep.hpp"

#include <array>

namespace acdream::camera {

/// The modern style plans at the rate of the game's ticks.
inline constexpr float plan_tick_s = 1.0F / 30;

/// The direction of a view, or of the arm from the eye to the pivot.
struct Bearing {
    float heading_rad = 0; ///< Clockwise from north. It is not wrapped.
    float down_rad = 0;

    [[nodiscard]] glm::vec3 direction() const;
    bool operator==(const Bearing&) const = default;
};

/// One sweep, for the debug overlay to draw.
struct Feeler {
    glm::vec3 start{0};
    glm::vec3 end{0};
    bool is_stopped = false;
};

class Forecast {
public:
    static constexpr std::size_t tick_count = 16;

    /// What is expected of those ticks. The first is the one that is being planned.
    struct Outlook {
        physics::Spot pivot; ///< In the first.
        glm::vec3 velocity{0};
        bool is_airborne = false;
        std::array<Bearing, tick_count> bearings{};
        float length_m = 0;
        float radius_m = 0;
        float max_duck_rad = 0; ///< How far the arm may be lowered, to pass under something.
    };

    /// Moves on by a tick, and sweeps again where the outlook has changed.
    void advance(const physics::Space& space, const Outlook& outlook);

    /// Infinity if nothing is known to be in the way.
    [[nodiscard]] float clear_m(std::size_t tick) const;

    /// By how much the arm must be lowered to have that room.
    [[nodiscard]] float duck_rad(std::size_t tick) const;

    /// Measured from `block`.
    [[nodiscard]] PooledVector<Feeler> feelers(LandblockId block) const;

private:
    struct Slot {
        bool is_swept = false;
        glm::vec3 expected_pivot{0};
        physics::Spot pivot; ///< Short of that, if the player will meet a wall.
        Bearing bearing;
        float length_m = 0;
        float clear_m = INFINITY;
        float duck_rad = 0;

        void try_ducking(const physics::Space& space, const Outlook& outlook);
        [[nodiscard]] bool fits(const Outlook& outlook, std::size_t tick) const;
        [[nodiscard]] bool is_free() const {
            return is_swept && clear_m > length_m && duck_rad == 0;
        }
    };

    [[nodiscard]] const Slot* sweep_for(std::size_t tick) const;
    [[nodiscard]] bool needs_sweep(std::size_t tick, const Slot& past) const;
    [[nodiscard]] Slot sweep(const physics::Space& space, const Outlook& outlook, std::size_t tick,
                             const physics::Spot& earlier_pivot) const;

    [[nodiscard]] const Slot& slot(std::size_t tick) const {
        return slots_[(first_ + tick) % tick_count];
    }
    Slot& slot(std::size_t tick) { return slots_[(first_ + tick) % tick_count]; }

    std::array<Slot, tick_count> slots_{};
    std::size_t first_ = 0;
    LandblockId block_; ///< What the expected pivots are measured from.
};

/// How far the arm reaches from the pivot: infinity if nothing but thin things is within its
/// length.
float clear_length(const physics::Space& space, const physics::Spot& pivot, Bearing bearing,
                   float length_m, float radius_m);

} // namespace acdream::camera
