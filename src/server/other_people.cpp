#include "other_people.hpp"

#include "protocol/allegiance.hpp"
#include "protocol/housing.hpp"
#include "protocol/status.hpp"

#include "acdream/core/log.hpp"
#include "acdream/protocol/codec.hpp"

namespace acdream::server {

void answer_the_rest(const Realm& realm, const Player& player,
                     const protocol::AnyMessage& message) {
    const auto* about_house = message.as<protocol::HouseRequest>();
    if (about_house != nullptr && about_house->kind == protocol::HouseRequest::Kind::query) {
        tell(realm, player, protocol::NoHouse{});
    } else if (message.is<protocol::AskAllegiance>()) {
        tell(realm, player, protocol::AllegianceUpdate{});
    } else if (message.is<protocol::Ping>()) {
        tell(realm, player, protocol::Pong{});
    } else if (message.is<protocol::SetAway>() || message.is<protocol::SetAwayText>() ||
               message.is<protocol::AskServerVersion>()) {
        log::debug("the embedded server has no answer to {}",
                   protocol::message_name(protocol::Direction::to_server, message));
    } else {
        tell(realm, player, protocol::SystemText{std::string{needs_real_server}});
    }
}

} // namespace acdream::server
