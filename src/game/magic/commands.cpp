#include "command/shell.hpp"
#include "game/inventory/item_requests.hpp"
#include "game/magic/caster.hpp"
#include "game/magic/components.hpp"
#include "game/magic/enchantments.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

/// A wield, a change of stance, a cast that is ahead of it, and its own.
constexpr double cast_timeout_s = 45;
constexpr int max_fizzles = 8;

/// A name without its level, such as "Heal Self", is the most powerful that begins so.
std::optional<std::uint32_t> find_spell(const cmd::Context& context, std::string_view name,
                                        std::span<const cmd::Value> /*earlier*/) {
    const std::string stem = lower_case(name) + " ";
    const dat::Spell* best = nullptr;
    for (const dat::Spell* spell : context.get<Spellbook>().castable()) {
        if (equal_ignoring_case(spell->name, name) || std::to_string(spell->id) == name) {
            return spell->id;
        }
        const std::string whole = lower_case(spell->name);
        const bool adds_only_level =
            whole.starts_with(stem) &&
            whole.find_first_not_of("iv", stem.size()) == std::string::npos;
        best = adds_only_level && (best == nullptr || spell->power > best->power) ? spell : best;
    }
    return best != nullptr ? std::optional{best->id} : std::nullopt;
}

cmd::Argument spell_argument() {
    constexpr double patience_s = 5; // It may be on its way from a scroll or a teacher.
    const auto describe_missing = [](std::string_view name) {
        return fmt::format("you know no spell named \"{}\"", name);
    };
    const auto suggest = [](const cmd::Context& context) {
        std::vector<std::string> names;
        for (const dat::Spell* spell : context.get<Spellbook>().castable()) {
            names.push_back(spell->name);
        }
        return names;
    };
    return cmd::named("SPELL", {find_spell, describe_missing, patience_s}, suggest);
}

ObjectList spell_targets(const cmd::Context& context) {
    ObjectList targets = possessions_then_things_in_reach(context);
    if (const Object* player = context.get<Objects>().player()) {
        targets.push_back(player);
    }
    return targets;
}

/// A key or a click drops the task, and so does not try again.
cmd::Task cast_spell(Caster& caster, Outbox& outbox, SpellId spell,
                     std::optional<ObjectId> target) {
    const Cast cast = caster.aim(spell, target);
    caster.begin(cast);
    const auto has_worked = [&caster, cast, ends = outbox.watch<CastFinished>(),
                             fizzles = 0](cmd::Elapsed /*elapsed*/) mutable {
        const std::optional<CastFinished> end = ends.take();
        if (!end || end->spell != cast.spell) {
            return false;
        }
        if (end->outcome == CastFinished::Outcome::failed) {
            cmd::fail(end->reason);
        }
        if (end->outcome == CastFinished::Outcome::fizzled) {
            if (++fizzles == max_fizzles) {
                cmd::fail(fmt::format("it fizzled {} times", max_fizzles));
            }
            caster.begin(cast);
        }
        return end->outcome == CastFinished::Outcome::cast;
    };
    return cmd::Task::until(has_worked, {"the cast did not end", cast_timeout_s});
}

void cast_from_bar(Caster& caster, Spellbook& book, std::optional<std::uint32_t> number) {
    const std::span<const std::uint32_t> spells = book.spells_on_chosen_bar();
    const std::size_t place = number ? *number - 1 : book.chosen_place();
    if (place >= spells.size()) {
        cmd::fail("there is no spell at that place on the bar; drag one there from Magic");
    }
    book.choose_place(place);
    caster.begin(caster.aim({spells[place]}, std::nullopt));
}

/// As in retail, the keys that aim and time a blow work the spell bars.
void take_combat_key(const CombatKeyWithWand& key, Spellbook& book, cmd::Shell& shell) {
    const std::size_t count = std::max<std::size_t>(book.spells_on_chosen_bar().size(), 1);
    switch (key.key) {
    case CombatKey::low:
        return book.choose_place((book.chosen_place() + count - 1) % count);
    case CombatKey::high:
        return book.choose_place((book.chosen_place() + 1) % count);
    case CombatKey::less_power:
        return book.choose_bar(book.chosen_bar() + protocol::spell_bar_count - 1);
    case CombatKey::more_power:
        return book.choose_bar(book.chosen_bar() + 1);
    case CombatKey::medium:
        return shell.run({"cast-from-bar"});
    }
}

std::size_t bar_numbered(std::uint32_t number) {
    if (number < 1 || number > protocol::spell_bar_count) {
        cmd::fail(fmt::format("the spell bars go from 1 to {}", protocol::spell_bar_count));
    }
    return number - 1;
}

void put_on_spell_bar(Spellbook& book, SpellId spell, std::optional<std::uint32_t> bar,
                      std::optional<std::uint32_t> place) {
    book.put_on_bar(spell, bar ? bar_numbered(*bar) : book.chosen_bar(),
                    place ? *place - 1 : SIZE_MAX);
}

void take_off_spell_bar(Spellbook& book, SpellId spell, std::optional<std::uint32_t> bar) {
    book.take_off_bar(spell, bar ? bar_numbered(*bar) : book.chosen_bar());
}

cmd::Task forget_spell(const Spellbook& book, Outbox& outbox, SpellId spell) {
    outbox.send(protocol::ForgetSpell{spell});
    return cmd::Task::until([&book, spell](cmd::Elapsed /*elapsed*/) { return !book.knows(spell); },
                            {"the server did not take the spell away"});
}

void print_spells(const Spellbook& book, const Character& character, Outbox& outbox) {
    const std::vector<const dat::Spell*> spells = book.castable();
    for (const dat::Spell* spell : spells) {
        const std::vector<std::string> missing = book.missing_components(*spell);
        outbox.tell(fmt::format(
            "{}: {}, {} mana, {:.0f}%{}", spell->name, rules::school_of(*spell).name, spell->mana,
            100 * rules::chance_to_cast(character.tables, character.sheet, *spell),
            missing.empty() ? "" : ", lacks " + joined(missing, ", ")));
    }
    if (const std::size_t known = book.grimoire().spells.size(); known > spells.size()) {
        outbox.tell(
            fmt::format("You know {} that your DAT files do not describe.", known - spells.size()));
    } else if (spells.empty()) {
        outbox.tell("You know no spell.");
    }
}

void print_spell_bars(const Spellbook& book, Outbox& outbox) {
    for (std::size_t bar = 0; bar < protocol::spell_bar_count; ++bar) {
        std::vector<std::string> names;
        for (const std::uint32_t spell : book.grimoire().bars.at(bar)) {
            names.push_back(book.name_of({spell}));
        }
        outbox.tell(
            fmt::format("Bar {}: {}", bar + 1, names.empty() ? "empty" : joined(names, ", ")));
    }
}

void add_spell_bar_commands(cmd::Table& table) {
    const cmd::Argument bar = cmd::whole_number("BAR", 1);
    const cmd::Argument place = cmd::whole_number("PLACE", 1);
    table.add({.name = "show spell-bars", .help = "Prints the eight spell bars."},
              print_spell_bars);
    table.add(
        {.name = "spell-bar", .help = "Shows one of the eight spell bars.", .arguments = {bar}},
        [](Spellbook& book, std::uint32_t number) { book.choose_bar(bar_numbered(number)); });
    table.add({.name = "add-to-bar",
               .help = "Puts a spell on a bar, or moves it along. The server keeps the bars.",
               .arguments = {spell_argument(), cmd::optional(bar), cmd::optional(place)}},
              put_on_spell_bar);
    table.add({.name = "take-off-bar",
               .help = "Takes a spell off a bar.",
               .arguments = {spell_argument(), cmd::optional(bar)}},
              take_off_spell_bar);
    table.add(
        {.name = "cast-from-bar",
         .help = "Begins to cast the spell at that place of the bar that shows, or its chosen one.",
         .arguments = {cmd::optional(place)}},
        cast_from_bar);
}

} // namespace

void add_magic_feature(Features& features) {
    features.keep<Spellbook, world::Loader, Character, Objects, Inventory, Outbox>();
    features.keep<Caster, Spellbook, Objects, Inventory, Selector, Attacks, Combat, Movement, Uses,
                  Outbox>();
    features.handlers.on(&Spellbook::on_account);
    features.handlers.on(&Spellbook::on_description);
    features.handlers.on(&Spellbook::on_update);
    features.handlers.on(&Caster::advance);
    features.handlers.on(&Caster::on_motion);
    features.handlers.on(&Caster::on_notice);
    features.handlers.on(&Caster::on_done);
    features.handlers.on(take_combat_key);

    cmd::Table& table = features.commands;
    table.begin_topic("Magic");
    table.add(
        {.name = "cast",
         .help = "Casts a spell, and again if it fizzles. It takes up a wand and the stance if "
                 "it must. With no target it takes the selection, or else yourself or the "
                 "nearest foe. A name without its level is the highest that you know.",
         .arguments = {spell_argument(), cmd::optional(object_argument("TARGET", spell_targets))}},
        cast_spell);
    table.add({.name = "show spells",
               .help = "Prints the known spells, each with its chance and what it lacks."},
              print_spells);
    table.add({.name = "forget-spell",
               .help = "Takes a spell out of the book for good.",
               .arguments = {spell_argument()},
               .callers = cmd::Callers::only_player},
              forget_spell);
    table.add({.name = "spell-filter",
               .help = "Chooses the schools and levels that the book lists, by retail's bits.",
               .arguments = {cmd::whole_number("BITS", 0)}},
              [](Spellbook& book, std::uint32_t bits) { book.set_filter(bits); });
    add_spell_bar_commands(table);
    add_component_commands(table);
    add_enchantment_commands(features);
}

} // namespace acdream::game
