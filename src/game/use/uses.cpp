#include "game/use/uses.hpp"

#include "game/objects/nearby.hpp"

#include "acdream/game/chat.hpp"

#include <algorithm>
#include <utility>

namespace acdream::game {

namespace {

/// ACE: Sound.OpenFailDueToLock.
constexpr std::uint32_t locked_sound = 0x94;

/// ACE gives up walking to a thing after 15 s, and does not answer at all if its own code fails.
constexpr int max_unanswered_ticks = 20 * ticks_per_second;

bool is_marked_unusable(const Object& thing) {
    return (thing.description.game.usable.value_or(0) & protocol::usable::never) != 0;
}

bool is_empty_mana_stone(const Object& item) {
    return item.is_of_type(protocol::item_type::mana_stone) && !item.is_magical();
}

/// Empty if that use is not one of those that are known to destroy their target.
std::string warning_about(const Object& item, const Object& target) {
    if (is_empty_mana_stone(item)) {
        return fmt::format("Destroy {}, to fill {} with its mana?", target.full_name(),
                           item.full_name());
    }
    if (item.is_of_type(protocol::item_type::salvage)) {
        return fmt::format("Tinker {} with {}? A failure can destroy both.", target.full_name(),
                           item.full_name());
    }
    return "";
}

/// ACE would refuse with a text alone, which a script could not tell from success.
bool can_be_used_on(const Object& item, const Object& target) {
    const protocol::GameData& data = item.description.game;
    return &item != &target && (data.spell || target.is_of_type(data.target_type.value_or(0)));
}

} // namespace

const Object* usable_at_hand(const Objects& objects, const Selector& selector) {
    const Object* selected = selector.selected();
    if (selected == nullptr || !selected->is_usable()) {
        return nearest_usable(objects);
    }
    // A selection that was left behind must not take the key from the door at hand.
    const bool is_at_hand = selected->figure
                                ? distance_to(objects, *selected) < selection_reach_m
                                : selector.has_possession() && !selected->is_container();
    return is_at_hand ? selected : nearest_usable(objects);
}

bool Uses::wants_target_for(const Object& item) const {
    return item.needs_target() && inventory_.owns(item);
}

const Object* Uses::item_awaiting_target() const {
    const Object* item = awaiting_target_ ? objects_.find(awaiting_target_) : nullptr;
    return item != nullptr && inventory_.owns(*item) ? item : nullptr;
}

void Uses::use(ObjectId object) {
    cancel_targeting();
    const Object* item = objects_.find(object);
    if (item != nullptr && wants_target_for(*item)) {
        awaiting_target_ = object;
    } else if (item != nullptr && item->is_of_type(protocol::item_type::salvage_tool) &&
               inventory_.owns(*item)) {
        // It only opens a list of our own.
        outbox_.notify(UseBegun{object});
        outbox_.notify(UseFinished{});
    } else {
        // It is sent all the same, because ACE lets a few such things be used.
        if (item != nullptr && is_marked_unusable(*item)) {
            outbox_.tell(fmt::format("{} is not meant to be used.", item->full_name()));
        }
        last_used_ = object;
        waiting_.emplace_back(protocol::Use{object});
        outbox_.notify(UseBegun{object});
    }
}

cmd::Task Uses::apply(ObjectId item_id, ObjectId target_id) {
    cancel_targeting();
    const Object* item = objects_.find(item_id);
    const Object* target = objects_.find(target_id);
    if (item == nullptr || target == nullptr) {
        cmd::fail("it is no longer there");
    }
    if (item->is_of_type(protocol::item_type::salvage) &&
        target->is_of_type(protocol::item_type::salvage)) {
        cmd::fail("bags are joined with the salvaging tool, or by /combine-bags");
    }
    if (!can_be_used_on(*item, *target)) {
        cmd::fail(fmt::format("{} cannot be used on {}", item->full_name(), target->full_name()));
    }
    if (is_empty_mana_stone(*item) && target->is_creature()) {
        cmd::fail(
            fmt::format("{} is empty: first use it on an item that has mana", item->full_name()));
    }
    const auto send = [this, item_id, target_id] {
        waiting_.emplace_back(protocol::UseWithTarget{item_id, target_id});
    };
    if (item->is_of_type(protocol::item_type::mana_stone) && is_busy()) {
        cmd::fail("wait for the last use to end"); // It may leave a full stone empty.
    }
    const std::string warning = warning_about(*item, *target);
    if (!warning.empty() || item->is_of_type(protocol::item_type::mana_stone)) {
        locks_.insist_on_keeping(item_id); // Either can be destroyed by its use.
    }
    if (!warning.empty()) {
        locks_.insist_on_keeping(target_id);
        prompts_.ask(warning, send);
        return cmd::Task::done();
    }
    send();
    return until_used(*item);
}

void Uses::send_waiting(const Ticked& /*tick*/) {
    ticks_since_sent_ = unanswered_ > 0 ? ticks_since_sent_ + 1 : 0;
    if (ticks_since_sent_ > max_unanswered_ticks) {
        unanswered_ = 0;
    }
    if (waiting_.empty() || inventory_.is_rising() || is_held_back_) {
        return;
    }
    movement_.report_position();
    for (const protocol::AnyMessage& message : std::exchange(waiting_, {})) {
        outbox_.send(message);
        ++unanswered_;
    }
    ticks_since_sent_ = 0;
}

/// ACE says in words that a door is locked, but of a chest it sends only this sound.
void Uses::on_sound(const protocol::PlaySound& sound) {
    const Object* chest = objects_.find(sound.id);
    if (sound.sound == locked_sound && sound.id == last_used_ && chest != nullptr &&
        chest->is_container()) {
        outbox_.tell(fmt::format("The {} is locked.", chest->full_name()));
        last_used_ = {};
    }
}

void Uses::on_done(const protocol::UseDone& done) {
    unanswered_ = std::max(unanswered_ - 1, 0);
    if (done.error != 0 && done.error != protocol::notice_code::teleported) {
        outbox_.tell(notice_text(done.error));
    }
    outbox_.notify(UseFinished{done.error});
}

} // namespace acdream::game
