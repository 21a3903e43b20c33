#include "acdream/net/keys.hpp"

#include <algorithm>

namespace acdream::net {
namespace {

constexpr std::uint32_t golden_ratio = 0x9E3779B9;

using Mixer = std::array<std::uint32_t, 8>;

/// Shifts left by a positive amount and right by a negative one.
std::uint32_t shifted(std::uint32_t value, int amount) {
    return amount > 0 ? value << amount : value >> -amount;
}

void stir(Mixer& words) {
    constexpr std::array shifts{11, -2, 8, -16, 10, -4, 8, -9};
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto word = [&](std::size_t ahead) -> std::uint32_t& {
            return words[(i + ahead) % words.size()];
        };
        word(0) ^= shifted(word(1), shifts[i]);
        word(3) += word(0);
        word(1) += word(2);
    }
}

} // namespace

// The state is ISAAC's usual one for a seed of all zeros. AC's seed goes in the three registers.
KeyStream::KeyStream(std::uint32_t seed)
    : accumulator_{seed}, last_result_{seed}, blocks_made_{seed} {
    Mixer mixer;
    mixer.fill(golden_ratio);
    for (int i = 0; i < 4; ++i) {
        stir(mixer);
    }
    for (int pass = 0; pass < 2; ++pass) {
        for (std::size_t start = 0; start < block_size; start += mixer.size()) {
            for (std::size_t i = 0; i < mixer.size(); ++i) {
                mixer[i] += state_[start + i];
            }
            stir(mixer);
            std::copy(mixer.begin(), mixer.end(), state_.begin() + start);
        }
    }
}

std::uint32_t KeyStream::next() {
    if (left_in_block_ == 0) {
        generate_block();
    }
    return block_[--left_in_block_];
}

void KeyStream::generate_block() {
    constexpr std::array shifts{13, -6, 2, -16};
    last_result_ += ++blocks_made_;
    for (std::size_t i = 0; i < block_size; ++i) {
        const std::uint32_t old_word = state_[i];
        accumulator_ ^= shifted(accumulator_, shifts[i % shifts.size()]);
        accumulator_ += state_[(i + block_size / 2) % block_size];
        state_[i] = state_[(old_word >> 2) % block_size] + accumulator_ + last_result_;
        last_result_ = state_[(state_[i] >> 10) % block_size] + old_word;
        block_[i] = last_result_;
    }
    left_in_block_ = block_size;
}

KeyWindow::KeyWindow(std::uint32_t seed, std::size_t reach) : stream_{seed}, reach_{reach} {
    draw_until(reach_);
}

bool KeyWindow::take(std::uint32_t key) {
    const auto found = std::find_if(unused_.begin(), unused_.end(),
                                    [&](const Draw& draw) { return draw.key == key; });
    if (found == unused_.end()) {
        return false;
    }
    const std::uint64_t number = found->number;
    unused_.erase(found);
    draw_until(number + 1 + reach_);
    while (unused_.front().number + reach_ < number) {
        unused_.pop_front();
    }
    return true;
}

void KeyWindow::draw_until(std::uint64_t count) {
    while (drawn_ < count) {
        unused_.push_back({drawn_++, stream_.next()});
    }
}

} // namespace acdream::net
