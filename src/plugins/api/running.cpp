// Giving commands, waiting, and hearing events.
#include "command/parsing.hpp"
#include "game/chat/chat.hpp"
#include "plugins/api/api.hpp"
#include "plugins/permissions.hpp"

#include "acdream/core/text.hpp"

namespace acdream::plugins {
namespace {

constexpr std::size_t max_handlers = 64;
constexpr std::size_t max_title_size = 80;

constexpr auto events = std::to_array<Term>({
    {"chat", "ChatLine", "A line has come in chat. What plugins print is left out."},
    {"arrive", "nil", "The character has come out of a portal or a recall."},
    {"move", "Move",
     "The server has said where another player is. Until its next word, that player's place is "
     "the client's guess."},
    {"death", "nil", "The character has died."},
    {"experience", "integer", "The character has earned so much."},
    {"automation", "nil", "The player has turned automation on, or let it go on."},
    {"leave", "nil",
     "The plugin is about to end. This is its last chance to save; it cannot wait."},
});

cmd::Call call_given(const Invocation& call) {
    const cmd::Table& table = call.game.shell().table();
    if (call.count() == 1) {
        const std::string line = printable(call.text(0));
        const bool is_typed = line.starts_with('/') || line.starts_with('@');
        return cmd::parse_line(table, is_typed ? "say " + line : line);
    }
    std::vector<std::string> arguments;
    for (int index = 1; index < call.count() && call.has(index); ++index) {
        arguments.push_back(printable(call.text(index)));
    }
    return cmd::parse_arguments(table, call.text(0), arguments);
}

/// A plugin puts a reason in a sentence of its own, and one that quotes a server ends in a stop.
std::string as_clause(std::string reason) {
    if (reason.ends_with('.')) {
        reason.pop_back();
    }
    return reason;
}

/// Starts a command once the character can act, and follows it.
class CommandRun {
public:
    CommandRun(Plugin& plugin, cmd::Call call, bool acts)
        : plugin_{&plugin}, thread_{&plugin.current()}, call_{std::move(call)}, acts_{acts} {}

    std::optional<Results> operator()() {
        if (!task_ && acts_ && !plugin_->stay.is_player_ready) {
            return std::nullopt;
        }
        if (!task_) {
            task_ = start();
        }
        const cmd::Task::State state = task_->poll(plugin_->stay.now);
        thread_->is_in_command = acts_ && state == cmd::Task::State::pending;
        if (state == cmd::Task::State::pending) {
            return std::nullopt;
        }
        if (call_.name == "hold" || call_.name == "release") {
            plugin_->held_actions.erase(call_.arguments[0].text);
        }
        return state == cmd::Task::State::done ? results(true)
                                               : results(false, as_clause(task_->failure()));
    }

private:
    /// The shell is passed by, or a plugin would move the point from which a script expects.
    cmd::Task start() {
        const game::Game& game = plugin_->stay.game;
        const auto& log = game.feature<game::ChatLog>();
        if (call_.name == "expect") {
            return log.expect_after_line(call_.arguments[0].text, thread_->lines_before_command);
        }
        thread_->lines_before_command = log.line_count();
        if (call_.name == "hold" || call_.name == "press") {
            plugin_->held_actions.insert(call_.arguments[0].text);
        }
        try {
            return cmd::start(game.shell().table(), call_, game.shell().context());
        } catch (const cmd::Error& error) {
            return cmd::Task::failed(error.what());
        }
    }

    Plugin* plugin_;
    Thread* thread_;
    cmd::Call call_;
    bool acts_;
    std::optional<cmd::Task> task_;
};

Results run_command(Invocation& call) {
    try {
        cmd::Call command = without_typing(call.stay, call_given(call));
        const bool acts = check_permission(call.stay, command);
        if (const std::string reason = call.plugin.reason_not_to_act(); acts && !reason.empty()) {
            cmd::fail(reason);
        }
        // Even waiting counts while it holds up the others, so that a key can end it.
        if (acts || call.plugin.current().turn) {
            call.plugin.note_act();
        }
        if (command.name == "plugin do") {
            call.plugin.current().turn.reset(); // That command may need one.
        }
        return call.wait_for(CommandRun{call.plugin, std::move(command), acts});
    } catch (const cmd::Error& error) {
        // It waits all the same, so that a loop round a refused command is not endless.
        return call.wait_for(
            [reason = std::string{error.what()}] { return results(false, reason); });
    }
}

Results wait_seconds(Invocation& call) {
    call.plugin.current().turn.reset();
    return call.wait_for([&stay = call.stay, until = call.stay.now + call.number(0)] {
        return stay.now >= until ? std::optional{Results{}} : std::nullopt;
    });
}

Results take_turn(Invocation& call) {
    Thread& thread = call.plugin.current();
    if (!thread.turn) {
        thread.turn = std::make_shared<bool>();
        call.stay.turns.push_back(thread.turn);
    }
    return call.wait_for([&turns = call.stay.turns, &thread] {
        std::erase_if(turns, [](const std::weak_ptr<void>& turn) { return turn.expired(); });
        const bool is_first = !turns.empty() && turns.front().lock() == thread.turn;
        return is_first ? std::optional{Results{}} : std::nullopt;
    });
}

Results add_handler(Invocation& call) {
    const std::string event = call.text(0);
    if (std::ranges::count(events, event, &Term::name) == 0) {
        throw std::runtime_error{fmt::format("there is no event \"{:.40}\"", event)};
    }
    if (call.plugin.handlers.size() == max_handlers) {
        throw std::runtime_error{fmt::format("a plugin can have {} handlers", max_handlers)};
    }
    call.plugin.handlers.emplace(event, call.kept(1));
    return {};
}

std::string title_given(const Invocation& call) {
    return printable(shortened(call.text(0), max_title_size));
}

Results begin_job(Invocation& call) {
    if (const std::string reason = call.plugin.reason_not_to_act(); !reason.empty()) {
        return results(false, reason);
    }
    call.plugin.cancel(title_given(call));
    call.plugin.start({.function = call.kept(1), .job = title_given(call)});
    return results(true);
}

Results spawn_thread(Invocation& call) {
    const Thread& parent = call.plugin.current();
    call.plugin.start(
        {.function = call.kept(0), .may_recur = parent.job.empty(), .job = parent.job});
    return {};
}

} // namespace

std::span<const Term> api_events() {
    return events;
}

Section running_section() {
    const std::vector<Term> outcome{{"worked", "boolean"}, {"reason", "string?"}};
    return {
        "Acting and waiting",
        {{"run",
          {{"command", "string"}, {"...", "string|number"}},
          outcome,
          "Gives a command, and waits for its end. Give a line as a script has it, or the "
          "command's name and then each argument. An object's id can stand for its name. A line "
          "that begins with a slash is read as in chat, and so can be another plugin's command.",
          run_command},
         {"wait",
          {{"seconds", "number"}},
          {},
          "Lets time pass, for a frame at least. It ends this function's turn, as `plugin do` "
          "does.",
          wait_seconds},
         {"now",
          {},
          {{"seconds", "number"}},
          "The time since the character entered the world.",
          [](Invocation& call) {
              return results(call.stay.now - call.stay.began_at);
          }},
         {"on",
          {{"event", "string"}, {"handler", "function"}},
          {},
          "Calls the handler at each such event.",
          add_handler},
         {"spawn", {{"work", "function"}}, {}, "Runs a function beside this one.", spawn_thread},
         {"job",
          {{"title", "string"}, {"work", "function"}},
          outcome,
          "The same for work that acts by itself, in place of any job with that title. The screen "
          "shows the title. If the work returns false and a reason, the player is told.",
          begin_job},
         {"cancel",
          {{"title", "string"}},
          {},
          "Ends the job with that title.",
          [](Invocation& call) {
              call.plugin.cancel(title_given(call));
              return Results{};
          }},
         {"take_turn",
          {},
          {},
          "Waits until no other function that asked for a turn has one. Take one before a row of "
          "commands that another plugin must not break into.",
          take_turn}},
        {{"ChatLine",
          "A line of chat.",
          {{"text", "string", "As the chat shows it."},
           {"kind", "string", "speech, tell, fellowship, combat, magic or other."},
           {"speaker", "string?", "Another player who said it."}}},
         {"Move",
          "Where a player is, in an object's coordinates.",
          {{"id", "integer"},
           {"x", "number"},
           {"y", "number"},
           {"z", "number"},
           {"is_teleport", "boolean", "By a portal, a recall or a death."}}}}};
}

} // namespace acdream::plugins
