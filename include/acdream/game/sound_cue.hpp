// A sound that a hook or a server has asked for.
#pragma once

#include "acdream/core/ids.hpp"

#include <array>
#include <optional>
#include <span>

namespace acdream::game {

struct SoundCue {
    DataId wave;            ///< If there is none, `kind` picks one from a table.
    std::uint32_t kind = 0; ///< ACE: Sound.
    float probability = 1;
    std::optional<float> volume; ///< In place of the table's.
};

/// Those of one object in one tick. More than fit are dropped.
class SoundCues {
public:
    static constexpr std::size_t capacity = 4;

    void add(const SoundCue& cue) {
        if (count_ < capacity) {
            cues_[count_++] = cue;
        }
    }

    [[nodiscard]] std::span<const SoundCue> all() const { return {cues_.data(), count_}; }

private:
    std::array<SoundCue, capacity> cues_;
    std::size_t count_ = 0;
};

} // namespace acdream::game
