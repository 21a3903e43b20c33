#include "game/inventory/item_requests.hpp"

namespace acdream::game {
namespace {

/// Inventory gives up on each move after 20 s. This only bounds a long row of them.
constexpr double all_moves_timeout_s = 600;

} // namespace

cmd::Task ItemRequests::ask_if_alive(std::function<void()> ask) {
    const Watch<MoveFinished> moves = outbox_.watch<MoveFinished>();
    next_tick_.add([this, ask_inventory = std::move(ask)] {
        // A server would not answer, and the next move would wait for it.
        if (objects_.is_player_dead()) {
            outbox_.notify(MoveFinished{.was_refused = true});
        } else {
            ask_inventory();
        }
    });

    const auto have_finished = [this, moves](cmd::Elapsed /*elapsed*/) {
        while (const std::optional<MoveFinished> move = moves.take()) {
            if (move->was_refused) {
                const Object* item = objects_.find(move->item);
                cmd::fail(fmt::format("\"{}\" stayed where it was",
                                      item != nullptr ? item->name() : "an item"));
            }
        }
        return !movement_.is_busy() && !inventory_.is_busy();
    };
    return cmd::Task::until(have_finished, {"the items were not moved", all_moves_timeout_s});
}

void ItemRequests::send_next_move(const Ticked& /*tick*/) {
    if (inventory_.has_move_to_send()) {
        movement_.report_position();
    }
    inventory_.advance(outbox_);
}

ObjectList possessions(const cmd::Context& context) {
    return context.get<Inventory>().possessions();
}

ObjectList things_in_reach(const cmd::Context& context) {
    const Inventory& inventory = context.get<Inventory>();
    return one_after_other(inventory.contents_of(inventory.open_container()),
                           objects_in_sight(context.get<Objects>()));
}

ObjectList possessions_then_things_in_reach(const cmd::Context& context) {
    return one_after_other(possessions(context), things_in_reach(context));
}

ObjectList one_after_other(ObjectList first, const ObjectList& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace acdream::game
