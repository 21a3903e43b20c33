// The script commands for items, fights and the character.
#include "acdream/app/script_runner.hpp"
#include "acdream/core/text.hpp"
#include "acdream/game/character.hpp"

#include <algorithm>
#include <cstdio>

namespace acdream::app {
namespace {

using Verb = step::Handle::Verb;
using Things = std::vector<const game::Object*>;

/// A corpse or a gift comes some seconds after what causes it.
constexpr double longest_wait_for_thing_s = 5;
constexpr double longest_wait_for_server_s = 10;
constexpr double longest_fight_s = 300;

const game::Object* named_among(const Things& things, std::string_view name) {
    const auto found = std::ranges::find_if(things, [name](const game::Object* thing) {
        return equal_ignoring_case(thing->name(), name);
    });
    return found != things.end() ? *found : nullptr;
}

/// In the chest or corpse that is open, or else on the ground.
const game::Object* within_reach(const game::Game& game, std::string_view name) {
    const game::Inventory& inventory = game.inventory();
    const game::Object* inside =
        named_among(inventory.contents_of(inventory.open_container()), name);
    return inside != nullptr ? inside : game.nearest_object(name);
}

template <class Kind>
bool has_event(const client::Client& client) {
    return std::ranges::any_of(client.events(), [](const game::Event& event) {
        return std::holds_alternative<Kind>(event);
    });
}

void print_line(std::string_view line) {
    fmt::print("{}\n", printable(line));
    std::fflush(stdout);
}

void print_inventory(const game::Game& game) {
    for (const game::Object* item : game.inventory().possessions()) {
        const game::Object* pack =
            game.objects().find(item->description.game.container.value_or(ObjectId{}));
        const std::string place =
            pack == nullptr ? "Worn"
                            : (pack->id() == game.player_id() ? "Carried" : "In " + pack->name());
        const std::string count = item->count() > 1 ? fmt::format(" ({})", item->count()) : "";
        print_line(fmt::format("{}: {}{}", place, item->name(), count));
    }
    print_line(fmt::format("Burden: {}", game.sheet().number(protocol::property::int_burden)));
}

void print_sheet(const rules::Tables& tables, const rules::Sheet& sheet) {
    const auto print_stat = [&](rules::Stat stat) {
        print_line(fmt::format("{}: {}", rules::name_of(tables, stat),
                               rules::value_of(tables, sheet, stat)));
    };
    print_line(fmt::format("Level: {}", sheet.number(protocol::property::int_level)));
    print_line(fmt::format("Experience: {}, unspent {}", sheet.total_experience(),
                           sheet.unspent_experience()));
    std::ranges::for_each(rules::attributes, print_stat);
    std::ranges::for_each(rules::vitals, print_stat);
    for (const auto& [id, skill] : sheet.player.skills) {
        if (skill.training >= protocol::Training::trained) {
            print_stat(rules::skill(id));
        }
    }
}

} // namespace

const game::Object* ScriptRunner::await_object(const game::Object* found,
                                               std::string_view name) const {
    if (found == nullptr && has_run_for(longest_wait_for_thing_s)) {
        fail(fmt::format("there is no \"{}\" for that", name));
    }
    return found;
}

void ScriptRunner::send_once(const game::Command& command) {
    controls_.send(command);
    progress_->used_at = now_;
}

void ScriptRunner::limit_wait(double seconds, std::string_view problem) const {
    if (has_run_for(seconds)) {
        fail(problem);
    }
}

/// None while something that it names has yet to appear.
std::optional<game::Command> ScriptRunner::command_for(const step::Handle& handle) const {
    const game::Game& game = client_.game();
    const Things owned =
        handle.verb == Verb::unequip ? game.inventory().worn() : game.inventory().possessions();
    const game::Object* item =
        await_object(handle.verb == Verb::take ? within_reach(game, handle.item)
                                               : named_among(owned, handle.item),
                     handle.item);
    if (item == nullptr) {
        return std::nullopt;
    }
    switch (handle.verb) {
    case Verb::take:
    case Verb::unequip:
        return game::MoveItem{item->id()};
    case Verb::drop:
        return game::Drop{item->id()};
    case Verb::equip:
        return game::Equip{item->id()};
    case Verb::split:
        return game::SplitStack{item->id(), handle.amount};
    case Verb::give:
    case Verb::move:
        break;
    }
    Things others = owned;
    std::erase(others, item);
    const game::Object* own =
        handle.verb == Verb::move ? named_among(others, handle.receiver) : nullptr;
    const game::Object* receiver =
        await_object(own != nullptr ? own : game.nearest_object(handle.receiver), handle.receiver);
    if (receiver == nullptr) {
        return std::nullopt;
    }
    return handle.verb == Verb::give ? game::Command{game::Give{item->id(), receiver->id()}}
                                     : game::Command{game::MoveItem{item->id(), receiver->id()}};
}

bool ScriptRunner::have_moves_finished() const {
    for (const game::Event& event : client_.events()) {
        const auto* move = std::get_if<game::MoveFinished>(&event);
        if (move != nullptr && move->was_refused) {
            const game::Object* item = client_.game().objects().find(move->item);
            fail(fmt::format("\"{}\" stayed where it was",
                             item != nullptr ? item->name() : "an item"));
        }
    }
    return !client_.game().is_busy() && !client_.game().inventory().is_busy();
}

bool ScriptRunner::run(const step::Handle& handle) {
    if (progress_->used_at) {
        return have_moves_finished();
    }
    if (const std::optional<game::Command> command = command_for(handle)) {
        send_once(*command);
    }
    return false;
}

bool ScriptRunner::run(const game::TakeAll& take) {
    if (progress_->used_at) {
        return have_moves_finished();
    }
    const game::Inventory& inventory = client_.game().inventory();
    // The list of what is inside comes before the things themselves.
    if (inventory.open_container() &&
        (!inventory.contents_of(inventory.open_container()).empty() || has_run_for(1))) {
        send_once(take);
    }
    limit_wait(longest_wait_for_thing_s, "no chest or corpse is open; use one first");
    return false;
}

bool ScriptRunner::run(const step::Select& select) {
    const game::Game& game = client_.game();
    if (!progress_->used_at) {
        const game::Object* owned = named_among(game.inventory().possessions(), select.name);
        if (const game::Object* object = await_object(
                owned != nullptr ? owned : within_reach(game, select.name), select.name)) {
            send_once(game::Select{object->id()});
            controls_.send(game::Examine{select.examines ? object->id() : ObjectId{}});
        }
        return false;
    }
    limit_wait(longest_wait_for_server_s, "the server did not describe it");
    if (game.is_busy() || (select.examines && !game.appraisal())) {
        return false;
    }
    if (select.examines) {
        std::ranges::for_each(game::describe_appraisal(game.tables(), *game.appraisal()),
                              print_line);
    }
    return true;
}

bool ScriptRunner::run(const step::Attack& attack) {
    const game::Game& game = client_.game();
    Progress& progress = *progress_;
    if (!progress.target) {
        const game::Object* found = await_object(game.nearest_object(attack.name), attack.name);
        if (found != nullptr && !found->can_be_attacked()) {
            fail(fmt::format("\"{}\" cannot be attacked", attack.name));
        }
        progress.target = found != nullptr ? found->id() : ObjectId{};
        return false;
    }
    const game::Object* foe = game.objects().find(progress.target);
    if (foe == nullptr || foe->is_dead()) {
        return true;
    }
    if (game.is_dead()) {
        fail(fmt::format("\"{}\" won the fight", attack.name));
    }
    limit_wait(longest_fight_s, "the fight did not end");
    if (!game.combat().is_attacking() && now_ - progress.used_at.value_or(-1) >= 1) {
        controls_.send(game::Select{progress.target});
        send_once(game::Attack{attack.height});
    }
    return false;
}

bool ScriptRunner::run(const step::Raise& raise) {
    if (progress_->used_at) {
        limit_wait(longest_wait_for_server_s, raise.stat + " was not raised");
        return has_event<game::StatChanged>(client_);
    }
    const std::optional<rules::Stat> stat = rules::stat_named(client_.game().tables(), raise.stat);
    if (!stat) {
        fail(fmt::format("\"{}\" is no attribute, vital or skill", raise.stat));
    }
    send_once(game::Raise{*stat});
    return false;
}

bool ScriptRunner::run(step::Show show) {
    if (show == step::Show::inventory) {
        print_inventory(client_.game());
    } else {
        print_sheet(client_.game().tables(), client_.game().sheet());
    }
    return true;
}

bool ScriptRunner::run(const game::Answer& answer) {
    if (progress_->used_at) {
        return !client_.game().is_busy();
    }
    if (const std::span prompts = client_.game().prompts(); !prompts.empty()) {
        print_line(prompts.front().text);
        send_once(answer);
    }
    limit_wait(longest_wait_for_server_s, "nothing has been asked");
    return false;
}

bool ScriptRunner::run(const game::SetPower& power) {
    return send_and_await(power);
}

} // namespace acdream::app
