// Characters on disk: one JSON file each, so that two games at once cannot lose each other's.
#pragma once

#include "character.hpp"

#include "acdream/core/platform.hpp"

#include <filesystem>
#include <map>
#include <set>

namespace acdream::server {

class Saves {
public:
    /// With no folder, nothing is kept.
    explicit Saves(std::optional<std::filesystem::path> folder) : folder_{std::move(folder)} {}

    /// Without their ids. A file that cannot be used is reported, and left as it is.
    [[nodiscard]] std::vector<Character> load() const;

    /// Whether a file has that name, be it unusable or another game's new character.
    [[nodiscard]] bool holds(std::string_view name) const;

    /// Makes the character this game's alone, as it was last saved. Returns false if another game
    /// has it.
    [[nodiscard]] bool claim(Character& character);

    /// Returns why it could not be done.
    [[nodiscard]] std::optional<std::string> save(const Character& character) const;
    void erase(const Character& character) const;

private:
    [[nodiscard]] std::filesystem::path path_of(std::string_view name) const;

    std::optional<std::filesystem::path> folder_;
    std::map<std::filesystem::path, FileLock> locks_;
};

} // namespace acdream::server
