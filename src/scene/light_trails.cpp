#include "acdream/scene/light_trails.hpp"

#include <algorithm>
#include <utility>

namespace acdream::scene {
namespace {

/// Even from noon to a dark cellar, that is under 1% a frame.
constexpr float changes_over_in_s = 2;

} // namespace

/// The others give way in proportion. A new room takes the place of the faintest.
void LightTrails::Trail::move_towards(CellId room, float step) {
    auto* own = std::ranges::find_if(
        shares, [room](const Share& each) { return each.room == room && each.share > 0; });
    if (own == shares.end()) {
        own = std::ranges::min_element(shares, {}, &Share::share);
        own->room = room;
    }
    const float others = 1 - own->share;
    const float kept = others > step ? 1 - step / others : 0;
    for (Share& each : shares) {
        each.share *= kept;
    }
    own->share = 1 - others * kept;
}

void LightTrails::begin_frame(float seconds) {
    seconds_ = seconds;
    std::erase_if(trails_, [](const auto& entry) { return !entry.second.is_of_this_frame; });
    for (auto& [id, trail] : trails_) {
        trail.is_of_this_frame = false;
    }
}

std::optional<LightMix> LightTrails::mix_for(ObjectId figure, CellId cell,
                                             const world::World& world) {
    const auto [entry, is_new] = trails_.try_emplace(figure);
    Trail& trail = entry->second;
    if (!std::exchange(trail.is_of_this_frame, true)) {
        trail.move_towards(is_indoors(cell) ? cell : CellId{},
                           is_new ? 1 : seconds_ / changes_over_in_s);
    }
    const auto counts = [](const Share& each) {
        return each.share > 0;
    };
    if (std::ranges::count_if(trail.shares, counts) < 2) {
        return std::nullopt;
    }
    LightMix mix;
    std::ranges::transform(trail.shares, mix.sources.begin(), [&world](const Share& each) {
        return LightMix::Source{each.share > 0 ? world.room(each.room) : nullptr, each.share};
    });
    return mix;
}

} // namespace acdream::scene
