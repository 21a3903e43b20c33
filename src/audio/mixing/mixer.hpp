// Adds the voices together. The game's thread starts and steers them, and another may render.
//
// The two meet only in a fixed array of slots, through atomics. The game fills a free slot and
// publishes its clip; the renderer plays it and clears it. The game holds the clip until then, so
// the renderer never allocates, frees, locks or waits.
#pragma once

#include "audio/mixing/clip.hpp"
#include "audio/mixing/placement.hpp"

#include <array>
#include <atomic>
#include <memory>

namespace acdream::audio {

inline constexpr std::size_t mix_channels = 2;

class Mixer {
public:
    /// Twice retail's. When all are in use, a louder sound takes the place of the quietest.
    static constexpr std::size_t max_voices = 32;

    /// Each voice has a slot. The rest are for voices that are fading out.
    static constexpr std::size_t slot_count = max_voices + 16;

    /// No sample is larger than this share of full scale, which is -1 dB.
    static constexpr float ceiling = 0.89F;

    // For the game's thread.

    /// Returns its slot, which is its own while it `is_playing`. None if there is no room for it.
    std::optional<std::size_t> start(std::shared_ptr<const Clip> clip, EarGains gains);

    /// These glide, so that neither clicks.
    void set_gains(std::size_t slot, EarGains gains);
    void stop(std::size_t slot);

    [[nodiscard]] bool is_playing(std::size_t slot) const;
    [[nodiscard]] std::size_t voice_count() const;

    /// While muted the voices go on, unheard.
    void set_muted(bool is_muted) { is_muted_.store(is_muted, std::memory_order_relaxed); }

    /// Drops every voice at once. Only while no thread renders.
    void clear();

    // For the one thread that renders.

    /// Left and right in turn. The result does not depend on how a run is split into calls.
    void render(std::span<std::int16_t> samples);

private:
    /// Gains move once a block, and the limiter looks one block ahead. That is 2.7 ms.
    static constexpr std::size_t block_frames = 128;
    using Block = std::array<float, block_frames * mix_channels>;

    struct Slot {
        std::atomic<const Clip*> clip = nullptr; ///< Null while the slot is free.
        std::atomic<float> left = 0;
        std::atomic<float> right = 0;
        std::atomic<bool> is_stopping = false;

        std::shared_ptr<const Clip> held; ///< Only the game touches this.

        // These belong to the renderer while there is a clip, and otherwise to the game.
        std::size_t next_frame = 0;
        EarGains gains;
    };

    [[nodiscard]] float loudness_of(std::size_t slot) const;
    bool make_room_for(float loudness);

    void add_voice(Slot& slot, const Clip& clip);
    void mix_next_block();

    std::array<Slot, slot_count> slots_;
    std::atomic<bool> is_muted_ = false;

    Block ahead_{}; ///< Mixed, and not yet limited.
    Block ready_{};
    std::size_t next_sample_ = ready_.size();
    float ahead_limit_ = 1; ///< The most gain that `ahead_` can take.
    float limiter_gain_ = 1;
};

} // namespace acdream::audio
