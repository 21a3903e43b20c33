#include "protocol/channels.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<Rooms> auto& rooms) {
    io("allegiance", rooms.allegiance);
    io("general", rooms.general);
    io("trade", rooms.trade);
    io("looking_for_group", rooms.looking_for_group);
    io("roleplay", rooms.roleplay);
    io("olthoi", rooms.olthoi);
    io("society", rooms.society);
    io("societies", rooms.societies);
}

template <class Io>
void room_line_fields(Io& io, RecordOf<RoomChat> auto& chat) {
    constexpr std::uint32_t size_of_extras = 12;
    io("room", chat.room);
    if (chat.step == RoomChat::Step::heard) {
        io.wide("speaker_name", chat.speaker_name);
    }
    io.wide("text", chat.text, sizeof size_of_extras + size_of_extras);
    io.constant(size_of_extras);
    io("speaker", chat.speaker);
    io.constant(0U);
    io("kind", chat.kind);
}

/// ACE's two sizes are both 8 too large, so neither is checked.
template <class Io>
void fields(Io& io, RecordOf<RoomChat> auto& chat) {
    constexpr std::uint32_t to_room_by_id = 2;
    const FlagWord whole_size = io.flags(count32);
    const std::size_t whole_start = io.offset();
    io("step", chat.step);
    io.constant(to_room_by_id);
    for (const std::uint32_t address : {1U, 0U, 0U, 0U, 0U}) {
        io.constant(address);
    }
    const FlagWord body_size = io.flags(count32);
    const std::size_t body_start = io.offset();
    if (chat.step != RoomChat::Step::heard) {
        io("serial", chat.serial);
        io.constant(to_room_by_id);
        io.constant(to_room_by_id);
    }
    if (chat.step == RoomChat::Step::received) {
        io("error", chat.error);
    } else {
        room_line_fields(io, chat);
    }
    if constexpr (!Io::reading) {
        io.measure(whole_size, io.offset() - whole_start);
        io.measure(body_size, io.offset() - body_start);
    }
}

void fields(auto& io, RecordOf<ChannelTalk> auto& talk) {
    io("channel", talk.channel);
    io("text", talk.text);
}

void fields(auto& io, RecordOf<ChannelSpeech> auto& speech) {
    io("channel", speech.channel);
    io("speaker_name", speech.speaker_name);
    io("text", speech.text);
}

void fields(auto& io, RecordOf<ChannelRequest> auto& request) {
    if (request.kind != ChannelRequest::Kind::list_channels) {
        io("channel", request.channel);
    }
}

void fields(auto& io, RecordOf<ChannelListeners> auto& list) {
    io("names", list.names);
}

void fields(auto& io, RecordOf<ChannelNames> auto& list) {
    io("names", list.names);
    io.rest("rest", list.rest);
}

int form_of(const ChannelRequest& request) {
    return static_cast<int>(request.kind);
}

void add_channels_messages(MessageTable& table) {
    using enum ChannelRequest::Kind;
    table.add(server_message(0xF7DE, "TurbineChat", Queue::login), "RoomChat", RoomChat{});
    table.add(client_message(0xF7DE, "TurbineChat", Queue::login), "RoomChat", RoomChat{});
    table.add(game_event(0x0295, "SetTurbineChatChannels"), "Rooms", Rooms{});
    table.add(game_event(0x0147, "ChannelBroadcast"), "ChannelSpeech", ChannelSpeech{});
    table.add(game_event(0x0148, "ChannelList"), "ChannelListeners", ChannelListeners{});
    table.add(game_event(0x0149, "ChannelIndex"), "ChannelNames", ChannelNames{});
    table.add(game_action(0x0147, "ChatChannel"), "ChannelTalk", ChannelTalk{});
    table.add(game_action(0x0145, "AddChannel"), "ChannelRequest", ChannelRequest{join});
    table.add(game_action(0x0146, "RemoveChannel"), "ChannelRequest", ChannelRequest{leave});
    table.add(game_action(0x0148, "ListChannels"), "ChannelRequest",
              ChannelRequest{list_listeners});
    table.add(game_action(0x0149, "IndexChannels"), "ChannelRequest",
              ChannelRequest{list_channels});
}

} // namespace acdream::protocol
