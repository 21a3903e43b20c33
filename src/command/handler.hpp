// Calls a plain function with a command's arguments. Its reference and pointer parameters come from
// the Context, and the others are the arguments, in order:
//
//     Task give(Inventory& inventory, ObjectId item, std::optional<int> amount);
//
// A pointer is null where the Context has no such object. A function may also return void.
#pragma once

#include "command/task.hpp"

#include "acdream/command/call.hpp"
#include "acdream/command/context.hpp"

#include <array>
#include <span>

namespace acdream::cmd {

/// What a function expects of one argument.
struct Parameter {
    Value::Kind kind = Value::Kind::none;
    bool is_optional = false;
};

struct Handler {
    /// There is a value for each of the parameters.
    std::function<Task(const Context& context, std::span<const Value> values)> call;
    std::vector<Parameter> parameters;
};

namespace detail {

template <class T>
inline constexpr bool is_from_context = std::is_reference_v<T> || std::is_pointer_v<T>;

/// Numbers, enums and bool.
template <class T>
struct FromValue {
    static constexpr Parameter parameter{Value::Kind::number};
    static T read(const Value& value) {
        if constexpr (std::is_floating_point_v<T>) {
            return static_cast<T>(value.number);
        } else {
            return static_cast<T>(static_cast<std::int64_t>(value.number));
        }
    }
};

template <class Tag>
struct FromValue<Id<Tag>> {
    static constexpr Parameter parameter{Value::Kind::number};
    static Id<Tag> read(const Value& value) { return {FromValue<std::uint32_t>::read(value)}; }
};

/// It lasts until the function returns.
template <>
struct FromValue<std::string_view> {
    static constexpr Parameter parameter{Value::Kind::text};
    static std::string_view read(const Value& value) { return value.text; }
};

template <class T>
struct FromValue<std::optional<T>> {
    static constexpr Parameter parameter{FromValue<T>::parameter.kind, true};
    static std::optional<T> read(const Value& value) {
        if (value.kind == Value::Kind::none) {
            return std::nullopt;
        }
        return FromValue<T>::read(value);
    }
};

template <class T>
T supply(const Context& context, std::span<const Value> values, std::size_t value_index) {
    if constexpr (std::is_reference_v<T>) {
        return context.get<std::remove_cvref_t<T>>();
    } else if constexpr (std::is_pointer_v<T>) {
        return context.find<std::remove_cv_t<std::remove_pointer_t<T>>>();
    } else {
        return FromValue<T>::read(values[value_index]);
    }
}

/// For each parameter, how many arguments come before it.
template <class... Parameters>
constexpr std::array<std::size_t, sizeof...(Parameters)> value_indices() {
    [[maybe_unused]] std::size_t count = 0;
    return {(is_from_context<Parameters> ? count : count++)...};
}

template <class... Parameters, class Function, std::size_t... Index>
auto invoke(Function function, [[maybe_unused]] const Context& context,
            [[maybe_unused]] std::span<const Value> values,
            std::index_sequence<Index...> /*of the parameters*/) {
    [[maybe_unused]] constexpr auto indices = value_indices<Parameters...>();
    return function(supply<Parameters>(context, values, indices[Index])...);
}

template <class T>
void note_parameter(std::vector<Parameter>& parameters) {
    if constexpr (!is_from_context<T>) {
        parameters.push_back(FromValue<T>::parameter);
    }
}

} // namespace detail

template <class Result, class... Parameters>
Handler handler_of(Result (*function)(Parameters...)) {
    Handler handler;
    (detail::note_parameter<Parameters>(handler.parameters), ...);
    handler.call = [function](const Context& context, std::span<const Value> values) {
        constexpr std::index_sequence_for<Parameters...> each;
        if constexpr (std::is_void_v<Result>) {
            detail::invoke<Parameters...>(function, context, values, each);
            return Task::done();
        } else {
            return detail::invoke<Parameters...>(function, context, values, each);
        }
    };
    return handler;
}

} // namespace acdream::cmd
