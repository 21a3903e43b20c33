#include "compat/protocol/variants.hpp"

namespace acdream::compat {
namespace {

template <class Alternative, class Variant>
bool take_if_it_is(const AnyValue& value, std::optional<Variant>& result) {
    if (const Alternative* held = value.as<Alternative>()) {
        result.emplace(std::in_place_type<Alternative>, *held);
    }
    return result.has_value();
}

template <class... Alternatives>
void take_any_of(const AnyValue& value, std::optional<std::variant<Alternatives...>>& result) {
    (take_if_it_is<Alternatives>(value, result) || ...);
}

template <class Variant>
std::optional<Variant> as_variant(const AnyValue& value) {
    std::optional<Variant> result;
    take_any_of(value, result);
    return result;
}

template <class Variant>
void append_each(std::vector<Variant>& to, std::span<const AnyValue> values) {
    for (const AnyValue& value : values) {
        if (std::optional<Variant> released = as_variant<Variant>(value)) {
            to.push_back(std::move(*released));
        }
    }
}

} // namespace

protocol::AnyMessage as_any(const protocol::ServerMessage& message) {
    return std::visit([](const auto& body) { return protocol::AnyMessage{body}; }, message);
}

protocol::AnyMessage as_any(const protocol::ClientMessage& message) {
    return std::visit([](const auto& body) { return protocol::AnyMessage{body}; }, message);
}

std::optional<protocol::ServerMessage> as_server_message(const protocol::AnyMessage& message) {
    return as_variant<protocol::ServerMessage>(message);
}

std::optional<protocol::ClientMessage> as_client_message(const protocol::AnyMessage& message) {
    return as_variant<protocol::ClientMessage>(message);
}

void append_released(std::vector<protocol::ClientMessage>& to,
                     std::span<const protocol::AnyMessage> messages) {
    append_each(to, messages);
}

void append_released(std::vector<game::Event>& to, std::span<const game::AnyEvent> events) {
    append_each(to, events);
}

} // namespace acdream::compat
