// One running plugin. Its file, each handler and each command run as threads: Lua coroutines, which
// take turns whenever one waits.
#pragma once

#include "command/table.hpp"
#include "plugins/listing.hpp"
#include "plugins/lua/sandbox.hpp"
#include "plugins/lua/values.hpp"
#include "plugins/stay.hpp"
#include "vtank/loot_profile.hpp"

#include <list>

namespace acdream::plugins {

using Results = std::vector<Json>;

/// A Lua value that we keep, by its place in Lua's registry.
using Kept = std::shared_ptr<const int>;

/// How a plugin's command has ended: empty for well, or else the reason. None until then.
using Ending = std::optional<std::string>;

struct Thread {
    Kept function;
    Results passed;         ///< Its arguments, and later the results of what it waits for.
    bool may_recur = false; ///< Its like may be begun again, and not by the player.
    std::shared_ptr<Ending> ending = std::make_shared<Ending>();
    std::string job; ///< Its title, if it is one.

    lua_State* state = nullptr;
    Kept anchor; ///< Keeps `state` from being collected.
    std::function<std::optional<Results>()> awaited;
    std::shared_ptr<void> turn;
    std::uint64_t lines_before_command = 0; ///< Of chat, for `expect`.
    bool has_acted = false;
    bool is_in_command = false;
    bool is_cancelled = false;

    [[nodiscard]] bool is_acting() const { return !is_cancelled && (has_acted || !job.empty()); }
};

class Plugin {
public:
    /// The listing and the stay must outlive this.
    Plugin(Listing& own_listing, Stay& shared_stay, std::string_view source);

    /// Runs each thread that is due.
    void advance();

    /// In chat, unless it has printed too much of late.
    void print(std::string line);

    void hear(std::string_view event, const Json& details);
    std::shared_ptr<Ending> start(Thread thread);

    /// Calls the function of a row of its panel, if the row has one.
    std::shared_ptr<Ending> click(std::size_t row, const Json& value);

    /// Ends each thread that acts. It may not act again until it is allowed. Returns false, and
    /// does nothing, if it was not acting.
    bool halt();
    void allow() { listing.is_halted = false; }

    /// Empty if it may act.
    [[nodiscard]] std::string reason_not_to_act() const;
    void note_act();

    /// Ends the threads of the job with that title.
    void cancel(std::string_view job);

    /// Its last call. If the game has gone, it only saves its settings.
    void end(bool is_in_world);

    /// Writes its settings, if they have changed. A failure is logged, and in the world told too.
    void flush(bool is_in_world);

    /// The value at that place of a stack.
    Kept keep(lua_State* state, int index);

    /// Only while one of its threads runs.
    [[nodiscard]] Thread& current() const { return *current_; }

    [[nodiscard]] std::optional<std::filesystem::path> settings_folder() const;
    [[nodiscard]] std::optional<std::filesystem::path> settings_file() const;

    // The functions of the API work on these.
    Listing& listing;
    Stay& stay;
    std::weak_ptr<void> way_search; ///< One at a time, since its memory is not Lua's.
    Sandbox sandbox;                ///< It comes before all that is Kept, and so outlasts it.
    std::multimap<std::string, Kept, std::less<>> handlers;
    std::map<std::string, Kept> commands;
    Kept panel;
    std::set<std::string> held_actions;
    std::optional<Json> settings; ///< As last saved in this stay.
    bool has_unsaved_settings = false;
    std::optional<vtank::LootProfile> loot_profile;
    int routes_saved = 0;

private:
    /// Returns false if no other thread may run in this frame.
    bool run(Thread& thread);
    bool begin(Thread& thread);
    void note_ending(Thread& thread);
    void end_thread(Thread& thread);
    void release_keys();
    void describe_activity();

    std::list<Thread> threads_;
    Thread* current_ = nullptr;
    Thread* paused_ = nullptr;          ///< It goes on before any other runs.
    std::optional<double> recurred_at_; ///< When a thread that may recur last began to act.
    double acts_until_ = 0;             ///< It counts as acting, even between such threads.
    double flushed_at_ = 0;
    double printed_until_ = 0; ///< When its lines so far would have been printed, at a steady rate.
    bool is_muted_ = false;
};

} // namespace acdream::plugins
