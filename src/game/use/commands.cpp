#include "game/inventory/item_requests.hpp"
#include "game/selection/selector.hpp"
#include "game/use/uses.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

/// Just after an arrival, the server is still describing the surroundings.
constexpr double patience_for_usable_s = 3;

/// The use key also ends the choice of a target, for a player who selects by keys.
cmd::Task apply_to_selection(Uses& uses, const Object& item, const Objects& objects,
                             const Selector& selector) {
    const Object* selected = selector.selected();
    const Object* target =
        selected != nullptr && selected != &item ? selected : nearest_usable(objects);
    return target != nullptr ? uses.apply(item.id(), target->id())
                             : cmd::Task::failed("there is nothing near to use it on");
}

cmd::Task use_object(Uses& uses, const Objects& objects, const Selector& selector,
                     const Movement& movement, TickQueue& next_tick,
                     std::optional<ObjectId> named) {
    if (const Object* item = uses.item_awaiting_target(); item != nullptr && !named) {
        return apply_to_selection(uses, *item, objects, selector);
    }
    const Object* at_hand =
        !named && movement.player() != nullptr ? usable_at_hand(objects, selector) : nullptr;
    if (!named && at_hand == nullptr) {
        return cmd::Task::failed("there is nothing near to use");
    }
    const ObjectId id = named ? *named : at_hand->id();
    next_tick.add([&uses, id] { uses.use(id); });

    const Object* object = objects.find(id);
    if (object == nullptr) {
        return cmd::Task::failed("it is no longer there");
    }
    if (uses.wants_target_for(*object)) {
        return cmd::Task::failed(
            fmt::format("{0} needs a target, as in: apply {0}, TARGET", object->full_name()));
    }
    return uses.until_used(*object);
}

void repeat_use(const Recorded<protocol::Use>& use, Uses& uses) {
    uses.use(use.message.id);
}

cmd::Argument target_argument() {
    cmd::Argument argument = object_argument("TARGET", [](const cmd::Context& context) {
        ObjectList targets = possessions_then_things_in_reach(context);
        if (const Object* player = context.get<Objects>().player()) {
            targets.push_back(player);
        }
        return targets;
    });
    argument.lookup->find = [find_by_name = argument.lookup->find](
                                const cmd::Context& context, std::string_view name,
                                std::span<const cmd::Value> earlier) {
        const bool is_player = equal_ignoring_case(name, "me") || equal_ignoring_case(name, "self");
        return is_player ? context.get<Objects>().player_id().value
                         : find_by_name(context, name, earlier);
    };
    return argument;
}

cmd::Argument usable_argument() {
    cmd::Argument argument = object_argument("NAME", [](const cmd::Context& context) {
        return one_after_other(objects_in_sight(context.get<Objects>()), possessions(context));
    });
    argument.lookup->patience_s = patience_for_usable_s;
    argument.lookup->describe_missing = [](std::string_view name) {
        return fmt::format("there is no \"{}\" nearby", name);
    };
    return argument;
}

} // namespace

void add_use_feature(Features& features) {
    features.keep<Uses, Movement, Objects, Inventory, ItemLocks, Prompts, Outbox>();
    features.handlers.on(&Uses::send_waiting);
    features.handlers.on(&Uses::on_done);
    features.handlers.on(&Uses::on_sound);
    features.handlers.on(repeat_use);

    features.commands.begin_topic("Using");
    features.commands.add(
        {.name = "use",
         .help = "Uses the nearest object of that name, or else a possession, and waits for the "
                 "server's answer and any teleport. With no name, it uses the selection or the "
                 "nearest thing.",
         .arguments = {cmd::optional(usable_argument())}},
        use_object);
    features.commands.add(
        {.name = "apply",
         .help = "Uses a possession on something, or on \"me\". An empty mana stone or a bag of "
                 "salvage, which can destroy the target, asks first.",
         .arguments = {object_argument("ITEM", possessions), target_argument()}},
        [](Uses& uses, ObjectId item, ObjectId target) { return uses.apply(item, target); });
    features.commands.add({.name = "cancel-use", .help = "Stops choosing a target for an item."},
                          [](Uses& uses) { uses.cancel_targeting(); });
}

} // namespace acdream::game
