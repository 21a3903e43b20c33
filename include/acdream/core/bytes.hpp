// Little-endian binary data. A layout is listed once, for both reading and writing:
//
//     void fields(auto& io, RecordOf<CellPortal> auto& portal) {
//         io(portal.flags, portal.polygon, portal.other_cell, portal.other_portal);
//     }
//
// `io(...)` takes numbers, enums, arrays, and any type with a `fields` in its own namespace.
#pragma once

#include "acdream/core/position.hpp"

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <stdexcept>
#include <string_view>
#include <type_traits>
#include <vector>

namespace acdream {

static_assert(std::endian::native == std::endian::little, "numbers are copied as they are stored");

using Bytes = std::vector<std::byte>;
using ByteView = std::span<const std::byte>;

/// Bytes that do not hold what they should. The message says where.
class DecodeError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A value that its format has no room for.
class EncodeError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// `Record`, const or not, so that one `fields` serves Reader and Writer.
template <class T, class Record>
concept RecordOf = std::same_as<std::remove_const_t<T>, Record>;

/// A value that is stored exactly as it lies in memory. Not bool: most bytes are no valid bool.
template <class T>
concept Scalar = (std::is_arithmetic_v<T> || std::is_enum_v<T>) && !std::same_as<T, bool>;

/// Names some bytes in error messages, as in "client_portal.dat record 0x01000102".
struct ByteSource {
    std::string_view name = "data"; ///< Must outlive the reader.
    std::optional<std::uint32_t> id;
};

/// Reads values from bytes that it does not own, and throws DecodeError rather than overrun them.
class Reader {
public:
    static constexpr bool reading = true;

    explicit Reader(ByteView bytes, ByteSource source = {}) : bytes_{bytes}, source_{source} {}

    template <class... T>
    void operator()(T&... values) {
        (read_into(values), ...);
    }

    template <class T>
    T read() {
        T value{};
        read_into(value);
        return value;
    }

    /// Reads `count` items, whose number was stored somewhere else.
    template <class T>
    void items(std::vector<T>& values, std::size_t count) {
        check_count(count, Scalar<T> ? sizeof(T) : 1);
        values.clear();
        if constexpr (Scalar<T>) {
            values.resize(count);
            copy_to(std::as_writable_bytes(std::span{values}));
        } else {
            // Growing item by item keeps memory in step with the bytes that really are there.
            for (std::size_t i = 0; i < count; ++i) {
                read_into(values.emplace_back());
            }
        }
    }

    /// Reads a count of type `Count`, then that many items.
    template <std::unsigned_integral Count, class T>
    void list(std::vector<T>& values, Count /*width*/) {
        items(values, read<Count>());
    }

    ByteView take(std::size_t count);

    /// Skips to the next multiple of four bytes from the start.
    void align();

    /// Fails unless `count` items of at least `item_size` bytes can still follow.
    void check_count(std::size_t count, std::size_t item_size) const;

    /// Fails if bytes are left over.
    void expect_end() const;

    /// Throws a DecodeError that names the source and the offset.
    [[noreturn]] void fail(std::string_view problem) const;

    [[nodiscard]] std::size_t offset() const { return at_; }
    [[nodiscard]] std::size_t remaining() const { return bytes_.size() - at_; }

private:
    template <class T>
    void read_into(T& value) {
        if constexpr (Scalar<T>) {
            std::memcpy(&value, take(sizeof(T)).data(), sizeof(T));
        } else {
            fields(*this, value);
        }
    }

    template <class T, std::size_t Size>
    void read_into(std::array<T, Size>& values) {
        for (T& value : values) {
            read_into(value);
        }
    }

    void copy_to(std::span<std::byte> destination);

    ByteView bytes_;
    ByteSource source_;
    std::size_t at_ = 0;
};

/// Appends values to a growing block of bytes. It mirrors Reader.
class Writer {
public:
    static constexpr bool reading = false;

    template <class... T>
    void operator()(const T&... values) {
        (write(values), ...);
    }

    template <class T>
    void items(const std::vector<T>& values, std::size_t count) {
        if (values.size() != count) {
            fail("a list is not as long as its count says");
        }
        if constexpr (Scalar<T>) {
            append(std::as_bytes(std::span{values}));
        } else {
            for (const T& value : values) {
                write(value);
            }
        }
    }

    template <std::unsigned_integral Count, class T>
    void list(const std::vector<T>& values, Count /*width*/) {
        if (values.size() > std::numeric_limits<Count>::max()) {
            fail("a list is too long for its count");
        }
        write(static_cast<Count>(values.size()));
        items(values, values.size());
    }

    void append(ByteView bytes);

    /// Pads with zeros to the next multiple of four bytes.
    void align();

    [[noreturn]] static void fail(std::string_view problem);

    [[nodiscard]] std::size_t offset() const { return bytes_.size(); }
    [[nodiscard]] const Bytes& bytes() const { return bytes_; }
    [[nodiscard]] Bytes finish() && { return std::move(bytes_); }

private:
    template <class T>
    void write(const T& value) {
        if constexpr (Scalar<T>) {
            append(std::as_bytes(std::span{&value, 1}));
        } else {
            fields(*this, value);
        }
    }

    template <class T, std::size_t Size>
    void write(const std::array<T, Size>& values) {
        for (const T& value : values) {
            write(value);
        }
    }

    Bytes bytes_;
};

/// The width of a list's count, as in `io.list(parts, count32)`.
inline constexpr std::uint8_t count8 = 0;
inline constexpr std::uint16_t count16 = 0;
inline constexpr std::uint32_t count32 = 0;

template <class Tag>
void fields(Reader& io, Id<Tag>& id) {
    io(id.value);
}

template <class Tag>
void fields(Writer& io, const Id<Tag>& id) {
    io(id.value);
}

void fields(auto& io, RecordOf<glm::vec2> auto& vector) {
    io(vector.x, vector.y);
}

void fields(auto& io, RecordOf<glm::vec3> auto& vector) {
    io(vector.x, vector.y, vector.z);
}

void fields(auto& io, RecordOf<glm::quat> auto& rotation) {
    io(rotation.w, rotation.x, rotation.y, rotation.z);
}

void fields(auto& io, RecordOf<Plane> auto& plane) {
    io(plane.normal, plane.d);
}

void fields(auto& io, RecordOf<Sphere> auto& sphere) {
    io(sphere.centre, sphere.radius);
}

void fields(auto& io, RecordOf<Frame> auto& frame) {
    io(frame.origin, frame.rotation);
}

void fields(auto& io, RecordOf<Position> auto& position) {
    io(position.cell, position.frame);
}

} // namespace acdream
