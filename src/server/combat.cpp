// Melee between a player and a creature. The messages and their order are ACE's; the chances and
// the damage are a simpler rule of our own.
#include "items.hpp"
#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::server {
namespace {

namespace command = protocol::command;
using protocol::AttackDone;

constexpr double blow_lands_after_s = 0.5;
constexpr double swing_s = 1;
constexpr double between_creature_blows_s = 2.2;
constexpr double dying_s = 1;
constexpr double respawn_s = 60;
constexpr float melee_range_m = 4.5F;
constexpr float gives_up_beyond_m = 15;
constexpr float critical_chance = 0.1F;
constexpr float creature_skill = 25;
constexpr std::uint32_t bare_handed_damage = 3;
constexpr std::uint32_t body_part_count = 9;

/// So much armour halves a blow.
constexpr float halving_armour = 120;

float roll(Realm& realm) {
    return static_cast<float>(realm.dice() % 1000) / 1000;
}

bool lands(Realm& realm, float attack, float defence) {
    constexpr float steepness = 0.03F;
    return roll(realm) < 1 / (1 + std::exp(steepness * (defence - attack)));
}

protocol::Blow roll_blow(Realm& realm, const std::string& opponent, std::uint32_t type,
                         float most) {
    const bool is_critical = roll(realm) < critical_chance;
    const float damage = most * (is_critical ? 2 : 1 - rules::damage_variance * roll(realm));
    return {.opponent = opponent,
            .damage_type = type,
            .damage = static_cast<std::uint32_t>(std::max(1L, std::lround(damage))),
            .is_critical = is_critical};
}

float skill_of(const Realm& realm, const Player& player, std::uint32_t id) {
    return static_cast<float>(
        rules::value_of(realm.tables, player.character->sheet, rules::skill(id)));
}

float distance_m(const Entity& a, const Entity& b) {
    return glm::length(offset(a.position(), b.position()));
}

/// The fixture, if it is a living foe.
std::pair<Fixture*, Foe*> find_foe(Realm& realm, ObjectId id) {
    const auto found = realm.fixtures.find(id);
    auto* creature =
        found != realm.fixtures.end() ? std::get_if<Villager>(&found->second.role) : nullptr;
    if (creature == nullptr || !creature->foe || creature->foe->health == 0) {
        return {};
    }
    return {&found->second, &*creature->foe};
}

void tell_health(const Realm& realm, const Entity& body, const Foe& foe) {
    for (const auto& [id, player] : realm.players) {
        if (player.watched == body.id()) {
            tell(realm, player,
                 protocol::Health{body.id(), static_cast<float>(foe.health) /
                                                 static_cast<float>(foe.figures.health)});
        }
    }
}

void strike_creature(Realm& realm, Player& player, Fixture& body, Foe& foe) {
    if (!foe.enemy) {
        detain_villager(realm, body, std::get<Villager>(body.role));
        foe.next_blow_at = realm.now + swing_s;
    }
    foe.enemy = player.id();
    if (!lands(realm, skill_of(realm, player, protocol::skill_id::light_weapons), 0)) {
        tell(realm, player, protocol::Evasion{body.name()});
        return;
    }
    const Item* weapon = player.held ? find_item(realm, player.held->id) : nullptr;
    const auto most =
        static_cast<float>(weapon != nullptr ? weapon->kind->damage : bare_handed_damage);
    protocol::Blow blow = roll_blow(realm, body.name(),
                                    weapon != nullptr ? protocol::damage_type::slashing
                                                      : protocol::damage_type::bludgeoning,
                                    most * (0.5F + player.assault->attack.power));
    blow.share_of_health = static_cast<double>(blow.damage) / foe.figures.health;
    foe.health -= std::min(foe.health, blow.damage);
    play_sound(realm, body, dat::sound_kind::hit_flesh, 0.5F);
    tell(realm, player, blow);
    tell_health(realm, body, foe);
    if (foe.health == 0) {
        foe.died_at = realm.now;
        set_motion(realm, body, holding(command::dead));
        tell(realm, player, protocol::Kill{fmt::format("You have slain {}!", body.name())});
        award_experience(realm, player, foe.figures.experience);
    }
}

void strike_player(Realm& realm, const Entity& body, const Foe& foe, Player& player) {
    if (!lands(realm, 2 * creature_skill,
               skill_of(realm, player, protocol::skill_id::melee_defence))) {
        tell(realm, player, protocol::Evasion{body.name(), true});
        return;
    }
    float armour = 0;
    for (const Item& item : items_in(realm, player.id())) {
        armour += item.worn_slots != 0 ? static_cast<float>(item.kind->armour) : 0;
    }
    protocol::Blow blow = roll_blow(realm, body.name(), protocol::damage_type::piercing,
                                    static_cast<float>(foe.figures.damage) * halving_armour /
                                        (halving_armour + armour));
    blow.body_part = realm.dice() % body_part_count;
    play_sound(realm, player, dat::sound_kind::wound);
    tell(realm, player, blow);
    change_vital(realm, player, rules::health, -std::int64_t{blow.damage});
    if (player.character->sheet.current(rules::health) == 0) {
        kill(realm, player, fmt::format("You were killed by {}!", body.name()));
    }
}

void swing(const Realm& realm, Player& player) {
    Assault& assault = *player.assault;
    const std::uint32_t lowness =
        std::clamp(static_cast<std::uint32_t>(assault.attack.height), 1U, 3U) - 1;
    protocol::Motion blow = holding(
        (player.held ? command::slash_high : command::strike_high) + lowness, 1, stance_of(player));
    std::get<protocol::MotionCommands>(blow.body).stick_to = assault.attack.target;
    set_motion(realm, player, blow);
    change_vital(realm, player, rules::stamina, -1);
    assault.step = Assault::Step::swinging;
    assault.next_at = realm.now + blow_lands_after_s;
}

} // namespace

std::uint32_t stance_of(const Player& player) {
    if (!player.is_in_stance) {
        return command::stance_peace;
    }
    return player.held ? command::stance_sword : command::stance_hand_combat;
}

void act(Realm& realm, Player& player, const protocol::SetCombatMode& change) {
    act(realm, player, protocol::CancelAttack{});
    player.is_in_stance = change.mode == protocol::CombatMode::melee;
    const auto mode =
        player.is_in_stance ? protocol::CombatMode::melee : protocol::CombatMode::peace;
    tell(realm, player,
         protocol::IntUpdate{.key = protocol::property::int_combat_mode,
                             .value = static_cast<std::int32_t>(mode)});
    set_motion(realm, player, holding(command::ready, 1, stance_of(player)));
}

void act(Realm& realm, Player& player, const protocol::Attack& attack) {
    protocol::Attack wanted = attack;
    wanted.power = std::clamp(attack.power, 0.0F, 1.0F);
    const auto [body, foe] = find_foe(realm, attack.target);
    if (player.assault && player.assault->attack.target == attack.target) {
        player.assault->attack = wanted;
    } else if (foe == nullptr || !player.is_in_stance) {
        tell(realm, player, AttackDone{protocol::notice_code::action_cancelled});
    } else if (approach(realm, player, *body, attack)) {
        player.assault = {wanted};
        swing(realm, player);
    }
}

void act(Realm& realm, Player& player, const protocol::CancelAttack& /*cancel*/) {
    if (player.use && player.use->request && player.use->request->is<protocol::Attack>()) {
        player.use.reset();
    }
    if (player.assault) {
        player.assault.reset();
        tell(realm, player, AttackDone{protocol::notice_code::action_cancelled});
    }
}

void act(Realm& realm, Player& player, const protocol::WatchHealth& watch) {
    player.watched = watch.id;
    if (const auto [body, foe] = find_foe(realm, watch.id); foe != nullptr) {
        tell_health(realm, *body, *foe);
    } else if (watch.id) {
        tell(realm, player, protocol::Health{watch.id});
    }
}

void continue_assault(Realm& realm, Player& player) {
    if (!player.assault || realm.now < player.assault->next_at) {
        return;
    }
    Assault& assault = *player.assault;
    const auto [body, foe] = find_foe(realm, assault.attack.target);
    if (foe == nullptr || distance_m(player, *body) > melee_range_m ||
        (assault.step == Assault::Step::recovering && !player.character->repeats_attacks)) {
        act(realm, player, protocol::CancelAttack{});
    } else if (assault.step == Assault::Step::swinging) {
        strike_creature(realm, player, *body, *foe);
        assault = {assault.attack, Assault::Step::recovering,
                   realm.now + swing_s - blow_lands_after_s};
    } else if (assault.step == Assault::Step::recovering) {
        tell(realm, player, AttackDone{});
        assault = {assault.attack, Assault::Step::gathering, realm.now + assault.attack.power};
    } else {
        tell(realm, player, protocol::AttackRepeats{});
        swing(realm, player);
    }
}

void advance_foe(Realm& realm, Entity& body, Foe& foe) {
    const auto enemy = realm.players.find(foe.enemy);
    if (enemy == realm.players.end() || enemy->second.revives_at ||
        distance_m(body, enemy->second) > gives_up_beyond_m) {
        foe = {foe.figures, foe.loot, foe.figures.health};
        set_motion(realm, body, holding(command::ready));
        tell_health(realm, body, foe);
        return;
    }
    Player& player = enemy->second;
    const bool is_in_range = distance_m(body, player) < melee_range_m;
    if (foe.blow_lands_at && realm.now >= *foe.blow_lands_at) {
        foe.blow_lands_at.reset();
        if (is_in_range) {
            strike_player(realm, body, foe, player);
        }
    } else if (is_in_range && realm.now >= foe.next_blow_at) {
        foe.next_blow_at = realm.now + between_creature_blows_s;
        foe.blow_lands_at = realm.now + blow_lands_after_s;
        body.position().frame.rotation =
            rotation_from_heading(heading_of(offset(body.position(), player.position())));
        tell_witnesses(realm, body, next_position_update(body));
        set_motion(realm, body, holding(command::strike_high + 1, 1, command::stance_hand_combat));
    }
}

void bury_and_respawn(Realm& realm) {
    std::vector<ObjectId> dead;
    for (const auto& [id, fixture] : realm.fixtures) {
        const auto* creature = std::get_if<Villager>(&fixture.role);
        if (creature != nullptr && creature->foe && creature->foe->health == 0 &&
            realm.now > creature->foe->died_at + dying_s) {
            dead.push_back(id);
        }
    }
    for (const ObjectId id : dead) {
        Fixture again = realm.fixtures.at(id);
        Foe& foe = *std::get<Villager>(again.role).foe;
        leave_corpse(realm, again, foe.loot);
        remove_fixture(realm, id);
        foe = {foe.figures, foe.loot, foe.figures.health};
        again.description.physics.motion = holding(command::ready);
        realm.unborn.emplace_back(realm.now + respawn_s, again);
    }
    while (!realm.unborn.empty() && realm.now >= realm.unborn.front().first) {
        realm.fixtures.emplace(realm.unborn.front().second.id(), realm.unborn.front().second);
        realm.unborn.erase(realm.unborn.begin());
    }
}

} // namespace acdream::server
