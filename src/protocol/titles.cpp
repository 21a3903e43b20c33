#include "protocol/titles.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<TitleList> auto& list) {
    io.constant(1U); // The layout's version.
    io("worn", list.worn);
    io("held", list.held);
}

void fields(auto& io, RecordOf<TitleUpdate> auto& update) {
    io("title", update.title);
    io("is_worn", update.is_worn);
}

void fields(auto& io, RecordOf<WearTitle> auto& wear) {
    io("title", wear.title);
}

void add_titles_messages(MessageTable& table) {
    table.add(game_event(0x0029, "CharacterTitle"), "TitleList", TitleList{});
    table.add(game_event(0x002B, "UpdateTitle"), "TitleUpdate", TitleUpdate{});
    table.add(game_action(0x002C, "TitleSet"), "WearTitle", WearTitle{});
}

} // namespace acdream::protocol
