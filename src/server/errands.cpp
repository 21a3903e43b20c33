// A villager's errand: the question, and the gift that ends it.
#include "crafts.hpp"
#include "items.hpp"
#include "lessons.hpp"
#include "rules.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

constexpr std::uint32_t yes_or_no = 7;
constexpr double answer_within_s = 30;

ObjectId token_of(const Realm& realm, const Player& player, const rules::Errand& errand) {
    const Item* token = first_held(realm, player, errand.token);
    return token != nullptr ? token->id : ObjectId{};
}

} // namespace

void say_to(const Realm& realm, const Entity& speaker, const Player& player,
            const std::string& text) {
    tell(realm, player, protocol::HeardTell{text, speaker.name(), speaker.id(), player.id()});
}

void present(Realm& realm, const Entity& giver, Player& player, rules::ItemStack gift) {
    hand_over(realm, player, gift);
    if (const rules::ItemClass* kind = find_class(realm, gift.class_id)) {
        const std::string count = gift.count > 1 ? fmt::format(" ({})", gift.count) : "";
        tell(realm, player,
             protocol::SystemText{
                 fmt::format("{} gives you {}{}.", giver.name(), kind->name, count)});
        play_sound(realm, player, dat::sound_kind::receive);
    }
}

void ask_question(Realm& realm, const Entity& asker, Player& player, const std::string& text) {
    if (!player.question) {
        player.question = {
            {yes_or_no, ++realm.prompts_sent}, asker.id(), realm.now + answer_within_s};
        tell(realm, player, protocol::Prompt{player.question->id, text});
    }
}

void offer_errand(Realm& realm, const Entity& body, const rules::Errand& errand, Player& player) {
    if (token_of(realm, player, errand)) {
        say_to(realm, body, player, errand.directions);
    } else {
        ask_question(realm, body, player, errand.question);
    }
}

void act(Realm& realm, Player& player, const protocol::Answer& answer) {
    if (!player.question || player.question->id != answer.id) {
        return;
    }
    const Question question = *player.question;
    player.question.reset();
    if (question.craft) {
        if (answer.is_yes) {
            finish_craft(realm, player, *question.craft);
        }
        return;
    }
    const Fixture& asker = realm.fixtures.at(question.asker);
    const auto& villager = std::get<Villager>(asker.role);
    if (const std::optional<rules::Errand>& errand = villager.errand) {
        say_to(realm, asker, player, answer.is_yes ? errand->directions : errand->regret);
        if (answer.is_yes) {
            present(realm, asker, player, {errand->token});
        }
    } else if (villager.lesson && answer.is_yes) {
        give_lesson(realm, asker, *villager.lesson, player);
    }
}

void expire_question(Realm& realm, Player& player) {
    if (player.question && realm.now > player.question->ends_at) {
        tell(realm, player, protocol::PromptEnded{player.question->id});
        act(realm, player, protocol::Answer{player.question->id, false});
    }
}

void act(Realm& realm, Player& player, const protocol::Give& give) {
    const Item* item = find_item(realm, give.item);
    const auto found = realm.fixtures.find(give.recipient);
    if (item == nullptr || keeper_of(realm, *item) != player.id() ||
        found == realm.fixtures.end() || give.amount == 0 || give.amount > item->count) {
        tell(realm, player, protocol::MoveRefused{give.item, protocol::notice_code::object_gone});
        return;
    }
    const Fixture& recipient = found->second;
    if (!approach(realm, player, recipient, give)) {
        return;
    }
    const auto* villager = std::get_if<Villager>(&recipient.role);
    if (villager == nullptr || !villager->errand || villager->errand->wanted != item->kind->id) {
        tell(realm, player,
             protocol::Notice{protocol::notice_code::unwanted_gift, recipient.name()});
        tell(realm, player, protocol::MoveRefused{give.item});
        return;
    }
    const rules::Errand& errand = *villager->errand;
    tell(realm, player,
         protocol::SystemText{fmt::format("You give {} {}.", recipient.name(), item->kind->name)});
    if (give.amount == item->count) {
        tell(realm, player, protocol::Contained{give.item, give.recipient});
    }
    take_away(realm, player, give.item, give.amount);
    say_to(realm, recipient, player, errand.thanks);
    award_experience(realm, player, errand.experience);
    present(realm, recipient, player, {errand.reward});
    if (const ObjectId token = token_of(realm, player, errand)) {
        take_away(realm, player, token, 1);
    }
}

} // namespace acdream::server
