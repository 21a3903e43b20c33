#include "protocol/allegiance.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<AllegianceMember> auto& member) {
    io("id", member.id);
    io("experience_waiting", member.experience_waiting);
    io("experience_passed_up", member.experience_passed_up);
    io("flags", member.flags);
    io("gender", member.gender);
    io("heritage", member.heritage);
    io("rank", member.rank);
    if ((member.flags & AllegianceMember::has_level) != 0) {
        io("level", member.level);
    }
    io("loyalty", member.loyalty);
    io("leadership", member.leadership);
    io.constant(std::uint64_t{0}); // How long it has been sworn.
    io("name", member.name);
}

void fields(auto& io, RecordOf<SwornMember> auto& sworn) {
    io("patron", sworn.patron);
    io("member", sworn.member);
}

void fields(auto& io, RecordOf<AllegianceTree> auto& tree) {
    constexpr std::uint16_t version = 11;
    io("member_count", tree.member_count);
    io("follower_count", tree.follower_count);
    const std::size_t count = io.count(count16, tree.monarch ? 1 + tree.others.size() : 0);
    io.constant(version);
    io("officers", tree.officers);
    io("officer_titles", tree.officer_titles);
    io.constant(std::uint64_t{0}); // When the monarch last broadcast, and how often today.
    io.constant(std::uint64_t{0}); // The same for its speakers.
    io("motd", tree.motd);
    io("motd_author", tree.motd_author);
    io("room", tree.room);
    io("hometown", tree.hometown);
    io("name", tree.name);
    io.constant(0U); // When it was named.
    io("is_locked", tree.is_locked);
    io.constant(0U); // The one who may swear although it is locked.
    if (count > 0) {
        io("monarch", content(tree.monarch));
        io.items("others", tree.others, count - 1);
    }
}

void fields(auto& io, RecordOf<AllegianceUpdate> auto& update) {
    io("rank", update.rank);
    io("tree", update.tree);
}

void fields(auto& io, RecordOf<AllegianceUpdateDone> auto& done) {
    io("error", done.error);
}

void fields(auto& io, RecordOf<AllegianceInfo> auto& info) {
    io("member", info.member);
    io("tree", info.tree);
}

void fields(auto& io, RecordOf<AllegianceLogin> auto& login) {
    io("member", login.member);
    io("is_online", login.is_online);
}

void fields(auto& io, RecordOf<AskAllegiance> auto& ask) {
    io("is_watching", ask.is_watching);
}

void fields(auto& io, RecordOf<Oath> auto& oath) {
    io("other", oath.other);
}

void fields(auto& io, RecordOf<AllegianceRequest> auto& request) {
    using Kind = AllegianceRequest::Kind;
    if (request.kind >= Kind::lock && request.kind <= Kind::set_title) {
        io("number", request.number);
    }
    if (request.has_text()) {
        io("text", request.text);
    }
    if (request.kind == Kind::kick_from_chat) {
        io("reason", request.reason);
    } else if (request.kind >= Kind::set_officer) {
        io("number", request.number);
    }
}

int form_of(const Oath& oath) {
    return oath.is_broken ? 1 : 0;
}

int form_of(const AllegianceRequest& request) {
    return static_cast<int>(request.kind);
}

void add_allegiance_messages(MessageTable& table) {
    table.add(game_event(0x0020, "AllegianceUpdate"), "AllegianceUpdate", AllegianceUpdate{});
    table.add(game_event(0x01C8, "AllegianceAllegianceUpdateDone"), "AllegianceUpdateDone",
              AllegianceUpdateDone{});
    table.add(game_event(0x027C, "AllegianceInfoResponse"), "AllegianceInfo", AllegianceInfo{});
    table.add(game_event(0x027A, "AllegianceLoginNotification"), "AllegianceLogin",
              AllegianceLogin{});
    table.add(game_action(0x001F, "AllegianceUpdateRequest"), "AskAllegiance", AskAllegiance{});
    table.add(game_action(0x001D, "SwearAllegiance"), "Oath", Oath{});
    table.add(game_action(0x001E, "BreakAllegiance"), "Oath", Oath{.is_broken = true});

    using Kind = AllegianceRequest::Kind;
    const auto add = [&table](std::uint32_t type, std::string_view ace_name, Kind kind) {
        table.add(game_action(type, ace_name), "AllegianceRequest", AllegianceRequest{kind});
    };
    add(0x0030, "QueryAllegianceName", Kind::query_name);
    add(0x0031, "ClearAllegianceName", Kind::clear_name);
    add(0x0033, "SetAllegianceName", Kind::set_name);
    add(0x003B, "SetAllegianceOfficer", Kind::set_officer);
    add(0x003C, "SetAllegianceOfficerTitle", Kind::set_title);
    add(0x003D, "ListAllegianceOfficerTitles", Kind::list_titles);
    add(0x003E, "ClearAllegianceOfficerTitles", Kind::clear_titles);
    add(0x003F, "DoAllegianceLockAction", Kind::lock);
    add(0x0040, "SetAllegianceApprovedVassal", Kind::approve);
    add(0x0041, "AllegianceChatGag", Kind::gag);
    add(0x0042, "DoAllegianceHouseAction", Kind::house);
    add(0x0254, "SetMotd", Kind::set_motd);
    add(0x0255, "QueryMotd", Kind::query_motd);
    add(0x0256, "ClearMotd", Kind::clear_motd);
    add(0x0277, "BreakAllegianceBoot", Kind::boot);
    add(0x027B, "AllegianceInfoRequest", Kind::info);
    add(0x02A0, "AllegianceChatBoot", Kind::kick_from_chat);
    add(0x02A1, "AddAllegianceBan", Kind::ban);
    add(0x02A2, "RemoveAllegianceBan", Kind::unban);
    add(0x02A3, "ListAllegianceBans", Kind::list_bans);
    add(0x02A5, "RemoveAllegianceOfficer", Kind::remove_officer);
    add(0x02A6, "ListAllegianceOfficers", Kind::list_officers);
    add(0x02A7, "ClearAllegianceOfficers", Kind::clear_officers);
}

} // namespace acdream::protocol
