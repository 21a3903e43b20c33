#include "game/crafting/salvager.hpp"

#include "core/lookup.hpp"
#include "rules/items.hpp"

#include <algorithm>

namespace acdream::game {

void Salvager::on_use(const UseBegun& use) {
    const Object* item = objects_.find(use.object);
    is_open_ |= item != nullptr && item->is_of_type(protocol::item_type::salvage_tool) &&
                inventory_.owns(*item);
}

void Salvager::close() {
    is_open_ = false;
    marked_.clear();
}

void Salvager::on_result(const protocol::Salvaged& result) {
    for (const auto& [material, workmanship, units] : result.yields) {
        const std::string name = found_or_zero(character_.tables.materials, material);
        outbox_.tell(fmt::format("You salvage {} {} of workmanship {:.2f}, by your {}.", units,
                                 name.empty() ? "units" : name, workmanship,
                                 rules::name_of(character_.tables, rules::skill(result.skill))));
    }
}

const Object* Salvager::tool() const {
    const ObjectList items = inventory_.possessions();
    const auto found = std::ranges::find_if(items, [](const Object* item) {
        return item->is_of_type(protocol::item_type::salvage_tool);
    });
    return found != items.end() ? *found : nullptr;
}

std::string Salvager::reason_to_refuse(const Object& item) const {
    const protocol::GameData& data = item.description.game;
    if (!data.material || !data.workmanship) {
        return "it has no material or no workmanship";
    }
    if (data.wielder || !inventory_.owns(item)) {
        return "it is not in your packs";
    }
    if (locks_.locked_part_of(item.id()) != nullptr) {
        return "it is locked";
    }
    return item.has_flag(protocol::description_flag::retained) ? "it is retained" : "";
}

ObjectList Salvager::candidates() const {
    ObjectList items = inventory_.possessions();
    std::erase_if(items, [this](const Object* item) { return !reason_to_refuse(*item).empty(); });
    std::ranges::sort(items, {}, [](const Object* item) {
        return std::tuple{item->description.game.material, item->description.game.workmanship,
                          item->id()};
    });
    return items;
}

ObjectList Salvager::marked() const {
    ObjectList items = candidates();
    std::erase_if(items, [this](const Object* item) { return !marked_.contains(item->id()); });
    return items;
}

void Salvager::mark(ObjectId item, bool is_marked) {
    const Object* object = objects_.find(item);
    if (!is_marked || object == nullptr) {
        marked_.erase(item);
    } else if (const std::string reason = reason_to_refuse(*object); !reason.empty()) {
        cmd::fail(fmt::format("{} cannot be salvaged: {}", object->full_name(), reason));
    } else {
        marked_.insert(item);
    }
}

bool overfills_a_bag(const ObjectList& items) {
    std::map<std::uint32_t, std::uint32_t> units_by_material;
    for (const Object* item : items) {
        const protocol::GameData& data = item->description.game;
        if (item->is_of_type(protocol::item_type::salvage)) {
            units_by_material[data.material.value_or(0)] += data.uses_left.value_or(0);
        }
    }
    return std::ranges::any_of(units_by_material,
                               [](const auto& entry) { return entry.second > rules::full_bag; });
}

cmd::Task Salvager::salvage(const ObjectList& items) {
    if (tool() == nullptr || items.empty()) {
        cmd::fail(tool() == nullptr ? "you need a salvaging tool"
                                    : "nothing is marked to be salvaged");
    }
    if (overfills_a_bag(items)) {
        cmd::fail("those bags hold more than fits into one, and the rest would be lost");
    }
    // Bags go first, since only other things overflow into a new bag.
    ObjectList ordered = items;
    std::ranges::stable_partition(
        ordered, [](const Object* item) { return item->is_of_type(protocol::item_type::salvage); });
    protocol::Salvage request{tool()->id()};
    for (const Object* item : ordered) {
        mark(item->id(), true);
        request.items.push_back(item->id());
    }
    outbox_.send(request);
    const auto are_gone = [this, ids = request.items](cmd::Elapsed /*elapsed*/) {
        return std::ranges::none_of(ids,
                                    [this](ObjectId id) { return objects_.find(id) != nullptr; });
    };
    return cmd::Task::until(are_gone, {"the server did not salvage it all"})
        .then([this, before = bag_ids()] { return wait_for_new_bag(before); });
}

std::set<ObjectId> Salvager::bag_ids() const {
    std::set<ObjectId> ids;
    for (const Object* item : inventory_.possessions()) {
        if (item->is_of_type(protocol::item_type::salvage)) {
            ids.insert(item->id());
        }
    }
    return ids;
}

/// ACE describes it a moment after it has taken the things. Another server may fill an old bag.
cmd::Task Salvager::wait_for_new_bag(const std::set<ObjectId>& old_bags) const {
    constexpr double patience_s = 2;
    return cmd::Task::without_timeout([this, old_bags](cmd::Elapsed elapsed) {
        return !std::ranges::includes(old_bags, bag_ids()) || elapsed.has_reached(patience_s);
    });
}

} // namespace acdream::game
