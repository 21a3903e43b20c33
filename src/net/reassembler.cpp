#include "acdream/net/reassembler.hpp"

#include <algorithm>

namespace acdream::net {
namespace {

constexpr std::size_t fragments_for(std::size_t message_size) {
    return (message_size + max_fragment_data - 1) / max_fragment_data;
}

constexpr std::size_t longest_in(std::uint16_t queue) {
    return queue == patch_queue ? max_patch_message_size : max_message_size;
}

[[noreturn]] void refuse(const Fragment& fragment, std::string_view problem) {
    throw DecodeError{fmt::format("fragment {} of {} of message {}: {}", fragment.index,
                                  fragment.count, fragment.message_sequence, problem)};
}

} // namespace

std::vector<Fragment> split(std::uint32_t sequence, std::uint16_t queue, ByteView message) {
    if (message.empty() || message.size() > longest_in(queue)) {
        throw EncodeError{fmt::format("a message cannot be {} bytes long", message.size())};
    }
    const auto count = static_cast<std::uint16_t>(fragments_for(message.size()));
    std::vector<Fragment> fragments;
    for (std::uint16_t index = 0; index < count; ++index) {
        const ByteView data = message.first(std::min(message.size(), max_fragment_data));
        fragments.push_back({.message_sequence = sequence,
                             .count = count,
                             .index = index,
                             .queue = queue,
                             .data = {data.begin(), data.end()}});
        message = message.subspan(data.size());
    }
    return fragments;
}

std::optional<Message> Reassembler::add(const Fragment& fragment) {
    if (fragment.index >= fragment.count) {
        refuse(fragment, "its index is out of range");
    }
    if (fragment.count > fragments_for(longest_in(fragment.queue))) {
        refuse(fragment, "the message is too long");
    }
    const std::size_t room_for_patch =
        fragment.queue == patch_queue ? fragments_for(max_patch_message_size) : 0;
    if (waiting_ >= max_waiting_fragments + room_for_patch) {
        refuse(fragment, "too many fragments are waiting");
    }
    const auto entry =
        partials_.try_emplace(fragment.message_sequence, Partial{.count = fragment.count}).first;
    Partial& partial = entry->second;
    if (partial.count != fragment.count) {
        refuse(fragment, "an earlier fragment gave another count");
    }
    if (partial.pieces.try_emplace(fragment.index, fragment.data).second) {
        ++waiting_;
    }
    if (partial.pieces.size() < partial.count) {
        return std::nullopt;
    }

    Message message{.sequence = fragment.message_sequence, .queue = fragment.queue};
    for (const auto& [index, piece] : partial.pieces) {
        message.bytes.insert(message.bytes.end(), piece.begin(), piece.end());
    }
    waiting_ -= partial.count;
    partials_.erase(entry);
    return message;
}

} // namespace acdream::net
