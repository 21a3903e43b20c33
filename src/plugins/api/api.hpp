// The tables that make Lua's `acdream`, its reference page and its annotations for editors.
#pragma once

#include "plugins/plugin.hpp"

namespace acdream::plugins {

/// A parameter, a result or a field. Its type is written as editors read it, such as "Object[]".
/// One that ends in "?" may be nil.
struct Term {
    std::string_view name;
    std::string_view type;
    std::string_view help{};
};

/// One call from Lua. Its arguments have the types that the function lists, and count from 0.
class Invocation {
public:
    Invocation(lua_State* state, Plugin& caller)
        : plugin{caller}, stay{caller.stay}, game{caller.stay.game}, state_{state} {}

    [[nodiscard]] int count() const { return lua_gettop(state_); }
    [[nodiscard]] bool has(int index) const { return !lua_isnoneornil(state_, index + 1); }
    [[nodiscard]] Json value(int index) const { return value_at(state_, index + 1); }
    [[nodiscard]] double number(int index) const { return value(index).get<double>(); }
    [[nodiscard]] ObjectId id(int index) const;
    [[nodiscard]] Kept kept(int index) const { return plugin.keep(state_, index + 1); }

    /// As `tostring` gives it.
    [[nodiscard]] std::string text(int index) const;

    /// Return this, and the thread waits until `poll` gives the results.
    Results wait_for(std::function<std::optional<Results>()> poll);
    [[nodiscard]] bool waits() const { return waits_; }

    Plugin& plugin;
    Stay& stay;
    game::Game& game;

private:
    lua_State* state_;
    bool waits_ = false;
};

/// A list in braces would be taken for one JSON value.
template <class... Values>
Results results(Values&&... values) {
    Results all;
    (all.emplace_back(std::forward<Values>(values)), ...);
    return all;
}

struct Function {
    std::string_view name;
    std::vector<Term> parameters;
    std::vector<Term> returns;
    std::string_view help;

    /// An exception becomes an error in Lua.
    Results (*call)(Invocation& invocation);
};

/// The shape of a table that a function takes or gives.
struct Record {
    std::string_view name;
    std::string_view help;
    std::vector<Term> fields;
};

struct Section {
    std::string_view title;
    std::vector<Function> functions;
    std::vector<Record> records;
};

Section running_section();
Section reading_section();
Section ways_section();
Section interface_section();
Section files_section();

const std::vector<Section>& api_sections();

/// Each with the type of what its handlers are given.
std::span<const Term> api_events();

/// Adds `acdream`, `print` and `require`.
void open_api(lua_State* state, Plugin& plugin);

/// Pushes the source as a function. Compiled Lua is refused.
void load_text(lua_State* state, std::string_view source, const std::string& file_name);

} // namespace acdream::plugins
