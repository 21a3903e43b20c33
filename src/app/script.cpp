#include "acdream/app/script.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iostream>

namespace acdream::app {
namespace {

constexpr std::size_t longest_script_bytes = std::size_t{16} << 20;
constexpr float longest_wait_s = 1'000'000;
constexpr float farthest_goal_m = 10'000;

constexpr std::array<std::pair<std::string_view, step::Handle::Verb>, 4> item_verbs{{
    {"take", step::Handle::Verb::take},
    {"drop", step::Handle::Verb::drop},
    {"equip", step::Handle::Verb::equip},
    {"unequip", step::Handle::Verb::unequip},
}};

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
        return read_adventure_command();
    }

private:
    [[nodiscard]] Step read_adventure_command() const {
        using Verb = step::Handle::Verb;
        for (const auto& [name, verb] : item_verbs) {
            if (verb_ == name) {
                return step::Handle{verb, unquoted(text("ITEM"))};
            }
        }
        if (verb_ == "give" || verb_ == "move") {
            const auto [item, receiver] =
                two_parts(verb_ == "give" ? "ITEM, RECIPIENT" : "ITEM, PACK");
            return step::Handle{verb_ == "give" ? Verb::give : Verb::move, item, receiver};
        }
        if (verb_ == "split") {
            const auto [item, amount] = two_parts("ITEM, AMOUNT");
            if (parse_unsigned(amount).value_or(0) == 0) {
                refuse(fmt::format("\"{:.40}\" is not an amount such as 5", amount));
            }
            return step::Handle{Verb::split, item, {}, parse_unsigned(amount).value_or(0)};
        }
        if (verb_ == "select" || verb_ == "examine") {
            return step::Select{unquoted(text("NAME")), verb_ == "examine"};
        }
        if (verb_ == "attack") {
            return attack();
        }
        if (verb_ == "raise") {
            return step::Raise{unquoted(text("STAT"))};
        }
        if (is("loot", "")) {
            return game::TakeAll{};
        }
        if (is("answer", "yes|no")) {
            return game::Answer{one_of(words_[0], {"yes", "no"}) == 0};
        }
        if (is("show", "inventory|sheet")) {
            return static_cast<step::Show>(one_of(words_[0], {"inventory", "sheet"}));
        }
        if (is("power", "PERCENT")) {
            if (number(0) < 0 || number(0) > 100) {
                refuse(fmt::format("power is from 0 to 100, not {}", words_[0]));
            }
            return game::SetPower{number(0) / 100};
        }
        refuse(fmt::format("unknown command \"{:.40}\"", verb_));
    }

    /// A name may have a comma of its own, so only a height may follow the last.
    [[nodiscard]] step::Attack attack() const {
        using protocol::AttackHeight;
        constexpr std::array heights{AttackHeight::low, AttackHeight::medium, AttackHeight::high};
        if (rest_.find(',') == std::string_view::npos || rest_.ends_with('"')) {
            return {unquoted(text("NAME[, HEIGHT]"))};
        }
        const auto [name, height] = two_parts("NAME[, HEIGHT]");
        return {name, heights.at(one_of(height, {"low", "medium", "high"}))};
    }

    [[nodiscard]] std::size_t one_of(std::string_view word,
                                     std::initializer_list<std::string_view> known) const {
        const auto* const found = std::ranges::find(known, lower_case(word));
        if (found == known.end()) {
            refuse(fmt::format("\"{:.40}\" is none of {}", word, fmt::join(known, ", ")));
        }
        return found - known.begin();
    }

    /// What is before and after the last comma that is outside quotes.
    [[nodiscard]] std::pair<std::string, std::string> two_parts(std::string_view form) const {
        const std::string whole = text(form);
        const std::size_t limit =
            whole.ends_with('"') ? whole.rfind('"', whole.size() - 2) : whole.size();
        const std::size_t comma = std::min(whole.rfind(',', limit), whole.size());
        const std::string first{trim(rest_.substr(0, comma))};
        const std::string second{trim(rest_.substr(std::min(comma + 1, whole.size())))};
        if (first.empty() || second.empty()) {
            refuse(fmt::format("write it as \"{} {}\"", verb_, form));
        }
        return {unquoted(first), unquoted(second)};
    }

    [[noreturn]] void refuse(std::string_view problem) const {
        throw Failure{ExitStatus::bad_usage, fmt::format("{}: {}", place_, problem)};
    }

    /// Whether this is that command. If it is, it must have as many words as `form`.
    [[nodiscard]] bool is(std::string_view verb, std::string_view form) const {
        if (verb_ == verb && words_.size() != split_words(form).size()) {
            refuse(fmt::format("write it as \"{}\"", trim(fmt::format("{} {}", verb, form))));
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

    Script script;
    int number = 0;
    for (const std::string_view typed : split_lines(without_byte_order_mark(text))) {
        ++number;
        const std::string line{trim(with_plain_spaces(typed))};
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
