#include "plugins/host.hpp"

#include "command/parsing.hpp"
#include "command/shell.hpp"
#include "embedded_plugins.hpp"
#include "plugins/api/records.hpp"
#include "plugins/plugin.hpp"
#include "plugins/server_choices.hpp"
#include "profile/character_settings.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/text.hpp"

namespace acdream::plugins {
namespace {

constexpr std::array shipped_names{"assist", "find", "follow", "looter", "rebuff", "route", "xp"};

std::string_view kind_of_line(protocol::ChatType type) {
    switch (type) {
    case protocol::ChatType::speech:
        return "speech";
    case protocol::ChatType::tell:
        return "tell";
    case protocol::ChatType::fellowship:
        return "fellowship";
    case protocol::ChatType::combat:
    case protocol::ChatType::blow_taken:
    case protocol::ChatType::blow_dealt:
        return "combat";
    case protocol::ChatType::magic:
    case protocol::ChatType::spellcasting:
        return "magic";
    default:
        return "other";
    }
}

Json line_record(const game::ChatLine& line) {
    Json record{{"text", line.text}, {"kind", kind_of_line(line.type)}};
    if (!line.speaker.empty()) {
        record["speaker"] = line.speaker;
    }
    return record;
}

cmd::Task until_ended(std::shared_ptr<Ending> ending) {
    return cmd::Task::without_timeout([ending = std::move(ending)](cmd::Elapsed /*elapsed*/) {
        if (!ending->value_or("").empty()) {
            cmd::fail(**ending);
        }
        return ending->has_value();
    });
}

} // namespace

Host::Host(HostOptions options) : options_{std::move(options)} {}

Host::~Host() = default;

void Host::enter(client::Client& client, std::string_view server, double now) {
    const client::Session& session = client.session();
    stay_ = std::make_unique<Stay>(Stay{
        client, client.game(), client.game().shell().context().get<game::Outbox>(), options_.folder,
        profile::character_path(session.world_name(), session.character().name), now, now});
    server_ = server;
    readiness_ = {};
    const bool loads_all = options_.is_attended || options_.allows_automation;
    if (!loads_all && options_.files.empty()) {
        return;
    }
    prepare();
    for (auto& [name, listing] : listings_) {
        const bool is_shipped_name = std::ranges::count(shipped_names, name) > 0;
        const bool is_usual = (is_shipped_name ? loads_all : options_.is_attended) &&
                              !(options_.is_attended && unloaded_.contains(name));
        if (listing.is_always_allowed || is_usual) {
            start(listing);
        }
    }
}

void Host::prepare() {
    if (!std::exchange(is_prepared_, true)) {
        restore_choices();
        restore_locks();
    }
    list_files();
}

/// A player's plugin takes the place of one of ours with the same name.
void Host::list_files() {
    const auto list = [this](const std::string& name, std::optional<std::filesystem::path> file) {
        Listing& listing = listings_[lower_case(name)];
        listing.name = lower_case(name);
        listing.file = std::move(file);
        return &listing;
    };
    for (const char* name : shipped_names) {
        list(name, std::nullopt);
    }
    if (options_.folder) {
        std::error_code missing;
        for (const auto& entry :
             std::filesystem::directory_iterator{*options_.folder / "plugins", missing}) {
            if (equal_ignoring_case(entry.path().extension().string(), ".lua")) {
                list(entry.path().stem().string(), entry.path());
            }
        }
    }
    std::map<std::string, int> times_named;
    for (const std::filesystem::path& file : options_.files) {
        const std::string stem = lower_case(file.stem().string());
        const int number = ++times_named[stem];
        list(number > 1 ? fmt::format("{}-{}", stem, number) : stem, file)->is_always_allowed =
            true;
    }
}

/// The interface does this in a window.
void Host::restore_locks() const {
    if (options_.is_attended || !options_.folder) {
        return;
    }
    const profile::CharacterStore store{
        profile::character_file(*options_.folder, stay_->character)};
    for (const ObjectId item : store.settings.locked_items) {
        stay_->game.run({"lock-item", {item}});
    }
}

void Host::restore_choices() {
    ServerChoices choices;
    try {
        if (options_.folder) {
            choices = read_choices(choices_file(*options_.folder, server_));
        }
    } catch (const std::exception& error) {
        stay_->print(
            fmt::format("This server's choices for plugins are not used: {}", error.what()));
    }
    stay_->is_automation_on = options_.allows_automation || choices.allows_automation;
    unloaded_ = std::move(choices.unloaded);
}

void Host::save_choices(std::optional<bool> is_allowed) const {
    try {
        if (options_.is_attended && options_.folder) {
            write_choices(choices_file(*options_.folder, server_), unloaded_, is_allowed);
        }
    } catch (const std::runtime_error& error) {
        stay_->print(fmt::format("That choice was not saved: {}", error.what()));
    }
}

void Host::start(Listing& listing) {
    listing.failure.clear();
    try {
        const std::string source = listing.file
                                       ? read_text_file(*listing.file)
                                       : std::string{embedded::plugins(listing.name + ".lua")};
        plugins_[listing.name] = std::make_unique<Plugin>(listing, *stay_, source);
        listing.is_loaded = true;
    } catch (const std::runtime_error& error) {
        listing.failure = error.what();
        stay_->print(fmt::format("The plugin {} was not loaded: {}", listing.name, error.what()));
    }
}

void Host::stop(Listing& listing, bool is_in_world) {
    const auto running = plugins_.extract(listing.name);
    if (running) {
        running.mapped()->end(is_in_world);
    }
    listing.is_loaded = listing.is_halted = false;
    listing.activity.clear();
    listing.rows.clear();
}

void Host::leave(const client::Client* client) {
    if (!stay_) {
        return;
    }
    const bool has_game = client == &stay_->client && &client->game() == &stay_->game;
    for (auto& [name, listing] : listings_) {
        stop(listing, has_game);
    }
    stay_.reset();
    is_prepared_ = false;
}

void Host::advance(client::Client& client, std::string_view server, double now) {
    if (!stay_) {
        enter(client, server, now);
    }
    stay_->now = now;
    stay_->is_player_ready = readiness_.is_ready(client.game(), now);
    pass_on_events();
    run_plugins();
}

bool Host::is_heard(std::string_view event) const {
    return std::ranges::any_of(
        plugins_, [event](const auto& each) { return each.second->handlers.contains(event); });
}

void Host::pass_on_events() {
    const auto tell_all = [this](std::string_view event, const Json& details) {
        for (const auto& [name, plugin] : plugins_) {
            plugin->hear(event, details);
        }
    };
    bool is_printed = false;
    for (const game::AnyEvent& event : stay_->client.all_events()) {
        const auto* line = event.as<game::ChatLine>();
        if (line != nullptr && line->type == protocol::ChatType::tell && !line->speaker.empty()) {
            stay_->tellers.insert(lower_case(line->speaker));
        }
        if (std::exchange(is_printed, event.is<Printed>()) && line != nullptr &&
            line->type == protocol::ChatType::help) {
            continue;
        }
        if (line != nullptr && is_heard("chat")) {
            tell_all("chat", line_record(*line));
        } else if (const auto* move = event.as<game::OtherPlayerPlaced>();
                   move != nullptr && is_heard("move")) {
            tell_all("move", move_record(*move));
        } else if (const auto* gain = event.as<game::GainedExperience>()) {
            tell_all("experience", gain->amount);
        } else if (const auto* arrival = event.as<game::Arrived>();
                   arrival != nullptr && !arrival->is_correction && stay_->now > stay_->began_at) {
            tell_all("arrive", {});
        }
    }
    const bool is_dead = stay_->game.is_dead();
    if (!std::exchange(was_dead_, is_dead) && is_dead) {
        tell_all("death", {});
    }
}

void Host::run_plugins() {
    is_running_plugins_ = true;
    for (auto& [name, listing] : listings_) {
        if (!listing.is_loaded) {
            continue;
        }
        const bool was_idle = listing.activity.empty();
        plugins_.at(name)->advance();
        if (!listing.failure.empty()) {
            stay_->print(fmt::format("The plugin {} has stopped: {}", name, listing.failure));
            stop(listing);
        } else if (was_idle && !listing.activity.empty() && announced_.insert(name).second) {
            stay_->print(fmt::format("The plugin {} acts for you. A movement key stops it.", name));
        }
    }
    is_running_plugins_ = false;
}

void Host::halt_all(std::string_view cause) {
    for (const auto& [name, plugin] : plugins_) {
        if (plugin->halt()) {
            stay_->print(fmt::format("The plugin {} is stopped{}.", name, cause));
        }
    }
}

void Host::interrupt(std::string_view action) {
    for (const auto& [name, plugin] : plugins_) {
        plugin->held_actions.erase(std::string{action}); // It is the player's now.
    }
    halt_all(", since you moved. /automation on lets it act again");
}

Listing& Host::listing_named(std::string_view name) {
    prepare();
    const auto found = listings_.find(lower_case(name.substr(0, lower_case(name).rfind(".lua"))));
    if (found == listings_.end()) {
        cmd::fail(fmt::format("there is no plugin \"{:.40}\" in {}", name,
                              (options_.folder.value_or("") / "plugins").string()));
    }
    return found->second;
}

cmd::Task Host::load(std::string_view name) {
    Listing& listing = listing_named(name);
    stop(listing);
    start(listing);
    if (unloaded_.erase(listing.name) > 0) {
        save_choices();
    }
    // Its file has run by the next frame, and has added its commands.
    return cmd::Task::without_timeout([this, &listing, asked_at = stay_->now](cmd::Elapsed) {
        if (!stay_ || !listing.failure.empty()) {
            cmd::fail(fmt::format("the plugin {} could not be loaded", listing.name));
        }
        if (stay_->now > asked_at) {
            stay_->print(fmt::format("The plugin {} is loaded.", listing.name));
        }
        return stay_->now > asked_at;
    });
}

void Host::unload(std::string_view name) {
    Listing& listing = listing_named(name);
    stop(listing);
    listing.failure.clear();
    unloaded_.insert(listing.name);
    stay_->print(fmt::format("The plugin {} is unloaded.", listing.name));
    save_choices();
}

void Host::reload_all() {
    prepare();
    for (auto& [name, listing] : listings_) {
        const bool is_new = options_.is_attended && !unloaded_.contains(name);
        if (listing.is_loaded || !listing.failure.empty() || is_new) {
            stop(listing);
            start(listing);
        }
    }
    stay_->print(fmt::format("Plugins loaded: {}.", plugins_.size()));
}

void Host::set_automation(bool is_on) {
    prepare();
    const bool was_on = std::exchange(stay_->is_automation_on, is_on);
    save_choices(is_on);
    if (!is_on) {
        halt_all("");
        return;
    }
    for (const auto& [name, plugin] : plugins_) {
        plugin->allow();
        // One that is at work would begin its job again.
        if (!was_on || plugin->listing.activity.empty()) {
            plugin->hear("automation", {});
        }
    }
}

cmd::Task Host::click(std::string_view name, std::size_t row, std::string_view text) {
    const auto found = plugins_.find(lower_case(name));
    if (found == plugins_.end() || row >= found->second->listing.rows.size()) {
        cmd::fail("no plugin has such a row");
    }
    Plugin& plugin = *found->second;
    Row& clicked = plugin.listing.rows[row];
    const bool is_box = clicked.kind == Row::Kind::checkbox;
    if (is_box) {
        clicked.value = clicked.value == 0 ? 1 : 0;
    }
    plugin.allow();
    return until_ended(plugin.click(row, is_box ? Json(clicked.value != 0) : Json(text)));
}

cmd::Task Host::run_added_command(std::string_view line) {
    const auto [word, rest] = cmd::split_first_word(line);
    for (const auto& [name, plugin] : plugins_) {
        const auto command = plugin->commands.find(lower_case(word));
        if (command == plugin->commands.end()) {
            continue;
        }
        if (!is_running_plugins_) {
            plugin->allow(); // The player has asked for it.
        }
        return until_ended(
            plugin->start({.function = command->second, .passed = Results(1, Json(rest))}));
    }
    cmd::fail(fmt::format("no plugin that is loaded has /{:.40}", word));
}

bool Host::is_automation_on() const {
    return stay_ && stay_->is_automation_on;
}

bool Host::is_any_acting() const {
    return std::ranges::any_of(listings_,
                               [](const auto& each) { return !each.second.activity.empty(); });
}

std::size_t Host::memory_bytes() const {
    std::size_t bytes = 0;
    for (const auto& [name, plugin] : plugins_) {
        bytes += plugin->sandbox.memory_bytes();
    }
    return bytes;
}

} // namespace acdream::plugins
