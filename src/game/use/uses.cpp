#include "game/use/uses.hpp"

#include "game/objects/nearby.hpp"

#include "acdream/game/chat.hpp"

#include <utility>

namespace acdream::game {

const Object* usable_at_hand(const Objects& objects, const Selector& selector) {
    // A selection that was left behind must not take the key from the door at hand.
    const Object* selected = selector.selected();
    const bool is_at_hand = selected != nullptr && selected->is_usable() && selected->figure &&
                            distance_to(objects, *selected) < selection_reach_m;
    return is_at_hand ? selected : nearest_usable(objects);
}

void Uses::send_waiting(const Ticked& /*tick*/) {
    if (waiting_.empty() || inventory_.is_rising()) {
        return;
    }
    movement_.report_position();
    for (const ObjectId object : std::exchange(waiting_, {})) {
        outbox_.send(protocol::Use{object});
    }
}

void Uses::on_done(const protocol::UseDone& done) {
    if (done.error != 0 && done.error != protocol::notice_code::teleported) {
        outbox_.tell(notice_text(done.error));
    }
    outbox_.notify(UseFinished{done.error});
}

} // namespace acdream::game
