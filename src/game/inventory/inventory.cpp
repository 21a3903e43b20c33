// What the server says of the player's things.
#include "acdream/game/inventory.hpp"

#include "game/character/belongings.hpp"
#include "game/handlers.hpp"
#include "game/outbox.hpp"

#include "acdream/game/chat.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// A second, and the tick in which the move ends.
constexpr int rising_ticks = ticks_per_second + 1;

constexpr std::size_t max_lists = 64;
constexpr std::size_t max_list_size = 256;

bool moves_whole_stack(const std::optional<protocol::AnyMessage>& request) {
    return request && (request->is<protocol::PutInContainer>() || request->is<protocol::Wield>() ||
                       request->is<protocol::Drop>());
}

} // namespace

void Inventory::add_handlers(Handlers& handlers) {
    handlers.on<protocol::YouAre>(&Inventory::on);
    handlers.on<protocol::PlayerDescription>(&Inventory::on);
    handlers.on<protocol::Contents>(&Inventory::on);
    handlers.on<protocol::ContainerClosed>(&Inventory::on);
    handlers.on<protocol::Contained>(&Inventory::on);
    handlers.on<protocol::Wielded>(&Inventory::on);
    handlers.on<protocol::Dropped>(&Inventory::on);
    handlers.on<protocol::MoveRefused>(&Inventory::on);
    handlers.on<protocol::ItemGone>(&Inventory::on);
    handlers.on<protocol::DeleteObject>(&Inventory::on);
    handlers.on<protocol::StackSize>(&Inventory::on);
}

void Inventory::on(const protocol::YouAre& message) {
    // The description comes first, and does not say whose it is.
    if (auto unnamed = order_.extract(ObjectId{})) {
        order_[message.id] = std::move(unnamed.mapped());
    }
    player_ = message.id;
}

void Inventory::on(const protocol::PlayerDescription& message) {
    if (const auto belongings = readable_belongings(message)) {
        list(player_, belongings->carried);
    }
}

void Inventory::list(ObjectId container, const std::vector<protocol::ListedItem>& items) {
    // A list for an unknown pack is kept while there is room: at login ACE sends the lists first.
    if (order_.size() >= max_lists) {
        std::erase_if(order_, [this](const auto& entry) {
            return entry.first != player_ && objects_.find(entry.first) == nullptr;
        });
    }
    std::vector<ObjectId>& order = order_[container];
    order.clear();
    for (const protocol::ListedItem& item : items) {
        order.push_back(item.id);
    }
}

void Inventory::on(const protocol::Contents& message) {
    list(message.container, message.items);
    const Object* container = objects_.find(message.container);
    if (container == nullptr || message.container == player_ ||
        !container->description.physics.position) {
        return;
    }
    open_container_ = message.container;
    // Somebody else may have emptied it since we last looked.
    for (const Object* item : contents_of(message.container)) {
        if (std::ranges::find(message.items, item->id(), &protocol::ListedItem::id) ==
            message.items.end()) {
            objects_.remove(item->id());
        }
    }
}

void Inventory::on(const protocol::ContainerClosed& message) {
    if (message.container == open_container_) {
        open_container_ = {};
    }
}

/// The place counts only those of its own kind, packs or not.
void Inventory::insert(const protocol::Contained& message) {
    std::vector<ObjectId>& order = order_[message.container];
    // A gift is placed before it is described, so an unknown item keeps its place.
    std::erase_if(order, [&, is_full = order.size() > max_list_size](ObjectId id) {
        const Object* item = objects_.find(id);
        return item != nullptr ? item->description.game.container != message.container : is_full;
    });
    for (const Object* item : contents_of(message.container)) {
        if (item->id() != message.item && std::ranges::count(order, item->id()) == 0) {
            order.push_back(item->id());
        }
    }
    const auto others = std::ranges::stable_partition(order, [&](ObjectId id) {
        const Object* item = objects_.find(id);
        const bool is_pack = item != nullptr && item->takes_pack_place();
        return is_pack == (message.kind != protocol::ItemKind::plain);
    });
    const auto place = std::min<std::ptrdiff_t>(message.place, others.begin() - order.begin());
    order.insert(order.begin() + place, message.item);
}

void Inventory::unlist(ObjectId item) {
    for (auto& [container, order] : order_) {
        std::erase(order, item);
    }
}

void Inventory::on(const protocol::Contained& message, Outbox& outbox) {
    unlist(message.item);
    if (Object* item = objects_.find(message.item)) {
        item->put_in(message.container);
    }
    if (objects_.find(message.container) != nullptr) {
        insert(message);
    }
    finish(message.item, outbox);
}

void Inventory::on(const protocol::Wielded& message, Outbox& outbox) {
    if (Object* item = objects_.find(message.item)) {
        protocol::GameData& data = item->description.game;
        data.container.reset();
        data.wielder = player_;
        data.wielded_slots = message.slots;
    }
    finish(message.item, outbox);
}

void Inventory::on(const protocol::Dropped& message, Outbox& outbox) {
    if (Object* item = objects_.find(message.item)) {
        protocol::GameData& data = item->description.game;
        data.container.reset();
        data.wielder.reset();
        data.wielded_slots.reset();
    }
    finish(message.item, outbox);
}

void Inventory::on(const protocol::MoveRefused& message, Outbox& outbox) {
    if (ticks_waited_ == 0 ||
        (message.item && message.item != moves_.front().item && message.item != player_)) {
        return;
    }
    const Object* refused = objects_.find(moves_.front().item);
    refuse(message.error != 0 ? notice_text(message.error) : "", outbox);

    // A corpse may hold a quest's item for each of several players, and each would be refused.
    constexpr std::uint32_t quest_too_recent = 0x043E;
    constexpr std::uint32_t quest_too_often = 0x043F;
    if (refused != nullptr &&
        (message.error == quest_too_recent || message.error == quest_too_often)) {
        std::erase_if(moves_, [this, refused](const Move& move) {
            const Object* item = objects_.find(move.item);
            return item != nullptr && !owns(*item) &&
                   item->description.game.class_id == refused->description.game.class_id;
        });
    }
}

void Inventory::on(const protocol::ItemGone& message, Outbox& outbox) {
    if (message.item != player_) {
        objects_.remove(message.item);
        unlist(message.item);
    }
    finish(message.item, outbox);
}

void Inventory::on(const protocol::DeleteObject& message, Outbox& outbox) {
    if (objects_.find(message.id) == nullptr) {
        on(protocol::ContainerClosed{message.id});
        unlist(message.id);
        finish(message.id, outbox);
    }
}

void Inventory::on(const protocol::StackSize& message, Outbox& outbox) {
    if (Object* item = objects_.find(message.item)) {
        item->description.game.stack_size = static_cast<std::uint16_t>(message.size);
        item->description.game.value = message.value;
    }
    // A stack also shrinks when one is thrown, shot or burnt, which answers no move of the whole.
    if (moves_.empty() || !moves_whole_stack(moves_.front().message)) {
        finish(message.item, outbox);
    }
}

void Inventory::finish(ObjectId item, Outbox& outbox) {
    if (ticks_waited_ > 0 && moves_.front().item == item) {
        moves_.pop_front();
        ticks_to_rise_ = rising_ticks;
        ticks_waited_ = 0;
        outbox.notify(MoveFinished{item});
    }
}

/// The moves that depended on it go too. Others go on, so that one heavy thing leaves the rest of
/// the loot to take.
void Inventory::refuse(std::string_view reason, Outbox& outbox) {
    if (!reason.empty()) {
        outbox.tell(std::string{reason});
    }
    outbox.notify(MoveFinished{moves_.empty() ? ObjectId{} : moves_.front().item, true});
    for (bool is_needed = true; is_needed && !moves_.empty(); moves_.pop_front()) {
        is_needed = moves_.front().clears_the_way;
    }
    ticks_waited_ = 0;
}

std::vector<const Object*> Inventory::contents_of(ObjectId container) const {
    std::vector<const Object*> items;
    for (const auto& [id, object] : objects_.all()) {
        if (container && object.description.game.container == container) {
            items.push_back(&object);
        }
    }
    const auto listed = order_.find(container);
    const std::span order =
        listed != order_.end() ? std::span{listed->second} : std::span<const ObjectId>{};
    std::ranges::stable_sort(items, {}, [order](const Object* item) {
        return std::pair{item->takes_pack_place(),
                         std::ranges::find(order, item->id()) - order.begin()};
    });
    return items;
}

bool Inventory::knows_all_in(ObjectId container) const {
    const auto listed = order_.find(container);
    const auto is_known = [this](ObjectId item) {
        return objects_.find(item) != nullptr;
    };
    return listed != order_.end() && std::ranges::all_of(listed->second, is_known);
}

std::vector<const Object*> Inventory::worn() const {
    std::vector<const Object*> items;
    for (const auto& [id, object] : objects_.all()) {
        if (player_ && object.description.game.wielder == player_) {
            items.push_back(&object);
        }
    }
    return items;
}

std::vector<const Object*> Inventory::possessions() const {
    std::vector<const Object*> items = worn();
    for (const Object* item : contents_of(player_)) {
        items.push_back(item);
        if (item->takes_pack_place()) {
            const std::vector<const Object*> inner = contents_of(item->id());
            items.insert(items.end(), inner.begin(), inner.end());
        }
    }
    return items;
}

bool Inventory::owns(const Object& item) const {
    const protocol::GameData& data = item.description.game;
    const Object* pack = objects_.find(data.container.value_or(ObjectId{}));
    return data.wielder == player_ || data.container == player_ ||
           (pack != nullptr && pack->description.game.container == player_);
}

bool Inventory::is_moving(ObjectId item) const {
    return std::ranges::find(moves_, item, &Move::item) != moves_.end();
}

} // namespace acdream::game
