#include "demo/sounds/sounds.hpp"

#include "demo/sounds/recipes.hpp"

#include <algorithm>

namespace acdream::demogen {

void add_sounds(Assets& assets) {
    std::vector<Recipe> common = everyday_recipes();
    std::ranges::move(magic_recipes(), std::back_inserter(common));
    assets.add(common_sounds_id, make_sound_table(assets, common));
    assets.add(dat::interface_sounds_id, make_sound_table(assets, interface_recipes()));
}

dat::Hook sound_hook(std::uint32_t kind, dat::HookDirection direction) {
    return {dat::HookType::table_sound, direction, dat::TableSoundHook{kind}};
}

void add_sound_at(dat::Animation& animation, std::size_t frame, std::uint32_t kind,
                  dat::HookDirection direction) {
    animation.flags |= dat::Animation::has_hooks;
    animation.poses.at(frame).hooks.push_back(sound_hook(kind, direction));
}

void add_crackle(Assets& assets, dat::Setup& setup) {
    constexpr std::size_t frames_in_two_seconds = 60;
    dat::Animation still{.part_count = static_cast<std::uint32_t>(setup.parts.size())};
    still.poses.assign(frames_in_two_seconds, setup.placements.front().value);
    add_sound_at(still, 0, fire_sound);
    setup.default_animation = assets.add(still);
}

} // namespace acdream::demogen
