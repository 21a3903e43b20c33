#include "plugins/plugin.hpp"

#include "command/shell.hpp"
#include "plugins/api/api.hpp"
#include "plugins/saved.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

namespace acdream::plugins {
namespace {

/// A flood of chat begins one for each line.
constexpr std::size_t max_threads = 4096;

constexpr double saves_every_s = 2;

/// Two brief acts so close together are taken for a row of them, which a key must be able to stop.
constexpr double recurs_within_s = 20;

/// More would soon push a tell out of the chat.
constexpr double max_lines_at_once = 1000;
constexpr double max_lines_per_s = 10;

std::string file_name_of(const Listing& listing) {
    return listing.file ? listing.file->filename().string() : listing.name + ".lua";
}

} // namespace

Plugin::Plugin(Listing& own_listing, Stay& shared_stay, std::string_view source)
    : listing{own_listing}, stay{shared_stay}, sandbox{file_name_of(listing)} {
    sandbox.protect([&](lua_State* state) {
        open_api(state, *this);
        load_text(state, source, file_name_of(listing));
        start({.function = keep(state, -1)});
    });
    listing.failure = sandbox.failure();
}

Kept Plugin::keep(lua_State* state, int index) {
    lua_rawgeti(state, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD);
    lua_State* main_thread = lua_tothread(state, -1);
    lua_pop(state, 1);
    lua_pushvalue(state, index);
    const int reference = luaL_ref(state, LUA_REGISTRYINDEX);
    return {new int{reference}, [main_thread](const int* kept) {
                luaL_unref(main_thread, LUA_REGISTRYINDEX, *kept);
                delete kept;
            }};
}

std::shared_ptr<Ending> Plugin::start(Thread thread) {
    if (threads_.size() >= max_threads) {
        listing.failure = fmt::format("{}: over {} of its functions are waiting at once",
                                      file_name_of(listing), max_threads);
        return std::make_shared<Ending>(listing.failure);
    }
    return threads_.emplace_back(std::move(thread)).ending;
}

void Plugin::print(std::string line) {
    printed_until_ = std::max(printed_until_, stay.now);
    const double backlog = (printed_until_ - stay.now) * max_lines_per_s;
    is_muted_ &= backlog > max_lines_at_once / 2;
    if (is_muted_) {
        return;
    }
    printed_until_ += 1 / max_lines_per_s;
    is_muted_ = backlog >= max_lines_at_once;
    stay.print(is_muted_ ? fmt::format("The plugin {} prints too much, and is muted for a while.",
                                       listing.name)
                         : std::move(line));
}

void Plugin::hear(std::string_view event, const Json& details) {
    for (auto [each, end] = handlers.equal_range(event); each != end; ++each) {
        start({.function = each->second, .passed = Results(1, details), .may_recur = true});
    }
}

std::shared_ptr<Ending> Plugin::click(std::size_t row, const Json& value) {
    auto ending = std::make_shared<Ending>("");
    sandbox.protect([&](lua_State* state) {
        lua_rawgeti(state, LUA_REGISTRYINDEX, *panel);
        if (lua_rawgeti(state, -1, static_cast<lua_Integer>(row) + 1) != LUA_TTABLE) {
            return;
        }
        lua_pushliteral(state, "action");
        if (lua_rawget(state, -2) == LUA_TFUNCTION) {
            ending = start({.function = keep(state, -1), .passed = Results(1, value)});
        }
    });
    return ending;
}

bool Plugin::begin(Thread& thread) {
    return sandbox.protect([&](lua_State* state) {
        lua_State* made = lua_newthread(state);
        thread.anchor = keep(state, -1);
        lua_rawgeti(state, LUA_REGISTRYINDEX, *thread.function);
        for (const Json& argument : thread.passed) {
            push_value(state, argument);
        }
        lua_xmove(state, made, static_cast<int>(thread.passed.size()) + 1);
        thread.state = made;
    });
}

/// A function fails a command by returning false and the reason.
void Plugin::note_ending(Thread& thread) {
    lua_State* state = thread.state;
    const bool has_failed = lua_isboolean(state, 1) && lua_toboolean(state, 1) == 0;
    const bool has_reason = has_failed && lua_type(state, 2) == LUA_TSTRING;
    const std::string_view reason = has_reason ? lua_tostring(state, 2) : "";
    *thread.ending = printable(shortened(reason, cmd::max_text_size));
    if (has_failed && reason.empty()) {
        *thread.ending = "it did not work";
    }
    if (has_failed && !thread.job.empty()) {
        print(fmt::format("{} has stopped: {}.", thread.job, **thread.ending));
    }
    thread.is_cancelled = true;
}

bool Plugin::run(Thread& thread) {
    const bool is_new = thread.state == nullptr;
    if (thread.awaited) {
        std::optional<Results> results = thread.awaited();
        if (!results) {
            return true;
        }
        thread.passed = std::move(*results);
        thread.awaited = nullptr;
    } else if (is_new && !begin(thread)) {
        return false;
    }
    current_ = &thread;
    const Sandbox::Outcome outcome =
        sandbox.resume(thread.state, is_new ? static_cast<int>(thread.passed.size()) : 0);
    current_ = nullptr;
    paused_ = outcome == Sandbox::Outcome::paused ? &thread : nullptr;
    if (outcome == Sandbox::Outcome::ended) {
        note_ending(thread);
    }
    return paused_ == nullptr && outcome != Sandbox::Outcome::failed && sandbox.has_time_left();
}

void Plugin::advance() {
    sandbox.begin_frame();
    // Each goes to the back once it has been tried, so that none starves when the time runs out.
    const double give_way_at = monotonic_seconds() + max_frame_share_s;
    bool goes_on = listing.failure.empty();
    for (std::size_t left = threads_.size(); left > 0 && goes_on; --left) {
        Thread& thread = threads_.front();
        goes_on = thread.is_cancelled || (run(thread) && monotonic_seconds() < give_way_at);
        if (thread.is_cancelled) {
            end_thread(thread);
            threads_.pop_front();
        } else if (paused_ == nullptr) {
            threads_.splice(threads_.end(), threads_, threads_.begin());
        }
    }
    if (!sandbox.failure().empty()) {
        listing.failure = sandbox.failure();
    }
    describe_activity();
    if (stay.now - flushed_at_ > saves_every_s) {
        flush(true);
    }
}

void Plugin::end_thread(Thread& thread) {
    paused_ = paused_ == &thread ? nullptr : paused_;
    *thread.ending = thread.ending->value_or("it was stopped");
    thread.is_cancelled = true;
    thread.turn.reset();
    if (std::exchange(thread.is_in_command, false)) {
        // A walk or a fight would go on by itself.
        release_keys();
        stay.game.press(game::Control::stop);
        stay.game.release(game::Control::stop);
    }
}

void Plugin::describe_activity() {
    const Thread* shown = nullptr;
    for (const Thread& thread : threads_) {
        if (thread.is_acting() && (shown == nullptr || thread.job > shown->job)) {
            shown = &thread;
        }
    }
    if (shown != nullptr && !shown->job.empty()) {
        listing.activity = shown->job;
    } else if (shown != nullptr || stay.now < acts_until_ || !held_actions.empty()) {
        listing.activity = listing.name;
    } else {
        listing.activity.clear();
    }
}

bool Plugin::halt() {
    describe_activity();
    if (listing.activity.empty()) {
        return false;
    }
    for (Thread& thread : threads_) {
        if (thread.is_acting()) {
            end_thread(thread);
        }
    }
    release_keys();
    listing.is_halted = true;
    acts_until_ = 0;
    listing.activity.clear();
    return true;
}

void Plugin::cancel(std::string_view job) {
    for (Thread& thread : threads_) {
        if (!job.empty() && thread.job == job) {
            end_thread(thread);
            release_keys();
        }
    }
}

void Plugin::end(bool is_in_world) {
    for (Thread& thread : threads_) {
        thread.is_in_command &= is_in_world;
        end_thread(thread);
    }
    if (is_in_world) {
        release_keys();
        listing.is_halted = true;
        hear("leave", {});
        constexpr auto max_shares = static_cast<int>(max_busy_s / max_frame_share_s);
        for (int share = 0; share < max_shares && !threads_.empty(); ++share) {
            advance();
        }
        for (const auto& [name, function] : commands) {
            stay.game.shell().added_commands.erase(name);
        }
    }
    flush(is_in_world);
}

void Plugin::release_keys() {
    for (const std::string& action : std::exchange(held_actions, {})) {
        stay.game.run({"release", {action}});
    }
}

std::string Plugin::reason_not_to_act() const {
    if (!listing.is_always_allowed && !stay.is_automation_on) {
        return "automation is off for this server; if its rules allow it, type /automation on";
    }
    return listing.is_halted ? "it has been stopped; /automation on lets it act again" : "";
}

void Plugin::note_act() {
    if (std::exchange(current_->has_acted, true) || !current_->may_recur) {
        return;
    }
    if (recurred_at_ && stay.now - *recurred_at_ < recurs_within_s) {
        acts_until_ = stay.now + recurs_within_s;
    }
    recurred_at_ = stay.now;
}

std::optional<std::filesystem::path> Plugin::settings_folder() const {
    if (!stay.folder) {
        return std::nullopt;
    }
    return *stay.folder / "plugin-settings" / as_file_name(listing.name);
}

std::optional<std::filesystem::path> Plugin::settings_file() const {
    const std::optional<std::filesystem::path> folder = settings_folder();
    return folder ? std::optional{(*folder / stay.character).concat(".json")} : std::nullopt;
}

void Plugin::flush(bool is_in_world) {
    if (!std::exchange(has_unsaved_settings, false) || !settings_file()) {
        return;
    }
    flushed_at_ = stay.now;
    try {
        write_saved(*settings_file(), *settings);
    } catch (const std::runtime_error& error) {
        const std::string notice =
            fmt::format("The settings of {} were not saved: {}", listing.name, error.what());
        log::warn("{}", notice);
        if (is_in_world) {
            stay.print(notice);
        }
    }
}

} // namespace acdream::plugins
