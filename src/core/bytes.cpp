#include "acdream/core/bytes.hpp"

#include <algorithm>

namespace acdream {
namespace {

std::size_t padding_after(std::size_t size) {
    constexpr std::size_t alignment = 4;
    return (alignment - size % alignment) % alignment;
}

} // namespace

ByteView Reader::take(std::size_t count) {
    if (count > remaining()) {
        fail(fmt::format("need {} bytes, have {}", count, remaining()));
    }
    at_ += count;
    return bytes_.subspan(at_ - count, count);
}

void Reader::align() {
    take(padding_after(at_));
}

void Reader::check_count(std::size_t count, std::size_t item_size) const {
    if (count > remaining() / item_size) {
        fail(fmt::format("{} items cannot fit in the {} bytes left", count, remaining()));
    }
}

void Reader::expect_end() const {
    if (remaining() != 0) {
        fail(fmt::format("{} bytes left over", remaining()));
    }
}

void Reader::fail(std::string_view problem) const {
    const std::string id = source_.id ? fmt::format(" 0x{:08X}", *source_.id) : "";
    throw DecodeError{fmt::format("{}{} +{:#x}: {}", source_.name, id, at_, problem)};
}

void Reader::copy_to(std::span<std::byte> destination) {
    const ByteView source = take(destination.size());
    std::copy(source.begin(), source.end(), destination.begin());
}

void Writer::append(ByteView bytes) {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

void Writer::align() {
    bytes_.resize(bytes_.size() + padding_after(bytes_.size()));
}

void Writer::fail(std::string_view problem) {
    throw EncodeError{std::string{problem}};
}

} // namespace acdream
