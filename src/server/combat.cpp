// Fights with weapons, between a player and a creature. The messages and their order are ACE's; the
// chances and the damage are a simpler rule of our own.
#include "combat.hpp"

#include "items.hpp"
#include "lessons.hpp"
#include "magic.hpp"
#include "rules.hpp"
#include "rules/items.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::server {
namespace {

namespace command = protocol::command;
using protocol::AttackDone;

constexpr double blow_lands_after_s = 0.5;
constexpr double swing_s = 1;
constexpr double aim_s = 0.6;
constexpr double reload_s = 0.9;
constexpr double between_creature_blows_s = 2.2;
constexpr double dying_s = 1;
constexpr double respawn_s = 60;
constexpr float melee_range_m = 4.5F;
constexpr float gives_up_beyond_m = 15;
constexpr double between_creature_shots_s = 3.5;
constexpr float critical_chance = 0.1F;
constexpr float creature_skill = 25;
constexpr std::uint32_t bare_handed_damage = 3;
constexpr std::uint32_t body_part_count = 9;

/// So much armour halves a blow.
constexpr float halving_armour = 120;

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

void tell_health(const Realm& realm, const Entity& body, const Foe& foe) {
    for (const auto& [id, player] : realm.players) {
        if (player.watched == body.id()) {
            tell(realm, player,
                 protocol::Health{body.id(), static_cast<float>(foe.health) /
                                                 static_cast<float>(foe.figures.health)});
        }
    }
}

bool is_shooting(const Player& player) {
    return mode_of(player) == protocol::CombatMode::missile;
}

float reach_m_of(const Player& player) {
    constexpr float gravity_m_s2 = 9.8F;
    return is_shooting(player) ? player.weapon->speed_m_s * player.weapon->speed_m_s / gravity_m_s2
                               : melee_range_m;
}

bool has_two_weapons(const Player& player) {
    return player.held && player.held_left &&
           player.held_left->game.wielded_slots == protocol::slot::shield;
}

void swing(const Realm& realm, Player& player) {
    Assault& assault = *player.assault;
    const std::uint32_t lowness =
        std::clamp(static_cast<std::uint32_t>(assault.attack.height), 1U, 3U) - 1;
    player.swings_left_next = has_two_weapons(player) && !player.swings_left_next;
    const std::uint32_t slash =
        player.swings_left_next ? command::left_slash_high : command::slash_high;
    protocol::Motion blow =
        holding((player.held ? slash : command::strike_high) + lowness, 1, stance_of(player));
    std::get<protocol::MotionCommands>(blow.body).stick_to = assault.attack.target;
    set_motion(realm, player,
               is_shooting(player) ? holding(command::aim_level, 1, stance_of(player)) : blow);
    change_vital(realm, player, rules::stamina, -1);
    assault.step = Assault::Step::swinging;
    assault.next_at = realm.now + (is_shooting(player) ? aim_s : blow_lands_after_s);
}

void land_swing(Realm& realm, Player& player, Fixture& body, Foe& foe) {
    const auto& hand = player.swings_left_next ? player.held_left : player.held;
    const Item* weapon = hand ? find_item(realm, hand->id) : nullptr;
    const auto most = static_cast<float>(weapon != nullptr ? weapon->kind->damage + weapon->tinkers
                                                           : bare_handed_damage);
    strike_foe(realm, player, body, foe, most * (0.5F + player.assault->attack.power));
}

/// The last shot leaves the player at peace.
void let_fly(Realm& realm, Player& player, const Fixture& body) {
    if (const Item* stack = ammunition_of(realm, player)) {
        launch(realm, player, &body,
               {.kind = stack->kind,
                .speed_m_s = player.weapon->speed_m_s,
                .falls = true,
                .most_damage = static_cast<float>(stack->kind->damage)});
        if (rules::is_launcher(*player.weapon)) {
            play_sound(realm, player, dat::sound_kind::bow_release);
        }
        take_away(realm, player, stack->id, 1);
    }
    if (ammunition_of(realm, player) != nullptr) {
        set_motion(realm, player, holding(command::reload, 1, stance_of(player)));
    } else {
        tell(realm, player, protocol::FlashText{"Your ammunition has run out."});
        act(realm, player, protocol::SetCombatMode{protocol::CombatMode::peace});
    }
}

void begin_blow(const Realm& realm, Entity& body, const Foe& foe, const Player& player) {
    constexpr std::uint32_t blast_gesture = 0x4000002B;
    body.position().frame.rotation =
        rotation_from_heading(heading_of(offset(body.position(), player.position())));
    tell_witnesses(realm, body, next_position_update(body));
    if (!foe.figures.spells.empty()) {
        set_motion(realm, body, holding(blast_gesture, 2, command::stance_magic));
    } else if (foe.figures.ammunition != 0) {
        set_motion(realm, body, holding(command::aim_level, 1, command::stance_bow));
    } else {
        set_motion(realm, body, holding(command::strike_high + 1, 1, command::stance_hand_combat));
    }
}

void land_blow(Realm& realm, Entity& body, const Foe& foe, Player& player) {
    constexpr float weakened_share = 0.6F;
    const float share = realm.now < foe.weakened_until ? weakened_share : 1;
    const rules::ItemClass* bow = find_class(realm, foe.figures.weapon);
    const rules::ItemClass* arrow = find_class(realm, foe.figures.ammunition);
    if (const std::vector<std::uint32_t>& spells = foe.figures.spells; !spells.empty()) {
        throw_bolts(realm, body, &player, spells[realm.dice() % spells.size()]);
        set_motion(realm, body, holding(command::ready, 1, command::stance_magic));
    } else if (bow != nullptr && arrow != nullptr) {
        launch(realm, body, &player,
               {.kind = arrow,
                .speed_m_s = bow->speed_m_s,
                .falls = true,
                .most_damage = share * static_cast<float>(arrow->damage)});
        set_motion(realm, body, holding(command::ready, 1, command::stance_bow));
    } else {
        strike_player(realm, body, player, share * static_cast<float>(foe.figures.damage));
    }
}

} // namespace

float roll(Realm& realm) {
    return static_cast<float>(realm.dice() % 1000) / 1000;
}

std::pair<Fixture*, Foe*> find_foe(Realm& realm, ObjectId id) {
    const auto found = realm.fixtures.find(id);
    auto* creature =
        found != realm.fixtures.end() ? std::get_if<Villager>(&found->second.role) : nullptr;
    if (creature == nullptr || !creature->foe || creature->foe->health == 0) {
        return {};
    }
    return {&found->second, &*creature->foe};
}

void provoke(const Realm& realm, const Player& player, Fixture& body, Foe& foe) {
    if (!foe.enemy) {
        detain_villager(realm, body, std::get<Villager>(body.role));
        foe.next_blow_at = realm.now + swing_s;
    }
    foe.enemy = player.id();
    const float gap_m = distance_m(player, body);
    foe.provoked_from_m = gap_m > melee_range_m ? gap_m : 0;
}

void wound_foe(Realm& realm, Player& player, Fixture& body, Foe& foe, std::uint32_t damage) {
    foe.health -= std::min(foe.health, damage);
    tell_health(realm, body, foe);
    if (foe.health == 0) {
        foe.died_at = realm.now;
        set_motion(realm, body, holding(command::dead));
        tell(realm, player, protocol::Kill{fmt::format("You have slain {}!", body.name())});
        award_experience(realm, player, foe.figures.experience);
        fulfil_contract(realm, player, foe.figures.contract);
    }
}

void wound_player(Realm& realm, const Entity& attacker, Player& player, std::uint32_t damage) {
    change_vital(realm, player, rules::health, -std::int64_t{damage});
    if (player.character->sheet.current(rules::health) == 0) {
        kill(realm, player, fmt::format("You were killed by {}!", attacker.name()));
    }
}

void strike_foe(Realm& realm, Player& player, Fixture& body, Foe& foe, float most_damage) {
    namespace type = protocol::damage_type;
    provoke(realm, player, body, foe);
    const std::uint32_t skill = player.weapon != nullptr ? rules::weapon_skill_of(*player.weapon)
                                                         : protocol::skill_id::light_weapons;
    const float aim =
        is_shooting(player) && player.assault ? 0.6F + player.assault->attack.power : 1;
    if (!lands(realm, aim * skill_of(realm, player, skill), 0)) {
        tell(realm, player, protocol::Evasion{body.name()});
        return;
    }
    const std::uint32_t by_weapon = is_shooting(player) ? type::piercing : type::slashing;
    protocol::Blow blow =
        roll_blow(realm, body.name(), player.held ? by_weapon : type::bludgeoning, most_damage);
    blow.share_of_health = static_cast<double>(blow.damage) / foe.figures.health;
    play_sound(realm, body, dat::sound_kind::hit_flesh, 0.5F);
    tell(realm, player, blow);
    wound_foe(realm, player, body, foe, blow.damage);
}

void strike_player(Realm& realm, const Entity& attacker, Player& player, float most_damage) {
    if (!lands(realm, 2 * creature_skill,
               skill_of(realm, player, protocol::skill_id::melee_defence))) {
        tell(realm, player, protocol::Evasion{attacker.name(), true});
        return;
    }
    float armour = armour_from_spells(player);
    for (const Item& item : items_in(realm, player.id())) {
        armour += item.worn_slots != 0 ? static_cast<float>(armour_of(realm, item)) : 0;
    }
    protocol::Blow blow = roll_blow(realm, attacker.name(), protocol::damage_type::piercing,
                                    most_damage * halving_armour / (halving_armour + armour));
    blow.body_part = realm.dice() % body_part_count;
    play_sound(realm, player, dat::sound_kind::wound);
    tell(realm, player, blow);
    wound_player(realm, attacker, player, blow.damage);
}

protocol::CombatMode mode_of(const Player& player) {
    const std::uint32_t slots = player.weapon != nullptr ? player.weapon->slots : 0;
    if (!player.is_in_stance) {
        return protocol::CombatMode::peace;
    }
    if (slots == protocol::slot::wand) {
        return protocol::CombatMode::magic;
    }
    return slots == protocol::slot::missile_weapon ? protocol::CombatMode::missile
                                                   : protocol::CombatMode::melee;
}

std::uint32_t stance_of(const Player& player) {
    constexpr std::uint32_t stance_throwing = 0x80000047;
    if (!player.is_in_stance || player.weapon == nullptr) {
        return player.is_in_stance ? command::stance_hand_combat : command::stance_peace;
    }
    switch (player.weapon->slots) {
    case protocol::slot::wand:
        return command::stance_magic;
    case protocol::slot::missile_weapon:
        return rules::is_launcher(*player.weapon) ? command::stance_bow : stance_throwing;
    case protocol::slot::two_handed:
        return command::stance_two_handed;
    default:
        return has_two_weapons(player) ? command::stance_two_weapons : command::stance_sword;
    }
}

void show_stance(const Realm& realm, Player& player) {
    tell(realm, player,
         protocol::IntUpdate{.key = protocol::property::int_combat_mode,
                             .value = static_cast<std::int32_t>(mode_of(player))});
    set_motion(realm, player, holding(command::ready, 1, stance_of(player)));
}

/// As on ACE, a mode that does not suit the weapon is answered with peace.
void act(Realm& realm, Player& player, const protocol::SetCombatMode& change) {
    act(realm, player, protocol::CancelAttack{});
    spoil_cast(realm, player);
    player.is_in_stance = true;
    player.is_in_stance = change.mode == mode_of(player) &&
                          (!is_shooting(player) || ammunition_of(realm, player) != nullptr);
    show_stance(realm, player);
    note_belongings(realm, player);
}

void act(Realm& realm, Player& player, const protocol::Attack& attack) {
    protocol::Attack wanted = attack;
    wanted.power = std::clamp(attack.power, 0.0F, 1.0F);
    const auto [body, foe] = find_foe(realm, attack.target);
    if (player.assault && player.assault->attack.target == attack.target) {
        player.assault->attack = wanted;
    } else if (foe == nullptr || mode_of(player) != protocol::CombatMode::melee) {
        tell(realm, player, AttackDone{protocol::notice_code::action_cancelled});
    } else if (approach(realm, player, *body, attack)) {
        player.assault = {wanted};
        swing(realm, player);
    }
}

void act(Realm& realm, Player& player, const protocol::Shoot& shot) {
    protocol::Attack wanted = shot.attack;
    wanted.power = std::clamp(wanted.power, 0.0F, 1.0F);
    const auto [body, foe] = find_foe(realm, wanted.target);
    if (player.assault && player.assault->attack.target == wanted.target) {
        player.assault->attack = wanted;
    } else if (foe == nullptr || !is_shooting(player)) {
        tell(realm, player, AttackDone{protocol::notice_code::action_cancelled});
    } else if (distance_m(player, *body) > reach_m_of(player)) {
        tell(realm, player, protocol::Notice{protocol::out_of_range_notice});
        tell(realm, player, AttackDone{protocol::notice_code::action_cancelled});
    } else {
        player.assault = {wanted, Assault::Step::turning, realm.now + face(realm, player, *body)};
    }
}

void act(Realm& realm, Player& player, const protocol::CancelAttack& /*cancel*/) {
    if (player.use && player.use->request && player.use->request->is<protocol::Attack>()) {
        player.use.reset();
    }
    if (player.assault) {
        player.assault.reset();
        if (is_shooting(player)) {
            set_motion(realm, player, holding(command::ready, 1, stance_of(player)));
        }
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
    if (foe == nullptr || distance_m(player, *body) > reach_m_of(player) ||
        (assault.step == Assault::Step::recovering && !player.character->repeats_attacks)) {
        act(realm, player, protocol::CancelAttack{});
    } else if (assault.step == Assault::Step::swinging) {
        assault = {assault.attack, Assault::Step::recovering,
                   realm.now + (is_shooting(player) ? reload_s : swing_s - blow_lands_after_s)};
        if (is_shooting(player)) {
            let_fly(realm, player, *body);
        } else {
            land_swing(realm, player, *body, *foe);
        }
    } else if (assault.step == Assault::Step::turning) {
        swing(realm, player);
    } else if (assault.step == Assault::Step::recovering) {
        tell(realm, player, AttackDone{});
        if (is_shooting(player)) {
            set_motion(realm, player, holding(command::ready, 1, stance_of(player)));
        }
        assault = {assault.attack, Assault::Step::gathering, realm.now + assault.attack.power};
    } else {
        tell(realm, player, protocol::AttackRepeats{});
        swing(realm, player);
    }
}

void advance_foe(Realm& realm, Entity& body, Foe& foe) {
    const auto enemy = realm.players.find(foe.enemy);
    if (enemy == realm.players.end() || enemy->second.revives_at ||
        distance_m(body, enemy->second) > foe.provoked_from_m + gives_up_beyond_m) {
        foe = {foe.figures, foe.loot, foe.figures.health};
        set_motion(realm, body, holding(command::ready));
        tell_health(realm, body, foe);
        return;
    }
    Player& player = enemy->second;
    const bool is_ranged = foe.figures.weapon != 0;
    const bool is_in_range =
        foe.figures.damage > 0 && (is_ranged || distance_m(body, player) < melee_range_m);
    if (foe.blow_lands_at && realm.now >= *foe.blow_lands_at) {
        foe.blow_lands_at.reset();
        if (is_in_range) {
            land_blow(realm, body, foe, player);
        }
    } else if (is_in_range && realm.now >= foe.next_blow_at) {
        foe.next_blow_at =
            realm.now + (is_ranged ? between_creature_shots_s : between_creature_blows_s);
        foe.blow_lands_at = realm.now + (is_ranged ? aim_s : blow_lands_after_s);
        begin_blow(realm, body, foe, player);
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
