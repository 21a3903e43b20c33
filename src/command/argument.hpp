// The kinds of argument that commands take: how each is read, looked up and completed.
#pragma once

#include "acdream/command/call.hpp"
#include "acdream/command/context.hpp"

#include <functional>
#include <optional>
#include <span>

namespace acdream::cmd {

/// In bytes. Our choice: retail's chat box holds far less.
inline constexpr std::size_t max_text_size = 1024;

/// Turns the name of a thing into its id, as the command starts.
struct Lookup {
    /// `earlier` holds the arguments before this one, already looked up.
    std::function<std::optional<std::uint32_t>(const Context& context, std::string_view name,
                                               std::span<const Value> earlier)>
        find;

    /// The reason to fail with, if there is no such thing.
    std::function<std::string(std::string_view name)> describe_missing;

    /// How long to wait for it to appear.
    double patience_s = 0;
};

struct Choice {
    std::string word;
    Value value;
};

struct Argument {
    enum class Shape {
        word,   ///< Spaces separate it from the others.
        phrase, ///< Commas do. Quotes may surround it.
        line,   ///< All that is left, exactly as typed.
    };

    std::string name; ///< As help shows it: "SECONDS", or "yes|no".
    Shape shape = Shape::word;
    Value::Kind kind = Value::Kind::number; ///< Of what the handler receives.
    bool is_optional = false;

    /// Throws Error. Without it, the text is the value.
    std::function<Value(std::string_view text)> read;
    std::optional<Lookup> lookup;
    std::vector<Choice> choices; ///< Of an argument that is one of a few words.

    /// What Tab offers.
    std::function<std::vector<std::string>(const Context& context)> suggest;
};

Argument number(std::string name);
Argument number(std::string name, float min, float max);
Argument whole_number(std::string name, std::uint32_t min);
Argument seconds();

Argument word(std::string name);
Argument phrase(std::string name);
Argument line(std::string name);

/// One of a few words, in any letter case.
Argument choice(std::vector<Choice> choices);

/// A thing that is typed by name, and that reaches the handler as its id.
Argument named(std::string name, Lookup lookup,
               std::function<std::vector<std::string>(const Context&)> suggest);

/// Its handler takes a std::optional. Optional arguments come last.
Argument optional(Argument argument);

} // namespace acdream::cmd
