// What needs other people, or a world that lasts, is left to real servers.
#pragma once

#include "realm.hpp"

namespace acdream::server {

inline constexpr std::string_view needs_real_server = "That needs a real server.";

/// For a message that no other part of the server has taken.
void answer_the_rest(const Realm& realm, const Player& player, const protocol::AnyMessage& message);

} // namespace acdream::server
