#include "audio/mixing/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace acdream::audio {
namespace {

static_assert(std::atomic<float>::is_always_lock_free &&
              std::atomic<const Clip*>::is_always_lock_free);

constexpr float full_scale = 32'768;

// The share of the way to its target that a gain goes in each block. Steering takes about 40 ms,
// stopping 10 ms, and the limiter lets go in 150 ms.
constexpr float steering_share = 0.07F;
constexpr float stopping_share = 0.25F;
constexpr float release_share = 0.018F;

/// A gain this near its target is taken to be there, which also keeps denormals away.
constexpr float negligible_gain = 1e-4F;

float glided(float gain, float target, float share) {
    return std::abs(target - gain) < negligible_gain ? target : gain + (target - gain) * share;
}

float limit_for(std::span<const float> samples) {
    float peak = Mixer::ceiling * full_scale;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return Mixer::ceiling * full_scale / peak;
}

} // namespace

std::optional<std::size_t> Mixer::start(std::shared_ptr<const Clip> clip, EarGains gains) {
    const auto is_free = [](const Slot& slot) {
        return slot.clip.load(std::memory_order_acquire) == nullptr;
    };
    const auto slot = std::ranges::find_if(slots_, is_free);
    if (slot == slots_.end() || !make_room_for(gains.loudest())) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(slot - slots_.begin());
    set_gains(index, gains);
    slot->is_stopping.store(false, std::memory_order_relaxed);
    slot->next_frame = 0;
    slot->gains = is_muted_.load(std::memory_order_relaxed) ? EarGains{} : gains;
    slot->held = std::move(clip);
    slot->clip.store(slot->held.get(), std::memory_order_release);
    return index;
}

float Mixer::loudness_of(std::size_t slot) const {
    return std::max(slots_.at(slot).left.load(std::memory_order_relaxed),
                    slots_.at(slot).right.load(std::memory_order_relaxed));
}

bool Mixer::make_room_for(float loudness) {
    if (voice_count() < max_voices) {
        return true;
    }
    std::optional<std::size_t> quietest;
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (is_playing(slot) && loudness_of(slot) < loudness) {
            quietest = slot;
            loudness = loudness_of(slot);
        }
    }
    if (quietest) {
        stop(*quietest);
    }
    return quietest.has_value();
}

void Mixer::set_gains(std::size_t slot, EarGains gains) {
    slots_.at(slot).left.store(gains.left, std::memory_order_relaxed);
    slots_.at(slot).right.store(gains.right, std::memory_order_relaxed);
}

void Mixer::stop(std::size_t slot) {
    slots_.at(slot).is_stopping.store(true, std::memory_order_relaxed);
}

bool Mixer::is_playing(std::size_t slot) const {
    return slots_.at(slot).clip.load(std::memory_order_relaxed) != nullptr &&
           !slots_.at(slot).is_stopping.load(std::memory_order_relaxed);
}

std::size_t Mixer::voice_count() const {
    std::size_t count = 0;
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        count += is_playing(slot) ? 1 : 0;
    }
    return count;
}

void Mixer::clear() {
    for (Slot& slot : slots_) {
        slot.clip = nullptr;
        slot.held.reset();
    }
    ahead_ = ready_ = {};
}

void Mixer::add_voice(Slot& slot, const Clip& clip) {
    const bool is_stopping = slot.is_stopping.load(std::memory_order_relaxed);
    const EarGains target = is_stopping || is_muted_.load(std::memory_order_relaxed)
                                ? EarGains{}
                                : EarGains{slot.left.load(std::memory_order_relaxed),
                                           slot.right.load(std::memory_order_relaxed)};
    const float share = is_stopping ? stopping_share : steering_share;
    const EarGains from = slot.gains;
    const EarGains to{glided(from.left, target.left, share),
                      glided(from.right, target.right, share)};

    const std::size_t frames = std::min(block_frames, clip.frame_count() - slot.next_frame);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const float progress = static_cast<float>(frame) / block_frames;
        const std::size_t at = (slot.next_frame + frame) * clip.channels;
        const auto left = static_cast<float>(clip.samples[at]);
        const auto right = static_cast<float>(clip.samples[at + clip.channels - 1]);
        ahead_[2 * frame] += left * (from.left + (to.left - from.left) * progress);
        ahead_[2 * frame + 1] += right * (from.right + (to.right - from.right) * progress);
    }
    slot.gains = to;
    slot.next_frame += frames;
    if (slot.next_frame == clip.frame_count() || (is_stopping && to.loudest() == 0)) {
        slot.clip.store(nullptr, std::memory_order_release);
    }
}

/// The limiter's gain runs in a line across each block, to a value that both this block and the
/// next can take. So it is never too high, and never jumps.
void Mixer::mix_next_block() {
    ready_ = ahead_;
    ahead_ = {};
    for (Slot& slot : slots_) {
        if (const Clip* clip = slot.clip.load(std::memory_order_acquire)) {
            add_voice(slot, *clip);
        }
    }
    const float ready_limit = std::exchange(ahead_limit_, limit_for(ahead_));
    const float from = limiter_gain_;
    limiter_gain_ = std::min({glided(from, 1, release_share), ready_limit, ahead_limit_});
    for (std::size_t frame = 0; frame < block_frames; ++frame) {
        const float gain = from + (limiter_gain_ - from) * static_cast<float>(frame) / block_frames;
        ready_[2 * frame] *= gain;
        ready_[2 * frame + 1] *= gain;
    }
    next_sample_ = 0;
}

void Mixer::render(std::span<std::int16_t> samples) {
    for (std::int16_t& sample : samples) {
        if (next_sample_ == ready_.size()) {
            mix_next_block();
        }
        sample = static_cast<std::int16_t>(ready_[next_sample_++]);
    }
}

} // namespace acdream::audio
