#include "ui/chat/chat_filter.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::ui {

ChatKind kind_of(protocol::ChatType type) {
    using protocol::ChatType;
    switch (type) {
    case ChatType::speech:
    case ChatType::emote:
        return ChatKind::speech;
    case ChatType::tell:
    case ChatType::outgoing_tell:
        return ChatKind::tells;
    case ChatType::combat:
    case ChatType::blow_taken:
    case ChatType::blow_dealt:
        return ChatKind::combat;
    case ChatType::magic:
    case ChatType::spellcasting:
    case ChatType::recall:
        return ChatKind::magic;
    case ChatType::general:
    case ChatType::roleplay:
    case ChatType::society:
    case ChatType::staff_channel:
        return ChatKind::channels;
    case ChatType::trade:
    case ChatType::looking_for_group:
        return ChatKind::market;
    case ChatType::fellowship:
        return ChatKind::fellowship;
    case ChatType::allegiance:
    case ChatType::social:
        return ChatKind::allegiance;
    default:
        return ChatKind::system;
    }
}

Colour tint_of(protocol::ChatType type) {
    using protocol::ChatType;
    switch (type) {
    case ChatType::speech:
        return colour::white;
    case ChatType::emote:
        return rgb(0xD8D8E8);
    case ChatType::tell:
        return rgb(0xFFF080);
    case ChatType::outgoing_tell:
        return rgb(0xD8C070);
    case ChatType::combat:
    case ChatType::blow_taken:
        return colour::warning;
    case ChatType::blow_dealt:
        return rgb(0xFFC48C);
    case ChatType::magic:
    case ChatType::spellcasting:
    case ChatType::recall:
        return rgb(0x9CCBFF);
    case ChatType::advancement:
        return rgb(0x7CF0E0);
    case ChatType::general:
    case ChatType::roleplay:
    case ChatType::society:
        return rgb(0xC4D4F4);
    case ChatType::trade:
    case ChatType::looking_for_group:
        return rgb(0xE0C8A8);
    case ChatType::fellowship:
        return colour::fellow;
    case ChatType::allegiance:
    case ChatType::social:
        return rgb(0xFFAA58);
    case ChatType::staff_channel:
        return rgb(0xFFA8D8);
    default:
        return colour::good;
    }
}

void ChatFilter::update(const ChatBox& chat, ChatKinds kinds, std::string_view search) {
    if (kinds != kinds_ || !equal_ignoring_case(search, search_)) {
        passed_.clear();
        next_number_ = 0;
        kinds_ = kinds;
        search_ = lower_case(search);
    }
    while (!passed_.empty() && passed_.front() < chat.first_number()) {
        passed_.pop_front();
    }
    const std::uint64_t end = chat.first_number() + chat.entries().size();
    for (next_number_ = std::max(next_number_, chat.first_number()); next_number_ < end;
         ++next_number_) {
        const game::ChatLine& line = chat.entries()[next_number_ - chat.first_number()].line;
        // What answers the player's own doings shows in every tab.
        const bool is_answer =
            line.type == protocol::ChatType::help || line.type == protocol::ChatType::system;
        if ((is_answer || (bit_of(kind_of(line.type)) & kinds_) != 0) &&
            holds_ignoring_case(line.text, search_)) {
            passed_.push_back(next_number_);
        }
    }
}

} // namespace acdream::ui
