#include "command/table.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <memory>

namespace acdream::cmd {
namespace {

[[noreturn]] void reject(std::string_view command, std::string_view problem) {
    throw std::logic_error{fmt::format("the command \"{}\" {}", command, problem)};
}

void check_handler(const Description& description, const Handler& handler) {
    std::vector<Parameter> offered;
    offered.reserve(description.fixed_values.size() + description.arguments.size());
    for (const Value& value : description.fixed_values) {
        offered.push_back({value.kind});
    }
    for (const Argument& argument : description.arguments) {
        if (!offered.empty() && offered.back().is_optional && !argument.is_optional) {
            reject(description.name, "has a needed argument after an optional one");
        }
        offered.push_back({argument.kind, argument.is_optional});
    }
    const auto fits = [](Parameter given, Parameter taken) {
        return given.kind == taken.kind && (taken.is_optional || !given.is_optional);
    };
    if (!std::ranges::equal(offered, handler.parameters, fits)) {
        reject(description.name, "has a function whose parameters do not fit its arguments");
    }
}

Task call_handler(const Command& command, const Context& context, std::vector<Value> values) {
    values.insert(values.begin(), command.fixed_values.begin(), command.fixed_values.end());
    return command.handler.call(context, values);
}

/// With a value for each argument, of which the optional ones may be none.
std::vector<Value> checked_values(const Command& command, std::vector<Value> values) {
    if (values.size() > command.arguments.size()) {
        reject(command.name, "was given too many arguments");
    }
    values.resize(command.arguments.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Argument& argument = command.arguments[i];
        const bool fits = values[i].kind == Value::Kind::none
                              ? argument.is_optional
                              : values[i].kind == argument.kind || argument.lookup.has_value();
        if (!fits) {
            reject(command.name, "was given no fitting " + argument.name);
        }
    }
    return values;
}

/// Replaces names by ids. Returns the index of the first name that nothing has, if there is one.
std::optional<std::size_t> look_up(const Command& command, const Context& context,
                                   std::vector<Value>& values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::optional<Lookup>& lookup = command.arguments[i].lookup;
        if (!lookup || values[i].kind != Value::Kind::text) {
            continue;
        }
        const auto id = lookup->find(context, values[i].text, std::span{values}.first(i));
        if (!id) {
            return i;
        }
        values[i] = *id;
    }
    return std::nullopt;
}

Task start_when_found(const Command& command, const Context& context, std::vector<Value> typed) {
    const auto found = std::make_shared<std::vector<Value>>();
    auto has_found_all = [&command, &context, names = std::move(typed), found](Elapsed elapsed) {
        *found = names;
        const std::optional<std::size_t> missing = look_up(command, context, *found);
        if (missing) {
            const Lookup& lookup = *command.arguments[*missing].lookup;
            if (elapsed.has_reached(lookup.patience_s)) {
                fail(lookup.describe_missing(names[*missing].text));
            }
        }
        return !missing;
    };
    return Task::without_timeout(std::move(has_found_all)).then([&command, &context, found] {
        return call_handler(command, context, *found);
    });
}

} // namespace

void Table::add_command(Description description, Handler handler) {
    check_handler(description, handler);
    const std::string& name = description.name;
    if (name.empty() || name != lower_case(name) || description.help.empty()) {
        reject(name, "needs a name in lower case, and help");
    }
    const auto is_taken = [this](const std::string& wanted) {
        return find(wanted) != nullptr;
    };
    if (is_taken(name) || std::ranges::any_of(description.aliases, is_taken)) {
        reject(name, "has a name or an alias that is taken");
    }
    if (const std::size_t space = name.find(' '); space != std::string::npos) {
        const Command* group = find(name.substr(0, space));
        if (group == nullptr || !group->is_group()) {
            reject(name, "begins with a word that is no group");
        }
        if (group->callers != Callers::automation) {
            description.callers = group->callers;
        }
    }
    commands_.push_back({std::move(description), topic_, std::move(handler)});
}

void Table::add_group(Description description) {
    add_command(std::move(description), {});
}

const Command* Table::find(std::string_view name) const {
    const auto is_wanted = [name](const std::string& known) {
        return equal_ignoring_case(known, name);
    };
    for (const Command& command : commands_) {
        if (is_wanted(command.name) || std::ranges::any_of(command.aliases, is_wanted)) {
            return &command;
        }
    }
    return nullptr;
}

std::vector<std::string> Table::members_of(const Command& group) const {
    const std::string prefix = group.name + ' ';
    std::vector<std::string> members;
    for (const Command& command : commands_) {
        if (command.name.starts_with(prefix)) {
            members.push_back(command.name.substr(prefix.size()));
        }
    }
    return members;
}

Task start(const Table& table, const Call& call, const Context& context) {
    const Command* command = table.find(call.name);
    if (command == nullptr || command->is_group()) {
        reject(call.name, "has no handler");
    }
    std::vector<Value> given = checked_values(*command, call.arguments);
    std::vector<Value> values = given;
    if (look_up(*command, context, values)) {
        return start_when_found(*command, context, std::move(given));
    }
    return call_handler(*command, context, std::move(values));
}

} // namespace acdream::cmd
