#include "demo/guide/quest_guide.hpp"

#include "acdream/demogen/items.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::demogen {
namespace {

bool is_among(const std::vector<const game::Object*>& things, std::uint32_t class_id) {
    return std::ranges::any_of(things, [class_id](const game::Object* thing) {
        return thing->description.game.class_id == class_id;
    });
}

/// Such as " (40 m to the west)". Empty if it is at hand, or not known to be near.
std::string way_to(const game::Game& game, std::string_view name) {
    constexpr float at_hand_m = 6;
    constexpr std::array<std::string_view, 8> points{"north", "north-east", "east", "south-east",
                                                     "south", "south-west", "west", "north-west"};
    const game::Object* object = game.nearest_object(name);
    if (object == nullptr || !object->figure || game.distance_to(*object) < at_hand_m) {
        return "";
    }
    const float heading_deg =
        heading_of(offset(game.player()->body.position, object->figure->body.position));
    const auto point =
        static_cast<std::size_t>(std::lround((heading_deg + 360) / 45)) % points.size();
    return fmt::format(" ({:.0f} m {})", game.distance_to(*object), points.at(point));
}

std::string in_the_lair(const game::Game& game, const profile::Keys& keys) {
    if (game.nearest_object("Corpse of Barrow Queen") != nullptr) {
        return "Double-click the queen's corpse, and take the locket.";
    }
    return fmt::format("Find the Barrow Queen{}. Double-click her, or press {}, to attack.",
                       way_to(game, "Barrow Queen"), profile::key_for(keys, "attack-medium"));
}

} // namespace

std::string quest_objective(const game::Game& game, const profile::Keys& keys) {
    const std::vector<const game::Object*> owned = game.inventory().possessions();
    const bool is_in_lair = game.nearest_object("Portal to the Garden") != nullptr;
    if (is_among(owned, item::charm)) {
        const auto cost = rules::cost_of_raising(game.tables(), game.sheet(), rules::strength);
        const bool has_spent_none =
            game.sheet().unspent_experience() == game.sheet().total_experience();
        return cost && has_spent_none ? fmt::format("Well done! Press {} to spend your experience.",
                                                    profile::key_for(keys, "attributes"))
                                      : "";
    }
    if (is_among(owned, item::locket)) {
        return is_in_lair
                   ? fmt::format("Leave by the Portal to the Garden{}.",
                                 way_to(game, "Portal to the Garden"))
                   : fmt::format("Drag the locket from your inventory ({}) onto Marigold{}.",
                                 profile::key_for(keys, "inventory"), way_to(game, "Marigold"));
    }
    if (!is_among(owned, item::note)) {
        return fmt::format("Marigold needs help{}. Double-click her to talk.",
                           way_to(game, "Marigold"));
    }
    if (!is_among(owned, item::sword)) {
        return fmt::format("Fetch the Old Sword from the table in Marigold's cottage{}. "
                           "Double-click doors and things.",
                           way_to(game, "Old Sword"));
    }
    if (!is_among(game.inventory().worn(), item::sword)) {
        return fmt::format("Open your inventory ({}), and drag the sword onto your body.",
                           profile::key_for(keys, "inventory"));
    }
    return is_in_lair ? in_the_lair(game, keys)
                      : fmt::format("Go down to Marigold's cellar. Look in the chest, then "
                                    "double-click the portal{}.",
                                    way_to(game, "Cellar Portal"));
}

} // namespace acdream::demogen
