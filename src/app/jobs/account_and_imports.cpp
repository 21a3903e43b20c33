// Jobs that the command line asks for in place of playing.
#include "app/modes.hpp"
#include "app/replay/recorder.hpp"

#include "acdream/app/keyboard.hpp"
#include "acdream/app/play_session.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/profile/imports.hpp"
#include "acdream/profile/store.hpp"

#include <algorithm>

namespace acdream::app {
namespace {

/// Throws Failure if the login ends, or the server refuses what it was asked.
void await_list(PlaySession& playing, Clock& clock) {
    const client::Session& session = playing.client().session();
    playing.await_list(clock);
    if (const std::optional<Failure> failure = playing.failure()) {
        throw Failure{*failure};
    }
    if (!session.refusal().empty()) {
        throw Failure{ExitStatus::run_time_failure, session.refusal()};
    }
}

void change_list(client::Session& session, const AccountTask& task) {
    const std::vector<protocol::CharacterEntry>& characters = session.characters().characters;
    const auto named =
        std::ranges::find_if(characters, [&task](const protocol::CharacterEntry& entry) {
            return client::is_same_name(entry.name, task.character);
        });
    if (named == characters.end()) {
        throw Failure{ExitStatus::run_time_failure,
                      fmt::format("the account has no character \"{}\"", task.character)};
    }
    const bool is_deleted = named->deleted_for_s != 0;
    if (task.kind == AccountTask::Kind::delete_character && !is_deleted) {
        session.delete_character(named->id);
    } else if (task.kind == AccountTask::Kind::restore_character && is_deleted) {
        session.restore_character(named->id);
    }
}

} // namespace

void run_account_task(const Options& options) {
    Options at_list = options;
    at_list.character.clear();
    at_list.stops_at_list = true;
    if (options.record) {
        begin_recording(*options.record);
    }
    Clock clock{std::nullopt};
    PlaySession playing{at_list, std::make_shared<GameFiles>(at_list), clock.now()};
    try {
        await_list(playing, clock);
        if (options.account_task->kind != AccountTask::Kind::list) {
            change_list(playing.client().session(), *options.account_task);
            await_list(playing, clock);
        }
    } catch (const Failure&) {
        playing.end(clock);
        throw;
    }
    for (const protocol::CharacterEntry& entry :
         playing.client().session().characters().characters) {
        fmt::print("{}{}\n", printable(entry.name),
                   entry.deleted_for_s != 0 ? " (being deleted)" : "");
    }
    playing.end(clock);
}

void run_imports(const Options& options) {
    profile::Store store{config_folder(), spell_key};
    for (const std::string& notice : store.take_notices()) {
        fmt::print(stderr, "{}\n", printable(notice));
    }
    for (const std::filesystem::path& file : options.imports) {
        try {
            fmt::print("{}\n", printable(profile::import_file(store.preferences, file)));
        } catch (const std::runtime_error& error) {
            throw Failure{ExitStatus::bad_usage, error.what()};
        }
    }
    if (!store.save()) {
        const std::vector<std::string> reasons = store.take_notices();
        throw Failure{ExitStatus::run_time_failure,
                      reasons.empty() ? "the settings could not be saved" : reasons.front()};
    }
}

} // namespace acdream::app
