#include "acdream/profile/store.hpp"

#include "profile/merge.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/platform.hpp"

#include <fmt/core.h>

#include <memory>
#include <utility>

namespace acdream::profile {
namespace {

constexpr std::size_t max_problems_told = 5;

/// Keeps other clients from writing between our reading the file and our replacing it. One that
/// is stopped while it has the lock is not waited for.
std::unique_ptr<FileLock> lock_for_saving(const std::filesystem::path& file) {
    constexpr double max_wait_s = 2;
    const double give_up_at = monotonic_seconds() + max_wait_s;
    while (true) {
        auto lock = std::make_unique<FileLock>(file.parent_path() / ".lock");
        if (!lock->is_anothers() || monotonic_seconds() > give_up_at) {
            return lock;
        }
        sleep_seconds(0.002);
    }
}

} // namespace

Store::Store(const std::optional<std::filesystem::path>& folder, KeySpeller spell)
    : spell_{std::move(spell)} {
    if (folder) {
        file_ = *folder / settings_file_name;
    }
    std::error_code unreadable;
    const bool exists = file_ && std::filesystem::exists(*file_, unreadable);
    const auto lock = exists ? lock_for_saving(*file_) : nullptr; // Loading may mend it.
    preferences = saved_ = load();
}

Preferences Store::load() {
    ReadPreferences read;
    try {
        if (!file_ || !std::filesystem::exists(*file_)) {
            return saved_;
        }
        read = parse_preferences(read_text_file(*file_), file_->string(), spell_);
        if (read.is_from_later_version) {
            throw std::runtime_error{fmt::format("{} is from a later acdream", file_->string())};
        }
        if (!read.problems.empty()) {
            read.problems.resize(std::min(read.problems.size(), max_problems_told));
            notices_.insert(notices_.end(), read.problems.begin(), read.problems.end());
            const auto aside = replace_and_set_aside(*file_, to_toml(read.preferences));
            notices_.push_back(fmt::format("That file is kept as {}", aside.string()));
        }
    } catch (const std::runtime_error& error) {
        notices_.push_back(
            fmt::format("{}. Changes to the settings will not be saved.", error.what()));
        file_.reset();
    }
    return read.preferences;
}

bool Store::save() {
    if (preferences == saved_) {
        return true;
    }
    // Another client may have saved since, so only what this one changed is replaced.
    const auto lock = file_ ? lock_for_saving(*file_) : nullptr;
    Preferences merged = load();
    carry_changes(saved_, preferences, merged);
    try {
        if (file_) {
            write_atomically(*file_, to_toml(merged));
        }
        saved_ = preferences; // Only now, so that the next save makes up for one that failed.
        return file_.has_value();
    } catch (const std::runtime_error& error) {
        notices_.push_back(fmt::format("The settings were not saved: {}", error.what()));
        return false;
    }
}

std::vector<std::string> Store::take_notices() {
    return std::exchange(notices_, {});
}

} // namespace acdream::profile
