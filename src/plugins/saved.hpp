// The files in which plugins' settings are kept. docs/saved-files.md describes them.
#pragma once

#include "plugins/lua/values.hpp"

#include <filesystem>

namespace acdream::plugins {

/// Null if there is no such file. Throws std::runtime_error, naming it, if it cannot be used.
Json read_saved(const std::filesystem::path& file);

/// A file that cannot be used is first kept aside. One from a later version is never replaced.
/// Throws std::runtime_error.
void write_saved(const std::filesystem::path& file, const Json& settings);

} // namespace acdream::plugins
