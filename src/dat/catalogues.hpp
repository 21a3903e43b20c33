// Three of the game's tables, of which there is one each: spell components, chat poses and
// contracts.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/dat/common.hpp"

#include <string>

namespace acdream::dat {

inline constexpr DataId chat_pose_table_id{0x0E000007};
inline constexpr DataId spell_component_table_id{0x0E00000F};
inline constexpr DataId contract_table_id{0x0E00001D};

/// Its texts are in UTF-8 once read, as a spell's are.
struct SpellComponent {
    std::string name;
    std::uint32_t category = 0;
    DataId icon;
    std::uint32_t kind = 0;    ///< 1 scarab, 2 herb, 3 powder, 4 potion, 5 talisman, 6 taper.
    std::uint32_t gesture = 0; ///< The motion that it adds to a casting.
    float gesture_s = 0;
    std::string syllable; ///< What it adds to the spell's words.
    float loss_factor = 0;
};

struct SpellComponentTable {
    static constexpr RecordType type{"SpellComponentTable", FileKind::portal,
                                     spell_component_table_id.value,
                                     spell_component_table_id.value};

    HashTable<std::uint32_t, SpellComponent> components;
};

/// What a player types between asterisks, and the pose that it stands for.
struct ChatPose {
    std::string words;
    std::string pose;
};

/// What chat says when someone strikes a pose.
struct PoseText {
    std::string pose;
    std::string for_self;
    std::string for_others;
};

struct ChatPoseTable {
    static constexpr RecordType type{"ChatPoseTable", FileKind::portal, chat_pose_table_id.value,
                                     chat_pose_table_id.value};

    std::uint16_t pose_buckets = 8;
    std::vector<ChatPose> poses;
    std::uint16_t text_buckets = 8;
    std::vector<PoseText> texts;
};

/// The names of the server's quest flags that tell how far a contract has got.
struct ContractFlags {
    std::string stamped;
    std::string started;
    std::string finished;
    std::string progress;
    std::string timer;
    std::string repeat_time;
};

/// A quest, as the player's journal lists it.
struct Contract {
    std::uint32_t version = 0;
    std::uint32_t id = 0;
    std::string name;
    std::string description;
    std::string progress_text;
    std::string giver;
    std::string receiver;
    ContractFlags flags;
    Position giver_position;
    Position receiver_position;
    Position quest_position;
};

struct ContractTable {
    static constexpr RecordType type{"ContractTable", FileKind::portal, contract_table_id.value,
                                     contract_table_id.value};

    HashTable<std::uint32_t, Contract> contracts;
};

} // namespace acdream::dat
