#include "acdream/profile/store.hpp"

#include "acdream/core/files.hpp"
#include "acdream/core/platform.hpp"

#include <fmt/core.h>

#include <utility>

namespace acdream::profile {
namespace {

constexpr std::size_t max_problems_told = 5;

} // namespace

Store::Store(const std::optional<std::filesystem::path>& folder, KeySpeller spell)
    : spell_{std::move(spell)} {
    if (folder) {
        file_ = *folder / "settings.toml";
    }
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
            notices_.push_back(fmt::format("That file is kept as {}", set_aside(*file_).string()));
            write_atomically(*file_, to_toml(read.preferences));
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
    // Another client may have saved since. Only the parts that this one changed are replaced.
    Preferences merged = load();
    const auto keep_change = [&](auto part) {
        if (preferences.*part != saved_.*part) {
            merged.*part = preferences.*part;
        }
    };
    keep_change(&Preferences::display);
    keep_change(&Preferences::camera);
    keep_change(&Preferences::keys);
    keep_change(&Preferences::servers);
    keep_change(&Preferences::view);
    keep_change(&Preferences::sound);
    saved_ = preferences;
    try {
        if (file_) {
            write_atomically(*file_, to_toml(merged));
        }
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
