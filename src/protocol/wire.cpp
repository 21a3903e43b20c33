#include "protocol/wire.hpp"

#include "acdream/core/text.hpp"

namespace acdream::protocol {
namespace {

constexpr std::uint16_t packed_is_long = 0x8000;
constexpr std::uint8_t wide_length_is_long = 0x80;
constexpr std::uint32_t max_packed = 0x7FFFFFFF;
constexpr std::uint32_t record_type_mask = 0xFF000000;

/// A string and its two-byte length are padded to four bytes, wherever they start.
std::size_t string_padding(std::size_t length) {
    return (4 - (length + 2) % 4) % 4;
}

/// Takes the first character off a text that is not empty.
std::string_view take_character(std::string_view& utf8) {
    std::size_t length = 1;
    while (static_cast<unsigned char>(utf8.front()) > INT8_MAX &&
           continues_a_character(utf8, length)) {
        ++length;
    }
    const std::string_view character = utf8.substr(0, length);
    utf8.remove_prefix(length);
    return character;
}

std::string spelt_in(Charset charset, std::string_view character) {
    if (charset == Charset::windows_1252) {
        return windows_1252_from_utf8(character).value_or("?");
    }
    // ACE would count a longer one as two, and cannot pass it on.
    constexpr std::size_t max_character_size = 3;
    const bool is_safe = is_utf8(character) && character.size() <= max_character_size;
    return std::string{is_safe ? character : "?"};
}

std::string_view as_text(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// The first `count` characters of what is left. None if they are not UTF-8, as retail's are not.
std::optional<std::string_view> peek_utf8(Reader reader, std::size_t count) {
    const std::string_view all = as_text(reader.take(reader.remaining()));
    std::string_view rest = all;
    for (; count > 0 && !rest.empty(); --count) {
        take_character(rest);
    }
    const std::string_view text = all.substr(0, all.size() - rest.size());
    return count == 0 && is_utf8(text) ? std::optional{text} : std::nullopt;
}

} // namespace

void Decoder::packed(std::string_view name, std::uint32_t& value, std::uint32_t prefix) {
    field_ = name;
    if (source_ != nullptr) {
        value = take<std::uint32_t>(prefix != 0 ? Kind::record_id : Kind::integer) & max_packed;
        return;
    }
    value = reader_.read<std::uint16_t>();
    if ((value & packed_is_long) != 0) {
        value = (value ^ packed_is_long) << 16 | reader_.read<std::uint16_t>();
    }
    if (value != 0 && (value & record_type_mask) == 0) {
        value |= prefix;
    }
}

void Decoder::trailing(std::string_view name, std::optional<std::string>& text) {
    if (reader_.remaining() != 0) {
        (*this)(name, text.emplace());
    }
}

void Decoder::wide(std::string_view name, std::string& text,
                   std::optional<std::size_t> bytes_after) {
    field_ = name;
    if (source_ != nullptr) {
        text = source_->text(name);
        return;
    }
    std::size_t length = reader_.read<std::uint8_t>();
    if ((length & wide_length_is_long) != 0) {
        length = (length ^ wide_length_is_long) << 8 | reader_.read<std::uint8_t>();
    }
    if (bytes_after && reader_.remaining() >= *bytes_after) {
        length = (reader_.remaining() - *bytes_after) / sizeof(char16_t);
    }
    std::vector<std::uint16_t> units;
    reader_.items(units, length);
    text = utf8_from_utf16(std::u16string{units.begin(), units.end()});
}

void Decoder::rest(std::string_view name, Bytes& bytes) {
    field_ = name;
    reader_.items(bytes, reader_.remaining());
}

void Decoder::measure(FlagWord length, std::size_t size) const {
    if (source_ == nullptr && length.bits != size) {
        fail("a part is not as long as it says");
    }
}

void Decoder::check_count(std::size_t count) const {
    if (source_ == nullptr) {
        reader_.check_count(count, 1);
    }
}

void Decoder::finish() {
    field_ = {};
    reader_.expect_end();
}

void Decoder::read(bool& value) {
    value = take<std::uint32_t>(Kind::flags) != 0;
}

void Decoder::read(std::string& text) {
    if (source_ != nullptr) {
        text = source_->text(field_);
        return;
    }
    const std::size_t length = reader_.read<std::uint16_t>();
    const auto utf8 = charset_ == Charset::counted_utf8 ? peek_utf8(reader_, length) : std::nullopt;
    const std::string_view bytes = as_text(reader_.take(utf8 ? utf8->size() : length));
    text = utf8 ? std::string{bytes} : utf8_from_windows_1252(bytes);
    reader_.take(string_padding(length));
}

void Decoder::read(glm::vec3& vector) {
    read(vector.x);
    read(vector.y);
    read(vector.z);
}

void Decoder::read(Position& position) {
    if (source_ != nullptr) {
        position = source_->position();
        return;
    }
    read(position.cell);
    read(position.frame.origin);
    glm::quat& rotation = position.frame.rotation;
    for (float* component : {&rotation.w, &rotation.x, &rotation.y, &rotation.z}) {
        // ACE's is not a number once a player has turned to face someone on the very same spot.
        const auto value = reader_.read<float>();
        *component = std::isfinite(value) ? value : 0;
    }
}

bool Encoder::has(FlagWord word, std::uint32_t bit, bool wanted) {
    if (wanted) {
        late_bits_.push_back({bit, word.offset});
    }
    return wanted;
}

std::size_t Encoder::count_in(FlagWord word, CountBits where, std::size_t size) {
    if (size > where.max) {
        fail(fmt::format("a length of {} is over the limit of {}", size, where.max));
    }
    late_bits_.push_back({static_cast<std::uint32_t>(size) << where.shift, word.offset});
    return size;
}

void Encoder::measure(FlagWord length, std::size_t size) {
    count_in(length, {.max = std::numeric_limits<std::uint32_t>::max()}, size);
}

void Encoder::packed(std::string_view name, std::uint32_t value, std::uint32_t prefix) {
    field_ = name;
    if ((value & record_type_mask) == prefix) {
        value -= prefix;
    }
    const auto high = static_cast<std::uint16_t>(value >> 16);
    if (high >= packed_is_long) {
        fail("a packed number has only 31 bits");
    }
    if (value >= packed_is_long) {
        writer_(static_cast<std::uint16_t>(high | packed_is_long));
    }
    writer_(static_cast<std::uint16_t>(value));
}

void Encoder::trailing(std::string_view name, const std::optional<std::string>& text) {
    if (text) {
        (*this)(name, *text);
    }
}

void Encoder::wide(std::string_view name, const std::string& text, std::size_t /*bytes_after*/) {
    constexpr std::size_t max_length = 0x7FFF;
    field_ = name;
    const std::u16string units = utf16_from_utf8(text);
    if (units.size() > max_length) {
        fail(fmt::format("a length of {} is over the limit of {}", units.size(), max_length));
    }
    if (units.size() >= wide_length_is_long) {
        writer_(static_cast<std::uint8_t>(wide_length_is_long | units.size() >> 8));
    }
    writer_(static_cast<std::uint8_t>(units.size()));
    for (const char16_t unit : units) {
        writer_(static_cast<std::uint16_t>(unit));
    }
}

void Encoder::fail(std::string_view problem) const {
    Writer::fail(fmt::format("{}, at field {}", problem, field_));
}

Bytes Encoder::finish() && {
    Bytes bytes = std::move(writer_).finish();
    for (auto [bits, offset] : late_bits_) {
        for (; bits != 0; bits >>= 8) {
            bytes.at(offset++) |= static_cast<std::byte>(bits & 0xFF);
        }
    }
    return bytes;
}

void Encoder::write(bool value) {
    writer_(static_cast<std::uint32_t>(value));
}

void Encoder::write(const std::string& text) {
    std::string bytes;
    std::size_t length = 0;
    for (std::string_view rest = text; !rest.empty(); ++length) {
        bytes += spelt_in(charset_, take_character(rest));
    }
    count(count16, length);
    writer_.append(std::as_bytes(std::span{bytes}));
    writer_.append(Bytes(string_padding(length)));
}

void JsonWriter::packed(std::string_view name, std::uint32_t value, std::uint32_t prefix) {
    if (prefix == 0) {
        (*this)(name, value);
    } else {
        (*this)(name, DataId{value});
    }
}

void JsonWriter::trailing(std::string_view name, const std::optional<std::string>& text) {
    if (text) {
        (*this)(name, *text);
    }
}

void JsonWriter::rest(std::string_view name, const Bytes& bytes) {
    (*this)(fmt::format("{}_length", name), bytes.size());
}

void JsonWriter::write(const std::string& text) {
    text_ += '"';
    for (const char character : text) {
        const bool is_control = static_cast<unsigned char>(character) < ' ' || character == '\x7F';
        if (is_control || character == '"' || character == '\\') {
            text_ += fmt::format("\\u{:04x}", static_cast<int>(character));
        } else {
            text_ += character;
        }
    }
    text_ += '"';
}

void JsonWriter::write(const glm::vec3& vector) {
    write(std::array{vector.x, vector.y, vector.z});
}

void JsonWriter::write(const Position& position) {
    const glm::quat& rotation = position.frame.rotation;
    text_ += '{';
    (*this)("cell", position.cell);
    (*this)("origin", position.frame.origin);
    (*this)("rotation", std::array{rotation.w, rotation.x, rotation.y, rotation.z});
    text_ += '}';
}

void JsonWriter::begin_member(std::string_view name) {
    separate();
    text_ += fmt::format("\"{}\":", name);
}

void JsonWriter::separate() {
    if (text_.back() != '{' && text_.back() != '[') {
        text_ += ',';
    }
}

} // namespace acdream::protocol
