#include "game/chat/poses.hpp"

#include "rules/reading.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

struct NamedMotion {
    std::string_view name;
    protocol::ShortCommand motion = 0;
};

/// The table names its motions, but does not number them. ACE: MotionCommand.
constexpr auto pose_motions = std::to_array<NamedMotion>({{"AFKState", 0x11B},
                                                          {"AkimboState", 0xF2},
                                                          {"AtEaseState", 0x149},
                                                          {"ATOYOT", 0xF9},
                                                          {"Beckon", 0x7A},
                                                          {"BeSeeingYou", 0x7B},
                                                          {"BlowKiss", 0x7C},
                                                          {"BowDeep", 0x7D},
                                                          {"BowDeepState", 0xEC},
                                                          {"Cheer", 0x4C},
                                                          {"ClapHands", 0x7E},
                                                          {"ClapHandsState", 0xED},
                                                          {"Cringe", 0x91},
                                                          {"CrossArmsState", 0xEE},
                                                          {"Cry", 0x7F},
                                                          {"CurtseyState", 0x11A},
                                                          {"DrudgeDance", 0x151},
                                                          {"DrudgeDanceState", 0x144},
                                                          {"HaveASeat", 0x152},
                                                          {"HaveASeatState", 0x148},
                                                          {"HeartyLaugh", 0x89},
                                                          {"Helper", 0x135},
                                                          {"KneelState", 0xF7},
                                                          {"Knock", 0x14F},
                                                          {"Laugh", 0x80},
                                                          {"LeanState", 0xF6},
                                                          {"MeditateState", 0x11C},
                                                          {"MimeDrink", 0x82},
                                                          {"MimeEat", 0x81},
                                                          {"Mock", 0xCB},
                                                          {"Nod", 0x83},
                                                          {"NudgeLeft", 0x14A},
                                                          {"NudgeRight", 0x14B},
                                                          {"PleadState", 0xF8},
                                                          {"PointDown", 0x14E},
                                                          {"PointDownState", 0x143},
                                                          {"PointLeft", 0x14C},
                                                          {"PointLeftState", 0x140},
                                                          {"PointRight", 0x14D},
                                                          {"PointRightState", 0x141},
                                                          {"PointState", 0xF0},
                                                          {"PossumState", 0x145},
                                                          {"PrayState", 0xEB},
                                                          {"ReadState", 0x146},
                                                          {"SaluteState", 0xF3},
                                                          {"ScanHorizon", 0x150},
                                                          {"ScratchHead", 0x8B},
                                                          {"ScratchHeadState", 0xF4},
                                                          {"ShakeFist", 0x79},
                                                          {"ShakeFistState", 0xEA},
                                                          {"ShakeHead", 0x85},
                                                          {"Shiver", 0x94},
                                                          {"Shoo", 0x95},
                                                          {"Shrug", 0x86},
                                                          {"SitBackState", 0x13F},
                                                          {"SitCrossleggedState", 0x13E},
                                                          {"SitState", 0x13D},
                                                          {"SlouchState", 0xFA},
                                                          {"SmackHead", 0x8C},
                                                          {"SnowAngelState", 0x118},
                                                          {"Spit", 0x97},
                                                          {"SurrenderState", 0xFB},
                                                          {"TalktotheHandState", 0x142},
                                                          {"TapFootState", 0xF5},
                                                          {"Teapot", 0xCC},
                                                          {"ThinkerState", 0x147},
                                                          {"WarmHands", 0x119},
                                                          {"Wave", 0x87},
                                                          {"WaveHigh", 0x8E},
                                                          {"WaveLow", 0x8F},
                                                          {"WaveState", 0xF1},
                                                          {"WindedState", 0xFD},
                                                          {"WoahState", 0xFC},
                                                          {"YawnStretch", 0x90},
                                                          {"YMCA", 0x9B}});

/// The table marks where "his" or "her" goes.
std::string with_possessive(std::string text, bool is_female) {
    constexpr std::string_view mark = "%p";
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
        text.replace(at, mark.size(), is_female ? "her" : "his");
    }
    return text;
}

} // namespace

const dat::ChatPoseTable& Poses::table() const {
    if (!table_) {
        table_ = rules::read_or_empty<dat::ChatPoseTable>(loader_.assets().library(),
                                                          dat::chat_pose_table_id);
    }
    return *table_;
}

std::optional<Pose> Poses::find(std::string_view typed, bool is_female) const {
    const auto listed = std::ranges::find_if(table().poses, [typed](const dat::ChatPose& pose) {
        return equal_ignoring_case(pose.words, typed);
    });
    if (listed == table().poses.end()) {
        return std::nullopt;
    }
    Pose pose;
    for (const auto& [name, motion] : pose_motions) {
        pose.motion = equal_ignoring_case(name, listed->pose) ? motion : pose.motion;
    }
    if (const auto text = std::ranges::find(table().texts, listed->pose, &dat::PoseText::pose);
        text != table().texts.end()) {
        pose.words = with_possessive(utf8_from_windows_1252(text->for_others), is_female);
    }
    return pose;
}

std::vector<std::string> Poses::names() const {
    std::vector<std::string> typed;
    for (const dat::ChatPose& pose : table().poses) {
        typed.push_back(lower_case(pose.words));
    }
    std::ranges::sort(typed);
    return typed;
}

} // namespace acdream::game
