// The layout of GameData, for other features' messages. It is slow to compile, so that is done
// once.
#pragma once

#include "protocol/wire.hpp"

#include "acdream/protocol/objects.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<HouseAccess> auto& access) {
    io("version", access.version);
    io("open", access.open);
    io("monarch", access.monarch);
    io("guests", access.guests);
}

void game_data_fields(Decoder& io, GameData& game);
void game_data_fields(Encoder& io, const GameData& game);
void game_data_fields(JsonWriter& io, const GameData& game);

} // namespace acdream::protocol
