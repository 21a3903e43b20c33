// Virindi Tank's files have one value on each line. Blank lines and leading spaces count.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace acdream::vtank {

/// It names the file and the line.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// In each function, `what` is the value's name for an error, such as "the number of rules".
class LineReader {
public:
    /// The text must outlive this.
    LineReader(std::string_view text, std::string_view file_name);

    /// Whether only blank lines are left.
    [[nodiscard]] bool is_at_end() const { return next_ >= filled_lines_; }

    /// Counted from 1. It is that of the line that was read last.
    [[nodiscard]] std::size_t line_number() const { return next_; }

    /// Empty at the end.
    [[nodiscard]] std::string_view peek() const;

    std::string text(std::string_view what);
    double number(std::string_view what);
    bool truth(std::string_view what);
    std::int64_t whole_number(std::string_view what, std::int64_t min, std::int64_t max);

    /// Of a part of the line that was read last.
    [[nodiscard]] double number_in(std::string_view piece, std::string_view what) const;
    [[nodiscard]] std::int64_t whole_number_in(std::string_view piece, std::string_view what,
                                               std::int64_t min, std::int64_t max) const;

    /// Passes over whole lines. The files count two characters for each line's ending.
    void skip(std::int64_t characters, std::string_view what);

    [[noreturn]] void refuse(std::string_view problem) const;

private:
    std::string_view file_name_;
    std::vector<std::string_view> lines_;
    std::size_t filled_lines_ = 0;
    std::size_t next_ = 0;
};

/// The parts between the separators, without spaces at their ends.
std::vector<std::string_view> pieces_of(std::string_view line, char separator);

} // namespace acdream::vtank
