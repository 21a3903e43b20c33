// A game in the demo world whose messages come from the test. It has a player and one other.
#pragma once

#include "support/catch.hpp"
#include "support/worlds.hpp"

#include "acdream/game/game.hpp"

#include <algorithm>

namespace acdream::test {

inline constexpr ObjectId player_id{0x50000001};
inline constexpr ObjectId other_id{0x50000002};
inline constexpr protocol::Counter life = 3;

/// Two short of wrapping round to zero.
inline constexpr protocol::Counter held = 0xFFFE;
inline constexpr protocol::Counter older = held - 1;
inline constexpr protocol::Counter newer = 1;

struct Table {
    world::Loader loader{demo_assets(), world::Loading::at_once};
    world::World world = world_around(demo_assets(), landblock_of(start().cell));
    game::Game game{loader};

    Table() {
        game.receive(protocol::YouAre{player_id});
        receive(creation_of(player_id));
        receive(creation_of(other_id));
        REQUIRE(game.phase() == game::Phase::playing);
        REQUIRE(count_sent<protocol::FinishedLoading>() == 1);
    }

    static const Position& start() { return demo().landmarks.start; }

    static protocol::CreateObject creation_of(ObjectId id) {
        return {{.id = id,
                 .physics = {.state = protocol::physics_state::gravity,
                             .position = start(),
                             .motion_table = DataId{0x09000001},
                             .setup = DataId{0x02000001},
                             .counters = {held, held, held, held, held, held, held, held, life}},
                 .game = {.item_type = protocol::item_type::creature,
                          .flags = protocol::description_flag::player}}};
    }

    /// To the demo's doorstep, with only the position's counter raised.
    static protocol::PositionUpdate move_of(ObjectId id) {
        return {.id = id,
                .position = demo().landmarks.doorstep,
                .grounded = true,
                .instance = life,
                .position_counter = newer,
                .teleport = held,
                .force = held};
    }

    void receive(const protocol::ServerMessage& message) {
        game.receive(message);
        game.tick(world);
    }

    [[nodiscard]] bool has_moved(ObjectId id) const {
        const Position& position = game.objects().find(id)->figure->body.position;
        return glm::length(offset(start(), position)) > 1;
    }

    /// Of the messages since the last call.
    template <class Message>
    std::ptrdiff_t count_sent() {
        return std::ranges::count_if(game.take_messages(), [](const auto& message) {
            return std::holds_alternative<Message>(message);
        });
    }
};

} // namespace acdream::test
