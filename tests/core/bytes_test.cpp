#include "support/catch.hpp"

#include "acdream/core/bytes.hpp"

namespace acdream {
namespace {

using test::has_text;

Bytes bytes_of(std::initializer_list<unsigned> values) {
    Bytes bytes;
    for (const unsigned value : values) {
        bytes.push_back(static_cast<std::byte>(value));
    }
    return bytes;
}

TEST_CASE("numbers are little-endian and rotations start with w", "[core]") {
    Writer writer;
    writer(std::uint16_t{0x0102}, CellId{0xA9B40171}, glm::quat{1, 0, 0, 0});
    CHECK(writer.bytes() == bytes_of({2, 1, 0x71, 1, 0xB4, 0xA9, 0, 0, 0x80, 0x3F, 0,
                                      0, 0, 0,    0, 0,    0,    0, 0, 0,    0,    0}));
}

TEST_CASE("reading past the end names the source and the offset", "[core]") {
    const Bytes bytes = bytes_of({1, 2, 3});
    Reader reader{bytes, {"cell.dat record", 0x01020100}};
    CHECK(reader.read<std::uint16_t>() == 0x0201);
    CHECK_THROWS_WITH(reader.read<std::uint16_t>(),
                      "cell.dat record 0x01020100 +0x2: need 2 bytes, have 1");
}

TEST_CASE("a huge count is refused before anything is allocated", "[core]") {
    const Bytes bytes = bytes_of({0xFF, 0xFF, 0xFF, 0xFF, 1, 2});
    Reader reader{bytes};
    std::vector<Frame> frames;
    CHECK_THROWS_WITH(reader.list(frames, count32), has_text("4294967295 items cannot fit"));
    CHECK(frames.capacity() == 0);
}

TEST_CASE("a list too long for its count is not written", "[core]") {
    Writer writer;
    CHECK_THROWS_AS(writer.list(std::vector<float>(256), count8), EncodeError);
}

} // namespace
} // namespace acdream
