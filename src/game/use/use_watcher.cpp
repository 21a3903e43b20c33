// Waiting for the outcome of a use.
#include "game/use/uses.hpp"

#include "acdream/game/chat.hpp"

namespace acdream::game {
namespace {

/// ACE answers at the latest when it gives up on the walk there, after 15 s.
constexpr double use_answer_timeout_s = 25;

/// A portal's answer and its teleport come in either order, but not far apart.
constexpr double portal_grace_s = 3;

/// The answer, and then the loading of a portal's destination.
constexpr double whole_use_timeout_s = 90;

class UseWatcher {
public:
    UseWatcher(const Movement& movement, Outbox& outbox, const Object& object)
        : movement_{&movement}, answers_{outbox.watch<UseFinished>()},
          arrivals_{outbox.watch<Arrived>()}, failed_approaches_{outbox.watch<ApproachFailed>()},
          name_{object.full_name()}, is_portal_{object.is_of_type(protocol::item_type::portal)} {}

    bool operator()(cmd::Elapsed elapsed) {
        const double now = elapsed.seconds;
        note_events(now);
        if (is_arriving(movement_->phase())) {
            return false;
        }
        if (arrived_at_) {
            return answered_at_ || now - *arrived_at_ > portal_grace_s;
        }
        if (!answered_at_ && now > use_answer_timeout_s) {
            cmd::fail(fmt::format("the server did not answer the use of \"{}\"", name_));
        }
        if (is_portal_ && now - answered_at_.value_or(now) > portal_grace_s) {
            cmd::fail(fmt::format("the server did not let the player through \"{}\"", name_));
        }
        return answered_at_ && !is_portal_;
    }

private:
    void note_events(double now) {
        while (const std::optional<Arrived> arrival = arrivals_.take()) {
            arrived_at_ = arrival->is_correction ? arrived_at_ : now;
        }
        while (const std::optional<UseFinished> answer = answers_.take()) {
            answered_at_ = now;
            if (failed_approaches_.take()) {
                cmd::fail(fmt::format("could not get within reach of \"{}\"", name_));
            }
            // Walking into a portal takes it, and that cancels the use.
            if (answer->error != 0 && !is_portal_) {
                cmd::fail(fmt::format("the server refused \"{}\": {}", name_,
                                      notice_text(answer->error)));
            }
        }
    }

    const Movement* movement_;
    Watch<UseFinished> answers_;
    Watch<Arrived> arrivals_;
    Watch<ApproachFailed> failed_approaches_;
    std::string name_;
    bool is_portal_;
    std::optional<double> answered_at_;
    std::optional<double> arrived_at_;
};

} // namespace

cmd::Task Uses::until_used(const Object& object) const {
    return cmd::Task::until(UseWatcher{movement_, outbox_, object},
                            {"the teleport did not end", whole_use_timeout_s});
}

} // namespace acdream::game
