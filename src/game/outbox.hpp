// Where features put what they have for the server and for the player.
#pragma once

#include "acdream/game/events.hpp"

#include <functional>
#include <memory>

namespace acdream::game {

/// Collects the messages or events of one type for a task, from when it is made until its last copy
/// is gone.
template <class Subject>
class Watch {
public:
    explicit Watch(std::shared_ptr<std::vector<AnyValue>> seen) : seen_{std::move(seen)} {}

    /// The oldest that has not been taken yet.
    [[nodiscard]] std::optional<Subject> take() const {
        if (seen_->empty()) {
            return std::nullopt;
        }
        Subject oldest = seen_->front().template get<Subject>();
        seen_->erase(seen_->begin());
        return oldest;
    }

private:
    std::shared_ptr<std::vector<AnyValue>> seen_;
};

class Outbox {
public:
    /// `listener` hears each event at once.
    explicit Outbox(std::function<void(const AnyEvent&)> listener = {})
        : listener_{std::move(listener)} {}

    void send(protocol::AnyMessage message);

    /// Tells the features that subscribe to it before this returns, and the interface later.
    void notify(const AnyEvent& event);

    /// A line in chat.
    void tell(std::string text, protocol::ChatType type = protocol::ChatType::system);

    /// For an event, or for a message from the server.
    template <class Subject>
    [[nodiscard]] Watch<Subject> watch() {
        return Watch<Subject>{begin_watch(typeid(Subject))};
    }
    void show_to_watches(const AnyValue& subject);

    [[nodiscard]] PooledVector<protocol::AnyMessage> take_messages();
    [[nodiscard]] PooledVector<AnyEvent> take_events();

private:
    struct Watcher {
        const std::type_info* type;
        std::weak_ptr<std::vector<AnyValue>> seen;
    };

    std::shared_ptr<std::vector<AnyValue>> begin_watch(const std::type_info& type);

    std::function<void(const AnyEvent&)> listener_;
    PooledVector<protocol::AnyMessage> messages_;
    PooledVector<AnyEvent> events_;
    std::vector<Watcher> watchers_;
};

} // namespace acdream::game
