#include "acdream/core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <locale>

namespace acdream {
namespace {

constexpr std::string_view white_space = " \t\r\n\f\v";

/// Where Windows-1252 differs from Latin-1: bytes 0x80 to 0x9F. Unassigned ones are U+FFFD.
constexpr unsigned first_special_byte = 0x80;
constexpr std::array<char16_t, 32> special_code_points{
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};

void append_utf8(std::string& text, unsigned code_point) {
    const auto continuation = [](unsigned bits) {
        return static_cast<char>(0x80 | (bits & 0x3F));
    };
    if (code_point < 0x80) {
        text += static_cast<char>(code_point);
    } else if (code_point < 0x800) {
        text += static_cast<char>(0xC0 | code_point >> 6);
        text += continuation(code_point);
    } else {
        text += static_cast<char>(0xE0 | code_point >> 12);
        text += continuation(code_point >> 6);
        text += continuation(code_point);
    }
}

template <class Number, class... Base>
std::optional<Number> parse_whole(std::string_view text, Base... base) {
    Number number{};
    const char* const first = std::to_address(text.begin());
    const char* const last = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(first, last, number, base...);
    if (error != std::errc{} || stop != last) {
        return std::nullopt;
    }
    return number;
}

} // namespace

std::string_view unquoted(std::string_view text) {
    const bool is_quoted = text.size() > 2 && text.starts_with('"') && text.ends_with('"');
    return is_quoted ? text.substr(1, text.size() - 2) : text;
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lowered{text};
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lowered;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return lower_case(a) == lower_case(b);
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(white_space)));
    }
    return words;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        text.append(i == 0 ? "" : separator).append(parts[i]);
    }
    return text;
}

std::optional<float> parse_float(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    const auto number = parse_whole<float>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::uint32_t> parse_unsigned(std::string_view text) {
    return parse_whole<std::uint32_t>(text, 10);
}

std::optional<std::uint32_t> parse_hex(std::string_view text) {
    if (text.starts_with("0x") || text.starts_with("0X")) {
        text.remove_prefix(2);
    }
    return parse_whole<std::uint32_t>(text, 16);
}

bool continues_a_character(std::string_view text, std::size_t index) {
    return index < text.size() && (text[index] & 0xC0) == 0x80;
}

std::string_view shortened(std::string_view text, std::size_t max_bytes) {
    std::size_t length = max_bytes;
    while (length > 0 && continues_a_character(text, length)) {
        --length;
    }
    return text.substr(0, length);
}

bool is_utf8(std::string_view text) {
    constexpr std::array<char32_t, 5> min_code_point_by_length{0, 0, 0x80, 0x800, 0x10000};
    while (!text.empty()) {
        const auto first = static_cast<unsigned char>(text.front());
        const auto length = static_cast<std::size_t>(std::countl_one(first));
        if (length == 1 || length >= min_code_point_by_length.size() || length > text.size()) {
            return false;
        }
        char32_t code_point = first & (0x7FU >> length);
        for (std::size_t index = 1; index < length; ++index) {
            if ((text[index] & 0xC0) != 0x80) {
                return false;
            }
            code_point = code_point << 6 | (text[index] & 0x3FU);
        }
        const bool is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
        if (code_point < min_code_point_by_length.at(length) || is_surrogate ||
            code_point > 0x10FFFF) {
            return false;
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return true;
}

std::string utf8_from_windows_1252(std::string_view text) {
    std::string converted;
    for (const char letter : text) {
        const unsigned byte = static_cast<unsigned char>(letter);
        const unsigned special = byte - first_special_byte;
        append_utf8(converted,
                    special < special_code_points.size() ? special_code_points[special] : byte);
    }
    return converted;
}

std::optional<std::string> windows_1252_from_utf8(std::string_view text) {
    static const std::vector<std::string> spellings = [] {
        std::vector<std::string> all(UINT8_MAX + 1);
        for (std::size_t byte = 0; byte < all.size(); ++byte) {
            all[byte] = utf8_from_windows_1252(std::string(1, static_cast<char>(byte)));
        }
        return all;
    }();
    std::string converted;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(
            spellings, [text](const std::string& spelling) { return text.starts_with(spelling); });
        if (found == spellings.end()) {
            return std::nullopt;
        }
        converted += static_cast<char>(found - spellings.begin());
        text.remove_prefix(found->size());
    }
    return converted;
}

using Utf16Converter = std::codecvt<char16_t, char8_t, std::mbstate_t>;

std::string utf8_from_utf16(std::u16string_view text) {
    constexpr std::size_t max_bytes_per_unit = 3;
    std::u8string converted(max_bytes_per_unit * text.size(), 0);
    std::mbstate_t state{};
    const char16_t* read_to = nullptr;
    char8_t* written_to = nullptr;
    std::use_facet<Utf16Converter>(std::locale::classic())
        .out(state, text.data(), text.data() + text.size(), read_to, converted.data(),
             converted.data() + converted.size(), written_to);
    return {converted.data(), written_to};
}

std::u16string utf16_from_utf8(std::string_view text) {
    const std::u8string bytes{text.begin(), text.end()};
    std::u16string converted(bytes.size(), 0);
    std::mbstate_t state{};
    const char8_t* read_to = nullptr;
    char16_t* written_to = nullptr;
    std::use_facet<Utf16Converter>(std::locale::classic())
        .in(state, bytes.data(), bytes.data() + bytes.size(), read_to, converted.data(),
            converted.data() + converted.size(), written_to);
    return {converted.data(), written_to};
}

std::string printable(std::string_view text) {
    const auto is_control = [](unsigned char byte) {
        return byte < 0x20 || byte == 0x7F;
    };
    std::string line{text};
    std::replace_if(line.begin(), line.end(), is_control, ' ');
    return line;
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string with_plain_spaces(std::string_view text) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    std::string plain;
    while (!text.empty()) {
        const bool is_no_break = text.starts_with(no_break_space);
        plain += is_no_break ? ' ' : text.front();
        text.remove_prefix(is_no_break ? no_break_space.size() : 1);
    }
    return plain;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    }
    return lines;
}

bool holds_ignoring_case(std::string_view text, std::string_view part) {
    return part.empty() || lower_case(text).find(lower_case(part)) != std::string::npos;
}

} // namespace acdream
