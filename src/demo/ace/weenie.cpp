#include "demo/ace/weenie.hpp"

#include "acdream/rules/content.hpp"

namespace acdream::demogen::ace {
namespace {

/// ACE looks these up by name.
std::string usual_class_name(std::uint32_t id) {
    switch (id) {
    case human_class:
        return "human";
    case marketplace_class:
        return "portalmarketplace";
    case corpse_class:
        return "corpse";
    case rules::pyreal_class:
        return "coinstack";
    default:
        return fmt::format("larkmead{}", id);
    }
}

} // namespace

std::string sql_text(std::string_view text) {
    std::string literal = "'";
    for (const char letter : text) {
        literal.append(letter == '\'' || letter == '\\' ? 2 : 1, letter);
    }
    return literal + "'";
}

std::string place_values(const Position& position) {
    const auto& [origin, rotation] = position.frame;
    return fmt::format("{}, {}, {}, {}, {}, {}, {}, {}", position.cell, origin.x, origin.y,
                       origin.z, rotation.w, rotation.x, rotation.y, rotation.z);
}

Weenie::Weenie(std::string& sql, std::uint32_t id, Type type, std::string_view name,
               std::string_view class_name)
    : sql_{sql}, id_{id} {
    sql_ += fmt::format("\nDELETE FROM weenie WHERE class_Id = {0};\nINSERT INTO weenie (class_Id, "
                        "class_Name, type) VALUES ({0}, '{1}', {2});\n",
                        id, class_name.empty() ? usual_class_name(id) : class_name,
                        static_cast<int>(type));
    set(Text::name, name);
}

void Weenie::add(std::string_view table, std::string_view columns, std::string_view values) const {
    sql_ += fmt::format("INSERT INTO weenie_properties_{} (object_Id, {}) VALUES ({}, {});\n",
                        table, columns, id_, values);
}

void Weenie::set(std::initializer_list<std::pair<Int, std::int64_t>> values) const {
    for (const auto& [key, value] : values) {
        set("int", key, value);
    }
}

void Weenie::begin_emote(Occasion occasion, float chance, std::string_view label,
                         std::uint32_t gift) {
    add("emote", "category, probability, quest, weenie_Class_Id",
        fmt::format("{}, {}, {}, {}", static_cast<int>(occasion), chance,
                    label.empty() ? "NULL" : sql_text(label),
                    gift == 0 ? "NULL" : std::to_string(gift)));
    sql_ += "SET @emote = LAST_INSERT_ID();\n";
    action_count_ = 0;
}

void Weenie::add_action(Action action, std::string_view columns, std::string_view values,
                        float extent) {
    sql_ += fmt::format("INSERT INTO weenie_properties_emote_action (emote_Id, `order`, type, "
                        "delay, extent{}) VALUES (@emote, {}, {}, 0, {}{});\n",
                        columns, action_count_++, static_cast<int>(action), extent, values);
}

} // namespace acdream::demogen::ace
