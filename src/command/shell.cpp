#include "command/shell.hpp"

#include "command/completion.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace acdream::cmd {

Task Shell::start(const Call& call) {
    const Command* command = table_->find(call.name);
    if (command != nullptr && !command->only_watches) {
        ++commands_begun_;
    }
    try {
        return cmd::start(*table_, call, context_);
    } catch (const Error& error) {
        return Task::failed(error.what());
    }
}

void Shell::start_in_background(const Call& call) {
    const Command* command = table_->find(call.name);
    const bool is_basic_chat = command != nullptr && command->in_chat == InChat::after_slash_or_at;
    const bool is_full = background_.size() >= max_background_tasks;
    if (is_full && !is_basic_chat) {
        report("too many commands are still running");
        return;
    }
    Task task = start(call);
    if (task.state() == Task::State::failed) {
        report(task.failure());
    } else if (task.state() == Task::State::pending && !is_full) {
        background_.push_back(std::move(task));
    }
}

void Shell::run(const Call& call) {
    try {
        cmd::start(*table_, call, context_);
    } catch (const Error& error) {
        report(error.what());
    }
}

void Shell::advance(double now) {
    // A task may start others, so the list is not walked in place.
    for (Task& task : std::exchange(background_, {})) {
        const Task::State state = task.poll(now);
        if (state == Task::State::failed) {
            report(task.failure());
        } else if (state == Task::State::pending) {
            background_.push_back(std::move(task));
        }
    }
}

std::vector<std::string> Shell::complete(std::string_view line) const {
    std::vector<std::string> lines = cmd::complete(*table_, context_, line);
    for (const auto& [name, help] : added_commands) {
        if (name.starts_with(lower_case(line))) {
            lines.insert(std::ranges::lower_bound(lines, name), name + ' ');
        }
    }
    return lines;
}

void Shell::report(std::string_view reason) const {
    std::string sentence = fmt::format("{}{}", reason, reason.ends_with('.') ? "" : ".");
    sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
    report_(sentence);
}

} // namespace acdream::cmd
