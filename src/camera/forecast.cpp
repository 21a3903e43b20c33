#include "acdream/camera/forecast.hpp"

#include "acdream/physics/body.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::camera {
namespace {

/// When the outlook changes, only the first tick and these are swept at once. The gaps between them
/// fill as later ticks move up.
constexpr std::array<std::size_t, 4> renewed_ticks{2, 5, 9, Forecast::tick_count - 1};

/// A sweep is kept while its end is this near to where the arm's is now expected.
constexpr float tolerance_m = 0.03F;
constexpr float tolerance_per_tick_m = 0.06F;

/// Sweeps go this much further than the arm, so that it can grow a little without new ones.
constexpr float spare_length_m = 0.3F;

/// An arm with less room than this is lowered, if that gains enough.
constexpr float ducks_below_m = 1.7F;
constexpr float min_duck_gain_m = 0.4F;

/// Where a jump will land is not known. Most end about as high as they began.
constexpr float max_expected_fall_m = 0.5F;

glm::vec3 pivot_at(const Forecast::Outlook& outlook, std::size_t tick) {
    const float seconds = plan_tick_s * static_cast<float>(tick);
    glm::vec3 travel = outlook.velocity * seconds;
    if (outlook.is_airborne) {
        travel.z = std::max(travel.z - physics::gravity_m_s2 * seconds * seconds / 2,
                            -max_expected_fall_m);
    }
    return outlook.pivot.point + travel;
}

} // namespace

glm::vec3 Bearing::direction() const {
    const float level = std::cos(down_rad);
    return {std::sin(heading_rad) * level, std::cos(heading_rad) * level, -std::sin(down_rad)};
}

float clear_length(const physics::Space& space, const physics::Spot& pivot, Bearing bearing,
                   float length_m, float radius_m) {
    return physics::distance_past_thin_things(space, pivot, -bearing.direction(), length_m,
                                              radius_m)
        .value_or(INFINITY);
}

bool Forecast::Slot::fits(const Outlook& outlook, std::size_t tick) const {
    if (!is_swept) {
        return false;
    }
    const Bearing& expected = outlook.bearings[tick];
    const glm::vec3 shift = glm::abs(pivot_at(outlook, tick) - expected_pivot);
    const float swing_rad = std::abs(expected.heading_rad - bearing.heading_rad) +
                            std::abs(expected.down_rad - bearing.down_rad);
    const float error_m = shift.x + shift.y + shift.z + swing_rad * std::min(clear_m, length_m);
    const bool is_long_enough = clear_m <= length_m || length_m >= outlook.length_m;
    return is_long_enough &&
           error_m <= tolerance_m + tolerance_per_tick_m * static_cast<float>(tick);
}

/// On a table, in a jump or on stairs the head is near the ceiling, and only a low arm has room.
void Forecast::Slot::try_ducking(const physics::Space& space, const Outlook& outlook) {
    const float enough_m = std::min(ducks_below_m, outlook.length_m);
    for (const float share : {0.3F, 0.65F, 1.0F}) {
        if (clear_m >= enough_m || outlook.max_duck_rad <= 0) {
            return;
        }
        const float by_rad = share * outlook.max_duck_rad;
        const float lower_m =
            clear_length(space, pivot, {bearing.heading_rad, bearing.down_rad - by_rad}, length_m,
                         outlook.radius_m);
        if (lower_m > clear_m + min_duck_gain_m) {
            clear_m = lower_m;
            duck_rad = by_rad;
        }
    }
}

void Forecast::advance(const physics::Space& space, const Outlook& outlook) {
    if (landblock_of(outlook.pivot.cell) != block_) {
        block_ = landblock_of(outlook.pivot.cell);
        slots_ = {};
    }
    const Slot past = std::exchange(slot(0), {});
    first_ = (first_ + 1) % tick_count;
    for (std::size_t tick = 0; tick < tick_count; ++tick) {
        slot(tick).is_swept = slot(tick).fits(outlook, tick);
    }

    // Each pivot is swept on from the one before, which gives its cell.
    physics::Spot pivot = outlook.pivot;
    for (std::size_t tick = 0; tick < tick_count; ++tick) {
        if (!slot(tick).is_swept && needs_sweep(tick, past)) {
            slot(tick) = sweep(space, outlook, tick, pivot);
        }
        pivot = slot(tick).is_swept ? slot(tick).pivot : pivot;
    }
}

/// The arm's sphere is wider than two ticks' travel, so every second tick is enough to find an
/// obstacle. Only the tick that is being planned needs its exact distance.
bool Forecast::needs_sweep(std::size_t tick, const Slot& past) const {
    if (tick == 0) {
        return !past.is_free() || !slot(1).is_free();
    }
    return !slot(tick - 1).is_swept && std::ranges::count(renewed_ticks, tick) > 0;
}

Forecast::Slot Forecast::sweep(const physics::Space& space, const Outlook& outlook,
                               std::size_t tick, const physics::Spot& earlier_pivot) const {
    Slot made{.is_swept = true,
              .expected_pivot = pivot_at(outlook, tick),
              .bearing = outlook.bearings[tick],
              .length_m = outlook.length_m + spare_length_m};
    const glm::vec3 way = made.expected_pivot - offset(block_, landblock_of(earlier_pivot.cell)) -
                          earlier_pivot.point;
    made.pivot = physics::sweep_past_thin_things(space, earlier_pivot, way, outlook.radius_m).end;
    made.clear_m = clear_length(space, made.pivot, made.bearing, made.length_m, outlook.radius_m);
    made.try_ducking(space, outlook);
    return made;
}

/// What a later sweep has met may begin in a tick that was skipped. Null if nothing is known.
const Forecast::Slot* Forecast::sweep_for(std::size_t tick) const {
    const bool borrows = !slot(tick).is_swept && tick + 1 < tick_count;
    const Slot& known = slot(borrows ? tick + 1 : tick);
    return known.is_swept ? &known : nullptr;
}

float Forecast::clear_m(std::size_t tick) const {
    const Slot* known = sweep_for(tick);
    return known != nullptr ? known->clear_m : INFINITY;
}

float Forecast::duck_rad(std::size_t tick) const {
    const Slot* known = sweep_for(tick);
    return known != nullptr ? known->duck_rad : 0;
}

PooledVector<Feeler> Forecast::feelers(LandblockId block) const {
    PooledVector<Feeler> all;
    for (const Slot& each : slots_) {
        if (each.is_swept) {
            const glm::vec3 start = each.pivot.point + offset(block, landblock_of(each.pivot.cell));
            const float length_m = std::min(each.clear_m, each.length_m);
            const Bearing swept{each.bearing.heading_rad, each.bearing.down_rad - each.duck_rad};
            all.push_back({start, start - swept.direction() * length_m, each.clear_m <= length_m});
        }
    }
    return all;
}

} // namespace acdream::camera
