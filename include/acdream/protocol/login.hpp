// Messages from connecting to entering the world, and from leaving it.
#pragma once

#include "acdream/core/ids.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace acdream::protocol {

/// The version of each DAT file.
struct DatIterations {
    std::uint32_t portal = 0;
    std::uint32_t cell = 0;
    std::uint32_t language = 0;

    bool operator==(const DatIterations&) const = default;
};

inline constexpr std::uint32_t language_english = 1;

/// Server: asks for DatVersions.
/// ACE: GameMessageDDDInterrogation.
struct DatQuery {
    std::uint32_t region = 1;
    std::uint32_t name_language = language_english;
    std::uint32_t product = 1;
    std::vector<std::uint32_t> languages{0, language_english};
};

/// Client: its DAT files. A file whose iteration is 0 is left out, and so is not checked.
/// ACE: DDD_InterrogationResponse.
struct DatVersions {
    std::uint32_t language = language_english;
    DatIterations iterations;
};

/// Server: the files will do. The client sends it back.
/// ACE: GameMessageDDDEndDDD, DDD_EndDDD.
struct DatCheckDone {};

struct CharacterEntry {
    ObjectId id;
    std::string name;                ///< Staff have a "+" in front.
    std::uint32_t deleted_for_s = 0; ///< Not 0 while the character is being deleted.
};

/// Server: the account's characters, after connecting and after each log-off.
/// ACE: GameMessageCharacterList.
struct CharacterList {
    std::vector<CharacterEntry> characters;
    std::uint32_t slots = 0;
    std::string account; ///< The spelling that CreateCharacter and EnterWorld must use.
    bool has_global_chat = true;
    bool has_expansion = true;
};

/// Server: comes with each CharacterList.
/// ACE: GameMessageServerName.
struct WorldInfo {
    std::uint32_t players = 0;
    std::uint32_t max_players = 0;
    std::string name;
};

inline constexpr std::uint32_t no_headgear = 0xFFFFFFFF;

/// Styles are indices into the DAT's character-creation table. Shades run from 0 to 1.
struct CharacterLooks {
    std::uint32_t eyes = 0;
    std::uint32_t nose = 0;
    std::uint32_t mouth = 0;
    std::uint32_t hair_colour = 0;
    std::uint32_t eye_colour = 0;
    std::uint32_t hair_style = 0;
    std::uint32_t headgear_style = no_headgear;
    std::uint32_t headgear_colour = 0;
    std::uint32_t shirt_style = 0;
    std::uint32_t shirt_colour = 0;
    std::uint32_t trousers_style = 0;
    std::uint32_t trousers_colour = 0;
    std::uint32_t footwear_style = 0;
    std::uint32_t footwear_colour = 0;
    double skin_shade = 0;
    double hair_shade = 0;
    double headgear_shade = 0;
    double shirt_shade = 0;
    double trousers_shade = 0;
    double footwear_shade = 0;

    bool operator==(const CharacterLooks&) const = default;
};

/// Each is from 10 to 100, and their sum is within the heritage's credits.
struct StartingAttributes {
    std::uint32_t strength = 10;
    std::uint32_t endurance = 10;
    std::uint32_t coordination = 10;
    std::uint32_t quickness = 10;
    std::uint32_t focus = 10;
    std::uint32_t self = 10;
};

/// `absent` is for skill ids that the DAT's skill table lacks.
enum class Training : std::uint32_t { absent, untrained, trained, specialised };

/// ACE boots a client that lists any other number of skills.
inline constexpr std::size_t creation_skill_count = 55;

/// Client: answered by CharacterCreated. ACE ignores one with a choice that is out of range.
/// ACE: CharacterCreate.
struct CreateCharacter {
    std::string account;
    std::uint32_t heritage = 1;
    std::uint32_t gender = 1;
    CharacterLooks looks;
    std::uint32_t template_index = 0;
    StartingAttributes attributes;
    std::uint32_t slot = 0;
    std::uint32_t class_id = 1;
    std::array<Training, creation_skill_count> skills{}; ///< Indexed by skill id.
    std::string name;
    std::uint32_t start_area = 0;

    // A classic world lists fewer of `skills`, or all of them and these.
    std::uint32_t listed_skills = creation_skill_count;
    std::vector<Training> later_skills{};
};

enum class CreationResult : std::uint32_t {
    ok = 1,
    pending = 2,
    name_taken = 3,
    name_banned = 4,
    invalid = 5,
    database_down = 6,
    not_permitted = 7,
};

/// Server: the answer to CreateCharacter. No new CharacterList follows.
/// ACE: GameMessageCharacterCreateResponse, GameMessageCharacterRestore.
struct CharacterCreated {
    CreationResult result = CreationResult::ok;
    CharacterEntry character; ///< Only when the result is `ok`.
};

/// Client: answered by CharacterDeleted and a new CharacterList.
/// ACE: CharacterDelete.
struct DeleteCharacter {
    std::string account;
    std::uint32_t slot = 0; ///< Its place in the last CharacterList.
};

/// Server: the character can be restored for a while, on ACE an hour.
/// ACE: GameMessageCharacterDelete.
struct CharacterDeleted {};

/// Client: answered by CharacterCreated.
/// ACE: CharacterRestore.
struct RestoreCharacter {
    ObjectId character;
};

/// Client: answered by ReadyToEnter.
/// ACE: CharacterEnterWorldRequest.
struct RequestEntry {};

/// Server: the client may send EnterWorld.
/// ACE: GameMessageCharacterEnterWorldServerReady.
struct ReadyToEnter {};

/// Client: answered by PlayerDescription, YouAre and the objects around.
/// ACE: CharacterEnterWorld.
struct EnterWorld {
    ObjectId character;
    std::string account;
};

/// Client: it has loaded its surroundings, after entering or a teleport, and may be shown.
/// ACE: GameActionLoginComplete.
struct FinishedLoading {};

/// Client: answered some seconds later by LoggedOff.
/// ACE: CharacterLogOff.
struct LogOff {
    ObjectId character;
};

/// Server: the character has left the world.
/// ACE: GameMessageCharacterLogOff.
struct LoggedOff {};

/// The codes that ACE sends.
enum class LoginErrorCode : std::uint32_t {
    account_in_use = 1,
    account_login_failed = 3,
    shutting_down = 4,
    log_off_failed = 5,
    delete_failed = 6,
    account_invalid = 9,
    account_unknown = 10,
    cannot_enter = 11,
    character_in_world = 13,
    character_not_owned = 15,
    character_in_world_elsewhere = 16,
    cannot_place_character = 20,
    server_full = 21,
    character_locked = 23,
};

/// Server: a refusal to connect or to enter.
/// ACE: GameMessageCharacterError.
struct LoginError {
    LoginErrorCode code = LoginErrorCode::cannot_enter;
};

/// Server: it ends the session.
/// ACE: GameMessageBootAccount.
struct Booted {
    std::optional<std::string> reason; ///< Continues a sentence: " because ...".
};

/// Server: the account is banned.
/// ACE: GameMessageAccountBanned.
struct Banned {
    std::uint32_t remaining_s = 0;
    std::optional<std::string> reason;
};

} // namespace acdream::protocol
