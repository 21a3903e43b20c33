#include "vtank/lines.hpp"

#include "acdream/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace acdream::vtank {
namespace {

constexpr std::size_t max_line_size = 16'384;

} // namespace

LineReader::LineReader(std::string_view text, std::string_view file_name)
    : file_name_{file_name}, lines_{split_lines(without_byte_order_mark(text))},
      filled_lines_{lines_.size()} {
    while (filled_lines_ > 0 && trim(lines_[filled_lines_ - 1]).empty()) {
        --filled_lines_;
    }
}

std::string_view LineReader::peek() const {
    return next_ < lines_.size() ? lines_[next_] : "";
}

std::string LineReader::text(std::string_view what) {
    const std::string_view line = peek();
    if (++next_ > lines_.size()) {
        refuse(fmt::format("the file ends before {}", what));
    }
    if (line.size() > max_line_size) {
        refuse(fmt::format("{} is over {} bytes long", what, max_line_size));
    }
    if (!is_utf8(line)) {
        refuse("it is not UTF-8; save the file as that");
    }
    return std::string{line};
}

double LineReader::number_in(std::string_view piece, std::string_view what) const {
    std::string digits{trim(piece)};
    std::ranges::replace(digits, ',', '.'); // As much of Europe writes a decimal.
    double value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc{} || stop != end || !std::isfinite(value)) {
        refuse(fmt::format("{} must be a number, and not \"{}\"", what, shortened(piece, 40)));
    }
    return value;
}

std::int64_t LineReader::whole_number_in(std::string_view piece, std::string_view what,
                                         std::int64_t min, std::int64_t max) const {
    const double value = number_in(piece, what);
    if (value != std::floor(value) || value < static_cast<double>(min) ||
        value > static_cast<double>(max)) {
        refuse(fmt::format("{} must be a whole number from {} to {}", what, min, max));
    }
    return static_cast<std::int64_t>(value);
}

double LineReader::number(std::string_view what) {
    return number_in(text(what), what);
}

std::int64_t LineReader::whole_number(std::string_view what, std::int64_t min, std::int64_t max) {
    return whole_number_in(text(what), what, min, max);
}

bool LineReader::truth(std::string_view what) {
    const std::string word = lower_case(trim(text(what)));
    if (word != "true" && word != "false") {
        refuse(fmt::format("{} must be true or false", what));
    }
    return word == "true";
}

void LineReader::skip(std::int64_t characters, std::string_view what) {
    while (characters > 0) {
        characters -= std::ssize(utf16_from_utf8(text(what))) + 2;
    }
}

void LineReader::refuse(std::string_view problem) const {
    throw FileError{printable(fmt::format("{} line {}: {}", file_name_, next_, problem))};
}

std::vector<std::string_view> pieces_of(std::string_view line, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t cut = line.find(separator); cut != std::string_view::npos;
         cut = line.find(separator)) {
        pieces.push_back(trim(line.substr(0, cut)));
        line.remove_prefix(cut + 1);
    }
    pieces.push_back(trim(line));
    return pieces;
}

} // namespace acdream::vtank
