// Pictures to files.
#pragma once

#include "acdream/dat/pixels.hpp"

#include <filesystem>

namespace acdream::app {

/// Throws Failure, naming the file.
void write_png(const std::filesystem::path& path, const dat::Pixels& pixels);

} // namespace acdream::app
