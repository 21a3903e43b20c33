// Messages about the allegiance: the tree of patrons and vassals under a monarch.
#pragma once

#include "acdream/core/position.hpp"

#include <map>
#include <optional>
#include <vector>

namespace acdream::protocol {

/// ACE: AllegianceData.
struct AllegianceMember {
    // Bits of `flags`.
    static constexpr std::uint32_t online = 0x1;
    static constexpr std::uint32_t has_level = 0x8;

    ObjectId id;
    std::uint32_t experience_waiting = 0; ///< From vassals, while it is offline.
    std::uint32_t experience_passed_up = 0;
    std::uint32_t flags = has_level;
    std::uint8_t gender = 0;
    std::uint8_t heritage = 0;
    std::uint16_t rank = 0;
    std::uint32_t level = 0;
    std::uint16_t loyalty = 0;
    std::uint16_t leadership = 0;
    std::string name;

    [[nodiscard]] bool is_online() const { return (flags & online) != 0; }
};

struct SwornMember {
    ObjectId patron; ///< For the player's own patron this is the monarch, whoever lies between.
    AllegianceMember member;
};

/// One player's view of the tree: its monarch, its patron, itself and its vassals.
/// ACE: AllegianceProfile.
struct AllegianceTree {
    std::uint32_t member_count = 0;
    std::uint32_t follower_count = 0;
    std::map<std::uint32_t, std::uint32_t> officers; ///< ACE leaves these four empty.
    std::vector<std::string> officer_titles;
    std::string motd;
    std::string motd_author;
    std::uint32_t room = 0;
    Position hometown;
    std::string name;
    bool is_locked = false;
    std::optional<AllegianceMember> monarch; ///< None if the player is in no allegiance.
    std::vector<SwornMember> others;
};

/// ACE: GameEventAllegianceUpdate.
struct AllegianceUpdate {
    std::uint32_t rank = 0;
    AllegianceTree tree;
};

/// ACE: GameEventAllegianceAllegianceUpdateDone.
struct AllegianceUpdateDone {
    std::uint32_t error = 0; ///< A notice_code, or 0.
};

/// Server: another member's view.
/// ACE: GameEventAllegianceInfoResponse.
struct AllegianceInfo {
    ObjectId member;
    AllegianceTree tree;
};

/// ACE: GameEventAllegianceLoginNotification.
struct AllegianceLogin {
    ObjectId member;
    bool is_online = false;
};

/// Client: answered by AllegianceUpdate.
/// ACE: GameActionAllegianceUpdateRequest.
struct AskAllegiance {
    bool is_watching = true;
};

/// Client: swears to a patron, or breaks with a patron or a vassal.
/// ACE: GameActionAllegianceSwearAllegiance, GameActionAllegianceBreakAllegiance.
struct Oath {
    ObjectId other;
    bool is_broken = false;
};

/// Client: the running of an allegiance. All but `info` are answered in plain text.
struct AllegianceRequest {
    /// In order of what they carry. allegiance.cpp has ACE's names for them.
    enum class Kind {
        // Nothing.
        query_name,
        clear_name,
        list_titles,
        clear_titles,
        query_motd,
        clear_motd,
        list_bans,
        list_officers,
        clear_officers,
        // A number: ACE's AllegianceLockAction or AllegianceHouseAction.
        lock,
        house,
        // An officer's level, and then a text.
        set_title,
        // A text.
        set_name,
        set_motd,
        approve,
        info,
        ban,
        unban,
        remove_officer,
        // A name, and then a number: a level, on or off, or whether the whole account is meant.
        set_officer,
        gag,
        boot,
        // A name and a reason.
        kick_from_chat,
    };

    Kind kind = Kind::query_name;
    std::string text;
    std::uint32_t number = 0;
    std::string reason;

    [[nodiscard]] bool has_text() const { return kind >= Kind::set_title; }
};

} // namespace acdream::protocol
