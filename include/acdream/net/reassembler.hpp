// Puts messages together from fragments that arrive in any order.
#pragma once

#include "acdream/net/packet.hpp"

namespace acdream::net {

/// Over thirty times the longest message seen from retail's servers, a character's description.
inline constexpr std::size_t max_message_size = std::size_t{1} << 20;

/// The most fragments that may wait for others, which is about 7 MB.
inline constexpr std::size_t max_waiting_fragments = 16384;

/// The queue of patches to DAT files has limits of its own, since one message holds a whole
/// texture.
inline constexpr std::uint16_t patch_queue = 5;
inline constexpr std::size_t max_patch_message_size = std::size_t{16} << 20;

struct Message {
    std::uint32_t sequence = 0;
    std::uint16_t queue = 0;
    PooledVector<std::byte> bytes;
};

/// The fragments that carry a message. Throws EncodeError if it is empty or too long.
std::vector<Fragment> split(std::uint32_t sequence, std::uint16_t queue, ByteView message);

class Reassembler {
public:
    /// Returns the message if this was its last missing fragment. Throws DecodeError for a
    /// fragment that contradicts the others or passes a limit.
    std::optional<Message> add(const Fragment& fragment);

    [[nodiscard]] std::size_t waiting_fragments() const { return waiting_; }

private:
    struct Partial {
        std::uint16_t count = 0;
        PooledMap<std::uint16_t, PooledVector<std::byte>> pieces;
    };

    PooledMap<std::uint32_t, Partial> partials_;
    std::size_t waiting_ = 0;
};

} // namespace acdream::net
