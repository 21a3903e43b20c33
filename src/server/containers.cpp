// Chests and corpses, which one player at a time looks into, and the items that lie about.
#include "items.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

// Ours.
constexpr float shuts_beyond_m = 6;
constexpr double restocks_after_s = 300;
constexpr double corpse_lasts_s = 600;

void shut(const Realm& realm, Entity& body, Store& store) {
    if (const auto viewer = realm.players.find(store.viewer); viewer != realm.players.end()) {
        tell(realm, viewer->second, protocol::ContainerClosed{body.id()});
    }
    store.viewer = {};
    if (!store.rots_at) {
        set_motion(realm, body, holding(protocol::command::off));
    }
}

/// Returns whether it is a corpse whose time has come.
bool advance_store(Realm& realm, Entity& body, Store& store) {
    const auto viewer = realm.players.find(store.viewer);
    if (store.viewer &&
        (viewer == realm.players.end() ||
         glm::length(offset(body.position(), viewer->second.position())) > shuts_beyond_m)) {
        shut(realm, body, store);
    }
    return store.rots_at && !store.viewer &&
           (realm.now > *store.rots_at || (store.was_opened && items_in(realm, body.id()).empty()));
}

/// Some time after the last of its items has gone, it makes them again.
void advance_supply(Realm& realm, Supply& supply) {
    const bool is_stocked = supply.chest
                                ? !items_in(realm, supply.chest).empty() ||
                                      std::get<Store>(realm.fixtures.at(supply.chest).role).viewer
                                : realm.fixtures.contains(supply.lying);
    if (is_stocked) {
        supply.due_at = realm.now + restocks_after_s;
        return;
    }
    if (realm.now < supply.due_at) {
        return;
    }
    for (const rules::ItemStack& stack : supply.stacks) {
        const std::optional<Item> item = create_item(realm, stack, supply.chest);
        if (item && !supply.chest) {
            supply.lying = item->id;
            put_on_ground(realm, item->id, supply.position);
        }
    }
}

} // namespace

void act(Realm& realm, Player& player, const protocol::CloseContainer& close) {
    const auto found = realm.fixtures.find(close.container);
    Store* store =
        found != realm.fixtures.end() ? std::get_if<Store>(&found->second.role) : nullptr;
    if (store != nullptr && store->viewer == player.id()) {
        shut(realm, found->second, *store);
    }
}

void use_store(Realm& realm, Player& player, Entity& body, Store& store) {
    if (store.viewer == player.id()) {
        shut(realm, body, store);
        return;
    }
    if (store.viewer) {
        tell(realm, player, protocol::FlashText{"Someone else is looking into that."});
        return;
    }
    for (const auto& [id, other] : realm.fixtures) {
        act(realm, player, protocol::CloseContainer{id});
    }
    store.viewer = player.id();
    store.was_opened = true;
    if (!store.rots_at) {
        set_motion(realm, body, holding(protocol::command::on));
    }
    tell(realm, player, protocol::Contents{body.id(), list_of(realm, body.id())});
    show_contents(realm, player, body.id());
}

void leave_corpse(Realm& realm, const Entity& dead, std::span<const rules::ItemStack> loot) {
    namespace flag = protocol::description_flag;
    namespace state = protocol::physics_state;
    const ObjectId id = realm.new_id();
    Fixture& corpse = realm.fixtures[id];
    corpse.description = dead.description;
    corpse.description.id = id;
    corpse.description.physics.state = state::ethereal | state::ignore_collisions | state::gravity;
    corpse.description.physics.motion = holding(protocol::command::dead);
    corpse.description.game = {.name = "Corpse of " + dead.name(),
                               .item_type = protocol::item_type::container,
                               .flags = flag::openable | flag::stuck | flag::corpse,
                               .usable = protocol::usable::from_nearby,
                               .use_radius_m = 2.0F};
    corpse.role = Store{.rots_at = realm.now + corpse_lasts_s};
    for (const rules::ItemStack& stack : loot) {
        create_item(realm, stack, id);
    }
}

void advance_stores(Realm& realm) {
    std::vector<ObjectId> rotted;
    for (auto& [id, fixture] : realm.fixtures) {
        if (auto* store = std::get_if<Store>(&fixture.role);
            store && advance_store(realm, fixture, *store)) {
            rotted.push_back(id);
        }
    }
    for (const ObjectId id : rotted) {
        destroy_item(realm, id);
        remove_fixture(realm, id);
    }
    for (Supply& supply : realm.supplies) {
        advance_supply(realm, supply);
    }
}

} // namespace acdream::server
