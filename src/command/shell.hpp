// Runs commands for one player: a table, the objects that its handlers need, and the tasks that
// are going on in the background.
#pragma once

#include "command/table.hpp"

#include <map>

namespace acdream::cmd {

class Shell {
public:
    /// With so many going on, only retail's chat commands still start, and nothing watches them.
    static constexpr std::size_t max_background_tasks = 32;

    /// `report` is given a sentence for each failure that nobody is waiting for. The table must
    /// outlive this.
    Shell(const Table& table, std::function<void(const std::string&)> report)
        : table_{&table}, report_{std::move(report)} {}
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    /// For a program that has more commands than the game's own.
    void use_table(const Table& table) { table_ = &table; }
    [[nodiscard]] const Table& table() const { return *table_; }

    [[nodiscard]] Context& context() { return context_; }
    [[nodiscard]] const Context& context() const { return context_; }

    /// For a script, which polls the task itself.
    Task start(const Call& call);

    /// For a line of chat. The task goes on until it ends, and its failure is reported.
    void start_in_background(const Call& call);

    /// For a key or a click. The task is dropped, even if it has failed, so a key with nothing to
    /// act on stays quiet. Only an Error that the command throws is reported.
    void run(const Call& call);

    /// Polls the background tasks.
    void advance(double now);

    /// See completion.hpp.
    [[nodiscard]] std::vector<std::string> complete(std::string_view line) const;

    /// How many commands scripts and chat have begun.
    [[nodiscard]] std::uint64_t commands_begun() const { return commands_begun_; }

    /// Reports an Error's text.
    void report(std::string_view reason) const;

    /// The help of each command that a plugin has added, by its name. Chat gives such a command
    /// through "plugin do".
    std::map<std::string, std::string> added_commands;

private:
    const Table* table_;
    std::function<void(const std::string&)> report_;
    Context context_;
    std::vector<Task> background_;
    std::uint64_t commands_begun_ = 0;
};

} // namespace acdream::cmd
