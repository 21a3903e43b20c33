#include "ui/hud/character_files.hpp"

#include "game/inventory/item_locks.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

namespace acdream::ui {

void CharacterFiles::open(const client::Client& client) {
    store_.save();
    log_path_.clear();
    log_.close();
    own_path_ =
        profile::character_path(client.session().world_name(), client.session().character().name);
    std::optional<std::filesystem::path> file;
    if (surroundings_.config_folder) {
        file = profile::character_file(*surroundings_.config_folder, own_path_);
    }
    store_ = profile::CharacterStore{file};
    are_locks_restored_ = false;
}

/// There is a file for each day.
void CharacterFiles::add_to_log(const game::ChatLine& line, double now) {
    if (!settings().chat.is_logged || !surroundings_.data_folder) {
        return;
    }
    const std::tm time = local_time();
    const std::filesystem::path path =
        *surroundings_.data_folder / "chat-logs" / own_path_ /
        fmt::format("{}-{:02}-{:02}.txt", time.tm_year + 1900, time.tm_mon + 1, time.tm_mday);
    if (std::exchange(log_path_, path) != path) {
        std::error_code shows_below;
        std::filesystem::create_directories(path.parent_path(), shows_below);
        log_ = std::ofstream{path, std::ios::app};
        chat_.add({"Chat is logged in " + path.string(), protocol::ChatType::help}, now);
    }
    for (const std::string_view row : split_lines(trim(line.text))) {
        log_ << fmt::format("{:02}:{:02}:{:02} {}\n", time.tm_hour, time.tm_min, time.tm_sec,
                            printable(row));
    }
    if (!log_.flush()) {
        settings().chat.is_logged = false;
        log_path_.clear();
        chat_.add(
            {path.string() + " cannot be written, so the log is off.", protocol::ChatType::help},
            now);
    }
}

void CharacterFiles::listen(const client::Client& client, double now) {
    constexpr double saves_every_s = 2;
    const ObjectId player = client.game().player_id();
    if (std::exchange(player_, player) != player && player) {
        open(client);
    }
    for (const game::AnyEvent& event : client.all_events()) {
        if (const auto* line = event.as<game::ChatLine>()) {
            add_to_log(*line, now);
        } else if (const auto* lock = event.as<game::LockChanged>(); lock && lock->is_locked) {
            settings().locked_items.insert(lock->item);
        } else if (lock != nullptr) {
            settings().locked_items.erase(lock->item);
        }
    }
    if (now - saved_at_ > saves_every_s) {
        saved_at_ = now;
        store_.save();
    }
    for (std::string& notice : store_.take_notices()) {
        chat_.add({std::move(notice), protocol::ChatType::help}, now);
    }
}

void CharacterFiles::restore_locks(const View& view) {
    if (!std::exchange(are_locks_restored_, true)) {
        for (const ObjectId item : settings().locked_items) {
            view.run("lock-item", item);
        }
    }
}

} // namespace acdream::ui
