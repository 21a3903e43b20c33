#include "audio/interface_sounds.hpp"

#include "dat/sound_kinds.hpp"

#include <algorithm>
#include <utility>

namespace acdream::audio {
namespace {

bool is_refusal(const game::AnyEvent& event) {
    const auto* use = event.as<game::UseFinished>();
    const auto* move = event.as<game::MoveFinished>();
    return (use != nullptr && use->error != 0) || (move != nullptr && move->was_refused);
}

bool is_arrival(const game::AnyEvent& event) {
    const auto* arrival = event.as<game::Arrived>();
    return arrival != nullptr && !arrival->is_correction;
}

} // namespace

Sound interface_sound(std::uint32_t kind) {
    return {{{.kind = kind}, dat::interface_sounds_id}, Category::interface_sound};
}

InterfaceSounds::InterfaceSounds(const game::Game& game) : game_{game}, last_{notice()} {}

InterfaceSounds::Noticed InterfaceSounds::notice() const {
    return {game_.is_teleporting(), game_.selection().object, game_.prompts().size()};
}

void InterfaceSounds::listen(std::span<const game::AnyEvent> events, SoundPlayer& player) {
    const Noticed before = std::exchange(last_, notice());
    const auto play_if = [&player](bool has_happened, std::uint32_t kind) {
        if (has_happened) {
            player.play(interface_sound(kind));
        }
    };
    play_if(last_.is_teleporting && !before.is_teleporting, dat::sound_kind::enter_portal);
    play_if(std::ranges::any_of(events, is_arrival), dat::sound_kind::leave_portal);
    play_if(last_.question_count > before.question_count, dat::sound_kind::question);
    play_if(last_.target && last_.target != before.target, dat::sound_kind::new_target);
    play_if(std::ranges::any_of(events, is_refusal), dat::sound_kind::error);
}

} // namespace acdream::audio
