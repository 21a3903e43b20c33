// Files that are generated from the API's tables.
#pragma once

#include <string>

namespace acdream::plugins {

/// The text of docs/plugin-reference.md.
std::string reference_page();

/// The text of docs/acdream.lua, for the Lua language server.
std::string annotations();

} // namespace acdream::plugins
