#include "plugins/lua/values.hpp"

#include <charconv>
#include <cmath>

namespace acdream::plugins {
namespace {

constexpr std::size_t max_value_bytes = std::size_t{1} << 20;
constexpr std::size_t bytes_per_value = 16;
constexpr int max_depth = 20;

void make_room(lua_State* state, int depth) {
    constexpr int slots_per_table = 4;
    if (depth > max_depth || lua_checkstack(state, slots_per_table) == 0) {
        throw std::runtime_error{"its tables are nested too deeply, or one holds itself"};
    }
}

class ValueReader {
public:
    explicit ValueReader(lua_State* state) : state_{state} {}

    Json read(int index, int depth) {
        spend(bytes_per_value);
        switch (lua_type(state_, index)) {
        case LUA_TBOOLEAN:
            return lua_toboolean(state_, index) != 0;
        case LUA_TNUMBER:
            return read_number(index);
        case LUA_TSTRING: {
            std::size_t size = 0;
            const char* text = lua_tolstring(state_, index, &size);
            spend(size);
            return std::string{text, size};
        }
        case LUA_TTABLE:
            return read_table(lua_absindex(state_, index), depth + 1);
        default:
            return nullptr;
        }
    }

private:
    void spend(std::size_t bytes) {
        bytes_ += bytes;
        if (bytes_ > max_value_bytes) {
            throw std::runtime_error{"that is over 1 MB"};
        }
    }

    Json read_number(int index) {
        if (lua_isinteger(state_, index) != 0) {
            return std::int64_t{lua_tointeger(state_, index)};
        }
        if (!std::isfinite(lua_tonumber(state_, index))) {
            throw std::runtime_error{"a number is infinite, or is not a number"};
        }
        return lua_tonumber(state_, index);
    }

    Json read_table(int index, int depth) {
        make_room(state_, depth);
        Json fields = Json::object();
        for (lua_pushnil(state_); lua_next(state_, index) != 0; lua_pop(state_, 1)) {
            const Json key = read(-2, depth);
            fields[key.is_string() ? key.get<std::string>() : key.dump()] = read(-1, depth);
        }
        for (std::size_t place = 1; place <= fields.size(); ++place) {
            if (!fields.contains(std::to_string(place))) {
                return fields;
            }
        }
        Json list = Json::array();
        for (std::size_t place = 1; place <= fields.size(); ++place) {
            list.push_back(std::move(fields[std::to_string(place)]));
        }
        return list;
    }

    lua_State* state_;
    std::size_t bytes_ = 0;
};

void push_key(lua_State* state, const std::string& key) {
    lua_Integer number = 0;
    std::from_chars(key.data(), key.data() + key.size(), number);
    if (std::to_string(number) == key) {
        lua_pushinteger(state, number);
    } else {
        lua_pushlstring(state, key.data(), key.size());
    }
}

void push_nested(lua_State* state, const Json& value, int depth) {
    make_room(state, depth);
    if (value.is_array()) {
        lua_createtable(state, static_cast<int>(value.size()), 0);
        lua_Integer place = 0;
        for (const Json& element : value) {
            push_nested(state, element, depth + 1);
            lua_rawseti(state, -2, ++place);
        }
    } else if (value.is_object()) {
        lua_createtable(state, 0, static_cast<int>(value.size()));
        for (const auto& [key, field] : value.get_ref<const Json::object_t&>()) {
            push_key(state, key);
            push_nested(state, field, depth + 1);
            lua_rawset(state, -3);
        }
    } else if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        lua_pushlstring(state, text.data(), text.size());
    } else if (value.is_number_integer()) {
        lua_pushinteger(state, value.get<lua_Integer>());
    } else if (value.is_number()) {
        lua_pushnumber(state, value.get<double>());
    } else if (value.is_boolean()) {
        lua_pushboolean(state, value.get<bool>() ? 1 : 0);
    } else {
        lua_pushnil(state);
    }
}

} // namespace

Json value_at(lua_State* state, int index) {
    return ValueReader{state}.read(index, 0);
}

void push_value(lua_State* state, const Json& value) {
    push_nested(state, value, -1); // One level more than can be read, for a table of saved ones.
}

} // namespace acdream::plugins
