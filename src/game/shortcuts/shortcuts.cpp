#include "game/shortcuts/shortcuts.hpp"

#include "command/shell.hpp"
#include "game/character/belongings.hpp"
#include "game/combat/attacks.hpp"
#include "game/interaction/interaction.hpp"
#include "game/inventory/item_requests.hpp"
#include "game/magic/spellbook.hpp"
#include "game/shortcuts/cooldowns.hpp"
#include "game/use/uses.hpp"

#include "acdream/game/combat.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

bool stacks(const Object& item) {
    return item.description.game.max_stack_size.value_or(1) > 1;
}

bool gets_used_up(const Object& item) {
    return stacks(item) || item.description.game.uses_left;
}

/// Players count them from 1.
std::size_t slot_numbered(std::uint32_t number) {
    if (number < 1 || number > protocol::shortcut_count) {
        cmd::fail(fmt::format("the shortcuts go from 1 to {}", protocol::shortcut_count));
    }
    return number - 1;
}

/// In a fight there is no time to click on oneself.
ObjectId patient_for_kit(const Objects& objects, const Selector& selector) {
    const Object* selected = selector.selected();
    const bool is_player =
        selected != nullptr && selected->has_flag(protocol::description_flag::player);
    return is_player && !selected->is_foe() ? selected->id() : objects.player_id();
}

cmd::Task use_shortcut(const Shortcuts& shortcuts, const Cooldowns& cooldowns,
                       const Activation& activation, const Selector& selector,
                       std::uint32_t number) {
    const Object* item = shortcuts.item(slot_numbered(number));
    if (item == nullptr) {
        cmd::fail(fmt::format("shortcut {} is empty", number));
    }
    if (const std::optional<Cooldown> cooldown = cooldowns.of(*item)) {
        cmd::fail(
            fmt::format("{} is ready in {:.0f} s", item->full_name(), std::ceil(cooldown->left_s)));
    }
    if (item->has_flag(protocol::description_flag::healer)) {
        return activation.uses.apply(item->id(), patient_for_kit(activation.objects, selector));
    }
    const protocol::GameData& data = item->description.game;
    if ((data.valid_slots.value_or(0) & protocol::slot::any_weapon) != 0) {
        if (data.wielder) {
            return cmd::Task::done(); // A second press must not disarm the player.
        }
        activation.attacks.go_on_with(item->id());
    }
    return activation.begin(item->id());
}

/// As in retail, the first nine keys are the spell bar's in the magic stance.
void press_number_key(cmd::Shell& shell, const Combat& combat, const Spellbook& book,
                      std::uint32_t number) {
    constexpr std::uint32_t keys_in_row = 9;
    const bool casts = combat.mode() == protocol::CombatMode::magic && number <= keys_in_row &&
                       number <= book.spells_on_chosen_bar().size();
    shell.run({casts ? "cast-from-bar" : "shortcut", {number}});
}

void set_shortcut(Shortcuts& shortcuts, std::uint32_t number, std::optional<ObjectId> item) {
    shortcuts.set(slot_numbered(number), item.value_or(ObjectId{}));
}

void print_shortcuts(const Shortcuts& shortcuts, Outbox& outbox) {
    bool has_any = false;
    for (std::size_t slot = 0; slot < protocol::shortcut_count; ++slot) {
        if (const Object* item = shortcuts.item(slot)) {
            outbox.tell(fmt::format("Shortcut {}: {}", slot + 1, item->full_name()));
            has_any = true;
        }
    }
    if (!has_any) {
        outbox.tell("You have no shortcuts.");
    }
}

} // namespace

void Shortcuts::on_description(const protocol::PlayerDescription& player) {
    slots_ = {};
    if (const auto belongings = readable_belongings(player)) {
        for (const protocol::Shortcut& shortcut : belongings->shortcuts) {
            if (shortcut.slot < slots_.size()) {
                slots_[shortcut.slot].item = shortcut.object;
            }
        }
    }
}

const Object* Shortcuts::item(std::size_t slot) const {
    const Object* found = objects_.find(slots_.at(slot).item);
    return found != nullptr && inventory_.owns(*found) ? found : nullptr;
}

void Shortcuts::put(std::size_t slot, ObjectId item) {
    const auto number = static_cast<std::uint32_t>(slot);
    // Retail's client empties a slot before it fills it, so a server may count on that.
    if (std::exchange(slots_.at(slot), {item}).item) {
        outbox_.send(protocol::ClearShortcut{number});
    }
    if (item) {
        outbox_.send(protocol::SetShortcut{{number, item}});
    }
}

void Shortcuts::set(std::size_t slot, ObjectId item) {
    const ObjectId before = slots_.at(slot).item;
    if (item == before) {
        return;
    }
    if (const auto* const old = std::ranges::find(slots_, item, &Slot::item);
        item && old != slots_.end()) {
        put(old - slots_.data(), before);
    }
    put(slot, item);
}

void Shortcuts::replace_used_up(const Ticked& /*tick*/) {
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        Slot& slot = slots_[index];
        if (const Object* held = item(index); held != nullptr && gets_used_up(*held)) {
            slot.kind = held->description.game.class_id;
        }
        slot.count = 0;
    }
    if (std::ranges::none_of(slots_, &Slot::kind)) {
        return;
    }
    for (const auto& [id, object] : objects_.all()) {
        if (!gets_used_up(object) || !inventory_.owns(object)) {
            continue;
        }
        for (std::size_t index = 0; index < slots_.size(); ++index) {
            if (slots_[index].kind != object.description.game.class_id) {
                continue;
            }
            slots_[index].count +=
                stacks(object) ? object.count() : object.description.game.uses_left.value_or(0);
            const bool is_spare =
                !locks_.is_locked(id) && std::ranges::count(slots_, id, &Slot::item) == 0;
            if (item(index) == nullptr && is_spare) {
                put(index, id);
            }
        }
    }
}

void add_shortcuts_feature(Features& features) {
    features.keep<Shortcuts, Objects, Inventory, ItemLocks, Outbox>();
    features.keep<Cooldowns>();
    features.handlers.on(&Shortcuts::on_description);
    features.handlers.on(&Shortcuts::replace_used_up);
    features.handlers.on(&Cooldowns::on_description);
    features.handlers.on(&Cooldowns::on_enchantment);
    features.handlers.on(&Cooldowns::count_down);

    cmd::Argument number = cmd::whole_number("N", 1);
    cmd::Table& table = features.commands;
    table.begin_topic("Hot bars");
    table.add({.name = "show shortcuts", .help = "Prints what is on the hot bars."},
              print_shortcuts);
    table.add({.name = "shortcut",
               .help = "Does what a double click does, to the item on a shortcut from 1 to 18. A "
                       "healing kit is used at once, on the selected player or else on yourself.",
               .arguments = {number}},
              use_shortcut);
    table.add({.name = "number-key",
               .help =
                   "Begins what that key does: in the magic stance it casts from the spell bar, "
                   "if that has so many, and otherwise it uses the shortcut.",
               .arguments = {number}},
              press_number_key);
    table.add({.name = "set-shortcut",
               .help = "Puts a possession on a shortcut. With no item, it clears the shortcut.",
               .arguments = {number, cmd::optional(object_argument("ITEM", possessions))}},
              set_shortcut);
}

} // namespace acdream::game
