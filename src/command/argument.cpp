#include "command/argument.hpp"

#include "command/task.hpp"

#include "acdream/core/text.hpp"

namespace acdream::cmd {
namespace {

float read_number(std::string_view text) {
    const std::optional<float> value = parse_float(text);
    if (!value) {
        fail(fmt::format("\"{:.40}\" is not a number such as 1.5", text));
    }
    return *value;
}

Argument text_of_shape(std::string name, Argument::Shape shape) {
    return {.name = std::move(name), .shape = shape, .kind = Value::Kind::text};
}

} // namespace

Argument number(std::string name) {
    return {.name = std::move(name), .read = read_number};
}

Argument number(std::string name, float min, float max) {
    auto read = [noun = lower_case(name), min, max](std::string_view text) {
        const float value = read_number(text);
        if (value < min || value > max) {
            fail(fmt::format("{} must be from {} to {}, not {:.40}", noun, min, max, text));
        }
        return value;
    };
    return {.name = std::move(name), .read = std::move(read)};
}

Argument whole_number(std::string name, std::uint32_t min) {
    const auto read = [min](std::string_view text) {
        const std::optional<std::uint32_t> value = parse_unsigned(text);
        if (!value || *value < min) {
            fail(fmt::format("\"{:.40}\" is not an amount such as 5", text));
        }
        return *value;
    };
    return {.name = std::move(name), .read = read};
}

Argument seconds() {
    constexpr float max_seconds = 1'000'000;
    return number("SECONDS", 0, max_seconds);
}

Argument word(std::string name) {
    return text_of_shape(std::move(name), Argument::Shape::word);
}

Argument phrase(std::string name) {
    return text_of_shape(std::move(name), Argument::Shape::phrase);
}

Argument line(std::string name) {
    return text_of_shape(std::move(name), Argument::Shape::line);
}

Argument choice(std::vector<Choice> choices) {
    std::vector<std::string> words;
    words.reserve(choices.size());
    for (const Choice& each : choices) {
        words.push_back(each.word);
    }
    Argument argument{
        .name = joined(words, "|"), .kind = choices.at(0).value.kind, .choices = choices};
    argument.suggest = [words](const Context& /*context*/) {
        return words;
    };
    argument.read = [words, known = std::move(choices)](std::string_view text) {
        for (const Choice& each : known) {
            if (equal_ignoring_case(each.word, text)) {
                return each.value;
            }
        }
        fail(fmt::format("\"{:.40}\" is none of {}", text, joined(words, ", ")));
    };
    return argument;
}

Argument named(std::string name, Lookup lookup,
               std::function<std::vector<std::string>(const Context&)> suggest) {
    return {.name = std::move(name),
            .shape = Argument::Shape::phrase,
            .lookup = std::move(lookup),
            .suggest = std::move(suggest)};
}

Argument optional(Argument argument) {
    argument.is_optional = true;
    return argument;
}

} // namespace acdream::cmd
