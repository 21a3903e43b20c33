// Talking to many at once: the rooms of global chat, and the older channels.
#include "protocol/channels.hpp"

#include "game/chat/chat.hpp"
#include "game/options/options.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/objects.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using protocol::Channel;
using protocol::ChannelRequest;
using protocol::ChatType;
using protocol::RoomChat;
using protocol::RoomKind;
using protocol::Rooms;

struct ChatRoom {
    RoomKind kind;
    std::uint32_t Rooms::* id;
    const char* title;
    const char* command;
    const char* alias;
    const char* word;   ///< For /join and /leave.
    const char* option; ///< By which it is joined. Null if it always is.
    ChatType type;
};

constexpr auto chat_rooms = std::to_array<ChatRoom>({
    {RoomKind::general, &Rooms::general, "General", "general", "cg", "general", "hear-general",
     ChatType::general},
    {RoomKind::trade, &Rooms::trade, "Trade", "trade", "ct", "trade", "hear-trade",
     ChatType::trade},
    {RoomKind::looking_for_group, &Rooms::looking_for_group, "LFG", "lfg", "clfg", "lfg",
     "hear-lfg", ChatType::looking_for_group},
    {RoomKind::roleplay, &Rooms::roleplay, "Roleplay", "roleplay", "crp", "roleplay",
     "hear-roleplay", ChatType::roleplay},
    {RoomKind::society, &Rooms::society, "Society", "society", "soc", "society", "hear-society",
     ChatType::society},
    {RoomKind::olthoi, &Rooms::olthoi, "Olthoi", "olthoi", "o", "olthoi", nullptr,
     ChatType::society},
    {RoomKind::allegiance, &Rooms::allegiance, "Allegiance", "guild", "a", "allegiance",
     "hear-allegiance", ChatType::allegiance},
});

struct OldChannel {
    Channel channel;
    const char* title;
    ChatType type;
};

/// Between patron and vassal, a channel is named for whom the sender means it.
constexpr auto old_channels = std::to_array<OldChannel>({
    {Channel::fellowship, "Fellowship", ChatType::fellowship},
    {Channel::fellowship_notice, "Fellowship", ChatType::fellowship},
    {Channel::vassals, "To vassals", ChatType::social},
    {Channel::patron, "To patron", ChatType::social},
    {Channel::monarch, "To monarch", ChatType::social},
    {Channel::co_vassals, "Co-vassals", ChatType::social},
    {Channel::allegiance_broadcast, "Allegiance broadcast", ChatType::allegiance},
    {Channel::abuse, "Abuse", ChatType::staff_channel},
    {Channel::admin, "Admin", ChatType::staff_channel},
    {Channel::audit, "Audit", ChatType::staff_channel},
    {Channel::advocate_1, "Av1", ChatType::staff_channel},
    {Channel::advocate_2, "Av2", ChatType::staff_channel},
    {Channel::advocate_3, "Av3", ChatType::staff_channel},
    {Channel::sentinel, "Sentinel", ChatType::staff_channel},
    {Channel::help, "Help", ChatType::staff_channel},
});

struct Channels {
    std::optional<Rooms> rooms; ///< None on a server that has no global chat.
    std::uint32_t lines_sent = 0;
    bool awaits_notice = false; ///< Of having joined or left one of the staff's channels.
};

/// An empty name is the player's own.
void print_channel_line(Outbox& outbox, std::string_view title, ChatType type,
                        std::string_view speaker_name, std::string_view text) {
    const std::string name = as_one_line(speaker_name);
    const std::string who = name.empty() ? "You say" : name + " says";
    outbox.notify(
        ChatLine{fmt::format("[{}] {}, \"{}\"", title, who, as_one_line(text)), type, name});
}

/// Servers do not all give the kind, and a society's own room has a kind of its own.
const ChatRoom& room_of(const RoomChat& chat, const Rooms& rooms) {
    const bool is_societys = std::ranges::count(rooms.societies, chat.room) > 0;
    const auto is_its = [&](const ChatRoom& room) {
        return rooms.*room.id == chat.room || (is_societys && room.kind == RoomKind::society);
    };
    const auto* found = std::ranges::find_if(chat_rooms, is_its);
    if (found == chat_rooms.end()) {
        found = std::ranges::find(chat_rooms, chat.kind, &ChatRoom::kind);
    }
    return found != chat_rooms.end() ? *found : chat_rooms.front();
}

void hear_room(const RoomChat& chat, const Channels& channels, const Objects& objects,
               Outbox& outbox) {
    if (chat.step == RoomChat::Step::heard) {
        const ChatRoom& room = room_of(chat, channels.rooms.value_or(Rooms{}));
        const bool is_own =
            objects.player() != nullptr && objects.player()->name() == chat.speaker_name;
        print_channel_line(outbox, room.title, room.type, is_own ? "" : chat.speaker_name,
                           chat.text);
    } else if (chat.error != 0) {
        outbox.tell("The server did not pass your line on.");
    }
}

void hear_channel(const protocol::ChannelSpeech& speech, Outbox& outbox) {
    const auto* found = std::ranges::find(old_channels, speech.channel, &OldChannel::channel);
    const OldChannel from = found != old_channels.end()
                                ? *found
                                : OldChannel{speech.channel, "Channel", ChatType::staff_channel};
    if (from.channel == Channel::fellowship_notice) {
        outbox.tell(speech.text, from.type);
    } else {
        print_channel_line(outbox, from.title, from.type, speech.speaker_name, speech.text);
    }
}

void print_awaited_notice(const protocol::Notice& notice, Channels& channels, Outbox& outbox) {
    namespace code = protocol::notice_code;
    if ((notice.code == code::entered_channel || notice.code == code::left_channel) &&
        std::exchange(channels.awaits_notice, false)) {
        outbox.tell(notice_text(notice.code, notice.argument.value_or("")));
    }
}

void print_listeners(const protocol::ChannelListeners& list, Outbox& outbox) {
    outbox.tell("Listening: " + (list.names.empty() ? "nobody" : joined(list.names, ", ")));
}

void print_channel_names(const protocol::ChannelNames& list, Outbox& outbox) {
    outbox.tell("Your channels: " + joined(list.names, ", "));
}

void speak_in_room(Channels& channels, const Options& options, const Objects& objects,
                   Outbox& outbox, std::size_t index, std::string_view text) {
    const ChatRoom& room = chat_rooms.at(index);
    if (!channels.rooms) {
        cmd::fail("that needs a real server, with global chat");
    }
    if (*channels.rooms.*room.id == 0) {
        cmd::fail(fmt::format("you belong to no {}", room.word));
    }
    if (room.option != nullptr && !options.is_on(room.option)) {
        cmd::fail(fmt::format("you have left that channel; type /join {} first", room.word));
    }
    if (utf16_from_utf8(text).size() > protocol::max_room_text_units) {
        cmd::fail(fmt::format("that channel takes lines of up to {} characters",
                              protocol::max_room_text_units));
    }
    outbox.send(protocol::RoomChat{.serial = ++channels.lines_sent,
                                   .room = *channels.rooms.*room.id,
                                   .text = std::string{text},
                                   .speaker = objects.player_id(),
                                   .kind = room.kind});
}

void speak_in_channel(Outbox& outbox, Channel channel, std::string_view text) {
    outbox.send(protocol::ChannelTalk{channel, std::string{text}});
}

void join_room(Options& options, Outbox& outbox, bool joins, std::size_t index) {
    const ChatRoom& room = chat_rooms.at(index);
    options.set(room.option, joins, outbox);
    namespace code = protocol::notice_code;
    outbox.tell(notice_text(joins ? code::entered_channel : code::left_channel, room.title));
}

void ask_about_channel(Channels& channels, Outbox& outbox, ChannelRequest::Kind kind,
                       Channel channel) {
    channels.awaits_notice = kind != ChannelRequest::Kind::list_listeners;
    outbox.send(protocol::ChannelRequest{kind, channel});
}

void add_room_commands(cmd::Table& table) {
    std::vector<cmd::Choice> joinable;
    for (std::size_t index = 0; index < chat_rooms.size(); ++index) {
        const ChatRoom& room = chat_rooms.at(index);
        table.add({.name = room.command,
                   .help = fmt::format("Speaks in the {} channel.", room.title),
                   .arguments = {cmd::line("TEXT")},
                   .aliases = {room.alias},
                   .in_chat = cmd::InChat::after_slash_or_at,
                   .fixed_values = {index}},
                  speak_in_room);
        if (room.option != nullptr) {
            joinable.push_back({room.word, index});
        }
    }
    for (const bool joins : {true, false}) {
        table.add({.name = joins ? "join" : "leave",
                   .help = joins ? "Begins to hear a channel." : "Stops hearing a channel.",
                   .arguments = {cmd::choice(joinable)},
                   .in_chat = cmd::InChat::after_slash_or_at,
                   .fixed_values = {joins}},
                  join_room);
    }
}

void add_channel_commands(cmd::Table& table) {
    const auto add = [&table](const char* name, std::vector<std::string> aliases, const char* whom,
                              Channel channel) {
        table.add({.name = name,
                   .help = fmt::format("Speaks to {}.", whom),
                   .arguments = {cmd::line("TEXT")},
                   .aliases = std::move(aliases),
                   .in_chat = cmd::InChat::after_slash_or_at,
                   .fixed_values = {channel}},
                  speak_in_channel);
    };
    add("fellow", {"f", "g", "group", "party"}, "your fellowship", Channel::fellowship);
    add("patron", {"p"}, "your patron", Channel::patron);
    add("vassals", {"v"}, "your vassals", Channel::vassals);
    add("monarch", {"m"}, "your monarch", Channel::monarch);
    add("covassals", {"c"}, "your patron and its other vassals", Channel::co_vassals);
    add("broadcast", {"ab"}, "the whole allegiance, as its monarch or an officer",
        Channel::allegiance_broadcast);
}

void add_staff_commands(cmd::Table& table) {
    std::vector<cmd::Choice> choices;
    for (const OldChannel& each : old_channels) {
        if (each.type == ChatType::staff_channel) {
            choices.push_back({lower_case(each.title), each.channel});
        }
    }
    cmd::Argument channel = cmd::choice(std::move(choices));
    channel.name = "CHANNEL";

    using Kind = ChannelRequest::Kind;
    table.add_group({.name = "staff", .help = "Uses the channels of a server's staff."});
    table.add({.name = "staff channels", .help = "Lists those that you may join."},
              [](Outbox& outbox) { outbox.send(ChannelRequest{Kind::list_channels}); });
    table.add(
        {.name = "staff say", .help = "Speaks in one.", .arguments = {channel, cmd::line("TEXT")}},
        speak_in_channel);
    for (const auto& [name, help, kind] :
         {std::tuple{"staff join", "Begins to hear one.", Kind::join},
          {"staff leave", "Stops hearing one.", Kind::leave},
          {"staff who", "Lists who hears one.", Kind::list_listeners}}) {
        table.add({.name = name, .help = help, .arguments = {channel}, .fixed_values = {kind}},
                  ask_about_channel);
    }
}

} // namespace

void add_channels_feature(Features& features) {
    features.keep<Channels>();
    features.handlers.on(+[](const Rooms& rooms, Channels& channels) { channels.rooms = rooms; });
    features.handlers.on(hear_room);
    features.handlers.on(hear_channel);
    features.handlers.on(print_awaited_notice);
    features.handlers.on(print_listeners);
    features.handlers.on(print_channel_names);

    features.commands.begin_topic("Channels");
    add_room_commands(features.commands);
    add_channel_commands(features.commands);
    add_staff_commands(features.commands);
}

} // namespace acdream::game
