// The table of commands. Keys, panels, chat, scripts, help, Tab completion and the reference page
// all come from it. It knows no game.
#pragma once

#include "command/argument.hpp"
#include "command/handler.hpp"

namespace acdream::cmd {

/// Servers have commands of their own. Whatever is typed in chat and is not ours goes to them.
enum class InChat {
    after_slash,
    after_slash_or_at, ///< For retail's own commands, which players also type with "@".
    never,             ///< For a name that many servers define.
};

/// Who may give a command.
enum class Callers {
    anybody,     ///< It only waits or shows something.
    automation,  ///< The player, and a plugin that may act.
    only_player, ///< It takes a path, cannot be undone, or could answer or hide a tell.
};

struct Description {
    /// In lower case. A name of two words, such as "show titles", joins the first word's group.
    std::string name;
    std::string help; ///< A sentence or two.
    std::vector<Argument> arguments;
    std::vector<std::string> aliases;
    InChat in_chat = InChat::after_slash;

    /// Given to the function before the arguments, so that one function can serve several commands.
    std::vector<Value> fixed_values;

    /// What chat answers to wrong arguments, where the usual form would not help a player.
    std::string hint;

    /// For arguments that depend on each other. It runs as a line is read, and may call `fail`.
    void (*check)(const Call& call) = nullptr;

    /// It only watches what came of the command before it, and does not count as one begun.
    bool only_watches = false;

    /// A group's, if it has its own, hold for all its commands. A script counts as the player.
    Callers callers = Callers::automation;
};

struct Command : Description {
    std::string topic; ///< The heading under which help lists it.
    Handler handler;   ///< A group has none.

    [[nodiscard]] bool is_group() const { return !handler.call; }
};

class Table {
public:
    /// Names the heading of the commands that are added next.
    void begin_topic(std::string topic) { topic_ = std::move(topic); }

    /// `function` is a function, or a lambda that captures nothing: see handler.hpp. Throws
    /// std::logic_error if a name is taken, or if the function does not fit the arguments.
    template <class Function>
    void add(Description description, Function function) {
        add_command(std::move(description), handler_of(+function));
    }

    /// A first word that several features add commands to.
    void add_group(Description description);

    /// By its name or an alias, in any letter case. Null if there is none.
    [[nodiscard]] const Command* find(std::string_view name) const;

    /// The second words of a group's commands.
    [[nodiscard]] std::vector<std::string> members_of(const Command& group) const;

    /// In the order in which they were added.
    [[nodiscard]] std::span<const Command> all() const { return commands_; }

private:
    void add_command(Description description, Handler handler);

    std::vector<Command> commands_;
    std::string topic_;
};

/// Starts a command, once the names among its arguments have been looked up. It throws Error if the
/// command fails at once, and std::logic_error if the table has no such command or the arguments
/// do not fit it. The table and the context must outlive the task.
Task start(const Table& table, const Call& call, const Context& context);

} // namespace acdream::cmd
