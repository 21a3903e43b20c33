#include "crafts.hpp"

#include "combat.hpp"
#include "items.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::server {
namespace {

constexpr std::uint32_t weapon_tinkering = 28;
constexpr std::uint32_t salvaging = 40;
constexpr std::uint16_t max_tinkers = 10;

struct Craft {
    const rules::Recipe* recipe = nullptr;
    Item source;
    Item target;

    [[nodiscard]] bool is_tinkering() const { return recipe->product.class_id == 0; }
};

std::optional<Craft> craft_of(Realm& realm, const Player& player,
                              const protocol::UseWithTarget& use) {
    const Item* source = find_item(realm, use.item);
    const Item* target = find_item(realm, use.target);
    if (source == nullptr || target == nullptr || keeper_of(realm, *source) != player.id() ||
        keeper_of(realm, *target) != player.id()) {
        return std::nullopt;
    }
    for (const rules::Recipe& recipe : realm.world->recipes) {
        if (recipe.source == source->kind->id && recipe.target == target->kind->id) {
            return Craft{&recipe, *source, *target};
        }
    }
    return std::nullopt;
}

/// The first tinker is as hard as ACE makes it with iron. That later ones add a fifth each is ours.
float chance_of(const Realm& realm, const Player& player, const Craft& craft) {
    constexpr float steepness = 0.03F;
    constexpr float iron_hardness = 12;
    const auto thing = static_cast<float>(craft.target.kind->workmanship);
    const auto bag = static_cast<float>(craft.source.kind->workmanship);
    const float first = iron_hardness * (5 + 2 * thing - (bag >= thing ? 2.0F : 1.0F) * bag / 5);
    const float difficulty = first * (1 + static_cast<float>(craft.target.tinkers) / 5);
    const auto skill = static_cast<float>(
        rules::value_of(realm.tables, player.character->sheet, rules::skill(weapon_tinkering)));
    return craft.is_tinkering() ? 1 / (1 + std::exp(steepness * (difficulty - skill))) : 1;
}

/// Empty if it can be tried.
std::string reason_not_to_craft(const Player& player, const std::optional<Craft>& craft) {
    if (!craft) {
        return "Nothing can be made of those two.";
    }
    if (!craft->is_tinkering()) {
        return "";
    }
    if (player.character->sheet.training_in(weapon_tinkering) < protocol::Training::trained) {
        return "That needs training in Weapon Tinkering.";
    }
    if (craft->source.units < rules::full_bag) {
        return "That needs a full bag.";
    }
    return craft->target.tinkers >= max_tinkers ? "It can take no more tinkering." : "";
}

void hand_over_bags(Realm& realm, Player& player, std::uint32_t material, std::uint32_t units) {
    const auto& classes = realm.world->item_classes;
    const auto bag = std::ranges::find_if(classes, [material](const rules::ItemClass& kind) {
        return kind.item_type == protocol::item_type::salvage && kind.material == material;
    });
    while (bag != classes.end() && units > 0 && create_item(realm, {bag->id}, player.id())) {
        Item& made = realm.items.back();
        made.units = static_cast<std::uint16_t>(std::min<std::uint32_t>(units, rules::full_bag));
        units -= made.units;
        tell(realm, player, protocol::CreateObject{describe_item(made)});
    }
    note_belongings(realm, player);
}

} // namespace

void begin_craft(Realm& realm, Player& player, const protocol::UseWithTarget& use) {
    constexpr protocol::CharacterOption asks_before_crafting{0x1A};
    constexpr std::uint32_t crafting_question = 5;
    constexpr double answered_within_s = 30;
    const std::optional<Craft> craft = craft_of(realm, player, use);
    if (const std::string reason = reason_not_to_craft(player, craft); !reason.empty() || !craft) {
        tell(realm, player, protocol::FlashText{reason});
    } else if (craft->is_tinkering() &&
               rules::find_option(asks_before_crafting)->is_on(player.character->other_options)) {
        player.question = {
            {crafting_question, ++realm.prompts_sent}, {}, realm.now + answered_within_s, use};
        tell(realm, player,
             protocol::Prompt{player.question->id,
                              fmt::format("It has a {:.0f} percent chance to work. Go on?",
                                          100 * chance_of(realm, player, *craft))});
    } else {
        finish_craft(realm, player, use);
    }
    tell(realm, player, protocol::UseDone{}); // As on ACE, it comes before any answer.
}

void finish_craft(Realm& realm, Player& player, const protocol::UseWithTarget& use) {
    constexpr std::uint32_t clap = 0x1300007E;
    const std::optional<Craft> craft = craft_of(realm, player, use);
    if (!craft) {
        return;
    }
    set_motion(realm, player, holding(clap, 1, stance_of(player)));
    const bool works = roll(realm) < chance_of(realm, player, *craft);
    tell(realm, player,
         protocol::SystemText{works ? craft->recipe->words
                                    : fmt::format("You spoil the iron, and the {} with it.",
                                                  craft->target.kind->name)});
    take_away(realm, player, craft->source.id, 1);
    if (works && craft->is_tinkering()) {
        ++find_item(realm, craft->target.id)->tinkers;
        return;
    }
    take_away(realm, player, craft->target.id, 1);
    if (works) {
        hand_over(realm, player, craft->recipe->product);
    }
}

void act(Realm& realm, Player& player, const protocol::Salvage& salvage) {
    constexpr std::uint32_t skill_for_each_workmanship = 194;
    const std::uint32_t skill =
        rules::value_of(realm.tables, player.character->sheet, rules::skill(salvaging));
    const Item* tool = find_item(realm, salvage.tool);
    if (tool == nullptr || tool->kind->item_type != protocol::item_type::salvage_tool) {
        return;
    }
    std::map<std::uint32_t, protocol::SalvageYield> yields;
    for (const ObjectId id : salvage.items) {
        const Item* item = find_item(realm, id);
        if (item != nullptr && keeper_of(realm, *item) == player.id() &&
            item->kind->workmanship != 0) {
            protocol::SalvageYield& yield = yields[item->kind->material];
            yield = {item->kind->material, static_cast<double>(item->kind->workmanship),
                     yield.units + (item->units > 0 ? item->units
                                                    : 1 + skill * item->kind->workmanship /
                                                              skill_for_each_workmanship)};
            if (item->units > 0) { // As on ACE, what a bag has no room for is lost.
                yield.units = std::min<std::uint32_t>(yield.units, rules::full_bag);
            }
            take_away(realm, player, id, item->count);
        }
    }
    protocol::Salvaged result{.skill = salvaging};
    for (const auto& [material, yield] : yields) {
        hand_over_bags(realm, player, material, yield.units);
        result.yields.push_back(yield);
    }
    tell(realm, player, result);
}

/// No item here holds mana.
void act(Realm& realm, Player& player, const protocol::AskItemMana& ask) {
    if (ask.item) {
        tell(realm, player, protocol::ItemMana{ask.item});
    }
}

} // namespace acdream::server
