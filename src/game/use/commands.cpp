#include "game/inventory/item_requests.hpp"
#include "game/selection/selector.hpp"
#include "game/use/uses.hpp"

#include "acdream/game/chat.hpp"

namespace acdream::game {
namespace {

/// Just after an arrival, the server is still describing the surroundings.
constexpr double patience_for_usable_s = 3;

/// ACE gives up on a player who is not in reach after 15 s, and does not say that it has.
constexpr double server_gives_up_after_s = 14;
constexpr double use_answer_timeout_s = 25;

/// A portal's answer and its teleport come in either order, but not far apart.
constexpr double portal_grace_s = 3;

/// The answer, and then the loading of a portal's destination.
constexpr double whole_use_timeout_s = 90;

/// Follows a use to the server's answer, and through any teleport.
class UseWatcher {
public:
    UseWatcher(const Movement& movement, Outbox& outbox, const Object& object)
        : movement_{&movement}, answers_{outbox.watch<UseFinished>()},
          arrivals_{outbox.watch<Arrived>()}, name_{object.name()},
          is_portal_{object.is_of_type(protocol::item_type::portal)} {}

    bool operator()(cmd::Elapsed elapsed) {
        const double now = elapsed.seconds;
        note_events(now);
        if (movement_->phase() != Phase::playing) {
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
            // Walking into a portal takes it, and that cancels the use.
            if (answer->error != 0 && !is_portal_) {
                cmd::fail(fmt::format("the server refused \"{}\": {}", name_,
                                      notice_text(answer->error)));
            }
            if (was_approaching_ && now > server_gives_up_after_s) {
                cmd::fail(fmt::format("could not get within reach of \"{}\"", name_));
            }
        }
        was_approaching_ = movement_->driver().is_moved_by_server();
    }

    const Movement* movement_;
    Watch<UseFinished> answers_;
    Watch<Arrived> arrivals_;
    std::string name_;
    bool is_portal_;
    bool was_approaching_ = false;
    std::optional<double> answered_at_;
    std::optional<double> arrived_at_;
};

cmd::Task use_object(Uses& uses, const Objects& objects, const Selector& selector,
                     const Movement& movement, Outbox& outbox, TickQueue& next_tick,
                     std::optional<ObjectId> named) {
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
    return cmd::Task::until(UseWatcher{movement, outbox, *object},
                            {"the teleport did not end", whole_use_timeout_s});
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
    features.keep<Uses, Movement, Inventory, Outbox>();
    features.handlers.on(&Uses::send_waiting);
    features.handlers.on(&Uses::on_done);

    features.commands.begin_topic("Using");
    features.commands.add(
        {.name = "use",
         .help = "Uses the nearest object of that name, or else a possession, and waits for the "
                 "server's answer and any teleport. With no name, it uses the selection or the "
                 "nearest thing.",
         .arguments = {cmd::optional(usable_argument())}},
        use_object);
}

} // namespace acdream::game
