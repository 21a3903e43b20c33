#include "items.hpp"

#include "combat.hpp"
#include "rules/items.hpp"

#include "acdream/rules/creation.hpp"

#include <algorithm>
#include <utility>

namespace acdream::server {
namespace {

namespace state = protocol::physics_state;

constexpr std::uint32_t right_hand = 1; ///< Both as a holding point and as an item's placement.
constexpr std::uint32_t left_hand_point = 8;
constexpr std::uint32_t left_hand_placement = 2;
constexpr std::uint32_t bow_point = 2;
constexpr std::uint32_t bow_placement = 3;

bool is_pack(const Item& item) {
    return item.kind->places > 0;
}

void put_in_hand(const Item& item, protocol::PhysicsData& physics) {
    const bool is_bow = rules::is_launcher(*item.kind);
    const bool is_left = item.worn_slots == protocol::slot::shield;
    physics.parent = {item.holder, is_bow ? bow_point : (is_left ? left_hand_point : right_hand)};
    physics.placement = is_bow ? bow_placement : (is_left ? left_hand_placement : right_hand);
}

std::int32_t burden_in(const Realm& realm, ObjectId holder) {
    std::int32_t burden = 0;
    for (const Item& item : items_in(realm, holder)) {
        burden += item.kind->burden * item.count + (is_pack(item) ? burden_in(realm, item.id) : 0);
    }
    return burden;
}

void note_clothes(const Realm& realm, Player& player, std::vector<Item> worn) {
    const protocol::CreateCharacter& creation = player.character->creation;
    const dat::Gender* gender = rules::gender_of(realm.tables, creation);
    if (gender == nullptr || realm.world->item_classes.empty()) {
        return;
    }
    std::ranges::stable_sort(worn, {}, [](const Item& item) { return item.kind->coverage; });
    std::vector<rules::Clothing> clothes;
    for (const Item& item : worn) {
        if (item.kind->clothing_table) {
            clothes.push_back({item.kind->id, item.kind->clothing_table, item.dye, item.shade});
        }
    }
    if (player.clothes == clothes) {
        return;
    }
    player.clothes = clothes;
    player.description.appearance = rules::as_sent(
        rules::appearance_of(*realm.world->library, *gender, creation.looks, clothes));
    tell_witnesses(realm, player,
                   protocol::AppearanceUpdate{player.id(), player.description.appearance,
                                              player.counters().instance,
                                              ++player.counters().appearance});
}

/// Returns whether what is held there has changed.
bool note_hand(const Realm& realm, const Player& player, const std::vector<Item>& worn,
               std::optional<protocol::ObjectDescription>& held, std::uint32_t slots) {
    const auto item = std::ranges::find_if(
        worn, [slots](const Item& each) { return (each.worn_slots & slots) != 0; });
    const ObjectId before = held ? held->id : ObjectId{};
    if ((item != worn.end() ? item->id : ObjectId{}) == before) {
        return false;
    }
    if (before) {
        tell_witnesses(realm, player, protocol::PickedUp{before});
    }
    held.reset();
    if (item != worn.end()) {
        held = describe_item(*item);
        put_in_hand(*item, held->physics);
        tell_witnesses(realm, player, protocol::CreateObject{*held});
    }
    return true;
}

/// An archer in its stance holds an arrow too.
void note_weapons(const Realm& realm, Player& player, const std::vector<Item>& worn) {
    namespace slot = protocol::slot;
    const std::uint32_t stance_before = stance_of(player);
    if (note_hand(realm, player, worn, player.held, slot::any_weapon)) {
        player.weapon = player.held ? find_class(realm, player.held->game.class_id) : nullptr;
        if (player.assault && player.weapon != nullptr) { // As on ACE, a new weapon ends an attack.
            player.assault.reset();
            tell(realm, player, protocol::AttackDone{protocol::notice_code::action_cancelled});
        }
    }
    const bool is_archer = stance_of(player) == protocol::command::stance_bow;
    note_hand(realm, player, worn, player.held_left, is_archer ? slot::ammunition : slot::shield);
    if (stance_of(player) != stance_before) {
        show_stance(realm, player);
    }
}

void note_pyreals(const Realm& realm, Player& player) {
    const auto pyreals = static_cast<std::int32_t>(count_held(realm, player, rules::pyreal_class));
    if (std::exchange(player.pyreals, pyreals) != pyreals) {
        tell(realm, player,
             protocol::IntUpdate{.key = protocol::property::int_coins, .value = pyreals});
    }
}

/// The properties that few items have.
void describe_particulars(const rules::ItemClass& kind, protocol::GameData& game) {
    if (kind.material != 0) {
        game.material = kind.material;
    }
    if (kind.is_magical) {
        game.icon_effects = protocol::magical_icon_effect;
    }
    if (!kind.key_code.empty()) {
        game.target_type = rules::lockable_types;
    }
    if (!kind.pages.empty()) {
        game.flags |= protocol::description_flag::book;
    }
    if (kind.spell != 0) {
        game.spell = static_cast<std::uint16_t>(kind.spell);
    }
    if (kind.ammo_type != 0) {
        game.ammo_type = kind.ammo_type;
    }
    if (kind.workmanship != 0) {
        game.workmanship = static_cast<float>(kind.workmanship);
    }
    if (kind.target_type != 0) {
        game.target_type = kind.target_type;
    }
}

} // namespace

const rules::ItemClass* find_class(const Realm& realm, std::uint32_t id) {
    const auto& classes = realm.world->item_classes;
    const auto found = std::ranges::find(classes, id, &rules::ItemClass::id);
    return found != classes.end() ? &*found : nullptr;
}

std::uint32_t count_held(const Realm& realm, const Player& player, std::uint32_t class_id) {
    std::uint32_t count = 0;
    for (const Item& item : realm.items) {
        count +=
            item.kind->id == class_id && keeper_of(realm, item) == player.id() ? item.count : 0;
    }
    return count;
}

std::uint32_t armour_of(const Realm& realm, const Item& item) {
    return item.kind->armour + (realm.now < item.spell_ends_at ? item.spell_armour : 0);
}

const Item* first_held(const Realm& realm, const Player& player, std::uint32_t class_id) {
    const auto found = std::ranges::find_if(realm.items, [&](const Item& item) {
        return item.kind->id == class_id && keeper_of(realm, item) == player.id();
    });
    return found != realm.items.end() ? &*found : nullptr;
}

bool can_be_worn_at(const rules::ItemClass& kind, std::uint32_t slots) {
    const bool is_second_weapon =
        kind.slots == protocol::slot::melee_weapon && slots == protocol::slot::shield;
    return slots != 0 && (slots == kind.slots || is_second_weapon);
}

Item* find_item(Realm& realm, ObjectId id) {
    const auto found = std::ranges::find(realm.items, id, &Item::id);
    return found != realm.items.end() ? &*found : nullptr;
}

std::vector<Item> items_in(const Realm& realm, ObjectId holder) {
    std::vector<Item> held;
    std::ranges::copy_if(realm.items, std::back_inserter(held),
                         [holder](const Item& item) { return item.holder == holder; });
    return held;
}

ObjectId keeper_of(const Realm& realm, const Item& item) {
    const auto pack = std::ranges::find(realm.items, item.holder, &Item::id);
    return pack != realm.items.end() ? pack->holder : item.holder;
}

std::optional<Item> create_item(Realm& realm, rules::ItemStack stack, ObjectId holder) {
    const rules::ItemClass* kind = find_class(realm, stack.class_id);
    if (kind == nullptr) {
        return std::nullopt;
    }
    realm.items.push_back({realm.new_id(), kind,
                           std::clamp<std::uint16_t>(stack.count, 1, kind->most_in_stack), holder});
    realm.items.back().units =
        kind->item_type == protocol::item_type::salvage ? rules::full_bag : 0;
    return realm.items.back();
}

void destroy_item(Realm& realm, ObjectId id) {
    for (const Item& inner : items_in(realm, id)) {
        destroy_item(realm, inner.id);
    }
    std::erase_if(realm.items, [id](const Item& item) { return item.id == id; });
}

protocol::ObjectDescription describe_item(const Item& item) {
    const rules::ItemClass& kind = *item.kind;
    protocol::ObjectDescription object{
        .id = item.id,
        .physics = {.state = state::ethereal | state::ignore_collisions | state::gravity,
                    .placement = resting_placement,
                    .setup = kind.setup},
        .game = {.name = kind.name,
                 .class_id = kind.id,
                 .icon = kind.icon,
                 .item_type = kind.item_type,
                 .value = kind.value * item.count,
                 .usable = rules::usable_flags_of(kind),
                 .use_radius_m = 1.2F,
                 .burden = static_cast<std::uint16_t>(kind.burden * item.count)}};
    protocol::GameData& game = object.game;
    describe_particulars(kind, game);
    if (kind.most_in_stack > 1) {
        game.stack_size = item.count;
        game.max_stack_size = kind.most_in_stack;
    }
    if (kind.slots != 0) {
        game.valid_slots = kind.slots;
        game.coverage = kind.coverage;
    }
    if (is_pack(item)) {
        game.item_slots = kind.places;
    }
    if (item.worn_slots != 0) {
        game.wielder = item.holder;
        game.wielded_slots = item.worn_slots;
    } else if (item.holder) {
        game.container = item.holder;
    }
    if (kind.item_type == protocol::item_type::salvage) {
        game.uses_left = item.units;
        game.max_uses = rules::full_bag;
    }
    if ((item.worn_slots & (protocol::slot::any_weapon | protocol::slot::shield)) != 0) {
        put_in_hand(item, object.physics);
    }
    return object;
}

std::vector<protocol::ListedItem> list_of(const Realm& realm, ObjectId container) {
    std::vector<protocol::ListedItem> list;
    for (const Item& item : items_in(realm, container)) {
        if (item.worn_slots == 0) {
            list.push_back(
                {item.id, is_pack(item) ? protocol::ItemKind::pack : protocol::ItemKind::plain});
        }
    }
    return list;
}

void show_contents(const Realm& realm, const Player& player, ObjectId container) {
    for (const Item& item : items_in(realm, container)) {
        tell(realm, player, protocol::CreateObject{describe_item(item)});
        if (is_pack(item)) {
            tell(realm, player, protocol::Contents{item.id, list_of(realm, item.id)});
            show_contents(realm, player, item.id);
        }
    }
}

void hand_over(Realm& realm, Player& player, rules::ItemStack stack) {
    if (const std::optional<Item> item = create_item(realm, stack, player.id())) {
        tell(realm, player, protocol::CreateObject{describe_item(*item)});
        note_belongings(realm, player);
    }
}

void take_away(Realm& realm, Player& player, ObjectId item, std::uint32_t amount) {
    Item& stack = *find_item(realm, item);
    if (amount < stack.count) {
        stack.count = static_cast<std::uint16_t>(stack.count - amount);
        tell(realm, player,
             protocol::StackSize{0, item, stack.count, stack.count * stack.kind->value});
    } else {
        remove_fixture(realm, item);
        destroy_item(realm, item);
        tell(realm, player, protocol::ItemGone{item});
    }
    note_belongings(realm, player);
}

void put_on_ground(Realm& realm, ObjectId item, const Position& position) {
    Item& lying = *find_item(realm, item);
    lying.holder = {};
    lying.worn_slots = 0;
    Fixture& fixture = realm.fixtures[item];
    fixture.description = describe_item(lying);
    fixture.description.physics.position = position;
    fixture.role = LooseItem{};
}

void note_belongings(Realm& realm, Player& player) {
    std::vector<Item> worn = items_in(realm, player.id());
    std::erase_if(worn, [](const Item& item) { return item.worn_slots == 0; });
    note_clothes(realm, player, worn);
    note_weapons(realm, player, worn);
    note_pyreals(realm, player);
    set_number(realm, player, protocol::property::int_burden, burden_in(realm, player.id()));
    player.has_unsaved_changes = true;
}

} // namespace acdream::server
