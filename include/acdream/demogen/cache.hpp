// Keeps the demo world on disk, so that only the first start has to generate it.
#pragma once

#include "acdream/demogen/demo_world.hpp"

#include <filesystem>

namespace acdream::demogen {

/// What playing in the demo world takes.
struct OpenDemo {
    dat::Library library;
    std::vector<Inhabitant> inhabitants;
};

/// Opens the copy under `cache_folder`. If there is none that is whole and was made by this very
/// generator, it makes one and removes old ones. With no folder, or one that cannot be written,
/// the world stays in memory.
OpenDemo open_demo_world(const std::optional<std::filesystem::path>& cache_folder,
                         const Progress& progress = {});

} // namespace acdream::demogen
