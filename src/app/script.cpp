#include "acdream/app/script.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

#include <algorithm>
#include <fstream>
#include <iostream>

namespace acdream::app {
namespace {

constexpr std::size_t longest_script_bytes = std::size_t{16} << 20;
constexpr float longest_wait_s = 1'000'000;
constexpr float farthest_goal_m = 10'000;
constexpr std::string_view utf8_byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view utf8_no_break_space = "\xC2\xA0";

/// Text copied from a web page or a chat program often has no-break spaces.
std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const bool is_no_break = text.starts_with(utf8_no_break_space);
        plain += is_no_break ? ' ' : text.front();
        text.remove_prefix(is_no_break ? utf8_no_break_space.size() : 1);
    }
    return plain;
}

/// Reads the words that follow one command.
class LineReader {
public:
    LineReader(std::string_view place, std::string_view line) : place_{place} {
        const std::string_view verb = split_words(line).front();
        verb_ = lower_case(verb);
        rest_ = trim(line.substr(verb.size()));
        words_ = split_words(rest_);
    }

    Step read() {
        if (is("wait", "SECONDS")) {
            return step::Wait{seconds(0)};
        }
        if (is("press", "ACTION")) {
            return step::Press{action()};
        }
        if (is("release", "ACTION")) {
            return step::Release{action()};
        }
        if (is("hold", "ACTION SECONDS")) {
            return step::Hold{action(), seconds(1)};
        }
        if (is("face", "DEGREES")) {
            return game::Face{number(0)};
        }
        if (is("goto", "X Y")) {
            return game::GoTo{{coordinate(0), coordinate(1)}};
        }
        if (is("camera", "YAW PITCH DISTANCE")) {
            return camera::Boom{to_radians(number(0)), to_radians(number(1)), number(2)};
        }
        if (is("orbit", "DEGREES SECONDS")) {
            return step::Orbit{to_radians(number(0)), seconds(1)};
        }
        if (is("set", "NAME VALUE")) {
            return setting();
        }
        if (verb_ == "say") {
            return game::Say{text("TEXT")};
        }
        if (verb_ == "use") {
            return step::Use{unquoted(text("NAME"))};
        }
        if (verb_ == "screenshot") {
            return step::Screenshot{unquoted(text("FILE.png"))};
        }
        refuse(fmt::format("unknown command \"{:.40}\"", verb_));
    }

private:
    [[noreturn]] void refuse(std::string_view problem) const {
        throw Failure{ExitStatus::bad_usage, fmt::format("{}: {}", place_, problem)};
    }

    /// Whether this is that command. If it is, it must have as many words as `form`.
    [[nodiscard]] bool is(std::string_view verb, std::string_view form) const {
        if (verb_ == verb && words_.size() != split_words(form).size()) {
            refuse(fmt::format("write it as \"{} {}\"", verb, form));
        }
        return verb_ == verb;
    }

    [[nodiscard]] float number(std::size_t index) const {
        const std::optional<float> value = parse_float(words_[index]);
        if (!value) {
            refuse(fmt::format("\"{:.40}\" is not a number such as 1.5", words_[index]));
        }
        return *value;
    }

    [[nodiscard]] float coordinate(std::size_t index) const {
        if (std::abs(number(index)) > farthest_goal_m) {
            refuse(
                fmt::format("{} is over {} m from the landblock", words_[index], farthest_goal_m));
        }
        return number(index);
    }

    [[nodiscard]] double seconds(std::size_t index) const {
        if (number(index) < 0 || number(index) > longest_wait_s) {
            refuse(
                fmt::format("seconds must be from 0 to {}, not {}", longest_wait_s, words_[index]));
        }
        return number(index);
    }

    [[nodiscard]] camera::SettingChange setting() const {
        try {
            return camera::parse_setting(words_[0], words_[1]);
        } catch (const std::invalid_argument& error) {
            refuse(error.what());
        }
    }

    [[nodiscard]] Action action() const {
        const std::optional<Action> named = action_named(words_.front());
        if (!named) {
            refuse(fmt::format("unknown action \"{:.40}\"; the actions are {}", words_.front(),
                               action_names()));
        }
        return *named;
    }

    [[nodiscard]] std::string text(std::string_view form) const {
        if (rest_.empty()) {
            refuse(fmt::format("write it as \"{} {}\"", verb_, form));
        }
        if (rest_.size() > game::longest_chat_line) {
            refuse(fmt::format("it is over {} characters long", game::longest_chat_line));
        }
        return std::string{rest_};
    }

    static std::string unquoted(const std::string& text) {
        const bool is_quoted = text.size() > 2 && text.front() == '"' && text.back() == '"';
        return is_quoted ? text.substr(1, text.size() - 2) : text;
    }

    std::string_view place_;
    std::string verb_;
    std::string_view rest_;
    std::vector<std::string_view> words_;
};

std::string read_all(std::istream& stream, const std::string& name) {
    std::string text;
    std::array<char, 4096> block{};
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        text.append(block.data(), stream.gcount());
        if (text.size() > longest_script_bytes) {
            throw Failure{ExitStatus::bad_usage,
                          fmt::format("script {} is over {} MB", name, longest_script_bytes >> 20)};
        }
    }
    if (!stream.eof()) {
        throw Failure{ExitStatus::bad_usage, fmt::format("cannot read script {}", name)};
    }
    return text;
}

} // namespace

Script parse_script(std::string_view text, std::string_view source_name) {
    if (text.find('\0') != std::string_view::npos) {
        throw Failure{ExitStatus::bad_usage,
                      fmt::format("{} is not plain text; save it as UTF-8", source_name)};
    }
    if (text.starts_with(utf8_byte_order_mark)) {
        text.remove_prefix(utf8_byte_order_mark.size());
    }

    Script script;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
        const std::string line{trim(with_plain_spaces(text.substr(0, length)))};
        text.remove_prefix(length);
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
        if (!line.empty() && !line.starts_with('#')) {
            const std::string place = fmt::format("{} line {}", source_name, number);
            script.push_back({place, LineReader{place, line}.read()});
        }
    }
    return script;
}

Script read_script(const std::filesystem::path& file) {
    if (file == "-") {
        return parse_script(read_all(std::cin, "from standard input"), "script");
    }
    std::ifstream stream{file, std::ios::binary};
    return parse_script(read_all(stream, file.string()), file.string());
}

} // namespace acdream::app
