#include "chat_fields.hpp"
#include "combat_fields.hpp"
#include "inventory_fields.hpp"
#include "login_fields.hpp"
#include "object_fields.hpp"
#include "player_fields.hpp"

#include "acdream/protocol/messages.hpp"

namespace acdream::protocol {
namespace {

template <class Message>
std::string json_of(const Message& message) {
    return JsonWriter::to_json(message);
}

std::string json_of(const Unknown& /*unknown*/) {
    return "{}";
}

} // namespace

std::string to_json(const ClientMessage& message) {
    return std::visit([](const auto& body) { return json_of(body); }, message);
}

std::string to_json(const ServerMessage& message) {
    return std::visit([](const auto& body) { return json_of(body); }, message);
}

} // namespace acdream::protocol
