// Reading the character and the world.
#include "game/appraisal/appraiser.hpp"
#include "game/shop/shop.hpp"
#include "plugins/api/records.hpp"
#include "plugins/item_facts.hpp"

#include "acdream/core/text.hpp"

namespace acdream::plugins {
namespace {

Json object_list(const game::Game& game, const game::ObjectList& objects) {
    Json list = Json::array();
    for (const game::Object* object : objects) {
        list.push_back(object_record(game, *object));
    }
    return list;
}

Results read_objects(Invocation& call) {
    const std::string wanted = call.has(0) ? lower_case(call.text(0)) : "";
    if (!wanted.empty() && std::ranges::count(vtank::class_names(), wanted) == 0) {
        throw std::runtime_error{fmt::format("there is no class \"{:.40}\"", wanted)};
    }
    const double within_m = call.has(1) ? call.number(1) : HUGE_VAL;
    game::ObjectList objects = game::objects_in_sight(call.game.objects());
    std::erase_if(objects, [&](const game::Object* object) {
        return call.game.distance_to(*object) > within_m ||
               (!wanted.empty() && vtank::name_of_class(object_class_of(*object)) != wanted);
    });
    return results(object_list(call.game, objects));
}

Results read_object(Invocation& call) {
    const game::Object* object = call.game.objects().find(call.id(0));
    return results(object != nullptr ? object_record(call.game, *object) : Json{});
}

Results read_open_container(Invocation& call) {
    const game::Inventory& inventory = call.game.inventory();
    if (!inventory.open_container()) {
        return {};
    }
    const ObjectId container = inventory.open_container();
    return results(object_list(call.game, inventory.contents_of(container)), container.value,
                   inventory.knows_all_in(container));
}

Results read_shop(Invocation& call) {
    const auto& shop = call.game.feature<game::Shop>();
    if (shop.vendor() == nullptr) {
        return {};
    }
    return results(object_list(call.game, shop.on_offer(game::Trade::buy)),
                   object_record(call.game, *shop.vendor()));
}

Results read_spells(Invocation& call) {
    Json list = Json::array();
    for (const dat::Spell* spell : call.game.feature<game::Spellbook>().castable()) {
        if (!call.has(0) || spell->category == call.number(0)) {
            list.push_back(spell_record(call.game, *spell));
        }
    }
    return results(std::move(list));
}

Results read_missing_components(Invocation& call) {
    const auto& book = call.game.feature<game::Spellbook>();
    const dat::Spell* spell = book.lore().find({call.id(0).value});
    return results(spell != nullptr ? Json(book.missing_components(*spell)) : Json::array());
}

Results read_enchantments(Invocation& call) {
    Json list = Json::array();
    for (const game::ActiveSpell& spell : game::active_spells(call.game.sheet())) {
        list.push_back(enchantment_record(call.game, spell));
    }
    return results(std::move(list));
}

Results read_stat(Invocation& call) {
    const rules::Tables& tables = call.game.tables();
    const std::optional<rules::Stat> stat = rules::stat_named(tables, call.text(0));
    if (!stat) {
        return {};
    }
    return results(rules::value_of(tables, call.game.sheet(), *stat),
                   rules::base_value_of(tables, call.game.sheet(), *stat));
}

Json appraisal_lines(const game::Game& game, const protocol::Appraisal& appraisal) {
    game::SpellNames names;
    for (const std::uint32_t spell : appraisal.spells.value_or(std::vector<std::uint32_t>{})) {
        const std::uint32_t id = spell & ~cast_on_item_bit;
        names[id] = game.feature<game::Spellbook>().name_of({id});
    }
    Json lines = Json::array();
    for (const game::Detail& detail :
         game::details_of(appraisal, game.tables(), &game.sheet(), &names)) {
        lines.push_back(detail.text);
    }
    return lines;
}

/// Asks once no other plugin is asking, and waits for the answer.
class Appraising {
public:
    Appraising(Stay& stay, ObjectId object) : stay_{&stay}, object_{object} {}

    std::optional<Results> operator()() {
        if (!answers_ && stay_->appraiser.expired()) {
            answers_ = std::make_shared<Answers>(stay_->outbox.watch<protocol::Appraisal>());
            stay_->appraiser = answers_;
            stay_->outbox.send(protocol::Examine{object_});
            give_up_at_ = stay_->now + cmd::usual_timeout_s;
        }
        while (const auto answer = answers_ ? answers_->take() : std::nullopt) {
            if (answer->id == object_ && !answer->succeeded) {
                return Results{};
            }
            if (answer->id == object_) {
                stay_->appraisal = answer;
                stay_->appraised_at = stay_->now;
                return results(appraisal_lines(stay_->game, *answer));
            }
        }
        return stay_->now >= give_up_at_ ? std::optional{Results{}} : std::nullopt;
    }

private:
    using Answers = game::Watch<protocol::Appraisal>;

    Stay* stay_;
    ObjectId object_;
    std::shared_ptr<Answers> answers_;
    double give_up_at_ = HUGE_VAL;
};

Results appraise_object(Invocation& call) {
    return call.wait_for(Appraising{call.stay, call.id(0)});
}

std::vector<Function> object_functions() {
    return {{"character",
             {},
             {{"character", "Character"}},
             "The player's character, as it is now.",
             [](Invocation& call) {
                 return results(character_record(call.game));
             }},
            {"objects",
             {{"class", "string?"}, {"within", "number?"}},
             {{"objects", "Object[]"}},
             "What is in sight, nearest first: all, or those of one class within so many metres.",
             read_objects},
            {"object", {{"id", "integer"}}, {{"object", "Object?"}}, "One object.", read_object},
            {"items",
             {},
             {{"items", "Object[]"}},
             "All that the character wears and carries.",
             [](Invocation& call) {
                 return results(object_list(call.game, call.game.inventory().possessions()));
             }},
            {"opened",
             {},
             {{"items", "Object[]?"}, {"id", "integer?"}, {"is_whole", "boolean?"}},
             "What is in the open chest or corpse, its id, and whether the server has yet "
             "described all that it listed.",
             read_open_container},
            {"shop",
             {},
             {{"wares", "Object[]?"}, {"vendor", "Object?"}},
             "What the open shop sells, and its keeper.",
             read_shop},
            {"appraise",
             {{"id", "integer"}},
             {{"lines", "string[]?"}},
             "Asks the server about an object, and waits. It gives what Examine would show.",
             appraise_object}};
}

} // namespace

Section reading_section() {
    Section section{"Reading the game", object_functions(), game_records()};
    section.functions.insert(section.functions.end(),
                             {{"stat",
                               {{"name", "string"}},
                               {{"buffed", "integer?"}, {"base", "integer?"}},
                               "An attribute, a vital's maximum or a skill, such as \"War Magic\".",
                               read_stat},
                              {"spells",
                               {{"category", "integer?"}},
                               {{"spells", "Spell[]"}},
                               "The known spells: all, or those of one category.",
                               read_spells},
                              {"lacks",
                               {{"spell", "integer"}},
                               {{"components", "string[]"}},
                               "What is missing to cast the spell with that id.",
                               read_missing_components},
                              {"enchantments",
                               {},
                               {{"enchantments", "Enchantment[]"}},
                               "The spells that are on the character.",
                               read_enchantments}});
    return section;
}

} // namespace acdream::plugins
