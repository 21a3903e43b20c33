// A regular expression from a stranger's file. PCRE2 reads .NET's syntax but for its rarest parts.
#pragma once

#include <memory>
#include <optional>
#include <string>

struct pcre2_real_code_8;

namespace acdream::vtank {

class Pattern {
public:
    explicit Pattern(std::string text);

    [[nodiscard]] const std::string& text() const { return text_; }

    /// Why it cannot be used. Empty if it can.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    /// None if it has a problem, or if the steps run out first. Case counts.
    [[nodiscard]] std::optional<bool> is_found_in(std::string_view subject, int& steps_left) const;

private:
    std::string text_;
    std::string problem_;
    std::shared_ptr<pcre2_real_code_8> code_;
};

} // namespace acdream::vtank
