// Calls the functions of the tables from Lua.
#include "plugins/api/api.hpp"

#include "embedded_plugins.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <array>

namespace acdream::plugins {
namespace {

/// So a plugin prints about 20 lines in a frame, and an endless loop of them soon ends.
constexpr double cost_of_line_s = 0.0002;

Plugin& plugin_of(lua_State* state) {
    return *static_cast<Plugin*>(lua_touserdata(state, lua_upvalueindex(1)));
}

int lua_type_of(std::string_view type) {
    if (type.ends_with("[]") || type.starts_with("table")) {
        return LUA_TTABLE;
    }
    if (type.starts_with("fun")) {
        return LUA_TFUNCTION;
    }
    return type.starts_with("string") ? LUA_TSTRING : LUA_TNUMBER;
}

void check_arguments(lua_State* state, const Function& function) {
    int index = 0;
    for (const Term& parameter : function.parameters) {
        ++index;
        const bool is_left_out = parameter.type.ends_with('?') && lua_isnoneornil(state, index);
        if (parameter.name != "..." && !is_left_out) {
            luaL_checktype(state, index, lua_type_of(parameter.type));
        }
    }
}

/// Lua's own errors are no std::exception, and pass through.
template <class Work>
int with_lua_errors(lua_State* state, Work work) {
    std::string problem;
    try {
        return work();
    } catch (const std::exception& error) {
        problem = error.what();
    }
    return luaL_error(state, "%s", problem.c_str());
}

int push_results(lua_State* state, const Results& values) {
    for (const Json& value : values) {
        push_value(state, value);
    }
    return static_cast<int>(values.size());
}

int go_on_after_wait(lua_State* state, int /*status*/, lua_KContext /*context*/) {
    return with_lua_errors(state, [state] {
        return push_results(state, std::exchange(plugin_of(state).current().passed, {}));
    });
}

int call_function(lua_State* state) {
    const Section& section = api_sections().at(lua_tointeger(state, lua_upvalueindex(2)));
    const Function& function = section.functions.at(lua_tointeger(state, lua_upvalueindex(3)));
    check_arguments(state, function);
    Invocation invocation{state, plugin_of(state)};
    invocation.plugin.sandbox.check_time(state);
    const int count =
        with_lua_errors(state, [&] { return push_results(state, function.call(invocation)); });
    return invocation.waits() ? lua_yieldk(state, 0, 0, go_on_after_wait) : count;
}

int print_line(lua_State* state) {
    const Invocation invocation{state, plugin_of(state)};
    std::string line;
    for (int index = 0; index < invocation.count() && line.size() < cmd::max_text_size; ++index) {
        line += (index > 0 ? " " : "") + invocation.text(index);
    }
    invocation.plugin.sandbox.check_time(state, cost_of_line_s);
    invocation.plugin.print(printable(shortened(line, cmd::max_text_size)));
    return 0;
}

int open_library(lua_State* state) {
    const std::string file = std::string{lua_tostring(state, 1)} + ".lua";
    load_text(state, embedded::plugins(file), file);
    lua_call(state, 0, 1);
    return 1;
}

int require_library(lua_State* state) {
    const std::string name = luaL_checkstring(state, 1);
    constexpr std::array libraries{"named", "subcommands", "trail", "walking"};
    luaL_argcheck(state, std::ranges::count(libraries, name) > 0, 1,
                  R"(a plugin can require only "named", "subcommands", "trail" and "walking")");
    luaL_requiref(state, name.c_str(), open_library, 0);
    return 1;
}

} // namespace

ObjectId Invocation::id(int index) const {
    return {static_cast<std::uint32_t>(luaL_checkinteger(state_, index + 1))};
}

std::string Invocation::text(int index) const {
    constexpr std::size_t max_size = 4 * cmd::max_text_size;
    std::size_t size = 0;
    const char* letters = luaL_tolstring(state_, index + 1, &size);
    std::string copy{shortened({letters, size}, max_size)};
    lua_pop(state_, 1);
    return copy;
}

Results Invocation::wait_for(std::function<std::optional<Results>()> poll) {
    if (lua_isyieldable(state_) == 0) {
        throw std::runtime_error{"a function that Lua's library calls, as in a sort, cannot wait"};
    }
    plugin.current().awaited = std::move(poll);
    waits_ = true;
    return {};
}

const std::vector<Section>& api_sections() {
    static const std::vector<Section> all{running_section(), reading_section(), ways_section(),
                                          interface_section(), files_section()};
    return all;
}

void load_text(lua_State* state, std::string_view source, const std::string& file_name) {
    if (luaL_loadbufferx(state, source.data(), source.size(), ('=' + file_name).c_str(), "t") !=
        LUA_OK) {
        lua_error(state);
    }
}

void open_api(lua_State* state, Plugin& plugin) {
    lua_newtable(state);
    const std::vector<Section>& sections = api_sections();
    for (lua_Integer section = 0; section < std::ssize(sections); ++section) {
        const std::vector<Function>& functions = sections[section].functions;
        for (lua_Integer index = 0; index < std::ssize(functions); ++index) {
            lua_pushlightuserdata(state, &plugin);
            lua_pushinteger(state, section);
            lua_pushinteger(state, index);
            lua_pushcclosure(state, call_function, 3);
            lua_setfield(state, -2, std::string{functions[index].name}.c_str());
        }
    }
    lua_setglobal(state, "acdream");

    lua_pushlightuserdata(state, &plugin);
    lua_pushcclosure(state, print_line, 1);
    lua_setglobal(state, "print");
    lua_register(state, "require", require_library);
}

} // namespace acdream::plugins
