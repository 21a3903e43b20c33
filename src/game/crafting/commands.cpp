#include "game/crafting/salvager.hpp"
#include "game/inventory/item_requests.hpp"

namespace acdream::game {
namespace {

cmd::Task salvage_items(Salvager& salvager, const Objects& objects, std::optional<ObjectId> id) {
    const Object* item = id ? objects.find(*id) : nullptr;
    if (id && item == nullptr) {
        cmd::fail("it is no longer there");
    }
    return salvager.salvage(item != nullptr ? ObjectList{item} : salvager.marked());
}

/// Of each material, as many of the emptiest as fit into one.
cmd::Task combine_bags(Salvager& salvager) {
    ObjectList bags = salvager.candidates();
    std::erase_if(bags, [](const Object* item) {
        const protocol::GameData& data = item->description.game;
        return !item->is_of_type(protocol::item_type::salvage) || data.uses_left >= data.max_uses;
    });
    std::ranges::sort(bags, {}, [](const Object* bag) { return bag->description.game.uses_left; });
    ObjectList joinable;
    for (const Object* bag : bags) {
        joinable.push_back(bag);
        if (overfills_a_bag(joinable)) {
            joinable.pop_back();
        }
    }
    const auto material_of = [](const Object* bag) {
        return bag->description.game.material;
    };
    std::erase_if(joinable, [all = joinable, material_of](const Object* bag) {
        return std::ranges::count(all, material_of(bag), material_of) == 1;
    });
    if (joinable.empty()) {
        cmd::fail("you have no two bags of one material that fit into one");
    }
    return salvager.salvage(joinable);
}

void note_item_mana(const protocol::ItemMana& mana, ItemManas& manas, const Objects& objects) {
    std::erase_if(manas.shares,
                  [&](const auto& entry) { return objects.find(entry.first) == nullptr; });
    if (mana.has_mana && objects.find(mana.item) != nullptr) {
        manas.shares[mana.item] = mana.share;
    }
}

/// ACE goes on telling of the last item that it was asked about, until it is asked about none.
void ask_item_mana(Outbox& outbox, ObjectId item) {
    outbox.send(protocol::AskItemMana{item});
    outbox.send(protocol::AskItemMana{});
}

cmd::Task print_item_mana(const Objects& objects, Outbox& outbox, ObjectId item) {
    ask_item_mana(outbox, item);
    const auto is_told = [&objects, &outbox, item,
                          answers = outbox.watch<protocol::ItemMana>()](cmd::Elapsed /*elapsed*/) {
        const std::optional<protocol::ItemMana> mana = answers.take();
        if (!mana || mana->item != item) {
            return false;
        }
        outbox.tell(mana->has_mana ? fmt::format("{} has {:.0f}% of its mana.",
                                                 name_of(objects, item), 100 * mana->share)
                                   : fmt::format("{} holds no mana.", name_of(objects, item)));
        return true;
    };
    return cmd::Task::until(is_told, {"the server did not say"});
}

} // namespace

void add_crafting_feature(Features& features) {
    features.keep<Salvager, Inventory, Objects, ItemLocks, Character, Outbox>();
    features.keep<ItemManas>();
    features.handlers.on(&Salvager::on_use);
    features.handlers.on(&Salvager::on_result);
    features.handlers.on(note_item_mana);

    const cmd::Argument item = object_argument("ITEM", possessions);
    cmd::Table& table = features.commands;
    table.begin_topic("Crafting");
    table.add(
        {.name = "salvage",
         .help = "Breaks an item down for its material, or with none named all that are marked.",
         .arguments = {cmd::optional(item)}},
        salvage_items);
    table.add({.name = "mark-to-salvage",
               .help = "Marks an item to be salvaged, or takes the mark off.",
               .arguments = {item, cmd::optional(cmd::choice({{"on", true}, {"off", false}}))}},
              [](Salvager& salvager, ObjectId id, std::optional<bool> is_marked) {
                  salvager.mark(id, is_marked.value_or(true));
              });
    table.add({.name = "close-salvage",
               .help = "Closes the list of things to salvage, and clears its marks."},
              [](Salvager& salvager) { salvager.close(); });
    table.add({.name = "combine-bags",
               .help = "Joins the bags of salvage that are of one material and fit into one."},
              combine_bags);
    table.add({.name = "item-mana",
               .help = "Prints how much of its mana an item has.",
               .arguments = {item}},
              print_item_mana);
    table.add({.name = "gauge",
               .help = "Asks the same for the item's tooltip, and prints nothing.",
               .arguments = {item}},
              ask_item_mana);
}

} // namespace acdream::game
