// For the subcommands that read DAT files.
#pragma once

#include "subcommands.hpp"

#include "acdream/dat/library.hpp"

namespace acdream::tool {

/// Whichever DAT files the folder has. Throws dat::OpenError, which ends the program with status 3.
inline dat::Library open_dat_folder(const Arguments& arguments) {
    if (arguments.dat_dir.empty()) {
        throw UsageError{"name the DAT folder with --dat-dir or ACDREAM_DAT_DIR"};
    }
    return dat::Library::open_any(arguments.dat_dir);
}

} // namespace acdream::tool
