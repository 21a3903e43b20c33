// One plugin's Lua: only the harmless part of the library, and a cap on its memory and its time.
// Lua is compiled as C++, so its errors unwind our frames as exceptions do.
#pragma once

#include <lua.hpp>

#include <functional>
#include <optional>
#include <string>

namespace acdream::plugins {

inline constexpr std::size_t max_memory_bytes = std::size_t{16} << 20;

/// After so long in one frame, a plugin is paused until the next.
inline constexpr double max_frame_share_s = 0.004;

/// After so long with no wait of its own, it is taken to be in an endless loop.
inline constexpr double max_busy_s = 0.25;

class Sandbox {
public:
    enum class Outcome { ended, waits, paused, failed };

    /// `file_name` is for errors.
    explicit Sandbox(std::string file_name);
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    static Sandbox& of(lua_State* state);

    /// For all work on the state from outside Lua, since any of it may run out of memory. Returns
    /// false if it failed.
    bool protect(const std::function<void(lua_State*)>& work);

    void begin_frame() { frame_s_ = 0; }
    [[nodiscard]] bool has_time_left() const { return frame_s_ < max_frame_share_s; }

    /// Runs a thread until it ends, waits or has used the frame's share.
    Outcome resume(lua_State* thread, int argument_count);

    /// Each function of ours calls this first, since the library can call one again and again with
    /// no instruction between. Past the limit it raises an error in Lua.
    void check_time(lua_State* thread, double extra_cost_s = 0);

    /// Such as "hello.lua:3: attempt to call a nil value". It is empty until something has failed.
    [[nodiscard]] const std::string& failure() const { return failure_; }

    [[nodiscard]] std::size_t memory_bytes() const { return memory_bytes_; }

private:
    static void* allocate(void* self, void* block, std::size_t old_size, std::size_t new_size);
    static void watch_time(lua_State* thread, lua_Debug* event);

    void read_clock();
    void check_at_next_instruction();
    bool is_endless(lua_State* thread);
    void note_failure(lua_State* thread, std::string_view message);
    void note_error(lua_State* thread, int status);

    std::string file_name_;
    std::string failure_;
    std::size_t memory_bytes_ = 0;
    lua_State* running_ = nullptr;
    double clock_read_at_ = 0;
    double frame_s_ = 0;
    double busy_s_ = 0;
    int instructions_between_checks_;
    bool is_paused_ = false;
    lua_State* state_; ///< It comes last, since making it uses the rest.
};

/// Opens the parts of Lua's library that reach nothing outside and cannot run for ever.
void open_safe_library(lua_State* state);

} // namespace acdream::plugins
