// The interface's sounds: portal space, a question, a new target and a refusal.
#pragma once

#include "audio/sound_player.hpp"

#include "acdream/game/game.hpp"

namespace acdream::audio {

/// `kind` is a dat::sound_kind of the interface's table.
Sound interface_sound(std::uint32_t kind);

class InterfaceSounds {
public:
    /// What is already so makes no sound. The game must outlive this.
    explicit InterfaceSounds(const game::Game& game);

    void listen(std::span<const game::AnyEvent> events, SoundPlayer& player);

private:
    struct Noticed {
        bool is_teleporting = false;
        ObjectId target;
        std::size_t question_count = 0;
    };

    [[nodiscard]] Noticed notice() const;

    const game::Game& game_;
    Noticed last_;
};

} // namespace acdream::audio
