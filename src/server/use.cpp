// Using an object: the player turns to it or walks up to it, and then it acts.
#include "crafts.hpp"
#include "items.hpp"
#include "lessons.hpp"
#include "magic.hpp"
#include "protocol/book.hpp"
#include "rules.hpp"
#include "rules/items.hpp"
#include "shops.hpp"

#include <algorithm>
#include <utility>

namespace acdream::server {
namespace {

constexpr double walk_timeout_s = 15;
constexpr float run_beyond_m = 7.5F;
constexpr float turn_rate_deg_per_s = to_degrees(2.25F);

/// ACE measures reach between the sides of two setups' cylinders. The server reads no DAT file, so
/// these radii are ours, and large, so that a client that measures properly is always near enough.
constexpr float person_radius_m = 0.7F;
constexpr float other_radius_m = 1.7F;

float use_radius_of(const Fixture& target) {
    return target.description.game.use_radius_m.value_or(protocol::default_use_radius_m);
}

bool is_in_reach(const Player& player, const Fixture& target) {
    const bool is_wide =
        std::holds_alternative<Door>(target.role) || std::holds_alternative<Portal>(target.role);
    const float scale = std::max(1.0F, target.description.physics.scale.value_or(1));
    const float radii_m = person_radius_m + (is_wide ? other_radius_m : person_radius_m) * scale;
    const float gap_m = glm::length(offset(player.position(), target.position())) - radii_m;
    return gap_m <= use_radius_of(target);
}

protocol::Motion ordered(const Player& player, decltype(protocol::Motion::body) body) {
    return {.stance = protocol::shorten(stance_of(player)), .body = std::move(body)};
}

void turn_to(const Realm& realm, Player& player, const Fixture& target) {
    player.use = {.target = target.id(), .ends_at = realm.now + face(realm, player, target)};
}

void walk_to(const Realm& realm, Player& player, const Fixture& target) {
    protocol::MoveTo move{.cell = target.position().cell,
                          .origin = target.position().frame.origin,
                          .stop_distance_m = 0,
                          .run_rate = player.run_rate};
    if (!std::holds_alternative<Portal>(target.role)) {
        move.target = target.id();
        move.stop_distance_m = use_radius_of(target);
    }
    if (glm::length(offset(player.position(), target.position())) >= run_beyond_m) {
        move.options |= protocol::move_option::can_charge;
    }
    player.use = {.target = target.id(), .is_walking = true, .ends_at = realm.now + walk_timeout_s};
    set_motion(realm, player, ordered(player, move));
}

void open_book(const Realm& realm, const Player& player, const Item& book) {
    protocol::BookContents contents{.book = book.id,
                                    .max_pages =
                                        static_cast<std::uint32_t>(book.kind->pages.size()),
                                    .max_page_size = rules::max_page_size};
    for (const std::string& page : book.kind->pages) {
        contents.pages.push_back({.text = page});
    }
    tell(realm, player, contents);
}

void activate(Realm& realm, Player& player, Fixture& target) {
    if (auto* door = std::get_if<Door>(&target.role)) {
        use_door(realm, target, *door, player);
    } else if (auto* villager = std::get_if<Villager>(&target.role)) {
        greet(realm, target, *villager, player);
        if (villager->errand) {
            offer_errand(realm, target, *villager->errand, player);
        }
        if (villager->lesson) {
            offer_lesson(realm, target, *villager->lesson, player);
        }
        if (villager->shop) {
            show_stock(realm, player, target);
        }
    } else if (auto* store = std::get_if<Store>(&target.role)) {
        use_store(realm, player, target, *store);
    } else if (const auto* portal = std::get_if<Portal>(&target.role)) {
        enter_portal(realm, player, *portal);
    } else if (std::holds_alternative<Lifestone>(target.role)) {
        use_lifestone(realm, player);
    } else if (const Item* item = find_item(realm, target.id());
               item != nullptr && !item->kind->pages.empty()) {
        open_book(realm, player, *item);
    }
}

void go_to(const Realm& realm, Player& player, const Fixture& target) {
    if (is_in_reach(player, target)) {
        turn_to(realm, player, target);
    } else {
        walk_to(realm, player, target);
    }
}

void eat(Realm& realm, Player& player, const Item& food) {
    tell(realm, player,
         protocol::SystemText{fmt::format("You eat the {}, and feel better.", food.kind->name)});
    change_vital(realm, player, rules::health, food.kind->heals);
    play_sound(realm, player, dat::sound_kind::eat);
    take_away(realm, player, food.id, 1);
}

} // namespace

double face(const Realm& realm, Player& player, const Entity& target) {
    const float heading_deg = heading_of(offset(player.position(), target.position()));
    const float turn_deg = turn_between(heading_of(player.position().frame.rotation), heading_deg);
    player.position().frame.rotation = rotation_from_heading(heading_deg);
    set_motion(realm, player, ordered(player, protocol::TurnTo{.target = target.id()}));
    return std::abs(turn_deg) / turn_rate_deg_per_s;
}

void end_use(const Realm& realm, Player& player) {
    const std::optional<protocol::AnyMessage> request =
        std::exchange(player.use, {}).value_or(PendingUse{}).request;
    if (!request || request->is<protocol::UseWithTarget>()) {
        tell(realm, player, protocol::UseDone{});
    } else if (request->is<protocol::Attack>()) {
        tell(realm, player, protocol::AttackDone{protocol::notice_code::action_cancelled});
    } else {
        tell(realm, player, protocol::MoveRefused{{}, protocol::notice_code::action_cancelled});
    }
}

void act(Realm& realm, Player& player, const protocol::Use& use) {
    if (player.use) {
        end_use(realm, player);
    }
    if (player.rises_at) {
        tell(realm, player, protocol::UseDone{protocol::notice_code::too_busy});
        return;
    }
    const Item* item = find_item(realm, use.id);
    if (item != nullptr && keeper_of(realm, *item) == player.id()) {
        if (item->kind->heals > 0) {
            eat(realm, player, Item{*item});
        } else if (!item->kind->pages.empty()) {
            open_book(realm, player, *item);
        } else if (item->kind->spell != 0) {
            use_scroll_or_gem(realm, player, Item{*item});
        }
    }
    const auto found = realm.fixtures.find(use.id);
    if (found == realm.fixtures.end() || !player.known.contains(use.id) ||
        found->second.description.game.usable == protocol::usable::never) {
        end_use(realm, player);
    } else {
        go_to(realm, player, found->second);
    }
}

void act(Realm& realm, Player& player, const protocol::UseWithTarget& use) {
    const Item* key = find_item(realm, use.item);
    const auto found = realm.fixtures.find(use.target);
    if (key == nullptr || keeper_of(realm, *key) != player.id()) {
        tell(realm, player, protocol::UseDone{protocol::notice_code::object_gone});
    } else if (key->kind->target_type != 0) {
        begin_craft(realm, player, use);
    } else if (found == realm.fixtures.end() || !player.known.contains(use.target)) {
        tell(realm, player, protocol::UseDone{cannot_be_locked});
    } else if (approach(realm, player, found->second, use)) {
        tell(realm, player,
             protocol::UseDone{unlock_door(realm, found->second, player, key->kind->key_code)});
    }
}

bool approach(Realm& realm, Player& player, const Fixture& target,
              const protocol::AnyMessage& request) {
    if (player.has_come_to == target.id()) {
        return true;
    }
    if (player.use && (!player.use->request || player.use->request->type() != request.type())) {
        end_use(realm, player);
    }
    go_to(realm, player, target);
    player.use->request = request;
    return false;
}

void continue_use(Realm& realm, Player& player) {
    if (!player.use) {
        return;
    }
    if (!realm.fixtures.contains(player.use->target)) {
        end_use(realm, player);
        return;
    }
    Fixture& target = realm.fixtures.at(player.use->target);
    if (auto* villager = std::get_if<Villager>(&target.role)) {
        detain_villager(realm, target, *villager);
    }
    const bool is_time_up = realm.now >= player.use->ends_at;
    const bool is_ready = player.use->is_walking ? is_in_reach(player, target) : is_time_up;
    if (is_ready && player.use->request) {
        player.has_come_to = target.id();
        dispatch(realm, player, *std::exchange(player.use, {})->request);
        player.has_come_to = {};
        return;
    }
    if (is_ready) {
        activate(realm, player, target);
    }
    if (is_ready || is_time_up) {
        end_use(realm, player);
    }
}

void abandon_walk(const Realm& realm, Player& player) {
    if (player.use && player.use->is_walking) {
        end_use(realm, player);
    }
}

} // namespace acdream::server
