// Finds the DAT files in a folder.
#pragma once

#include "acdream/dat/library.hpp"

namespace acdream::dat {

using FilePaths = std::map<FileKind, std::filesystem::path>;

/// Ignores letter case, since the files often come from Windows. Throws OpenError if the folder
/// cannot be listed.
FilePaths find_files(const std::filesystem::path& folder);

} // namespace acdream::dat
