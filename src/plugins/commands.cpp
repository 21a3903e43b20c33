#include "game/outbox.hpp"
#include "plugins/host.hpp"

namespace acdream::plugins {
namespace {

Host& insist_on_host(Host* host) {
    if (host == nullptr || !host->is_in_stay()) {
        cmd::fail("plugins do not run here");
    }
    return *host;
}

std::string_view state_of(const Listing& listing) {
    if (!listing.failure.empty()) {
        return listing.failure;
    }
    if (!listing.activity.empty()) {
        return "acting";
    }
    if (listing.is_halted) {
        return "stopped";
    }
    return listing.is_loaded ? "loaded" : "not loaded";
}

void print_plugins(Host* given, game::Outbox& outbox) {
    Host& host = insist_on_host(given);
    host.prepare();
    for (const auto& [name, listing] : host.listings()) {
        outbox.tell(fmt::format("{}: {}", name, state_of(listing)));
    }
}

void change_automation(Host* given, game::Outbox& outbox, std::optional<bool> is_on) {
    Host& host = insist_on_host(given);
    host.prepare();
    if (is_on) {
        host.set_automation(*is_on);
    }
    outbox.tell(host.is_automation_on()
                    ? "Automation is on for this server. Keep to its rules, and stay at hand."
                    : "Automation is off for this server.");
}

cmd::Task reload_plugins(Host* host, std::optional<std::string_view> name) {
    if (name) {
        return insist_on_host(host).load(*name);
    }
    insist_on_host(host).reload_all();
    return cmd::Task::done();
}

cmd::Argument plugin_name() {
    cmd::Argument argument = cmd::phrase("NAME");
    argument.suggest = [](const cmd::Context& context) {
        std::vector<std::string> names;
        if (const Host* host = context.find<Host>()) {
            for (const auto& [name, listing] : host->listings()) {
                names.push_back(name);
            }
        }
        return names;
    };
    return argument;
}

} // namespace

void add_commands(cmd::Table& table) {
    constexpr cmd::Callers only_player = cmd::Callers::only_player;
    table.begin_topic("Plugins");
    table.add({.name = "automation",
               .help = "Lets plugins act by themselves on this server, or stops them. A window "
                       "remembers the choice.",
               .arguments = {cmd::optional(cmd::choice({{"on", true}, {"off", false}}))},
               .callers = only_player},
              change_automation);
    table.add({.name = "show plugins", .help = "Prints the plugins, and the state of each."},
              print_plugins);
    table.add_group({.name = "plugin", .help = "Loads or uses a plugin."});
    table.add({.name = "plugin load",
               .help = "Starts one of ours, or one from the plugins folder.",
               .arguments = {plugin_name()},
               .callers = only_player},
              [](Host* host, std::string_view name) { return insist_on_host(host).load(name); });
    table.add({.name = "plugin unload",
               .help = "Ends it. A window remembers that for this server.",
               .arguments = {plugin_name()},
               .callers = only_player},
              [](Host* host, std::string_view name) { insist_on_host(host).unload(name); });
    table.add({.name = "plugin reload",
               .help = "Reads its file again, or with no name all of them.",
               .arguments = {cmd::optional(plugin_name())},
               .callers = only_player},
              reload_plugins);
    table.add({.name = "plugin do",
               .help = "Gives a command that a plugin has added, and waits for it. In chat, the "
                       "command's own name does.",
               .arguments = {cmd::line("TEXT")}},
              [](Host* host, std::string_view line) {
                  return insist_on_host(host).run_added_command(line);
              });
    table.add({.name = "plugin click",
               .help = "Clicks a row of its panel, counted from 1, or enters text in it.",
               .arguments = {plugin_name(), cmd::whole_number("ROW", 1),
                             cmd::optional(cmd::line("TEXT"))},
               .callers = only_player},
              [](Host* host, std::string_view name, std::uint32_t row,
                 std::optional<std::string_view> text) {
                  return insist_on_host(host).click(name, row - 1, text.value_or(""));
              });
}

} // namespace acdream::plugins
