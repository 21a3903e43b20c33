// A plugin's own commands and its panel.
#include "command/shell.hpp"
#include "plugins/api/api.hpp"

#include "acdream/core/text.hpp"

namespace acdream::plugins {
namespace {

constexpr std::size_t max_commands = 32;
constexpr std::size_t max_command_name_size = 24;
constexpr std::size_t max_rows = 200;
constexpr std::size_t max_row_size = 300;

Results add_command(Invocation& call) {
    const std::string name = lower_case(call.text(0));
    const bool is_word =
        !name.empty() && name.size() <= max_command_name_size &&
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
    if (!is_word) {
        throw std::runtime_error{"a command's name is one short word, with no slash"};
    }
    if (call.game.shell().table().find(name) != nullptr || game::is_secret_line('/' + name)) {
        throw std::runtime_error{fmt::format("/{} is the game's own command", name)};
    }
    if (call.plugin.commands.size() == max_commands) {
        throw std::runtime_error{fmt::format("a plugin can have {} commands", max_commands)};
    }
    std::map<std::string, std::string>& added = call.game.shell().added_commands;
    if (added.contains(name) && !call.plugin.commands.contains(name)) {
        throw std::runtime_error{fmt::format("another plugin has /{}", name)};
    }
    call.plugin.commands[name] = call.kept(2);
    added[name] = printable(call.text(1));
    return {};
}

Row row_from(const Json& given) {
    using Kind = Row::Kind;
    for (const auto& [key, kind] : {std::pair{"text", Kind::text},
                                    {"button", Kind::button},
                                    {"checkbox", Kind::checkbox},
                                    {"bar", Kind::bar},
                                    {"field", Kind::field}}) {
        if (!given.is_object() || !given.contains(key)) {
            continue;
        }
        if (given.size() != 1 + given.count("value") + given.count("action")) {
            throw std::runtime_error{
                fmt::format("beside its {}, a row can have only a value and an action", key)};
        }
        const Json& text = given.at(key);
        const Json value = given.value("value", Json{});
        const std::string words = text.is_string() ? text.get<std::string>() : text.dump();
        return {kind, printable(shortened(words, max_row_size)),
                value.is_number() ? std::clamp(value.get<double>(), 0.0, 1.0)
                                  : static_cast<double>(value == true)};
    }
    throw std::runtime_error{"each row is a table with a text, button, checkbox, bar or field"};
}

Results set_panel(Invocation& call) {
    const Json given = call.value(0);
    if (!given.is_array() || given.size() > max_rows) {
        throw std::runtime_error{fmt::format("a panel is a list of up to {} rows", max_rows)};
    }
    std::vector<Row> rows;
    rows.reserve(given.size());
    for (const Json& row : given) {
        rows.push_back(row_from(row));
    }
    call.plugin.panel = call.kept(0);
    call.plugin.listing.rows = std::move(rows);
    return {};
}

} // namespace

Section interface_section() {
    return {
        "Commands and panels",
        {{"command",
          {{"name", "string"}, {"help", "string"}, {"handler", "function"}},
          {},
          "Adds /name to chat, /help and Tab. The handler is given the rest of the line. To "
          "fail, it returns false and the reason.",
          add_command},
         {"panel",
          {{"rows", "Row[]"}},
          {},
          "Sets what the plugin's page of the Plugins panel shows. Call it again to change that.",
          set_panel}},
        {{"Row",
          "A line of a panel. Give one of the first five.",
          {{"text", "string?", "Words to show."},
           {"button", "string?", "A button's caption."},
           {"checkbox", "string?", "The caption of a box to tick."},
           {"bar", "string?", "The caption of a bar."},
           {"field", "string?", "The hint in a field for a line of text."},
           {"value", "boolean|number?", "Whether a box is ticked, or a bar's share from 0 to 1."},
           {"action", "function?",
            "Called at a click. A box gives it the new value, and a field its text at Enter. It "
            "can fail as a command does."}}}}};
}

} // namespace acdream::plugins
