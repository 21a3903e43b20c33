// What the player's commands do.
#include "acdream/game/chat.hpp"
#include "acdream/game/game.hpp"
#include "acdream/rules/creation.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// As far as the radar shows indoors. A key should not pick what is a long run away.
constexpr float selection_range_m = 25;

bool is_among(const Object& object, Among among) {
    switch (among) {
    case Among::foes:
        return object.is_foe();
    case Among::items:
        return object.can_be_taken() || object.is_container();
    case Among::everything:
        break;
    }
    return object.is_selectable();
}

} // namespace

void Game::run(const Press& press) {
    driver_.press(press.control);
    if (press.control != Control::walk) {
        combat_.stop(output_);
    }
}

void Game::run(const Release& release) {
    driver_.release(release.control);
}

void Game::run(const Face& face) {
    if (std::isfinite(face.heading_deg)) {
        driver_.pursue({.heading_deg = face.heading_deg}, false);
    }
}

void Game::run(const GoTo& go) {
    const Position& here = player()->body.position;
    const Position place{here.cell, {{go.point, here.frame.origin.z}}};
    if (is_plausible(place)) {
        combat_.stop(output_);
        driver_.pursue({.place = place}, false);
    }
}

void Game::run(const Say& say) {
    TypedLine typed = interpret_typed_line(say.text, player()->body.position, correspondents_);
    if (auto* message = std::get_if<protocol::ClientMessage>(&typed)) {
        if (const auto* tell = std::get_if<protocol::Tell>(message)) {
            correspondents_.last_told = tell->recipient;
        }
        output_.messages.push_back(std::move(*message));
    } else if (auto* answer = std::get_if<ChatLine>(&typed)) {
        output_.events.emplace_back(std::move(*answer));
    } else if (const auto* gesture = std::get_if<protocol::MotionAction>(&typed)) {
        reporter_.report_gesture(*objects_.find(player_id_), *gesture, output_.messages);
    }
}

void Game::run(const Use& use) {
    uses_.push_back(use.object);
}

void Game::run(const Activate& activate) {
    const Object* object = objects_.find(activate.object);
    if (object == nullptr) {
        return;
    }
    if (object->is_foe()) {
        run(Select{activate.object});
        run(Attack{});
    } else if (object->description.game.wielder == player_id_ ||
               (!inventory_.owns(*object) && object->can_be_taken())) {
        run(MoveItem{activate.object});
    } else if (inventory_.owns(*object) && object->description.game.valid_slots.value_or(0) != 0) {
        run(Equip{activate.object});
    } else {
        run(object->is_usable() ? Command{Use{activate.object}}
                                : Command{Examine{activate.object}});
    }
}

void Game::run(const Select& select) {
    if (select.object == selection_.object) {
        return;
    }
    const Object* object = objects_.find(select.object);
    const bool is_creature = object != nullptr && object->is_creature();
    if (is_creature || selection_.health) {
        output_.messages.emplace_back(
            protocol::WatchHealth{is_creature ? select.object : ObjectId{}});
    }
    selection_ = {object != nullptr ? select.object : ObjectId{}};
}

void Game::run(const SelectNext& next) {
    std::vector<std::pair<float, ObjectId>> near;
    for (const auto& [id, object] : objects_.all()) {
        if (id != player_id_ && object.is_visible() && is_among(object, next.among) &&
            distance_to(object) < selection_range_m) {
            near.emplace_back(distance_to(object), id);
        }
    }
    std::ranges::sort(near);
    const auto current =
        std::ranges::find(near, selection_.object, &std::pair<float, ObjectId>::second);
    if (!near.empty()) {
        run(Select{(current == near.end() || current + 1 == near.end() ? near.begin() : current + 1)
                       ->second});
    }
}

void Game::run(const Examine& examine) {
    appraisal_.reset();
    examined_ = examine.object;
    if (examine.object) {
        output_.messages.emplace_back(protocol::Examine{examine.object});
    }
}

void Game::run(const Answer& answer) {
    if (!prompts_.empty()) {
        output_.messages.emplace_back(protocol::Answer{prompts_.front().id, answer.is_yes});
        prompts_.erase(prompts_.begin());
    }
}

bool Game::holds_weapon_we_cannot_use() {
    constexpr std::uint32_t ranged = protocol::slot::missile_weapon | protocol::slot::wand;
    const bool holds_one = std::ranges::any_of(inventory_.worn(), [](const Object* item) {
        return (item->description.game.wielded_slots.value_or(0) & ranged) != 0;
    });
    if (holds_one) {
        output_.tell("acdream fights in melee only. Put away your bow or wand first.");
    }
    return holds_one;
}

void Game::run(const SetStance& stance) {
    if (!stance.is_for_combat || !holds_weapon_we_cannot_use()) {
        combat_.set_stance(stance.is_for_combat, output_);
    }
}

void Game::run(const Attack& attack) {
    const auto has_target = [this] {
        const Object* target = objects_.find(selection_.object);
        return target != nullptr && target->id() != player_id_ && target->can_be_attacked();
    };
    if (!has_target()) {
        run(SelectNext{Among::foes});
    }
    if (!has_target()) {
        output_.tell("There is nothing near to attack.");
    } else if (!holds_weapon_we_cannot_use()) {
        combat_.attack(selection_.object, attack.height.value_or(combat_.height()), output_);
    }
}

void Game::run(const SetPower& change) {
    combat_.set_power(change.power, output_);
}

void Game::run(const SetRepeating& change) {
    combat_.set_repeating(change.repeats, output_);
}

void Game::run(const Raise& raise) {
    const rules::Stat stat = raise.stat;
    const std::string name = rules::name_of(tables_, stat);
    if (stat.kind == protocol::StatKind::skill &&
        sheet_.training_in(stat.id) < protocol::Training::trained) {
        // After creation a heritage's own prices no longer hold.
        const std::int64_t credits =
            rules::cost_of(tables_, 0, stat.id, protocol::Training::trained);
        if (credits > sheet_.number(protocol::property::int_skill_credits)) {
            output_.tell(fmt::format("Training {} takes {} skill credits.", name, credits));
        } else {
            output_.messages.emplace_back(
                protocol::TrainSkill{stat.id, static_cast<std::uint32_t>(credits)});
        }
        return;
    }
    const std::optional<std::uint32_t> cost = rules::cost_of_raising(tables_, sheet_, stat);
    if (!cost) {
        output_.tell(fmt::format("{} cannot be raised any further.", name));
    } else if (*cost > sheet_.unspent_experience()) {
        output_.tell(fmt::format("Raising {} takes {} experience.", name, *cost));
    } else {
        output_.messages.emplace_back(protocol::Raise{stat.kind, stat.id, *cost});
    }
}

void Game::run(const Command& command) {
    const auto carry_out = [this]<class Wish>(const Wish& wish) {
        if constexpr (requires { inventory_.ask(wish, output_); }) {
            if (is_dead()) { // A server would not answer, and the next move would wait for it.
                output_.events.emplace_back(MoveFinished{{}, true});
            } else {
                inventory_.ask(wish, output_);
            }
        } else {
            run(wish);
        }
    };
    std::visit(carry_out, command);
}

} // namespace acdream::game
