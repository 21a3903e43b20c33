#include "audio/mixing/mixer.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <thread>

namespace acdream {
namespace {

TEST_CASE("voices start and stop while another thread renders, which frees none of them",
          "[audio]") {
    constexpr int clip_count = 2000;
    audio::Mixer mixer;
    std::atomic<int> loudest = 0;
    std::atomic<int> freed_here = 0;
    const auto free_clip = [&freed_here,
                            game = std::this_thread::get_id()](const audio::Clip* clip) {
        freed_here += std::this_thread::get_id() == game ? 1 : 0;
        delete clip;
    };
    std::jthread renderer{[&](const std::stop_token& stop) {
        std::array<std::int16_t, 200> samples{};
        while (!stop.stop_requested()) {
            mixer.render(samples);
            loudest = std::max<int>(loudest, std::ranges::max(samples));
            std::this_thread::yield();
        }
    }};
    for (int number = 0; number < clip_count; ++number) {
        const std::shared_ptr<const audio::Clip> clip{
            new audio::Clip{1, std::vector<std::int16_t>(500, 10'000)}, free_clip};
        std::optional<std::size_t> slot;
        while (!(slot = mixer.start(clip, {1, 1}))) {
            std::this_thread::yield();
        }
        if (number % 3 == 0) {
            mixer.stop(*slot);
        } else {
            mixer.set_gains(*slot, {0.5F, 1});
        }
    }
    renderer.request_stop();
    renderer.join();
    mixer.clear();
    CHECK(freed_here == clip_count);
    CHECK(loudest > 5000);
    CHECK(loudest <= static_cast<int>(audio::Mixer::ceiling * 32'768));
}

} // namespace
} // namespace acdream
