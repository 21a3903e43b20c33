// An outing's sounds, and enough more to keep 16 voices going.
#pragma once

#include "audio/soundscape.hpp"
#include "bench.hpp"

namespace acdream::bench {

class Din {
public:
    static constexpr std::size_t voices = 16;

    /// The outing must outlive this.
    explicit Din(Outing& outing);

    /// It also mixes the frame's samples, which in the game is another thread's work.
    void play_frame(const camera::Eye& eye);

private:
    Outing& outing_;
    audio::Mixer mixer_;
    audio::Soundscape soundscape_;
    std::vector<std::int16_t> samples_;
};

} // namespace acdream::bench
