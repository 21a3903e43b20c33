// The demo world's inhabitants, as rows for ACEmulator's world database.
#pragma once

#include "acdream/demogen/demo_world.hpp"

namespace acdream::demogen {

/// Loading it again replaces the rows. It also replaces the classes that players are made from, so
/// it is for a database of its own.
std::string world_sql(const DemoWorld& world);

} // namespace acdream::demogen
