#include "lessons.hpp"

#include "items.hpp"
#include "magic.hpp"
#include "rules.hpp"

namespace acdream::server {
namespace {

void set_contract_stage(const Realm& realm, Player& player, std::uint32_t id, std::uint32_t stage) {
    player.character->contracts[id] = stage;
    player.has_unsaved_changes = true;
    tell(realm, player, protocol::ContractUpdate{{.id = {id}, .stage = stage}});
}

} // namespace

void offer_lesson(Realm& realm, const Entity& teacher, const rules::Lesson& lesson,
                  Player& player) {
    if (first_held(realm, player, lesson.gifts.at(0).class_id) != nullptr) {
        say_to(realm, teacher, player, lesson.instructions);
    } else {
        ask_question(realm, teacher, player, lesson.question);
    }
}

void give_lesson(Realm& realm, const Entity& teacher, const rules::Lesson& lesson, Player& player) {
    for (const rules::ItemStack& gift : lesson.gifts) {
        present(realm, teacher, player, gift);
    }
    for (const std::uint32_t spell : lesson.spells) {
        teach_spell(realm, player, spell);
    }
    if (lesson.contract != 0 && !player.character->contracts.contains(lesson.contract)) {
        set_contract_stage(realm, player, lesson.contract, protocol::contract_stage::under_way);
    }
    say_to(realm, teacher, player, lesson.instructions);
}

void send_contracts(const Realm& realm, const Player& player) {
    protocol::ContractList list;
    for (const auto& [id, stage] : player.character->contracts) {
        list.trackers[id] = {.id = {id}, .stage = stage};
    }
    if (!list.trackers.empty()) {
        tell(realm, player, list);
    }
}

void fulfil_contract(const Realm& realm, Player& player, std::uint32_t id) {
    if (player.character->contracts.contains(id)) {
        set_contract_stage(realm, player, id, protocol::contract_stage::done);
    }
}

void act(Realm& realm, Player& player, const protocol::AbandonContract& abandon) {
    if (player.character->contracts.erase(abandon.id.value) > 0) {
        player.has_unsaved_changes = true;
        tell(realm, player,
             protocol::ContractUpdate{.tracker = {.id = abandon.id}, .is_gone = true});
    }
}

} // namespace acdream::server
