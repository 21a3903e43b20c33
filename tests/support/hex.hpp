// Bytes written as text, as in data sets and hand-written fixtures.
#pragma once

#include "acdream/core/bytes.hpp"

#include <string>

namespace acdream::test {

/// Spaces between the bytes are ignored.
inline Bytes bytes_from_hex(std::string_view text) {
    std::string digits{text};
    std::erase(digits, ' ');
    Bytes bytes;
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        bytes.push_back(static_cast<std::byte>(std::stoul(digits.substr(i, 2), nullptr, 16)));
    }
    return bytes;
}

inline std::string hex(ByteView bytes) {
    std::string text;
    for (const std::byte byte : bytes) {
        text += fmt::format("{:02x}", static_cast<unsigned>(byte));
    }
    return text;
}

inline std::uint32_t number_from_hex(const std::string& text) {
    return static_cast<std::uint32_t>(std::stoul(text, nullptr, 16));
}

} // namespace acdream::test
