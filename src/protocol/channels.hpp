// Messages for talking to many at once. The rooms of global chat, which retail had a server of
// their own for, are ACE's Turbine chat. The older channels go through the game's own server.
#pragma once

#include "acdream/core/ids.hpp"

#include <array>
#include <string>
#include <vector>

namespace acdream::protocol {

/// ACE: ChatType.
enum class RoomKind : std::uint32_t {
    allegiance = 1,
    general = 2,
    trade = 3,
    looking_for_group = 4,
    roleplay = 5,
    society = 6,
    olthoi = 10,
};

/// ACE writes a length modulo 256, so other clients could not read a longer line.
inline constexpr std::size_t max_room_text_units = 255;

/// Server: the ids of the rooms. One that the player cannot use is 0.
/// ACE: GameEventSetTurbineChatChannels.
struct Rooms {
    std::uint32_t allegiance = 0;
    std::uint32_t general = 0;
    std::uint32_t trade = 0;
    std::uint32_t looking_for_group = 0;
    std::uint32_t roleplay = 0;
    std::uint32_t olthoi = 0;
    std::uint32_t society = 0; ///< The player's own.
    std::array<std::uint32_t, 3> societies{};
};

/// Both ways: a line for a room, a line that was heard there, or a receipt. One's own line comes
/// back like any other.
/// ACE: GameMessageTurbineChat, TurbineChatHandler.
struct RoomChat {
    enum class Step : std::uint32_t { heard = 1, sent = 3, received = 5 };

    Step step = Step::sent;
    std::uint32_t serial = 0; ///< A receipt repeats that of the line that was sent.
    std::uint32_t room = 0;
    std::string speaker_name; ///< Only of a line that was heard.
    std::string text;
    ObjectId speaker; ///< The sender chooses it, so it cannot be trusted.
    RoomKind kind = RoomKind::general;
    std::uint32_t error = 0; ///< Of a receipt.
};

/// ACE: Channel.
enum class Channel : std::uint32_t {
    abuse = 0x1,
    admin = 0x2,
    audit = 0x4,
    advocate_1 = 0x8,
    advocate_2 = 0x10,
    advocate_3 = 0x20,
    sentinel = 0x200,
    help = 0x400,
    fellowship = 0x800,
    vassals = 0x1000,
    patron = 0x2000,
    monarch = 0x4000,
    co_vassals = 0x1000000,
    allegiance_broadcast = 0x2000000,
    fellowship_notice = 0x4000000,
};

/// ACE: GameActionChatChannel.
struct ChannelTalk {
    Channel channel = Channel::fellowship;
    std::string text;
};

/// Server: the name is empty for the player's own line.
/// ACE: GameEventChannelBroadcast.
struct ChannelSpeech {
    Channel channel = Channel::fellowship;
    std::string speaker_name;
    std::string text;
};

/// Client: for the channels of a server's staff.
/// ACE: GameActionAddChannel, GameActionRemoveChannel, GameActionChannelList,
/// GameActionChannelIndex.
struct ChannelRequest {
    enum class Kind { join, leave, list_listeners, list_channels };

    Kind kind = Kind::join;
    Channel channel = Channel::help;
};

/// Server: who listens to a channel.
/// ACE: GameEventChannelList.
struct ChannelListeners {
    std::vector<std::string> names;
};

/// Server: the channels that a member of staff may join.
/// ACE: GameEventChannelIndex.
struct ChannelNames {
    std::vector<std::string> names;
    std::vector<std::byte> rest; ///< ACE adds a list for each lower rank that an admin also has.
};

} // namespace acdream::protocol
