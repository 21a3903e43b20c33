// The character that is made for a player who has chosen nothing but a name.
#pragma once

#include "acdream/dat/library.hpp"
#include "acdream/protocol/login.hpp"

namespace acdream::client {

/// The first of each choice in the DAT files' creation table. Throws dat::OpenError if they have
/// no such table, or nothing in it to choose.
protocol::CreateCharacter default_character(const dat::Library& library);

/// The first place in the first start area. Throws dat::OpenError.
Position first_start_position(const dat::Library& library);

protocol::DatIterations iterations_of(const dat::Library& library);

} // namespace acdream::client
