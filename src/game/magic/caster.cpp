#include "game/magic/caster.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using Outcome = CastFinished::Outcome;

/// The longest of retail's spells takes about 6 s. ACE does not answer if its own code fails.
constexpr int max_ticks_for_cast = 15 * ticks_per_second;

/// For a target that left its range, ACE sends an error and a second later a plain answer.
constexpr int max_ticks_for_second_answer = 2 * ticks_per_second;
constexpr int max_ticks_out_of_stance = 3 * ticks_per_second;

bool is_helpful(const dat::Spell& spell) {
    return (spell.flags & rules::spell_flag::beneficial) != 0;
}

bool can_be_target_of(const dat::Spell& spell, const Object& object) {
    const bool is_player = object.has_flag(protocol::description_flag::player);
    switch (rules::target_of(spell)) {
    case rules::SpellTarget::portal:
        return object.is_of_type(protocol::item_type::portal | protocol::item_type::lifestone);
    case rules::SpellTarget::item:
        // On a creature, the server finds the thing that it wears or holds.
        if (object.is_creature()) {
            return is_player || (object.is_foe() && !is_helpful(spell));
        }
        return object.is_of_type(spell.target_type);
    default:
        return is_helpful(spell) ? is_player : object.can_be_attacked();
    }
}

} // namespace

const Object* Caster::spare_wand() const {
    const std::vector<const Object*> items = inventory_.possessions();
    const auto wand = std::ranges::find_if(items, [](const Object* item) {
        return (item->description.game.valid_slots.value_or(0) & protocol::slot::wand) != 0;
    });
    return wand != items.end() ? *wand : nullptr;
}

ObjectId Caster::usual_target(const dat::Spell& spell) {
    const auto has_fit_selection = [&] {
        const Object* selected = selector_.selected();
        return selected != nullptr && can_be_target_of(spell, *selected) &&
               (is_helpful(spell) || selected != objects_.player());
    };
    if (has_fit_selection()) {
        return selector_.selection().object;
    }
    if (rules::target_of(spell) == rules::SpellTarget::portal) {
        cmd::fail(fmt::format("select a portal or a lifestone for {}", spell.name));
    }
    if (is_helpful(spell)) {
        return objects_.player_id();
    }
    selector_.select_next(Among::foes);
    if (!has_fit_selection()) {
        cmd::fail(fmt::format("there is no foe near to cast {} on", spell.name));
    }
    return selector_.selection().object;
}

Cast Caster::aim(SpellId id, std::optional<ObjectId> target) {
    const dat::Spell* spell = book_.lore().find(id);
    if (!book_.knows(id) && !book_.is_from_wand(id)) {
        cmd::fail(fmt::format("you do not know {}", book_.name_of(id)));
    }
    if (spell == nullptr) {
        cmd::fail(fmt::format("your DAT files do not describe spell {}", id.value));
    }
    if (objects_.is_player_dead()) {
        cmd::fail("the dead cast no spells");
    }
    if (spare_wand() == nullptr) {
        cmd::fail("you need a wand, an orb or a staff to cast");
    }
    switch (rules::target_of(*spell)) {
    case rules::SpellTarget::none:
        return {id};
    case rules::SpellTarget::caster:
        return {id, objects_.player_id()};
    default:
        return {id, target ? *target : usual_target(*spell)};
    }
}

void Caster::enter(Step step) {
    step_ = step;
    ticks_in_step_ = 0;
    uses_.set_held_back(step == Step::casting || step == Step::ending);
}

void Caster::finish(Outcome outcome, std::string reason) {
    enter(Step::idle);
    outbox_.notify(CastFinished{outcome, cast_.spell, std::move(reason)});
}

void Caster::give_up(const std::string& reason) {
    outbox_.tell(fmt::format("{} was not cast: {}.", book_.name_of(cast_.spell), reason));
    finish(Outcome::failed, reason);
}

void Caster::send() {
    enter(Step::casting);
    has_gestured_ = has_fizzled_ = false;
    error_ = 0;
    movement_.report_position();
    if (book_.is_from_wand(cast_.spell)) {
        const ObjectId target = cast_.target ? cast_.target : objects_.player_id();
        outbox_.send(protocol::UseWithTarget{book_.held_wand()->id(), target});
    } else if (cast_.target) {
        outbox_.send(protocol::CastOn{cast_.target, cast_.spell});
    } else {
        outbox_.send(protocol::CastAround{cast_.spell});
    }
}

/// Takes whichever step is next, once the last has had its answer.
void Caster::prepare() {
    if (inventory_.is_busy() || uses_.is_busy()) {
        return;
    }
    if (book_.held_wand() == nullptr) {
        if (const Object* wand = spare_wand(); wand != nullptr && step_ == Step::idle) {
            inventory_.ask(Equip{wand->id()}, outbox_);
            enter(Step::wielding);
        } else {
            give_up("you hold no wand");
        }
    } else if (combat_.has_settled_in(protocol::CombatMode::magic)) {
        send();
    } else if (step_ != Step::taking_stance) {
        if (combat_.mode() != protocol::CombatMode::magic) {
            attacks_.set_stance(true);
        }
        enter(Step::taking_stance);
    }
}

void Caster::advance(const Ticked& /*tick*/) {
    const bool is_at_peace = combat_.mode() == protocol::CombatMode::peace;
    if (step_ == Step::casting && is_at_peace) {
        waiting_.reset(); // The player has had enough, and may want to run.
    }
    if (step_ == Step::idle && waiting_ && !inventory_.is_busy() && !uses_.is_busy()) {
        cast_ = *waiting_;
        waiting_.reset();
        prepare();
    } else if (step_ != Step::idle && objects_.is_player_dead()) {
        waiting_.reset();
        finish(Outcome::failed, "you died");
    } else if (step_ != Step::idle && ++ticks_in_step_ > max_ticks_for_cast) {
        give_up("the server did not answer");
    } else if (step_ == Step::ending && ticks_in_step_ > max_ticks_for_second_answer) {
        finish_by_answer();
    } else if (step_ == Step::taking_stance && is_at_peace &&
               ticks_in_step_ > max_ticks_out_of_stance) {
        give_up("you are not in the magic stance");
    } else if (step_ == Step::wielding || step_ == Step::taking_stance) {
        prepare();
    }
}

void Caster::on_motion(const PlayerMotionOrdered& order) {
    if (const auto* commands = std::get_if<protocol::MotionCommands>(&order.motion.body)) {
        has_gestured_ |= !commands->actions.empty() ||
                         (commands->forward != 0 &&
                          commands->forward != protocol::shorten(protocol::command::ready));
    }
}

void Caster::on_notice(const protocol::Notice& notice) {
    has_fizzled_ |= notice.code == protocol::magic_notice::fizzled;
    if (notice.code == protocol::magic_notice::lacks_target) {
        error_ = notice.code;
    }
}

void Caster::on_done(const protocol::UseDone& done) {
    if (step_ != Step::casting && step_ != Step::ending) {
        return;
    }
    error_ = done.error != 0 ? done.error : error_;
    if (step_ == Step::casting && has_gestured_ && done.error == protocol::out_of_range_notice) {
        enter(Step::ending);
    } else {
        finish_by_answer();
    }
}

void Caster::finish_by_answer() {
    const dat::Spell& spell = *book_.lore().find(cast_.spell);
    if (const std::vector<std::string> missing = book_.missing_components(spell);
        error_ == protocol::magic_notice::lacks_components && !missing.empty()) {
        outbox_.tell(fmt::format("{} needs {} more.", spell.name, joined(missing, ", ")));
    }
    if (has_fizzled_ || error_ == protocol::magic_notice::fizzled) {
        finish(Outcome::fizzled);
    } else if (error_ != 0) {
        finish(Outcome::failed, "the server refused: " + notice_text(error_));
    } else if (!has_gestured_) {
        finish(Outcome::failed, "the server refused"); // It has said why in a line of text.
    } else {
        finish(Outcome::cast);
    }
}

} // namespace acdream::game
