// Portals, which act when they are used or touched.
#include "rules.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

constexpr double rest_between_portals_s = 3.5;

/// Ours, since the server reads no setups.
constexpr float portal_radius_m = 0.5F;

/// Reports come about a second apart, so it is the whole way between two that counts.
bool passes_through(const Position& from, const Position& to, const Position& portal) {
    const glm::vec3 way = offset(from, to);
    const glm::vec3 to_portal = offset(from, portal);
    const float length_squared = glm::dot(way, way);
    if (length_squared < epsilon_m * epsilon_m) {
        return false;
    }
    const float nearest = std::clamp(glm::dot(to_portal, way) / length_squared, 0.0F, 1.0F);
    const glm::vec3 miss = to_portal - nearest * way;
    return glm::length(glm::vec2{miss.x, miss.y}) < portal_radius_m + body_radius_m &&
           std::abs(miss.z) < body_height_m;
}

} // namespace

void enter_portal(Realm& realm, Player& player, const Portal& portal) {
    if (player.loading_since) {
        return;
    }
    if (realm.now - player.left_portal_at < rest_between_portals_s) {
        if (realm.now - player.portal_refused_at >= rest_between_portals_s) {
            player.portal_refused_at = realm.now;
            tell(realm, player, protocol::Notice{protocol::notice_code::teleported_too_recently});
        }
        return;
    }
    player.is_in_portal = true;
    teleport(realm, player, portal.destination);
    tell(realm, player, protocol::Notice{protocol::notice_code::teleported});
}

void touch_portals(Realm& realm, Player& player, const Position& from) {
    for (const auto& [id, fixture] : realm.fixtures) {
        const auto* portal = std::get_if<Portal>(&fixture.role);
        if (portal != nullptr && passes_through(from, player.position(), fixture.position())) {
            enter_portal(realm, player, *portal);
            abandon_walk(realm, player);
            return;
        }
    }
}

} // namespace acdream::server
