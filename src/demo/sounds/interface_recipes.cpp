// Each note is: timbre, start and length in seconds, first and last pitch, level, attack.
#include "dat/sound_kinds.hpp"
#include "demo/sounds/recipes.hpp"

namespace acdream::demogen {

std::vector<Recipe> interface_recipes() {
    namespace kind = dat::sound_kind;
    using enum Timbre;
    using namespace pitch_hz;
    constexpr float echo = 0.5F;
    const Notes leaving{{gust, 0, 1.3F, 250, 1500, 1, 0.5F},
                        {pure, 0, 1.3F, c3, c5, 0.5F, 0.4F},
                        {pure, 0, 1.3F, g3, g5, 0.3F, 0.5F}};
    const Notes arriving =
        joined({{gust, 0, 1, 1400, 260, 1, 0.2F}},
               melody({chime, 0.25F, 0.9F, 0, 0, 0.4F, 0.02F}, 0.1F, {g5, e5, c5}));
    const Notes thunder{{air, 0, 2.2F, 260, 70, 1, 0.06F}, {air, 0.5F, 2.6F, 130, 55, 0.9F, 0.4F}};
    return {
        {kind::enter_portal, 0.26F, leaving, 1, echo},
        {kind::leave_portal, 0.22F, arriving, 1, echo},
        {kind::question, 0.17F, melody({chime, 0, 0.45F}, 0.13F, {e5, a5})},
        {kind::error, 0.16F, melody({wood, 0, 0.18F}, 0.11F, {c4, a3})},
        {kind::button, 0.09F, {{wood, 0, 0.06F, d5}}},
        {kind::new_target, 0.06F, {{chime, 0, 0.14F, g5}}},
        {kind::bell, 0.3F, {{metal, 0, 2.5F, g3}, {chime, 0, 2, g4, 0, 0.5F}}, 1, echo},
        {kind::first_thunder, 0.5F, thunder, 1, echo, kind::last_thunder - kind::first_thunder},
    };
}

} // namespace acdream::demogen
