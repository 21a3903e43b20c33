// Helpers for text that people type and servers send. Text in memory is UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace acdream {

/// Without white space at either end.
std::string_view trim(std::string_view text);

/// Without the double quotes round it, if it has them and holds something.
std::string_view unquoted(std::string_view text);

/// Without the mark with which Windows programs begin a UTF-8 file.
std::string_view without_byte_order_mark(std::string_view text);

/// With no-break spaces made plain. Text copied from a web page or a chat program often has them.
std::string with_plain_spaces(std::string_view text);

/// The lines, whichever of the three endings they have.
std::vector<std::string_view> split_lines(std::string_view text);

/// With its ASCII letters in lower case.
std::string lower_case(std::string_view text);

bool equal_ignoring_case(std::string_view a, std::string_view b);

/// The runs of characters between white space.
std::vector<std::string_view> split_words(std::string_view text);

/// The parts, with the separator between each two.
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// A finite number that fills the whole text, in any locale.
std::optional<float> parse_float(std::string_view text);

/// A decimal number that fills the whole text.
std::optional<std::uint32_t> parse_unsigned(std::string_view text);

/// A hexadecimal number that fills the whole text, with or without "0x".
std::optional<std::uint32_t> parse_hex(std::string_view text);

/// Whether the byte at that index is there, and is not the first of its character.
bool continues_a_character(std::string_view text, std::size_t index);

/// The longest start of the text that has at most that many bytes, and only whole characters.
std::string_view shortened(std::string_view text, std::size_t max_bytes);

bool is_utf8(std::string_view text);

/// Converts from the code page of AC's files and of ACEmulator's messages.
std::string utf8_from_windows_1252(std::string_view text);

/// The other way. None if the code page lacks one of the characters.
std::optional<std::string> windows_1252_from_utf8(std::string_view text);

/// Each stops at the first character that is not valid.
std::string utf8_from_utf16(std::u16string_view text);
std::u16string utf16_from_utf8(std::string_view text);

/// With each control character made a space, so that it is one line and cannot drive a terminal.
std::string printable(std::string_view text);

/// Whether the part is in the text. An empty one is in every text.
bool holds_ignoring_case(std::string_view text, std::string_view part);

} // namespace acdream
