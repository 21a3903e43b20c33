// The three readers of a message's field list: Decoder, Encoder and JsonWriter. They differ from
// core's Reader and Writer in that each field has a name, which errors and JSON both use:
//
//     void fields(auto& io, RecordOf<Use> auto& use) { io("id", use.id); }
#pragma once

#include "acdream/core/bytes.hpp"

#include <cmath>
#include <map>
#include <optional>
#include <string>

namespace acdream::protocol {

/// ACE writes Windows-1252. It reads UTF-8, and takes a string's length and padding to count
/// characters and not bytes.
enum class Charset { counted_utf8, windows_1252 };

/// A number whose bits say which fields follow.
struct FlagWord {
    std::uint32_t bits = 0; ///< Known only when reading.
    std::size_t offset = 0; ///< Known only when writing.
};

/// A count that is stored in the high bits of a FlagWord.
struct CountBits {
    int shift = 0;
    std::uint32_t max = 0;
};

/// Makes up a Decoder's values, in place of bytes. That gives a test a well-formed sample of any
/// message in the table, from its field list alone.
class FieldSource {
public:
    enum class Kind { integer, real, flags, count, object_id, record_id, cell_id };

    virtual ~FieldSource() = default;

    /// An integer is cut down to the width of its field.
    virtual double number(Kind kind, std::string_view field) = 0;
    virtual std::string text(std::string_view field) = 0;
    virtual Position position() = 0;
};

class Decoder {
public:
    static constexpr bool reading = true;

    /// The names must outlive this.
    Decoder(ByteView bytes, std::string_view message_name, Charset charset = Charset::windows_1252)
        : reader_{bytes, {message_name}}, charset_{charset} {}
    explicit Decoder(FieldSource& source) : reader_{{}}, source_{&source} {}

    template <class T>
    void operator()(std::string_view name, T& value) {
        field_ = name;
        read(value);
    }

    /// A field that always has one value, or that nobody reads. It is not checked.
    template <Scalar T>
    void constant(T /*value*/) {
        take<T>(Kind::integer);
    }

    template <std::unsigned_integral Width>
    FlagWord flags(Width /*width*/) {
        field_ = "flags";
        return {.bits = take<Width>(Kind::flags)};
    }

    /// Whether a flag is set: as read, or else as `wanted`.
    static bool has(FlagWord word, std::uint32_t bit, bool /*wanted*/) {
        return (word.bits & bit) != 0;
    }

    static std::size_t count_in(FlagWord word, CountBits where, std::size_t /*size*/) {
        return (word.bits >> where.shift) & where.max;
    }

    template <std::unsigned_integral Width>
    std::size_t count(Width /*width*/, std::size_t /*size*/) {
        return take<Width>(Kind::count);
    }

    template <class T>
    void items(std::string_view name, std::vector<T>& values, std::size_t count) {
        field_ = name;
        check_count(count);
        values.clear();
        for (std::size_t i = 0; i < count; ++i) {
            read(values.emplace_back());
        }
    }

    /// A number in two or four bytes. A record id is stored without its type's `prefix`.
    void packed(std::string_view name, std::uint32_t& value, std::uint32_t prefix = 0);

    /// A string that may be missing from the end of the message.
    void trailing(std::string_view name, std::optional<std::string>& text);

    /// UTF-16, as global chat has it. ACE writes the length modulo 256, so for a text that may be
    /// longer, `bytes_after` says how much of the message follows it.
    void wide(std::string_view name, std::string& text,
              std::optional<std::size_t> bytes_after = {});

    void rest(std::string_view name, Bytes& bytes);
    void align() { reader_.align(); }
    void finish();
    [[noreturn]] void fail(std::string_view problem) const { reader_.fail(problem); }

    /// Fails unless a word that gave the length of what followed it was right.
    void measure(FlagWord length, std::size_t size) const;

    [[nodiscard]] std::size_t offset() const { return reader_.offset(); }

    /// The field that was being read last.
    [[nodiscard]] std::string_view field() const { return field_; }

private:
    using Kind = FieldSource::Kind;

    template <Scalar T>
    T take(Kind kind) {
        if (source_ == nullptr) {
            return reader_.read<T>();
        }
        if constexpr (std::floating_point<T>) {
            return static_cast<T>(source_->number(Kind::real, field_));
        } else {
            return static_cast<T>(static_cast<std::int64_t>(source_->number(kind, field_)));
        }
    }

    void check_count(std::size_t count) const;

    template <class T>
    void read(T& value) {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(take<std::underlying_type_t<T>>(Kind::integer));
        } else if constexpr (Scalar<T>) {
            value = take<T>(Kind::integer);
        } else {
            fields(*this, value);
        }
        if constexpr (std::floating_point<T>) {
            if (!std::isfinite(value)) {
                fail("a number is not finite");
            }
        }
    }

    template <class Tag>
    void read(Id<Tag>& id) {
        id.value = take<std::uint32_t>(Kind::integer);
    }

    void read(ObjectId& id) { id.value = take<std::uint32_t>(Kind::object_id); }
    void read(DataId& id) { id.value = take<std::uint32_t>(Kind::record_id); }
    void read(CellId& id) { id.value = take<std::uint32_t>(Kind::cell_id); }

    template <class T, std::size_t Size>
    void read(std::array<T, Size>& values) {
        for (T& value : values) {
            read(value);
        }
    }

    template <class T>
    void read(std::vector<T>& values) {
        items(field_, values, take<std::uint32_t>(Kind::count));
    }

    template <class T>
    void read(std::map<std::uint32_t, T>& table) {
        const auto size = take<std::uint16_t>(Kind::count);
        take<std::uint16_t>(Kind::integer); // The number of hash buckets.
        for (std::size_t i = 0; i < size; ++i) {
            read(table[take<std::uint32_t>(Kind::integer)]);
        }
    }

    void read(bool& value);
    void read(std::string& text);
    void read(glm::vec3& vector);
    void read(Position& position);

    Reader reader_;
    Charset charset_ = Charset::windows_1252;
    FieldSource* source_ = nullptr;
    std::string_view field_;
};

class Encoder {
public:
    static constexpr bool reading = false;

    explicit Encoder(Charset charset) : charset_{charset} {}

    template <class T>
    void operator()(std::string_view name, const T& value) {
        field_ = name;
        write(value);
    }

    template <Scalar T>
    void constant(T value) {
        writer_(value);
    }

    template <std::unsigned_integral Width>
    FlagWord flags(Width /*width*/) {
        const FlagWord word{.offset = offset()};
        writer_(Width{0});
        return word;
    }

    bool has(FlagWord word, std::uint32_t bit, bool wanted);
    std::size_t count_in(FlagWord word, CountBits where, std::size_t size);
    void measure(FlagWord length, std::size_t size);

    template <std::unsigned_integral Width>
    std::size_t count(Width width, std::size_t size) {
        return count_in(flags(width), {.max = std::numeric_limits<Width>::max()}, size);
    }

    template <class T>
    void items(std::string_view name, const std::vector<T>& values, std::size_t /*count*/) {
        field_ = name;
        for (const T& value : values) {
            write(value);
        }
    }

    void packed(std::string_view name, std::uint32_t value, std::uint32_t prefix = 0);
    void trailing(std::string_view name, const std::optional<std::string>& text);
    void wide(std::string_view name, const std::string& text, std::size_t bytes_after = 0);
    void rest(std::string_view /*name*/, const Bytes& bytes) { writer_.append(bytes); }
    void align() { writer_.align(); }
    [[noreturn]] void fail(std::string_view problem) const;

    [[nodiscard]] std::size_t offset() const { return writer_.offset(); }
    Bytes finish() &&;

private:
    template <class T>
    void write(const T& value) {
        if constexpr (Scalar<T>) {
            writer_(value);
        } else {
            fields(*this, value);
        }
    }

    template <class Tag>
    void write(const Id<Tag>& id) {
        writer_(id);
    }

    template <class T, std::size_t Size>
    void write(const std::array<T, Size>& values) {
        for (const T& value : values) {
            write(value);
        }
    }

    template <class T>
    void write(const std::vector<T>& values) {
        items(field_, values, count(count32, values.size()));
    }

    template <class T>
    void write(const std::map<std::uint32_t, T>& table) {
        constexpr std::uint16_t hash_buckets = 32;
        count(count16, table.size());
        writer_(hash_buckets);
        for (const auto& [key, value] : table) {
            writer_(key);
            write(value);
        }
    }

    void write(bool value);
    void write(const std::string& text);
    void write(const glm::vec3& vector) { writer_(vector); }
    void write(const Position& position) { writer_(position); }

    Charset charset_;
    Writer writer_;
    std::vector<FlagWord> late_bits_; ///< Bits to set in words that were written earlier.
    std::string_view field_;
};

/// Writes the named fields as JSON, and nothing of the framing.
class JsonWriter {
public:
    static constexpr bool reading = false;

    template <class T>
    static std::string to_json(const T& record) {
        JsonWriter writer;
        writer.write(record);
        return std::move(writer.text_);
    }

    template <class T>
    void operator()(std::string_view name, const T& value) {
        begin_member(name);
        write(value);
    }

    template <class T>
    void items(std::string_view name, const std::vector<T>& values, std::size_t /*count*/) {
        (*this)(name, values);
    }

    void packed(std::string_view name, std::uint32_t value, std::uint32_t prefix = 0);
    void trailing(std::string_view name, const std::optional<std::string>& text);
    void rest(std::string_view name, const Bytes& bytes);
    void wide(std::string_view name, const std::string& text, std::size_t /*bytes_after*/ = 0) {
        (*this)(name, text);
    }

    static void constant(Scalar auto /*value*/) {}
    static FlagWord flags(std::unsigned_integral auto /*width*/) { return {}; }
    static bool has(FlagWord /*word*/, std::uint32_t /*bit*/, bool wanted) { return wanted; }
    static std::size_t count_in(FlagWord /*word*/, CountBits /*where*/, std::size_t size) {
        return size;
    }
    static std::size_t count(std::unsigned_integral auto /*width*/, std::size_t size) {
        return size;
    }
    static void measure(FlagWord /*length*/, std::size_t /*size*/) {}
    static void align() {}
    static std::size_t offset() { return 0; }
    [[noreturn]] static void fail(std::string_view problem) { Writer::fail(problem); }

private:
    template <class T>
    void write(const T& value) {
        if constexpr (std::is_enum_v<T>) {
            write(static_cast<std::underlying_type_t<T>>(value));
        } else if constexpr (std::is_arithmetic_v<T>) {
            text_ += fmt::format("{}", value);
        } else if constexpr (requires { value.begin(); }) {
            text_ += '[';
            for (const auto& item : value) {
                separate();
                write(item);
            }
            text_ += ']';
        } else {
            text_ += '{';
            fields(*this, value);
            text_ += '}';
        }
    }

    template <class Tag>
    void write(const Id<Tag>& id) {
        write(acdream::to_string(id));
    }

    template <class T>
    void write(const std::map<std::uint32_t, T>& table) {
        text_ += '{';
        for (const auto& [key, value] : table) {
            (*this)(std::to_string(key), value);
        }
        text_ += '}';
    }

    void write(const std::string& text);
    void write(const glm::vec3& vector);
    void write(const Position& position);
    void begin_member(std::string_view name);
    void separate();

    std::string text_;
};

/// The messages that are nothing but their opcode.
template <class Message>
    requires std::is_empty_v<Message>
void fields(auto& /*io*/, Message& /*message*/) {}

/// An optional's value: made afresh to read into, or as it is to write out.
template <class T>
T& content(std::optional<T>& value) {
    return value.emplace();
}

template <class T>
const T& content(const std::optional<T>& value) {
    return *value;
}

/// The fields that one FlagWord governs.
template <class Io>
class Flagged {
public:
    /// Reads or writes the word itself.
    Flagged(Io& io, std::unsigned_integral auto width) : io_{io}, word_{io.flags(width)} {}

    /// A field that is sent only if it has a value.
    void optional(std::uint32_t bit, std::string_view name, auto& value) {
        if (has(bit, value.has_value())) {
            io_(name, content(value));
        }
    }

    /// A field that is sent only if it differs from `usual`, which must be its default.
    template <class T>
    void unless(std::uint32_t bit, std::string_view name, T& value, std::remove_const_t<T> usual) {
        if (has(bit, value != usual)) {
            io_(name, value);
        }
    }

    /// A table that is sent only if it has entries.
    void table(std::uint32_t bit, std::string_view name, auto& entries) {
        if (has(bit, !entries.empty())) {
            io_(name, entries);
        }
    }

    /// A field that is the flag itself.
    void boolean(std::uint32_t bit, [[maybe_unused]] std::string_view name, auto& value) {
        if constexpr (Io::reading) {
            value = has(bit, false);
        } else if constexpr (std::same_as<Io, JsonWriter>) {
            io_(name, value);
        } else {
            has(bit, value);
        }
    }

    /// A list whose length is in the word.
    void list(CountBits where, std::string_view name, auto& values) {
        io_.items(name, values, io_.count_in(word_, where, values.size()));
    }

    bool has(std::uint32_t bit, bool wanted) { return io_.has(word_, bit, wanted); }

private:
    Io& io_;
    FlagWord word_;
};

} // namespace acdream::protocol
