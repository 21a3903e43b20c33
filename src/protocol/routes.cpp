#include "routes.hpp"

namespace acdream::protocol {
namespace {

constexpr std::uint16_t action_queue = 3;
constexpr std::uint16_t login_queue = 4;
constexpr std::uint16_t dat_queue = 5;
constexpr std::uint16_t interface_queue = 9;
constexpr std::uint16_t object_queue = 10;

constexpr MessageKind event(std::uint32_t type) {
    return {event_opcode, type};
}

constexpr MessageKind action(std::uint32_t type) {
    return {action_opcode, type};
}

Routes<ServerMessage> world_routes() {
    return {
        {{0xF7E5}, dat_queue, "DatQuery", DatQuery{}},
        {{0xF7EA}, dat_queue, "DatCheckDone", DatCheckDone{}},
        {{0xF658}, interface_queue, "CharacterList", CharacterList{}},
        {{0xF7E1}, interface_queue, "WorldInfo", WorldInfo{}},
        {{0xF643}, interface_queue, "CharacterCreated", CharacterCreated{}},
        {{0xF7DF}, interface_queue, "ReadyToEnter", ReadyToEnter{}},
        {{0xF653}, interface_queue, "LoggedOff", LoggedOff{}},
        {{0xF659}, interface_queue, "LoginError", LoginError{}},
        {{0xF7DC}, interface_queue, "Booted", Booted{}},
        {{0xF7C1}, interface_queue, "Banned", Banned{}},

        {{0xF746}, object_queue, "YouAre", YouAre{}},
        {event(0x0013), interface_queue, "PlayerDescription", PlayerDescription{}},

        {{0xF745}, object_queue, "CreateObject", CreateObject{}},
        {{0xF7DB}, object_queue, "RebuildObject", RebuildObject{}},
        {{0xF625}, object_queue, "AppearanceUpdate", AppearanceUpdate{}},
        {{0xF74B}, object_queue, "StateUpdate", StateUpdate{}},
        {{0xF747}, object_queue, "DeleteObject", DeleteObject{}},
        {{0xF74A}, object_queue, "PickedUp", PickedUp{}},
        {{0xF749}, object_queue, "Attached", Attached{}},
        {{0xF750}, object_queue, "PlaySound", PlaySound{}},
        {{0xF754}, object_queue, "PlayScript", PlayScript{}},
        {{0xF755}, object_queue, "PlayEffect", PlayEffect{}},
        {event(0x01C7), interface_queue, "UseDone", UseDone{}},

        {{0xF74C}, object_queue, "MotionUpdate", MotionUpdate{}},
        {{0xF748}, object_queue, "PositionUpdate", PositionUpdate{}},
        {{0xF74E}, object_queue, "VectorUpdate", VectorUpdate{}},
        {{0xF751}, object_queue, "Teleport", Teleport{}},

        {{0x02BB}, interface_queue, "Speech", Speech{}},
        {{0x02BC}, interface_queue, "Speech", Speech{.range_m = 0.0F}},
        {{0x01E0}, interface_queue, "Emote", Emote{}},
        {{0x01E2}, interface_queue, "Emote", Emote{.is_pose = true}},
        {event(0x02BD), interface_queue, "HeardTell", HeardTell{}},
        {{0xF7E0}, interface_queue, "SystemText", SystemText{}},
        {event(0x02EB), interface_queue, "FlashText", FlashText{}},
        {event(0x0004), interface_queue, "PopupText", PopupText{}},
        {event(0x028A), interface_queue, "Notice", Notice{}},
        {event(0x028B), interface_queue, "Notice", Notice{.argument = ""}},
        {{0xF655}, interface_queue, "CharacterDeleted", CharacterDeleted{}},
        {event(0x0274), interface_queue, "Prompt", Prompt{}},
        {event(0x0276), interface_queue, "PromptEnded", PromptEnded{}},
    };
}

Routes<ServerMessage> character_routes() {
    return {
        {{0x02CD}, interface_queue, "IntUpdate", IntUpdate{}},
        {{0x02CE}, interface_queue, "IntUpdate", IntUpdate{.object = ObjectId{}}},
        {{0x02CF}, interface_queue, "LongUpdate", LongUpdate{}},
        {{0x02D0}, interface_queue, "LongUpdate", LongUpdate{.object = ObjectId{}}},
        {{0x02D9}, interface_queue, "ObjectIdUpdate", ObjectIdUpdate{}},
        {{0x02DA}, interface_queue, "ObjectIdUpdate", ObjectIdUpdate{.object = ObjectId{}}},
        {{0x02E3}, interface_queue, "AttributeUpdate", AttributeUpdate{}},
        {{0x02E7}, interface_queue, "VitalUpdate", VitalUpdate{}},
        {{0x02DD}, interface_queue, "SkillUpdate", SkillUpdate{}},
        {{0x02E9}, interface_queue, "VitalLevel", VitalLevel{}},
        {event(0x02C2), interface_queue, "Enchantment", Enchantment{}},
        {event(0x02C3), interface_queue, "EnchantmentEnded", EnchantmentEnded{}},
        {event(0x02C7), interface_queue, "EnchantmentEnded",
         EnchantmentEnded{.was_dispelled = true}},
        {event(0x02C5), interface_queue, "EnchantmentsEnded", EnchantmentsEnded{}},
        {event(0x02C8), interface_queue, "EnchantmentsEnded",
         EnchantmentsEnded{.were_dispelled = true}},
        {event(0x02C6), interface_queue, "EnchantmentsPurged", EnchantmentsPurged{}},

        {event(0x0022), interface_queue, "Contained", Contained{}},
        {event(0x0023), interface_queue, "Wielded", Wielded{}},
        {event(0x019A), interface_queue, "Dropped", Dropped{}},
        {event(0x00A0), interface_queue, "MoveRefused", MoveRefused{}},
        {{0x0024}, interface_queue, "ItemGone", ItemGone{}},
        {{0x0197}, interface_queue, "StackSize", StackSize{}},
        {event(0x0196), interface_queue, "Contents", Contents{}},
        {event(0x0052), interface_queue, "ContainerClosed", ContainerClosed{}},
        {event(0x00C9), interface_queue, "Appraisal", Appraisal{}},

        {event(0x01C0), interface_queue, "Health", Health{}},
        {event(0x01A7), interface_queue, "AttackDone", AttackDone{}},
        {event(0x01B8), interface_queue, "AttackRepeats", AttackRepeats{}},
        {event(0x01B1), interface_queue, "Blow", Blow{}},
        {event(0x01B2), interface_queue, "Blow", Blow{.body_part = 0}},
        {event(0x01B3), interface_queue, "Evasion", Evasion{}},
        {event(0x01B4), interface_queue, "Evasion", Evasion{.is_players = true}},
        {event(0x01AD), interface_queue, "Kill", Kill{}},
        {event(0x01AC), interface_queue, "Kill", Kill{.is_players_death = true}},
        {{0x019E}, interface_queue, "PlayerDied", PlayerDied{}},
    };
}

struct FormOf {
    int operator()(const Speech& message) const { return message.range_m ? 1 : 0; }
    int operator()(const Notice& message) const { return message.argument ? 1 : 0; }
    int operator()(const Emote& message) const { return message.is_pose ? 1 : 0; }
    int operator()(const Act& message) const { return message.is_pose ? 1 : 0; }
    int operator()(const EnchantmentEnded& message) const { return message.was_dispelled ? 1 : 0; }
    int operator()(const EnchantmentsEnded& message) const {
        return message.were_dispelled ? 1 : 0;
    }
    int operator()(const Blow& message) const { return message.body_part ? 1 : 0; }
    int operator()(const Evasion& message) const { return message.is_players ? 1 : 0; }
    int operator()(const Kill& message) const { return message.is_players_death ? 1 : 0; }
    int operator()(const Raise& message) const { return static_cast<int>(message.kind); }

    template <class Value>
    int operator()(const PropertyUpdate<Value>& message) const {
        return message.object ? 1 : 0;
    }

    int operator()(const auto& /*of_one_form*/) const { return 0; }
};

} // namespace

const Routes<ServerMessage>& server_routes() {
    static const Routes<ServerMessage> routes = [] {
        Routes<ServerMessage> all = world_routes();
        const Routes<ServerMessage> more = character_routes();
        all.insert(all.end(), more.begin(), more.end());
        return all;
    }();
    return routes;
}

const Routes<ClientMessage>& client_routes() {
    static const Routes<ClientMessage> routes{
        {{0xF7E6}, dat_queue, "DatVersions", DatVersions{}},
        {{0xF7EA}, dat_queue, "DatCheckDone", DatCheckDone{}},
        {{0xF656}, login_queue, "CreateCharacter", CreateCharacter{}},
        {{0xF7C8}, login_queue, "RequestEntry", RequestEntry{}},
        {{0xF657}, login_queue, "EnterWorld", EnterWorld{}},
        {{0xF653}, login_queue, "LogOff", LogOff{}},
        {action(0x00A1), action_queue, "FinishedLoading", FinishedLoading{}},
        {action(0x0036), action_queue, "Use", Use{}},
        {action(0xF61C), action_queue, "MoveToState", MoveToState{}},
        {action(0xF753), action_queue, "AutonomousPosition", AutonomousPosition{}},
        {action(0xF61B), action_queue, "Jump", Jump{}},
        {action(0x0015), action_queue, "Talk", Talk{}},
        {action(0x005D), action_queue, "Tell", Tell{}},
        {action(0x01DF), action_queue, "Act", Act{}},
        {action(0x01E1), action_queue, "Act", Act{.is_pose = true}},
        {action(0x0275), action_queue, "Answer", Answer{}},
        {{0xF655}, login_queue, "DeleteCharacter", DeleteCharacter{}},
        {{0xF7D9}, login_queue, "RestoreCharacter", RestoreCharacter{}},

        {action(0x0045), action_queue, "Raise", Raise{StatKind::attribute}},
        {action(0x0044), action_queue, "Raise", Raise{StatKind::vital}},
        {action(0x0046), action_queue, "Raise", Raise{StatKind::skill}},
        {action(0x0047), action_queue, "TrainSkill", TrainSkill{}},
        {action(0x0005), action_queue, "SetOption", SetOption{}},
        {action(0x01A1), action_queue, "SaveOptions", SaveOptions{}},

        {action(0x0019), action_queue, "PutInContainer", PutInContainer{}},
        {action(0x001A), action_queue, "Wield", Wield{}},
        {action(0x001B), action_queue, "Drop", Drop{}},
        {action(0x00CD), action_queue, "Give", Give{}},
        {action(0x0054), action_queue, "MergeStacks", MergeStacks{}},
        {action(0x0055), action_queue, "SplitStack", SplitStack{}},
        {action(0x0195), action_queue, "CloseContainer", CloseContainer{}},
        {action(0x00C8), action_queue, "Examine", Examine{}},

        {action(0x0053), action_queue, "SetCombatMode", SetCombatMode{}},
        {action(0x0008), action_queue, "Attack", Attack{}},
        {action(0x01B7), action_queue, "CancelAttack", CancelAttack{}},
        {action(0x01BF), action_queue, "WatchHealth", WatchHealth{}},
        {action(0x0279), action_queue, "GiveUpLife", GiveUpLife{}},
        {action(0x0063), action_queue, "RecallToLifestone", RecallToLifestone{}},
    };
    return routes;
}

int form_of(const ServerMessage& message) {
    return std::visit(FormOf{}, message);
}

int form_of(const ClientMessage& message) {
    return std::visit(FormOf{}, message);
}

} // namespace acdream::protocol
