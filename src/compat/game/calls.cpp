#include "compat/game/calls.hpp"

#include "app/input/commands.hpp"
#include "command/parsing.hpp"
#include "game/character/character.hpp"

namespace acdream::compat {
namespace {

using namespace game;
using protocol::AttackHeight;

constexpr double percent = 100;

// By the values of their enums.
constexpr std::array select_names{"select-next", "select-foe", "select-item", "select-player",
                                  "select-corpse"};
constexpr std::array attack_names{"attack", "attack-high", "attack-medium", "attack-low"};

struct CallOf {
    cmd::Call operator()(const Face& face) const { return {"face", {face.heading_deg}}; }
    cmd::Call operator()(const GoTo& go) const { return {"goto", {go.point.x, go.point.y}}; }
    cmd::Call operator()(const Say& say) const { return {"say", {say.text}}; }
    cmd::Call operator()(const Use& use) const { return {"use", {use.object}}; }
    cmd::Call operator()(const Activate& click) const { return {"activate", {click.object}}; }
    cmd::Call operator()(const Select& select) const { return {"select", {select.object}}; }
    cmd::Call operator()(const Examine& look) const { return {"appraise", {look.object}}; }
    cmd::Call operator()(const Answer& answer) const { return {"answer", {answer.is_yes}}; }
    cmd::Call operator()(const Equip& equip) const {
        if (equip.preferred_slots != 0) {
            return {"equip-side", {equip.preferred_slots, equip.item}};
        }
        return {equip.is_for_left_hand ? "equip-left" : "equip", {equip.item}};
    }
    cmd::Call operator()(const Drop& drop) const { return {"drop", {drop.item}}; }
    cmd::Call operator()(const Give& give) const {
        return give.amount ? cmd::Call{"give", {give.item, give.recipient, *give.amount}}
                           : cmd::Call{"give", {give.item, give.recipient}};
    }
    cmd::Call operator()(const TakeAll& /*take*/) const { return {"loot"}; }
    cmd::Call operator()(const CloseContainer& /*close*/) const { return {"close"}; }
    cmd::Call operator()(const SetPower& set) const { return {"power", {set.power * percent}}; }
    cmd::Call operator()(const Raise& raise) const { return {"raise", {id_of(raise.stat)}}; }

    cmd::Call operator()(const MoveItem& move) const {
        return {"move", {move.item, move.to, move.place}};
    }
    cmd::Call operator()(const SplitStack& split) const {
        return {"split", {split.item, split.amount}};
    }
    cmd::Call operator()(const SetStance& stance) const {
        return {"toggle-combat", {stance.is_for_combat}};
    }
    cmd::Call operator()(const SetRepeating& set) const {
        return {"repeat-attacks", {set.repeats}};
    }
    cmd::Call operator()(const SelectNext& next) const {
        return {select_names.at(static_cast<std::size_t>(next.among))};
    }
    cmd::Call operator()(const Attack& attack) const {
        return {attack_names.at(attack.height ? static_cast<std::size_t>(*attack.height) : 0)};
    }

    cmd::Call operator()(const Press& /*press*/) const { throw std::invalid_argument{"a Press"}; }
    cmd::Call operator()(const Release& /*up*/) const { throw std::invalid_argument{"a Release"}; }
};

/// One of each struct, filled from the call's arguments as if it were the right one.
std::vector<Command> candidates_for(const cmd::Call& call) {
    std::vector<cmd::Value> values = call.arguments;
    values.resize(3);
    const auto real = [&values](std::size_t index) {
        return static_cast<float>(values[index].number);
    };
    const auto whole = [&values](std::size_t index) {
        const double number = values[index].number;
        return number >= 0 && number <= UINT32_MAX ? static_cast<std::uint32_t>(number) : 0;
    };
    const ObjectId first{whole(0)};
    const ObjectId second{whole(1)};
    return {Face{real(0)},
            GoTo{{real(0), real(1)}},
            Say{values[0].text},
            Use{first},
            Activate{first},
            Select{first},
            Examine{first},
            Answer{whole(0) != 0},
            Equip{first},
            Drop{first},
            whole(2) > 0 ? Give{first, second, whole(2)} : Give{first, second},
            TakeAll{},
            CloseContainer{},
            SetPower{static_cast<float>(values[0].number / percent)},
            Raise{stat_of({whole(0)})},
            MoveItem{first, second, whole(2)},
            SplitStack{first, whole(1)},
            SetStance{whole(0) != 0},
            SetRepeating{whole(0) != 0},
            SelectNext{Among::everything},
            SelectNext{Among::foes},
            SelectNext{Among::items},
            Attack{call.name == "attack" && whole(1) != 0 ? std::optional{AttackHeight{whole(1)}}
                                                          : std::nullopt},
            Attack{AttackHeight::low},
            Attack{AttackHeight::medium},
            Attack{AttackHeight::high}};
}

/// Whether the call leaves the game to choose what it acts on, or names it.
bool lacks_id(const cmd::Command& command, const cmd::Call& call) {
    if (call.arguments.empty()) {
        return call.name == "use" || call.name == "toggle-combat";
    }
    return command.arguments.front().lookup && call.arguments[0].kind == cmd::Value::Kind::text;
}

Say as_typed_line(const cmd::Call& call) {
    const cmd::Command* command = app::all_commands().find(call.name);
    return {"/" + (command != nullptr ? cmd::line_of(*command, call) : call.name)};
}

} // namespace

cmd::Call as_call(const Command& command) {
    return std::visit(CallOf{}, command);
}

Command as_released_command(const cmd::Call& call) {
    const cmd::Command* command = app::all_commands().find(call.name);
    if (command == nullptr || lacks_id(*command, call)) {
        return as_typed_line(call);
    }
    const bool stows_item = call.name == "take" || call.name == "unequip";
    for (const Command& candidate : candidates_for(call)) {
        if (as_call(candidate).name == (stows_item ? "move" : call.name)) {
            return candidate;
        }
    }
    return as_typed_line(call);
}

} // namespace acdream::compat
