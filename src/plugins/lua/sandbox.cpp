#include "plugins/lua/sandbox.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace acdream::plugins {
namespace {

constexpr int usual_instructions_between_checks = 100;

/// One instruction that compares two texts this long can take milliseconds.
constexpr std::size_t huge_block_bytes = 262'144;
constexpr int instructions_between_close_checks = 4;

/// A longer gap between two checks is the machine's doing, and not the plugin's.
constexpr double max_step_s = 0.05;

/// Making a block this large may have taken long, so the clock is read at once.
constexpr std::size_t large_block_bytes = 16'384;

constexpr std::size_t max_failure_size = 400;

/// Such as "hello.lua:3:". None if no Lua function is on the stack.
std::optional<std::string> place_in(lua_State* thread) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(thread, level, &frame) != 0; ++level) {
        if (lua_getinfo(thread, "Sl", &frame) != 0 && frame.currentline > 0) {
            return fmt::format("{}:{}:", static_cast<const char*>(frame.short_src),
                               frame.currentline);
        }
    }
    return std::nullopt;
}

int do_protected_work(lua_State* state) {
    const auto* work =
        static_cast<const std::function<void(lua_State*)>**>(lua_touserdata(state, 1));
    lua_pop(state, 1);
    (**work)(state);
    return 0;
}

} // namespace

Sandbox::Sandbox(std::string file_name)
    : file_name_{std::move(file_name)},
      instructions_between_checks_{usual_instructions_between_checks},
      state_{lua_newstate(allocate, this)} {
    if (state_ == nullptr) {
        throw std::bad_alloc{};
    }
    protect(open_safe_library);
}

Sandbox::~Sandbox() {
    lua_close(state_);
}

Sandbox& Sandbox::of(lua_State* state) {
    void* self = nullptr;
    lua_getallocf(state, &self);
    return *static_cast<Sandbox*>(self);
}

void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t new_size) {
    Sandbox& sandbox = *static_cast<Sandbox*>(self);
    const std::size_t others = sandbox.memory_bytes_ - (block != nullptr ? old_size : 0);
    if (new_size == 0) {
        std::free(block);
        sandbox.memory_bytes_ = others;
        return nullptr;
    }
    const bool is_refused = new_size > max_memory_bytes - others;
    if (is_refused || new_size >= large_block_bytes) {
        sandbox.check_at_next_instruction();
    }
    if (new_size >= huge_block_bytes) {
        sandbox.instructions_between_checks_ = instructions_between_close_checks;
    }
    void* moved = is_refused ? nullptr : std::realloc(block, new_size);
    if (moved != nullptr) {
        sandbox.memory_bytes_ = others + new_size;
    }
    return moved;
}

void Sandbox::check_time(lua_State* thread, double extra_cost_s) {
    frame_s_ += extra_cost_s;
    busy_s_ += extra_cost_s;
    check_at_next_instruction();
    if (is_endless(thread)) {
        luaL_error(thread, "it ran too long");
    }
}

bool Sandbox::is_endless(lua_State* thread) {
    read_clock();
    if (busy_s_ > max_busy_s && failure_.empty()) {
        note_failure(thread, "it ran too long without waiting; is a loop endless?");
    }
    return busy_s_ > max_busy_s;
}

void Sandbox::check_at_next_instruction() {
    if (running_ != nullptr) {
        lua_sethook(running_, watch_time, LUA_MASKCOUNT, 1);
    }
}

void Sandbox::read_clock() {
    const double now = monotonic_seconds();
    const double step_s = std::min(now - std::exchange(clock_read_at_, now), max_step_s);
    frame_s_ += step_s;
    busy_s_ += step_s;
}

// A yield passes through pcall, where an error could be caught. But a function that the library
// calls, as in a sort, cannot yield. It gets an error at each instruction, until it is left.
void Sandbox::watch_time(lua_State* thread, lua_Debug* /*event*/) {
    Sandbox& sandbox = of(thread);
    const bool is_endless = sandbox.is_endless(thread);
    lua_sethook(thread, watch_time, LUA_MASKCOUNT,
                is_endless ? 1 : sandbox.instructions_between_checks_);
    if (lua_isyieldable(thread) != 0 && (is_endless || !sandbox.has_time_left())) {
        sandbox.is_paused_ = true;
        lua_yield(thread, 0);
    } else if (is_endless) {
        luaL_error(thread, "it ran too long");
    }
}

void Sandbox::note_failure(lua_State* thread, std::string_view message) {
    const bool has_place = message.starts_with(file_name_ + ':');
    const std::string place = has_place ? "" : place_in(thread).value_or(file_name_ + ':') + ' ';
    failure_ = printable(place + std::string{shortened(message, max_failure_size)});
}

void Sandbox::note_error(lua_State* thread, int status) {
    if (!failure_.empty()) {
        return;
    }
    if (status == LUA_ERRMEM) {
        note_failure(thread, fmt::format("it needs over {} MB of memory", max_memory_bytes >> 20));
    } else {
        const bool is_text = lua_type(thread, -1) == LUA_TSTRING;
        note_failure(thread, is_text ? lua_tostring(thread, -1) : "an error that is not text");
    }
}

bool Sandbox::protect(const std::function<void(lua_State*)>& work) {
    const auto* address = &work;
    lua_pushcfunction(state_, do_protected_work);
    lua_pushlightuserdata(state_, static_cast<void*>(&address));
    const int status = lua_pcall(state_, 1, 0, 0);
    if (status != LUA_OK) {
        note_error(state_, status);
        lua_pop(state_, 1);
    }
    return status == LUA_OK;
}

Sandbox::Outcome Sandbox::resume(lua_State* thread, int argument_count) {
    if (!std::exchange(is_paused_, false)) {
        busy_s_ = 0;
    }
    running_ = thread;
    clock_read_at_ = monotonic_seconds();
    lua_sethook(thread, watch_time, LUA_MASKCOUNT, instructions_between_checks_);
    int result_count = 0;
    const int status = lua_resume(thread, nullptr, argument_count, &result_count);
    read_clock();
    running_ = nullptr;

    if (status != LUA_OK && status != LUA_YIELD) {
        note_error(thread, status);
    }
    if (!failure_.empty()) {
        return Outcome::failed;
    }
    if (status == LUA_OK) {
        return Outcome::ended;
    }
    return is_paused_ ? Outcome::paused : Outcome::waits;
}

} // namespace acdream::plugins
