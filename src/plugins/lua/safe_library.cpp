// Lua checks the clock only between its own instructions. So each function of its library that
// could run for long gets a guard, which refuses such a call before it begins.
#include "plugins/lua/pattern_cost.hpp"
#include "plugins/lua/sandbox.hpp"

#include <algorithm>

namespace acdream::plugins {
namespace {

constexpr lua_Integer max_list_size = 200'000;

/// Ends a guard. The function that it stands for is its upvalue.
int call_guarded(lua_State* state) {
    Sandbox::of(state).check_time(state);
    return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

void insist_on_span(lua_State* state, lua_Integer first, lua_Integer last) {
    if (static_cast<double>(last) - static_cast<double>(first) > max_list_size) {
        luaL_error(state, "a list of over %d is too long for that", int{max_list_size});
    }
}

/// A sparse table, or one with its own __len, can claim any length.
int guard_list(lua_State* state) {
    luaL_checktype(state, 1, LUA_TTABLE);
    if (luaL_getmetafield(state, 1, "__len") != LUA_TNIL) {
        luaL_error(state, "a table with __len cannot be used for that");
    }
    insist_on_span(state, 0, static_cast<lua_Integer>(lua_rawlen(state, 1)));
    return call_guarded(state);
}

int guard_concat(lua_State* state) {
    insist_on_span(state, luaL_optinteger(state, 3, 1), luaL_optinteger(state, 4, 1));
    return guard_list(state);
}

int guard_move(lua_State* state) {
    insist_on_span(state, luaL_checkinteger(state, 2), luaL_checkinteger(state, 3));
    return call_guarded(state);
}

/// With each comparison made in Lua, the clock is checked during a sort.
int guard_sort(lua_State* state) {
    if (lua_isnoneornil(state, 2)) {
        lua_settop(state, 1);
        if (luaL_loadstring(state, "local a, b = ... return a < b") != LUA_OK) {
            lua_error(state);
        }
    }
    luaL_argcheck(state, lua_iscfunction(state, 2) == 0, 2, "it must be a function in Lua");
    return guard_list(state);
}

int guard_repeat(lua_State* state) {
    luaL_argcheck(state, luaL_checkinteger(state, 2) <= lua_Integer{max_memory_bytes}, 2,
                  "the result would not fit in a plugin's memory");
    return call_guarded(state);
}

/// No clock is checked while a finaliser runs.
int guard_metatable(lua_State* state) {
    if (lua_istable(state, 2)) {
        lua_pushliteral(state, "__gc");
        luaL_argcheck(state, lua_rawget(state, 2) == LUA_TNIL, 2, "a plugin cannot use __gc");
        lua_pop(state, 1);
    }
    return call_guarded(state);
}

std::string_view text_argument(lua_State* state, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(state, index, &size);
    return {text, size};
}

template <Search Kind>
int guard_search(lua_State* state) {
    const std::string_view subject = text_argument(state, 1);
    const lua_Integer size = std::ssize(subject);
    const lua_Integer given = Kind == Search::replace ? 1 : luaL_optinteger(state, 3, 1);
    const lua_Integer start = given < 0 ? size + std::max(given, -size) : std::max(given - 1, 0LL);
    const bool is_plain = Kind == Search::find && lua_toboolean(state, 4) != 0;
    if (!is_quick_search(is_plain ? Search::plain : Kind, text_argument(state, 2), subject,
                         static_cast<std::size_t>(std::min(start, size)))) {
        luaL_error(state, "that pattern would take too long on that text");
    }
    return call_guarded(state);
}

void put_guard(lua_State* state, const char* library, const char* name, lua_CFunction guard) {
    lua_getglobal(state, library);
    lua_getfield(state, -1, name);
    lua_pushcclosure(state, guard, 1);
    lua_setfield(state, -2, name);
    lua_pop(state, 1);
}

void remove_from(lua_State* state, const char* library, std::initializer_list<const char*> names) {
    lua_getglobal(state, library);
    for (const char* name : names) {
        lua_pushnil(state);
        lua_setfield(state, -2, name);
    }
    lua_pop(state, 1);
}

} // namespace

void open_safe_library(lua_State* state) {
    for (const luaL_Reg library : {luaL_Reg{LUA_GNAME, luaopen_base},
                                   {LUA_TABLIBNAME, luaopen_table},
                                   {LUA_STRLIBNAME, luaopen_string},
                                   {LUA_MATHLIBNAME, luaopen_math},
                                   {LUA_UTF8LIBNAME, luaopen_utf8},
                                   {LUA_OSLIBNAME, luaopen_os}}) {
        luaL_requiref(state, library.name, library.func, 1);
        lua_pop(state, 1);
    }
    // The handler of an xpcall can run with no check of the clock.
    remove_from(state, LUA_GNAME,
                {"collectgarbage", "dofile", "load", "loadfile", "print", "warn", "xpcall"});
    remove_from(state, LUA_STRLIBNAME, {"dump"});
    remove_from(state, LUA_OSLIBNAME,
                {"execute", "exit", "getenv", "remove", "rename", "setlocale", "tmpname"});

    put_guard(state, LUA_GNAME, "setmetatable", guard_metatable);
    put_guard(state, LUA_TABLIBNAME, "insert", guard_list);
    put_guard(state, LUA_TABLIBNAME, "remove", guard_list);
    put_guard(state, LUA_TABLIBNAME, "concat", guard_concat);
    put_guard(state, LUA_TABLIBNAME, "move", guard_move);
    put_guard(state, LUA_TABLIBNAME, "sort", guard_sort);
    put_guard(state, LUA_STRLIBNAME, "rep", guard_repeat);
    put_guard(state, LUA_STRLIBNAME, "find", guard_search<Search::find>);
    put_guard(state, LUA_STRLIBNAME, "match", guard_search<Search::match>);
    put_guard(state, LUA_STRLIBNAME, "gmatch", guard_search<Search::each>);
    put_guard(state, LUA_STRLIBNAME, "gsub", guard_search<Search::replace>);
}

} // namespace acdream::plugins
