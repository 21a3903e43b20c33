#include "game/use/uses.hpp"

#include "acdream/game/chat.hpp"

#include <utility>

namespace acdream::game {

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
