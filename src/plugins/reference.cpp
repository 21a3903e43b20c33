#include "plugins/reference.hpp"

#include "command/help.hpp"
#include "plugins/api/api.hpp"

#include "acdream/core/text.hpp"

#include <fmt/format.h>

namespace acdream::plugins {
namespace {

std::string list_of(const std::vector<Term>& terms, bool with_types) {
    std::vector<std::string> parts;
    parts.reserve(terms.size());
    for (const Term& term : terms) {
        parts.push_back(with_types ? fmt::format("{}: {}", term.name, term.type)
                                   : std::string{term.name});
    }
    return joined(parts, ", ");
}

std::string term_table(std::string_view heading, std::span<const Term> terms) {
    std::string text = fmt::format("\n{}\n|---|---|---|\n", heading);
    for (const Term& term : terms) {
        text +=
            fmt::format("| `{}` | {} | {} |\n", term.name, cmd::table_cell(term.type), term.help);
    }
    return text;
}

std::string section_text(const Section& section) {
    std::string text =
        fmt::format("\n## {}\n\n| Function | Returns | Meaning |\n|---|---|---|\n", section.title);
    for (const Function& function : section.functions) {
        text += fmt::format("| `acdream.{}({})` | {} | {} |\n", function.name,
                            cmd::table_cell(list_of(function.parameters, true)),
                            cmd::table_cell(list_of(function.returns, true)), function.help);
    }
    for (const Record& record : section.records) {
        text += fmt::format("\n### {}\n\n{}\n", record.name.substr(0, record.name.find(':')),
                            record.help);
        text += term_table("| Field | Type | Meaning |", record.fields);
    }
    return text;
}

std::string annotation_of(const Function& function) {
    std::string text = fmt::format("\n---{}\n", function.help);
    for (const Term& parameter : function.parameters) {
        text += fmt::format("---@param {} {}\n", parameter.name, parameter.type);
    }
    for (const Term& result : function.returns) {
        text += fmt::format("---@return {} {}\n", result.type, result.name);
    }
    if (function.name == "on") {
        for (const Term& event : api_events()) {
            text += fmt::format("---@overload fun(event: \"{}\", handler: fun(details: {}))\n",
                                event.name, event.type);
        }
    }
    return text + fmt::format("function acdream.{}({}) end\n", function.name,
                              list_of(function.parameters, false));
}

} // namespace

std::string reference_page() {
    std::string text =
        "# Plugin reference\n\n"
        "All that a [plugin](plugins.md) can call. A type that ends in `?` may be nil. What a "
        "function\nreturns is a copy: ask again to see a change.\n\n"
        "This page is generated from the tables of the API: `build/bin/acdream-tool "
        "plugin-reference > docs/plugin-reference.md`.\n";
    for (const Section& section : api_sections()) {
        text += section_text(section);
    }
    text += fmt::format("\n## Classes\n\nAn object has one of these: {}.\n",
                        fmt::join(vtank::class_names(), ", "));
    return text + "\n## Events\n" +
           term_table("| Event | Its handler is given | When |", api_events());
}

std::string annotations() {
    std::string text =
        "---@meta\n"
        "-- Generated: build/bin/acdream-tool plugin-annotations > docs/acdream.lua\n"
        "\nacdream = {}\n";
    for (const Section& section : api_sections()) {
        for (const Record& record : section.records) {
            text += fmt::format("\n---{}\n---@class {}\n", record.help, record.name);
            for (const Term& field : record.fields) {
                text += trim(fmt::format("---@field {} {} {}", field.name, field.type, field.help));
                text += '\n';
            }
        }
        for (const Function& function : section.functions) {
            text += annotation_of(function);
        }
    }
    return text;
}

} // namespace acdream::plugins
