// A command and its arguments, as a key, a panel, a chat line or a script gives them.
#pragma once

#include "acdream/core/ids.hpp"

#include <string>
#include <type_traits>
#include <vector>

namespace acdream::cmd {

/// One argument. Ids, enums and switches are numbers. Where a command takes a thing, text is its
/// name, which has yet to be looked up, and a number is its id.
struct Value {
    enum class Kind { none, number, text };

    Value() = default;
    Value(std::string words) : kind{Kind::text}, text{std::move(words)} {}
    Value(const char* words) : Value{std::string{words}} {}

    template <class Number>
        requires std::is_arithmetic_v<Number>
    Value(Number value) : kind{Kind::number}, number{static_cast<double>(value)} {}

    template <class Enum>
        requires std::is_enum_v<Enum>
    Value(Enum value) : Value{static_cast<std::underlying_type_t<Enum>>(value)} {}

    template <class Tag>
    Value(Id<Tag> id) : Value{id.value} {}

    bool operator==(const Value&) const = default;

    Kind kind = Kind::none;
    double number = 0;
    std::string text;
};

/// As in `Call{"give", {item.id(), recipient.id()}}`. Optional arguments may be left off its end.
struct Call {
    std::string name;
    std::vector<Value> arguments;

    bool operator==(const Call&) const = default;
};

} // namespace acdream::cmd
