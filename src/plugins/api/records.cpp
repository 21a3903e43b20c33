#include "plugins/api/records.hpp"

#include "game/objects/nearby.hpp"
#include "plugins/item_facts.hpp"

#include "acdream/core/text.hpp"

namespace acdream::plugins {
namespace {

using game::Game;
using game::Object;

template <class Subject>
struct Field {
    Term term;
    Json (*read)(const Game& game, const Subject& subject);
};

template <class Subject>
using Fields = std::vector<Field<Subject>>;

template <class Subject>
Json record_of(const Fields<Subject>& fields, const Game& game, const Subject& subject) {
    Json record = Json::object();
    for (const Field<Subject>& field : fields) {
        if (Json value = field.read(game, subject); !value.is_null()) {
            record.emplace(field.term.name, std::move(value));
        }
    }
    return record;
}

template <class Subject>
std::vector<Term> terms_of(const Fields<Subject>& fields) {
    std::vector<Term> terms;
    terms.reserve(fields.size());
    for (const Field<Subject>& field : fields) {
        terms.push_back(field.term);
    }
    return terms;
}

template <class Value>
Json or_nil(const std::optional<Value>& value) {
    return value ? Json(*value) : Json{};
}

Json id_or_nil(ObjectId id) {
    return id ? Json(id.value) : Json{};
}

template <int Axis>
Json coordinate_of(const Game& /*game*/, const Object& object) {
    return object.figure ? Json(world_point(object.figure->body.position)[Axis]) : Json{};
}

Json distance_of(const Game& game, const Object& object) {
    const Object* player = game.objects().player();
    return object.figure && player != nullptr && player->figure ? Json(game.distance_to(object))
                                                                : Json{};
}

Json target_of(const Game& /*game*/, const Object& object) {
    if (object.pursuit) {
        return id_or_nil(object.pursuit->target);
    }
    return id_or_nil(object.goal ? object.goal->target : ObjectId{});
}

Json hand_of(const Game& /*game*/, const Object& object) {
    const std::uint32_t slots = object.description.game.wielded_slots.value_or(0);
    if (!object.description.game.wielder) {
        return nullptr;
    }
    if ((slots & protocol::slot::any_weapon) != 0) {
        return "right";
    }
    return (slots & protocol::slot::shield) != 0 ? Json("left") : Json{};
}

// A field's value is one expression of `game` and `it`.
#define VALUE(Subject, expression)                                                                 \
    []([[maybe_unused]] const Game& game, [[maybe_unused]] const Subject& it) -> Json {            \
        return expression;                                                                         \
    }

const Fields<Object>& object_fields() {
    static const Fields<Object> fields{
        {{"id", "integer", "The server's number for it."}, VALUE(Object, it.id().value)},
        {{"name", "string", "With its material."}, VALUE(Object, it.full_name())},
        {{"class", "string", "One of the [classes](#classes), such as monster or door."},
         VALUE(Object, vtank::name_of_class(object_class_of(it)))},
        {{"x", "number?", "Metres east of the world's corner, if it stands in the world."},
         coordinate_of<0>},
        {{"y", "number?", "Metres north."}, coordinate_of<1>},
        {{"z", "number?", "Metres up."}, coordinate_of<2>},
        {{"distance", "number?", "Metres from the character."}, distance_of},
        {{"target", "integer?", "Whom the server has it chase or turn to, if it does."}, target_of},
        {{"is_foe", "boolean", "A creature that can be attacked."}, VALUE(Object, it.is_foe())},
        {{"is_dead", "boolean", "A creature that has fallen."}, VALUE(Object, it.is_dead())},
        {{"is_solid", "boolean", "An open door is not."},
         VALUE(Object, !it.has_state(protocol::physics_state::ethereal))},
        {{"count", "integer", "Of its stack."}, VALUE(Object, it.count())},
        {{"value", "integer?", "In pyreals."}, VALUE(Object, or_nil(it.description.game.value))},
        {{"uses", "integer?", "What is left of a kit, or the units in a bag of salvage."},
         VALUE(Object, or_nil(it.description.game.uses_left))},
        {{"material", "integer?", "The game's number for it."},
         VALUE(Object, or_nil(it.description.game.material))},
        {{"container", "integer?", "The pack, chest or corpse that it is in."},
         VALUE(Object, id_or_nil(it.description.game.container.value_or(ObjectId{})))},
        {{"is_worn", "boolean", "Or wielded."},
         VALUE(Object, it.description.game.wielder.value_or(ObjectId{}).value != 0)},
        {{"hand", "string?", "left or right, if it is held in one."}, hand_of},
        {{"is_locked", "boolean", "By the player, so that it cannot be lost."},
         VALUE(Object, game.inventory().locked().contains(it.id()))}};
    return fields;
}

const Fields<rules::Sheet>& character_fields() {
    using rules::Sheet;
    static const Fields<Sheet> fields{
        {{"level", "integer"}, VALUE(Sheet, it.number(protocol::property::int_level))},
        {{"experience", "integer", "All that it has earned."}, VALUE(Sheet, it.total_experience())},
        {{"to_next_level", "integer?", "The experience that is missing."},
         [](const Game& game, const Sheet& sheet) {
             const std::optional<std::uint64_t> next = rules::experience_for_level(
                 game.tables(), std::int64_t{sheet.number(protocol::property::int_level)} + 1);
             return next ? Json(static_cast<std::int64_t>(*next) - sheet.total_experience())
                         : Json{};
         }},
        {{"health", "integer"}, VALUE(Sheet, it.current(rules::health))},
        {{"stamina", "integer"}, VALUE(Sheet, it.current(rules::stamina))},
        {{"mana", "integer"}, VALUE(Sheet, it.current(rules::mana))},
        {{"max_health", "integer"}, VALUE(Sheet, value_of(game.tables(), it, rules::health))},
        {{"max_stamina", "integer"}, VALUE(Sheet, value_of(game.tables(), it, rules::stamina))},
        {{"max_mana", "integer"}, VALUE(Sheet, value_of(game.tables(), it, rules::mana))},
        {{"is_in_combat", "boolean", "In a fighting stance."},
         VALUE(Sheet, game.combat().is_in_stance())},
        {{"is_teleporting", "boolean", "Or not yet shown after an arrival."},
         VALUE(Sheet, game.is_teleporting())},
        {{"selection", "integer?", "The id of what is selected."},
         VALUE(Sheet, id_or_nil(game.selection().object))}};
    return fields;
}

const Fields<dat::Spell>& spell_fields() {
    using dat::Spell;
    static const Fields<Spell> fields{
        {{"id", "integer"}, VALUE(Spell, it.id)},
        {{"name", "string"}, VALUE(Spell, it.name)},
        {{"school", "string", "War, Life, Item, Creature or Void."},
         VALUE(Spell, rules::school_of(it).name)},
        {{"category", "integer", "All levels of a spell share it."}, VALUE(Spell, it.category)},
        {{"power", "integer", "Of one category, the greatest takes effect."},
         VALUE(Spell, it.power)},
        {{"mana", "integer", "The most that it costs."}, VALUE(Spell, it.mana)},
        {{"seconds", "number?", "How long it lasts."},
         VALUE(Spell, it.duration ? Json(it.duration->seconds) : Json{})},
        {{"is_helpful", "boolean"}, VALUE(Spell, (it.flags & rules::spell_flag::beneficial) != 0)},
        {{"is_recall", "boolean", "It teleports."},
         VALUE(Spell, it.kind == rules::spell_kind::portal_recall ||
                          it.kind == rules::spell_kind::portal_sending)},
        {{"target", "string", "none, self, creature, item or portal."},
         [](const Game& /*game*/, const Spell& spell) -> Json {
             constexpr std::array names{"none", "self", "creature", "item", "portal"};
             return names.at(static_cast<std::size_t>(rules::target_of(spell)));
         }},
        {{"chance", "number", "From 0 to 1, that it does not fizzle."},
         VALUE(Spell, rules::chance_to_cast(game.tables(), game.sheet(), it))}};
    return fields;
}

const dat::Spell& lore_of(const Game& game, const game::ActiveSpell& active) {
    static const dat::Spell unknown;
    const dat::Spell* spell = game.feature<game::Spellbook>().lore().find(active.id);
    return spell != nullptr ? *spell : unknown;
}

const Fields<game::ActiveSpell>& enchantment_fields() {
    using game::ActiveSpell;
    static const Fields<ActiveSpell> fields{
        {{"id", "integer", "Of its spell."}, VALUE(ActiveSpell, it.id.value)},
        {{"name", "string"}, VALUE(ActiveSpell, game.feature<game::Spellbook>().name_of(it.id))},
        {{"category", "integer"}, VALUE(ActiveSpell, lore_of(game, it).category)},
        {{"power", "integer"}, VALUE(ActiveSpell, lore_of(game, it).power)},
        {{"seconds", "number?", "What is left. One that an item keeps up has none."},
         VALUE(ActiveSpell, or_nil(it.left_s))},
        {{"is_helpful", "boolean"}, VALUE(ActiveSpell, it.is_helpful)},
        {{"is_overridden", "boolean"}, VALUE(ActiveSpell, it.overridden_by.value != 0)}};
    return fields;
}

#undef VALUE

} // namespace

Json character_record(const Game& game) {
    Json record = record_of(character_fields(), game, game.sheet());
    if (const Object* player = game.objects().player()) {
        record.update(object_record(game, *player));
    }
    return record;
}

Json object_record(const Game& game, const Object& object) {
    return record_of(object_fields(), game, object);
}

glm::dvec3 world_point(const Position& place) {
    return glm::dvec3{offset(LandblockId{}, landblock_of(place.cell))} +
           glm::dvec3{place.frame.origin};
}

Json place_record(const Position& place) {
    const glm::dvec3 point = world_point(place);
    return {{"x", point.x}, {"y", point.y}, {"z", point.z}};
}

Json move_record(const game::OtherPlayerPlaced& move) {
    Json record = place_record(move.position);
    record["id"] = move.id.value;
    record["is_teleport"] = move.is_teleport;
    return record;
}

Json spell_record(const Game& game, const dat::Spell& spell) {
    return record_of(spell_fields(), game, spell);
}

Json enchantment_record(const Game& game, const game::ActiveSpell& spell) {
    return record_of(enchantment_fields(), game, spell);
}

std::vector<Record> game_records() {
    return {{"Object", "A creature, an item or any other thing.", terms_of(object_fields())},
            {"Character: Object", "The player's character. It has an Object's fields too.",
             terms_of(character_fields())},
            {"Spell", "A spell that the character can cast.", terms_of(spell_fields())},
            {"Enchantment", "A spell that is on the character.", terms_of(enchantment_fields())}};
}

} // namespace acdream::plugins
