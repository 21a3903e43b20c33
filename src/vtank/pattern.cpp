#include "vtank/pattern.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

namespace acdream::vtank {
namespace {

/// One step can scan the whole subject, so a step in a long one counts as several.
constexpr std::size_t bytes_per_step = 64;

constexpr std::uint32_t max_heap_kib = 1024;

PCRE2_SPTR units_of(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

/// PCRE2's own limit starts afresh at each place in the subject, and for each pattern.
int count_step(pcre2_callout_block* block, void* steps_left) {
    int& left = *static_cast<int*>(steps_left);
    left -= 1 + static_cast<int>(block->subject_length / bytes_per_step);
    return left > 0 ? 0 : PCRE2_ERROR_CALLOUT;
}

} // namespace

Pattern::Pattern(std::string text) : text_{std::move(text)} {
    constexpr std::uint32_t options = PCRE2_UTF | PCRE2_UCP | PCRE2_AUTO_CALLOUT | PCRE2_ALT_BSUX |
                                      PCRE2_NEVER_BACKSLASH_C | PCRE2_DUPNAMES;
    int error = 0;
    PCRE2_SIZE offset = 0;
    code_ = {pcre2_compile(units_of(text_), text_.size(), options, &error, &offset, nullptr),
             pcre2_code_free};
    if (!code_) {
        std::array<char, 256> message{};
        pcre2_get_error_message(error, reinterpret_cast<PCRE2_UCHAR*>(message.data()),
                                message.size());
        problem_ = message.data();
    } else if (text_.find("-[") != std::string::npos && text_.find("]]") != std::string::npos) {
        problem_ = "it may subtract one class from another, which only .NET reads so";
    }
}

std::optional<bool> Pattern::is_found_in(std::string_view subject, int& steps_left) const {
    if (!problem_.empty() || steps_left <= 0) {
        return std::nullopt;
    }
    const std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context{
        pcre2_match_context_create(nullptr), pcre2_match_context_free};
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data{
        pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
    pcre2_set_callout(context.get(), count_step, &steps_left);
    pcre2_set_heap_limit(context.get(), max_heap_kib);
    const int result = pcre2_match(code_.get(), units_of(subject), subject.size(), 0, 0, data.get(),
                                   context.get());
    if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
        return std::nullopt;
    }
    return result >= 0;
}

} // namespace acdream::vtank
