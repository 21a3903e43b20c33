// The sounds that hooks and the server have lately asked for, for whoever plays them.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/game/sound_cue.hpp"

namespace acdream::game {

struct Object;

struct LoggedSound {
    SoundCue cue;
    DataId table;
    std::optional<Position> place; ///< None for a sound of the interface.
    ObjectId source;
};

/// A ring, and not events, so that a crowd's footsteps never need memory.
class SoundLog {
public:
    static constexpr std::size_t capacity = 128;

    void add(const LoggedSound& sound) { sounds_[count_++ % capacity] = sound; }

    /// Each sound has the next number. Those from `first` and before `end` are still kept.
    [[nodiscard]] std::uint64_t first() const { return count_ > capacity ? count_ - capacity : 0; }
    [[nodiscard]] std::uint64_t end() const { return count_; }
    [[nodiscard]] const LoggedSound& at(std::uint64_t number) const {
        return sounds_[number % capacity];
    }

private:
    std::array<LoggedSound, capacity> sounds_;
    std::uint64_t count_ = 0;
};

/// Where an object's sounds come from. None while it is neither in the world nor in a hand.
std::optional<Position> place_of_sounds(const Object& object);

} // namespace acdream::game
