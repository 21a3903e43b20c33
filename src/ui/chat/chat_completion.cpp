#include "ui/chat/chat_completion.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

/// Letter case is ignored, as it is in commands.
std::string_view common_prefix(std::span<const std::string> lines) {
    const std::string first = lower_case(lines.front());
    std::size_t length = first.size();
    for (const std::string& line : lines) {
        const auto difference = std::ranges::mismatch(first, lower_case(line)).in1;
        length = std::min(length, static_cast<std::size_t>(difference - first.begin()));
    }
    return shortened(lines.front(), length);
}

} // namespace

std::string ChatCompletion::complete(const std::string& line, const Completer& completer) {
    forget_if_edited(line);
    if (!candidates_.empty()) {
        chosen_ = chosen_ ? (*chosen_ + 1) % candidates_.size() : 0;
        completed_ = candidates_[*chosen_];
        return completed_;
    }
    if (!line.starts_with('/')) {
        return line;
    }
    std::vector<std::string> found = completer(std::string_view{line}.substr(1));
    for (std::string& candidate : found) {
        candidate.insert(0, "/");
    }
    if (found.size() <= 1) {
        return found.empty() ? line : found.front();
    }
    candidates_ = std::move(found);
    const std::string_view certain = common_prefix(candidates_);
    completed_ = certain.size() > line.size() ? certain : line;
    return completed_;
}

void ChatCompletion::forget_if_edited(std::string_view line) {
    if (line != completed_) {
        *this = {};
    }
}

} // namespace acdream::ui
