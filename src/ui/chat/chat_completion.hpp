// What Tab does in the chat line. As in a shell, the first press completes as much as is certain
// and lists the candidates, and further presses step through them.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace acdream::ui {

class ChatCompletion {
public:
    /// Gives the whole commands that a partial one could become. Neither has the slash.
    using Completer = std::function<std::vector<std::string>(std::string_view partial)>;

    /// Returns the line as it is after one press. A line that is not a command is left alone.
    std::string complete(const std::string& line, const Completer& completer);

    /// Ends the listing if the player has changed the line since the last press.
    void forget_if_edited(std::string_view line);

    /// With their slashes. Empty unless there are several to choose from.
    [[nodiscard]] std::span<const std::string> candidates() const { return candidates_; }

    /// The index of the candidate that is in the line, once the stepping has begun.
    [[nodiscard]] std::optional<std::size_t> chosen() const { return chosen_; }

private:
    std::vector<std::string> candidates_;
    std::optional<std::size_t> chosen_;
    std::string completed_;
};

} // namespace acdream::ui
