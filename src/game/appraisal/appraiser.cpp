#include "game/appraisal/appraiser.hpp"

#include "game/appraisal/comparison.hpp"
#include "game/inventory/item_requests.hpp"
#include "game/selection/selector.hpp"
#include "rules/reading.hpp"

#include "acdream/dat/spell.hpp"

namespace acdream::game {
namespace {

/// Waits for the description of whatever is being examined after the next tick.
cmd::Task until_described(const Appraiser& appraiser, const Movement& movement) {
    const auto is_described = [&appraiser, &movement](cmd::Elapsed /*elapsed*/) {
        return !movement.is_busy() && appraiser.appraisal().has_value();
    };
    return cmd::Task::until(is_described, {"the server did not describe it"});
}

cmd::Task appraise_object(Appraiser& appraiser, TickQueue& next_tick, const Movement& movement,
                          std::optional<ObjectId> object) {
    const ObjectId id = object.value_or(ObjectId{});
    next_tick.add([&appraiser, id] { appraiser.examine(id); });
    return id ? until_described(appraiser, movement) : movement.until_idle();
}

cmd::Task examine_object(Appraiser& appraiser, Selector& selector, Outbox& outbox,
                         TickQueue& next_tick, const Movement& movement, const Objects& objects,
                         std::optional<ObjectId> named) {
    if (named) {
        next_tick.add([&selector, named] { selector.select(*named); });
    }
    const ObjectId object = named ? *named : selection_to_examine(appraiser, selector);
    const auto print = [&appraiser, &objects, &outbox, object] {
        for (Detail& line : appraiser.details(objects.find(object))) {
            outbox.tell(std::move(line.text));
        }
        return cmd::Task::done();
    };
    return appraise_object(appraiser, next_tick, movement, object).then(print);
}

cmd::Task print_comparison(Comparer& comparer, const Objects& objects, Outbox& outbox,
                           ObjectId id) {
    const Object* named = objects.find(id);
    if (named == nullptr || named->description.game.valid_slots.value_or(0) == 0) {
        cmd::fail("only what can be worn or wielded can be compared");
    }
    comparer.ask_about(id);
    const auto has_printed = [&comparer, &objects, &outbox, id](cmd::Elapsed /*elapsed*/) {
        const Object* item = objects.find(id);
        const auto comparison = item != nullptr ? comparer.compare(*item) : std::nullopt;
        if (!comparison) {
            return false;
        }
        outbox.tell(comparison->replaced != nullptr
                        ? "In place of " + comparison->replaced->full_name()
                        : "It replaces nothing.");
        for (const Difference& figure : comparison->figures) {
            outbox.tell(figure.text);
        }
        return true;
    };
    return cmd::Task::until(has_printed, {"the server did not describe it"});
}

void repeat_examination(const Recorded<protocol::Examine>& request, Appraiser& appraiser) {
    appraiser.examine(request.message.id);
}

SpellNames read_spell_names(const dat::Library& library) {
    SpellNames names;
    const auto table = rules::read_or_empty<dat::SpellTable>(library, dat::spell_table_id);
    for (const auto& entry : table.spells.entries) {
        if (!entry.value.name.empty()) {
            names[entry.key] = entry.value.name;
        }
    }
    return names;
}

} // namespace

ObjectId selection_to_examine(const Appraiser& appraiser, const Selector& selector) {
    const ObjectId selected = selector.selection().object;
    const bool is_shown = appraiser.appraisal() && appraiser.appraisal()->id == selected;
    return is_shown ? ObjectId{} : selected;
}

void Appraiser::examine(ObjectId object) {
    appraisal_.reset();
    examined_ = object;
    if (object) {
        outbox_.send(protocol::Examine{object});
    }
}

void Appraiser::on_use_done(const protocol::UseDone& /*done*/) {
    // Examining a creature again would be another try at assessing it, and could anger it.
    if (appraisal_ && !appraisal_->creature && objects_.find(examined_) != nullptr) {
        outbox_.send(protocol::Examine{examined_});
    }
}

void Appraiser::on_move_refused(const protocol::MoveRefused& refusal) {
    constexpr std::uint32_t level_too_low = 0x0420;
    constexpr std::uint32_t skill_too_low = 0x0468;
    if (refusal.error == level_too_low || refusal.error == skill_too_low) {
        refused_ = refusal.item;
        outbox_.send(protocol::Examine{refused_});
    }
}

void Appraiser::on_appraisal(const protocol::Appraisal& appraisal) {
    if (appraisal.id == refused_) {
        refused_ = {};
        for (Detail& line : details_of(appraisal, character_.tables, &character_.sheet, nullptr)) {
            if (line.tone == Detail::Tone::unmet) {
                outbox_.tell(std::move(line.text));
            }
        }
    }
    if (appraisal.id == examined_) {
        appraisal_ = appraisal;
        if (appraisal.spells && !spell_names_) {
            spell_names_ = read_spell_names(loader_.assets().library());
        }
        outbox_.notify(Appraised{});
    }
}

std::vector<Detail> Appraiser::details(const Object* examined) const {
    if (!appraisal_) {
        return {};
    }
    return details_of(*appraisal_, character_.tables, &character_.sheet,
                      spell_names_ ? &*spell_names_ : nullptr,
                      examined != nullptr ? &examined->description.game : nullptr);
}

void add_appraisal_feature(Features& features) {
    features.keep<Appraiser, world::Loader, Objects, Character, Outbox>();
    features.keep<Comparer, Objects, Inventory, Character, Outbox>();
    features.handlers.on(&Appraiser::on_appraisal);
    features.handlers.on(&Comparer::on_appraisal);
    features.handlers.on(&Appraiser::on_move_refused);
    features.handlers.on(&Appraiser::on_use_done);
    features.handlers.on(repeat_examination);

    const cmd::Argument name =
        cmd::optional(object_argument("NAME", possessions_then_things_in_reach));
    cmd::Table& table = features.commands;
    table.begin_topic("Examining");
    table.add({.name = "examine",
               .help = "Selects it, and prints what the server says of it. With no name, it "
                       "examines the selection, or closes its description.",
               .arguments = {name}},
              examine_object);
    table.add({.name = "appraise",
               .help = "Opens its description, and leaves the selection as it is. With no name, it "
                       "closes the description.",
               .arguments = {name}},
              appraise_object);
    const cmd::Argument item = object_argument("ITEM", possessions_then_things_in_reach);
    table.add(
        {.name = "compare",
         .help = "Prints how it compares with the worn or wielded thing that it would replace.",
         .arguments = {item}},
        print_comparison);
    table.add({.name = "glance",
               .help = "Asks the server for the same, which its tooltip then shows.",
               .arguments = {item}},
              [](Comparer& comparer, ObjectId id) { comparer.ask_about(id); });
}

} // namespace acdream::game
