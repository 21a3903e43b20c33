// What the *_layout.cpp files share. Each lists its records' fields once, for reading and writing.
#pragma once

#include "acdream/dat/codec.hpp"

#include <optional>
#include <string>
#include <utility>

namespace acdream::dat {

struct Image;
struct Wave;

/// A number that is in the file but not in the struct, such as a count or a set of flags. Writing
/// stores `derived`; reading ignores it. Both return what the file holds.
template <std::unsigned_integral Stored>
Stored stored(Reader& io, std::size_t /*derived*/) {
    return io.read<Stored>();
}

template <std::unsigned_integral Stored>
Stored stored(Writer& io, std::size_t derived) {
    if (!std::in_range<Stored>(derived)) {
        Writer::fail(fmt::format("{} does not fit in {} bits", derived, 8 * sizeof(Stored)));
    }
    io(static_cast<Stored>(derived));
    return static_cast<Stored>(derived);
}

/// Like `stored`, for a count that takes one, two or four bytes as needed.
std::size_t compact_count(Reader& io, std::size_t derived);
std::size_t compact_count(Writer& io, std::size_t derived);

/// A number that must have one value.
template <std::unsigned_integral Stored>
void constant(auto& io, Stored expected, std::string_view what) {
    const Stored found = stored<Stored>(io, expected);
    if (found != expected) {
        io.fail(fmt::format("{} is {:#x}, not {:#x}", what, found, expected));
    }
}

void compact_list(auto& io, auto& values) {
    io.items(values, compact_count(io, values.size()));
}

/// `count` items, for which `item_fields` does what `fields` cannot do alone.
template <class T>
void each(Reader& io, std::vector<T>& values, std::size_t count, const auto& item_fields) {
    io.check_count(count, 1);
    for (std::size_t i = 0; i < count; ++i) {
        item_fields(values.emplace_back());
    }
}

template <class T>
void each(Writer& /*io*/, const std::vector<T>& values, std::size_t count,
          const auto& item_fields) {
    if (values.size() != count) {
        Writer::fail("a list is not as long as its count says");
    }
    for (const T& value : values) {
        item_fields(value);
    }
}

/// A list with a 32-bit count, both of which are there only if a flag says so.
void list_if(auto& io, bool is_present, auto& values) {
    io.items(values, is_present ? stored<std::uint32_t>(io, values.size()) : 0);
}

template <class T>
void optional_if(Reader& io, bool is_present, std::optional<T>& value) {
    if (is_present) {
        io(value.emplace());
    }
}

template <class T>
void optional_if(Writer& io, bool is_present, const std::optional<T>& value) {
    if (is_present) {
        io(value.value());
    }
}

/// Text with a 16-bit length, padded to four bytes.
void padded_text(Reader& io, std::string& text);
void padded_text(Writer& io, const std::string& text);

/// Text with a compact length, not padded.
void compact_text(Reader& io, std::string& text);
void compact_text(Writer& io, const std::string& text);

/// Padded text with the halves of each byte exchanged, as the words of magic are stored. Reading
/// gives UTF-8.
void scrambled_text(Reader& io, std::string& text);
void scrambled_text(Writer& io, const std::string& text);

/// An id whose type is known, as an offset of two or four bytes from the type's first id.
void packed_id(Reader& io, DataId& id, const RecordType& type);
void packed_id(Writer& io, DataId id, const RecordType& type);

/// An id whose type is known, as its low 16 bits.
void short_id(Reader& io, DataId& id, const RecordType& type);
void short_id(Writer& io, DataId id, const RecordType& type);

template <class T>
concept IsVector = std::same_as<T, std::vector<typename T::value_type>>;

template <class T>
concept IsEntry = RecordOf<T, Entry<decltype(T::key), decltype(T::value)>>;

template <class T>
concept IsHashTable = requires(T table) { table.entries, table.buckets; };

void fields(auto& io, IsEntry auto& entry) {
    io(entry.key);
    if constexpr (IsVector<decltype(entry.value)>) {
        io.list(entry.value, count32);
    } else {
        io(entry.value);
    }
}

void fields(auto& io, IsHashTable auto& table) {
    const std::size_t count = stored<std::uint16_t>(io, table.entries.size());
    io(table.buckets);
    io.items(table.entries, count);
}

void fields(auto& io, RecordOf<Colour> auto& colour) {
    io(colour.blue, colour.green, colour.red, colour.alpha);
}

/// A whole record. The few types that do not start with their id, once, overload this.
void record_fields(auto& io, DataId id, auto& record) {
    constant(io, id.value, "the record's own id");
    io(record);
}

/// What is decoded takes many times the room of its bytes, except in images and sounds.
template <class Record>
constexpr std::size_t largest_size_of() {
    constexpr std::size_t largest_structured_size = 8 << 20;
    const bool is_bulk = std::same_as<Record, Image> || std::same_as<Record, Wave>;
    return is_bulk ? SIZE_MAX : largest_structured_size;
}

template <class Record>
Record decode(DataId id, ByteView bytes, std::string_view source) {
    Reader reader{bytes, {source, id.value}};
    if (bytes.size() > largest_size_of<Record>()) {
        reader.fail(fmt::format("it has {} bytes, and the limit for a {} is {}", bytes.size(),
                                Record::type.name, largest_size_of<Record>()));
    }
    Record record;
    record_fields(reader, id, record);
    reader.expect_end();
    return record;
}

template <class Record>
Bytes encode(DataId id, const Record& record) {
    try {
        if (!Record::type.holds(id)) {
            Writer::fail("the id is not of this type");
        }
        Writer writer;
        record_fields(writer, id, record);
        return std::move(writer).finish();
    } catch (const EncodeError& error) {
        throw EncodeError{fmt::format("{} {}: {}", Record::type.name, id, error.what())};
    }
}

} // namespace acdream::dat

/// Compiles a record's layout here, so that no other file has to.
#define ACDREAM_DAT_CODEC(Record)                                                                  \
    template Record decode<Record>(DataId, ByteView, std::string_view);                            \
    template Bytes encode<Record>(DataId, const Record&)
