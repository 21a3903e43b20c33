// A villager's errand: the question, and the gift that ends it.
#include "items.hpp"
#include "rules.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

constexpr std::uint32_t yes_or_no = 7;
constexpr double answer_within_s = 30;

void say_to(const Realm& realm, const Entity& speaker, const Player& player,
            const std::string& text) {
    tell(realm, player, protocol::HeardTell{text, speaker.name(), speaker.id(), player.id()});
}

ObjectId token_of(const Realm& realm, const Player& player, const rules::Errand& errand) {
    const auto token = std::ranges::find_if(realm.items, [&](const Item& item) {
        return item.kind->id == errand.token && keeper_of(realm, item) == player.id();
    });
    return token != realm.items.end() ? token->id : ObjectId{};
}

void present(Realm& realm, const Entity& giver, Player& player, std::uint32_t class_id) {
    hand_over(realm, player, {class_id});
    if (const rules::ItemClass* kind = find_class(realm, class_id)) {
        tell(realm, player,
             protocol::SystemText{fmt::format("{} gives you {}.", giver.name(), kind->name)});
        play_sound(realm, player, dat::sound_kind::receive);
    }
}

} // namespace

void offer_errand(Realm& realm, const Entity& body, const rules::Errand& errand, Player& player) {
    if (token_of(realm, player, errand)) {
        say_to(realm, body, player, errand.directions);
    } else if (!player.question) {
        player.question = {
            {yes_or_no, ++realm.prompts_sent}, body.id(), realm.now + answer_within_s};
        tell(realm, player, protocol::Prompt{player.question->id, errand.question});
    }
}

void act(Realm& realm, Player& player, const protocol::Answer& answer) {
    if (!player.question || player.question->id != answer.id) {
        return;
    }
    const Fixture& asker = realm.fixtures.at(player.question->asker);
    player.question.reset();
    const rules::Errand& errand = *std::get<Villager>(asker.role).errand;
    say_to(realm, asker, player, answer.is_yes ? errand.directions : errand.regret);
    if (answer.is_yes) {
        present(realm, asker, player, errand.token);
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
    present(realm, recipient, player, errand.reward);
    if (const ObjectId token = token_of(realm, player, errand)) {
        take_away(realm, player, token, 1);
    }
}

} // namespace acdream::server
