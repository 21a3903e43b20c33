// Keeps 50 bolts flying past an outing's player, as a server would launch and burst them.
#pragma once

#include "bench.hpp"

namespace acdream::bench {

class Barrage {
public:
    static constexpr std::uint32_t bolts = 50;

    void play_frame(Outing& outing);

private:
    std::uint32_t launched_ = 0;
    std::optional<double> began_at_;
};

} // namespace acdream::bench
