// Loads, runs and stops the plugins. Each begins afresh with each stay in the world.
#pragma once

#include "command/table.hpp"
#include "game/readiness.hpp"
#include "plugins/listing.hpp"

#include <map>
#include <memory>
#include <set>

namespace acdream::client {
class Client;
}

namespace acdream::plugins {

class Plugin;
struct Stay;

struct HostOptions {
    std::vector<std::filesystem::path> files;    ///< These are always loaded, and may act.
    std::optional<std::filesystem::path> folder; ///< Of the player's settings.
    bool allows_automation = false;              ///< For this run, whatever is saved.

    /// Somebody is at a window. Ours and those in the plugins folder are then loaded, and the
    /// player's choices are saved.
    bool is_attended = false;
};

class Host {
public:
    explicit Host(HostOptions options);
    ~Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// Call it in each frame in which the player is in the world, before the client advances.
    /// `server` tells this server from others.
    void advance(client::Client& client, std::string_view server, double now);

    /// Ends the stay, if there is one, and saves what the plugins have changed.
    /// `client` is null if it has gone.
    void leave(const client::Client* client);

    /// The player has pressed a movement key, for an action such as "forward".
    void interrupt(std::string_view action);

    // These need a stay, and fail the command if they cannot be done.
    void prepare(); ///< Reads the player's choices, and lists the plugins that there are.
    cmd::Task load(std::string_view name);
    void unload(std::string_view name);
    void reload_all();
    void set_automation(bool is_on);
    cmd::Task click(std::string_view name, std::size_t row, std::string_view text);
    cmd::Task run_added_command(std::string_view line);

    [[nodiscard]] bool is_in_stay() const { return stay_ != nullptr; }
    [[nodiscard]] bool is_automation_on() const;
    [[nodiscard]] bool is_any_acting() const;
    [[nodiscard]] std::size_t memory_bytes() const;

    /// By their names, in lower case.
    [[nodiscard]] const std::map<std::string, Listing>& listings() const { return listings_; }

private:
    void enter(client::Client& client, std::string_view server, double now);
    void list_files();
    void restore_locks() const;
    void restore_choices();
    void save_choices(std::optional<bool> is_allowed = {}) const;

    Listing& listing_named(std::string_view name);
    void start(Listing& listing);
    void stop(Listing& listing, bool is_in_world = true);
    [[nodiscard]] bool is_heard(std::string_view event) const;
    void pass_on_events();
    void run_plugins();
    void halt_all(std::string_view cause);

    HostOptions options_;
    std::string server_;
    std::unique_ptr<Stay> stay_;
    std::map<std::string, Listing> listings_;
    std::map<std::string, std::unique_ptr<Plugin>> plugins_;
    std::set<std::string> unloaded_;  ///< By the player, for this server.
    std::set<std::string> announced_; ///< Those that the player has been told act.
    bool is_prepared_ = false;        ///< Whether this stay's files have been read.
    bool is_running_plugins_ = false;
    bool was_dead_ = false;
    game::Readiness readiness_;
};

void add_commands(cmd::Table& table);

} // namespace acdream::plugins
