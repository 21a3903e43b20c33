#include "plugins/lua/pattern_cost.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <vector>

namespace acdream::plugins {
namespace {

constexpr std::int64_t max_search_steps = 10'000'000;
constexpr std::size_t max_pattern_size = 1000;
constexpr std::size_t no_match = std::string_view::npos;

/// Of a letter after "%". Its capital is the opposite class, and any other sign is itself.
bool is_in_class(unsigned char letter, unsigned char name) {
    constexpr std::string_view names = "acdglpsuwx";
    const std::array tests{::isalpha, ::iscntrl, ::isdigit, ::isgraph, ::islower,
                           ::ispunct, ::isspace, ::isupper, ::isalnum, ::isxdigit};
    const std::size_t index = names.find(static_cast<char>(std::tolower(name)));
    if (index == std::string_view::npos) {
        return letter == name;
    }
    return (tests.at(index)(letter) != 0) == (std::islower(name) != 0);
}

/// `set` is what lies between the brackets.
bool is_in_set(unsigned char letter, std::string_view set) {
    const bool is_inverted = set.starts_with('^');
    bool is_listed = false;
    for (set.remove_prefix(is_inverted ? 1 : 0); !set.empty() && !is_listed;) {
        const auto at = [set](std::size_t index) {
            return static_cast<unsigned char>(set[index]);
        };
        if (set.size() > 1 && at(0) == '%') {
            is_listed = is_in_class(letter, at(1));
            set.remove_prefix(2);
        } else {
            const bool is_range = set.size() > 2 && at(1) == '-';
            is_listed = letter >= at(0) && letter <= at(is_range ? 2 : 0);
            set.remove_prefix(is_range ? 3 : 1);
        }
    }
    return is_listed != is_inverted;
}

/// The start of the pattern that stands for one letter.
std::string_view first_item(std::string_view pattern) {
    if (!pattern.starts_with('[')) {
        return pattern.substr(0, pattern.starts_with('%') ? 2 : 1);
    }
    const std::size_t first = pattern.starts_with("[^") ? 2 : 1;
    std::size_t end = first;
    while (end < pattern.size() && (end == first || pattern[end] != ']')) {
        end += pattern[end] == '%' ? 2 : 1;
    }
    return pattern.substr(0, end + 1);
}

/// Where Lua would stop at a fault in the pattern, this goes on, and so counts no fewer steps.
class DryRun {
public:
    explicit DryRun(std::string_view subject) : subject_{subject} {}

    [[nodiscard]] bool has_steps_left() const { return steps_ < max_search_steps; }

    /// Where the match ends.
    std::size_t match(std::string_view pattern, std::size_t at) {
        ++steps_;
        if (at == no_match || pattern.empty() || !has_steps_left()) {
            return has_steps_left() ? at : no_match;
        }
        if (pattern == "$") {
            return at == subject_.size() ? at : no_match;
        }
        if (pattern[0] == '(' || pattern[0] == ')') {
            marks_.push_back({pattern[0] == '(', at});
            const std::size_t end = match(pattern.substr(1), at);
            marks_.pop_back();
            return end;
        }
        if (pattern.size() >= 4 && pattern.starts_with("%b")) {
            return match(pattern.substr(4), past_balanced(pattern[2], pattern[3], at));
        }
        if (pattern.starts_with("%f[")) {
            const std::string_view set = first_item(pattern.substr(2));
            const bool is_frontier = !fits(set, letter_at(at - 1)) && fits(set, letter_at(at));
            return match(pattern.substr(2 + set.size()), is_frontier ? at : no_match);
        }
        if (pattern.size() >= 2 && pattern[0] == '%' && pattern[1] >= '0' && pattern[1] <= '9') {
            return match(pattern.substr(2), past_capture(pattern[1] - '0', at));
        }
        const std::string_view item = first_item(pattern);
        return match_repeats(item, pattern.substr(item.size()), at);
    }

private:
    struct Mark {
        bool opens = false;
        std::size_t at = 0;
    };

    [[nodiscard]] unsigned char letter_at(std::size_t at) const {
        return at < subject_.size() ? static_cast<unsigned char>(subject_[at]) : 0;
    }

    bool fits(std::string_view item, unsigned char letter) {
        steps_ += std::ssize(item);
        if (item.size() > 1) {
            return item[0] == '[' ? is_in_set(letter, item.substr(1, item.size() - 2))
                                  : is_in_class(letter, static_cast<unsigned char>(item[1]));
        }
        return item == "." || static_cast<unsigned char>(item[0]) == letter;
    }

    bool fits_at(std::string_view item, std::size_t at) {
        return at < subject_.size() && has_steps_left() && fits(item, letter_at(at));
    }

    std::size_t match_repeats(std::string_view item, std::string_view rest, std::size_t at) {
        const char sign = rest.empty() ? '\0' : rest[0];
        if (std::string_view{"*+?-"}.find(sign) == std::string_view::npos) {
            return fits_at(item, at) ? match(rest, at + 1) : no_match;
        }
        rest.remove_prefix(1);
        std::size_t end = no_match;
        if (sign == '-') {
            for (end = match(rest, at); end == no_match && fits_at(item, at);) {
                end = match(rest, ++at);
            }
            return end;
        }
        std::size_t count = 0;
        while ((sign != '?' || count == 0) && fits_at(item, at + count)) {
            ++count;
        }
        const std::size_t least = sign == '+' ? 1 : 0;
        for (std::size_t tries = count + 1; tries > least && end == no_match; --tries) {
            end = match(rest, at + tries - 1);
        }
        return end;
    }

    std::size_t past_balanced(char opener, char closer, std::size_t at) {
        if (!subject_.substr(at).starts_with(opener)) {
            return no_match;
        }
        int depth = 1;
        for (++at; at < subject_.size() && depth > 0; ++at, ++steps_) {
            depth += subject_[at] == closer ? -1 : static_cast<int>(subject_[at] == opener);
        }
        return depth == 0 ? at : no_match;
    }

    std::size_t past_capture(int number, std::size_t at) {
        std::vector<std::pair<int, std::size_t>> open; // Each with its number and its start.
        int opened = 0;
        steps_ += std::ssize(marks_);
        for (const Mark& mark : marks_) {
            if (mark.opens) {
                open.emplace_back(++opened, mark.at);
            } else if (!open.empty() && open.back().first != number) {
                open.pop_back();
            } else if (!open.empty()) {
                const std::size_t start = open.back().second;
                const std::string_view text = subject_.substr(start, mark.at - start);
                steps_ += std::ssize(text);
                // Lua matches nothing against a capture of a position, which looks empty here.
                const bool repeats = !text.empty() && subject_.substr(at).starts_with(text);
                return repeats ? at + text.size() : no_match;
            }
        }
        return no_match;
    }

    std::string_view subject_;
    std::vector<Mark> marks_;
    std::int64_t steps_ = 0;
};

} // namespace

bool is_quick_search(Search kind, std::string_view pattern, std::string_view subject,
                     std::size_t start) {
    if (kind == Search::plain) {
        constexpr std::size_t bytes_per_step = 64;
        return subject.size() * (pattern.size() / bytes_per_step) < std::size_t{max_search_steps};
    }
    if (pattern.size() > max_pattern_size) {
        return false;
    }
    const bool is_anchored = kind != Search::each && pattern.starts_with('^');
    const bool finds_all = kind == Search::each || kind == Search::replace;
    DryRun run{subject};
    for (std::size_t at = start; at <= subject.size() && run.has_steps_left();) {
        const std::size_t end = run.match(pattern.substr(is_anchored ? 1 : 0), at);
        if (is_anchored || (end != no_match && !finds_all)) {
            break;
        }
        at = end == no_match ? at + 1 : std::max(end, at + 1);
    }
    return run.has_steps_left();
}

} // namespace acdream::plugins
