#include "layout.hpp"

#include "acdream/core/text.hpp"

#include <bit>

namespace acdream::dat {
namespace {

// A compact count's first byte starts with the bits 0, 10 or 11 for one, two or four bytes.
constexpr std::uint32_t more_bytes_bit = 0x80;
constexpr std::uint32_t four_bytes_bit = 0x40;
constexpr std::uint32_t max_two_byte_count = 0x3FFF;
constexpr std::uint32_t max_packed_value = 0x3FFFFFFF;

constexpr std::uint32_t long_id_bit = 0x8000;
constexpr std::uint32_t max_short_id_offset = 0x3FFF;

/// A padded text's length, when the real one follows in 32 bits.
constexpr std::uint16_t long_text_mark = 0xFFFF;

std::string take_text(Reader& io, std::size_t length) {
    const ByteView bytes = io.take(length);
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

template <class Letters>
Letters with_halves_exchanged(Letters letters) {
    for (char& letter : letters) {
        letter = static_cast<char>(std::rotl(static_cast<std::uint8_t>(letter), 4));
    }
    return letters;
}

std::uint32_t offset_in_type(DataId id, const RecordType& type) {
    if (!type.holds(id)) {
        Writer::fail(fmt::format("{} is not the id of a {}", id, type.name));
    }
    return id.value - type.first_id;
}

} // namespace

std::size_t compact_count(Reader& io, std::size_t /*derived*/) {
    const std::uint32_t first = io.read<std::uint8_t>();
    if ((first & more_bytes_bit) == 0) {
        return first;
    }
    const std::uint32_t high = (first << 8 | io.read<std::uint8_t>()) & max_two_byte_count;
    if ((first & four_bytes_bit) == 0) {
        return high;
    }
    return high << 16 | io.read<std::uint16_t>();
}

std::size_t compact_count(Writer& io, std::size_t derived) {
    if (derived > max_packed_value) {
        Writer::fail("a list is too long for its count");
    }
    if (derived < more_bytes_bit) {
        io(static_cast<std::uint8_t>(derived));
    } else if (derived <= max_two_byte_count) {
        io(static_cast<std::uint8_t>(derived >> 8 | more_bytes_bit),
           static_cast<std::uint8_t>(derived));
    } else {
        io(static_cast<std::uint8_t>(derived >> 24 | more_bytes_bit | four_bytes_bit),
           static_cast<std::uint8_t>(derived >> 16), static_cast<std::uint16_t>(derived));
    }
    return derived;
}

void padded_text(Reader& io, std::string& text) {
    std::size_t length = io.read<std::uint16_t>();
    if (length == long_text_mark) {
        length = io.read<std::uint32_t>();
    }
    text = take_text(io, length);
    if (text.ends_with('\0')) { // Some retail texts count their terminator.
        text.pop_back();
    }
    io.align();
}

void padded_text(Writer& io, const std::string& text) {
    if (text.size() < long_text_mark) {
        stored<std::uint16_t>(io, text.size());
    } else {
        io(long_text_mark);
        stored<std::uint32_t>(io, text.size());
    }
    io.append(std::as_bytes(std::span{text}));
    io.align();
}

void compact_text(Reader& io, std::string& text) {
    text = take_text(io, compact_count(io, 0));
}

void compact_text(Writer& io, const std::string& text) {
    compact_count(io, text.size());
    io.append(std::as_bytes(std::span{text}));
}

void scrambled_text(Reader& io, std::string& text) {
    std::vector<char> letters;
    io.list(letters, count16);
    io.align();
    text =
        utf8_from_windows_1252(with_halves_exchanged(std::string{letters.begin(), letters.end()}));
}

void scrambled_text(Writer& io, const std::string& text) {
    io.list(with_halves_exchanged(std::vector<char>{text.begin(), text.end()}), count16);
    io.align();
}

void packed_id(Reader& io, DataId& id, const RecordType& type) {
    std::uint32_t offset = io.read<std::uint16_t>();
    if ((offset & long_id_bit) != 0) {
        offset = (offset << 16 | io.read<std::uint16_t>()) & max_packed_value;
    }
    id = {type.first_id + offset};
}

void packed_id(Writer& io, DataId id, const RecordType& type) {
    const std::uint32_t offset = id ? offset_in_type(id, type) : 0;
    if (offset > max_short_id_offset) {
        io(static_cast<std::uint16_t>(offset >> 16 | long_id_bit));
    }
    io(static_cast<std::uint16_t>(offset));
}

void short_id(Reader& io, DataId& id, const RecordType& type) {
    id = {type.first_id + io.read<std::uint16_t>()};
}

void short_id(Writer& io, DataId id, const RecordType& type) {
    stored<std::uint16_t>(io, offset_in_type(id, type));
}

} // namespace acdream::dat
