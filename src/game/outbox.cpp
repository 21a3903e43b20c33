#include "game/outbox.hpp"

#include <utility>

namespace acdream::game {

void Outbox::send(protocol::AnyMessage message) {
    messages_.push_back(std::move(message));
}

void Outbox::notify(const AnyEvent& event) {
    events_.push_back(event);
    show_to_watches(event);
    if (listener_) {
        listener_(event);
    }
}

void Outbox::tell(std::string text, protocol::ChatType type) {
    notify(ChatLine{std::move(text), type});
}

std::shared_ptr<std::vector<AnyValue>> Outbox::begin_watch(const std::type_info& type) {
    std::erase_if(watchers_, [](const Watcher& watcher) { return watcher.seen.expired(); });
    auto seen = std::make_shared<std::vector<AnyValue>>();
    watchers_.push_back({&type, seen});
    return seen;
}

void Outbox::show_to_watches(const AnyValue& subject) {
    for (const Watcher& watcher : watchers_) {
        const auto seen = watcher.seen.lock();
        if (seen && *watcher.type == subject.type()) {
            seen->push_back(subject);
        }
    }
}

PooledVector<protocol::AnyMessage> Outbox::take_messages() {
    return std::exchange(messages_, {});
}

PooledVector<AnyEvent> Outbox::take_events() {
    return std::exchange(events_, {});
}

} // namespace acdream::game
