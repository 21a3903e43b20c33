// Values pass between Lua and the game as JSON, so that few files need know Lua's stack.
#pragma once

#include <lua.hpp>
#include <nlohmann/json.hpp>

namespace acdream::plugins {

using Json = nlohmann::json;

/// A table whose keys are 1 to N is a list, as an empty one is. Of any other, keys that are numbers
/// become text. A function becomes null. Throws std::runtime_error for more than about 1 MB.
Json value_at(lua_State* state, int index);

/// A key that is a whole number in text becomes that number again.
void push_value(lua_State* state, const Json& value);

} // namespace acdream::plugins
