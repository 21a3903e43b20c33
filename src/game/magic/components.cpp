#include "game/magic/components.hpp"

#include "core/lookup.hpp"
#include "game/magic/spellbook.hpp"
#include "game/shop/shop.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

/// It gives the component's class.
cmd::Argument component_argument() {
    const auto find = [](const cmd::Context& context, std::string_view name,
                         std::span<const cmd::Value> /*earlier*/) -> std::optional<std::uint32_t> {
        const rules::SpellLore& lore = context.get<Spellbook>().lore();
        for (const auto& [id, class_id] : lore.component_classes) {
            if (equal_ignoring_case(lore.component_name(id), name) ||
                std::to_string(class_id) == name) {
                return class_id;
            }
        }
        return std::nullopt;
    };
    const auto suggest = [](const cmd::Context& context) {
        std::vector<std::string> names;
        for (const auto& [id, component] : context.get<Spellbook>().lore().components) {
            names.push_back(component.name);
        }
        return names;
    };
    const auto describe_missing = [](std::string_view name) {
        return fmt::format("no spell component is named \"{}\"", name);
    };
    return cmd::named("COMPONENT", {find, describe_missing}, suggest);
}

void set_restock(Spellbook& book, std::uint32_t class_id, std::uint32_t amount) {
    if (amount > max_wanted_components) {
        cmd::fail(fmt::format("{} is the most", max_wanted_components));
    }
    book.set_wanted(class_id, amount);
}

void print_components(const Spellbook& book, Outbox& outbox) {
    bool has_any = false;
    for (const auto& [id, class_id] : book.lore().component_classes) {
        const std::uint32_t held = book.count_held(class_id);
        const std::uint32_t wanted = found_or_zero(book.grimoire().wanted_components, class_id);
        if (held > 0 || wanted > 0) {
            outbox.tell(fmt::format("{}: {}{}", book.lore().component_name(id), held,
                                    wanted > 0 ? fmt::format(" of {}", wanted) : ""));
            has_any = true;
        }
    }
    if (!has_any) {
        outbox.tell("You have no spell components.");
    }
}

void fill_basket_with_components(const Spellbook& book, Shop& shop, Outbox& outbox) {
    if (shop.vendor() == nullptr) {
        cmd::fail("open a vendor's shop first");
    }
    if (book.grimoire().wanted_components.empty()) {
        cmd::fail("first say how many to keep, in Magic > Components or with /restock");
    }
    const ObjectList wares = shop.on_offer(Trade::buy);
    std::uint32_t added = 0;
    std::vector<std::string> unsold;
    for (const auto& [id, class_id] : book.lore().component_classes) {
        const std::uint32_t wanted = found_or_zero(book.grimoire().wanted_components, class_id);
        const std::uint32_t lacking = wanted - std::min(wanted, book.count_held(class_id));
        const auto ware = std::ranges::find(
            wares, class_id, [](const Object* item) { return item->description.game.class_id; });
        if (lacking > 0 && ware == wares.end()) {
            unsold.push_back(book.lore().component_name(id));
        } else if (lacking > 0) {
            const std::uint32_t amount = std::min(lacking, shop.most_of(Trade::buy, **ware));
            shop.set_in_basket(Trade::buy, {amount, (*ware)->id()});
            added += amount;
        }
    }
    outbox.tell(added > 0 ? fmt::format("The basket has the {} components that you lack.", added)
                          : "You lack no component that is sold here.");
    if (!unsold.empty()) {
        outbox.tell(fmt::format("Not sold here: {}.", joined(unsold, ", ")));
    }
}

} // namespace

void add_component_commands(cmd::Table& table) {
    table.add({.name = "show components",
               .help = "Prints the spell components that are carried or wanted."},
              print_components);
    table.add({.name = "restock",
               .help = "Says how many of a component to keep. The server remembers it.",
               .arguments = {component_argument(), cmd::whole_number("N", 0)}},
              set_restock);
    table.add({.name = "fillcomps",
               .help = "Puts the components that you lack in the open shop's basket.",
               .in_chat = cmd::InChat::after_slash_or_at},
              fill_basket_with_components);
}

} // namespace acdream::game
