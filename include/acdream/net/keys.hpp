// The keys that mask checksums. Each direction of a connection has its own stream of them.
#pragma once

#include "acdream/core/pooled.hpp"

#include <array>
#include <cstdint>

namespace acdream::net {

/// Bob Jenkins's ISAAC generator, seeded in AC's way.
class KeyStream {
public:
    explicit KeyStream(std::uint32_t seed);

    std::uint32_t next();

private:
    static constexpr std::size_t block_size = 256;

    void generate_block();

    std::array<std::uint32_t, block_size> state_{};
    std::array<std::uint32_t, block_size> block_{};
    std::size_t left_in_block_ = 0;
    std::uint32_t accumulator_;
    std::uint32_t last_result_;
    std::uint32_t blocks_made_;
};

/// The keys that a receiver will take, once each. A packet's sequence number does not say which
/// key it has, because some packets take a number and no key.
class KeyWindow {
public:
    /// Takes keys up to `reach` draws before or after the newest that has been used.
    KeyWindow(std::uint32_t seed, std::size_t reach);

    /// Whether the key is in reach and unused. If so, it is now used.
    bool take(std::uint32_t key);

private:
    struct Draw {
        std::uint64_t number = 0;
        std::uint32_t key = 0;
    };

    void draw_until(std::uint64_t count);

    KeyStream stream_;
    std::size_t reach_;
    std::uint64_t drawn_ = 0;
    PooledDeque<Draw> unused_;
};

} // namespace acdream::net
