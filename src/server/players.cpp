// A player's coming and going, and what is kept of it.
#include "items.hpp"
#include "lessons.hpp"
#include "rules.hpp"
#include "saves.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

constexpr double log_off_s = 6;
constexpr double max_loading_s = 300;

/// Ours: how soon a change is saved, and how often a position.
constexpr double saves_change_within_s = 2;
constexpr double saves_every_s = 60;

/// The stamp that ACE gives the first action of a login.
constexpr std::uint16_t first_action_stamp = 2;

/// Another window's game may have given out the same id since this one read the saves.
bool is_free(const Realm& realm, ObjectId id) {
    return id.value > first_item_id && id.value <= first_item_id + realm.ids_given &&
           !realm.fixtures.contains(id) && std::ranges::count(realm.items, id, &Item::id) == 0;
}

void unpack(Realm& realm, const Character& character) {
    ObjectId last_pack = character.id;
    for (const Possession& kept : character.possessions) {
        if (create_item(realm, {kept.class_id, kept.count},
                        kept.is_in_last_pack ? last_pack : character.id)) {
            Item& item = realm.items.back();
            item.id = is_free(realm, kept.id) ? kept.id : item.id;
            item.dye = kept.dye;
            item.shade = kept.shade;
            item.units = kept.units;
            item.tinkers = kept.tinkers;
            if (kept.worn_slots != 0 && !kept.is_in_last_pack) {
                item.worn_slots = can_be_worn_at(*item.kind, kept.worn_slots) ? kept.worn_slots
                                                                              : item.kind->slots;
            }
            if (item.kind->places > 0) {
                item.holder = character.id;
                last_pack = item.id;
            }
        }
    }
}

void pack(const Realm& realm, ObjectId holder, bool is_pack, std::vector<Possession>& kept) {
    for (const Item& item : items_in(realm, holder)) {
        kept.push_back({item.kind->id, item.count, item.dye, item.shade, item.worn_slots, is_pack,
                        item.id, item.units, item.tinkers});
        pack(realm, item.id, true, kept);
    }
}

void save(Realm& realm, Player& player) {
    Character& character = *player.character;
    character.position = player.revives_at ? character.lifestone : player.position();
    character.possessions.clear();
    pack(realm, player.id(), false, character.possessions);
    player.has_unsaved_changes = false;
    player.saved_at = realm.now;
    realm.save_problem = Saves{realm.world->save_folder}.save(character).value_or("");
    if (!realm.save_problem.empty()) {
        tell(realm, player,
             protocol::SystemText{"Your character could not be saved: " + realm.save_problem,
                                  protocol::ChatType::system});
    }
}

protocol::PlayerDescription describe_player(const Realm& realm, const Character& character) {
    std::vector<protocol::WornItem> worn;
    for (const Item& item : items_in(realm, character.id)) {
        if (item.worn_slots != 0) {
            worn.push_back({item.id, item.worn_slots, item.kind->coverage});
        }
    }
    protocol::PlayerDescription figures = character.sheet.player;
    for (const auto& known : realm.tables.skills.skills.entries) {
        figures.skills.try_emplace(known.key); // It may be newer than the character.
    }
    const rules::OptionBits options =
        rules::find_option(protocol::CharacterOption::repeat_attacks)
            ->changed(character.other_options, character.repeats_attacks);
    protocol::Belongings belongings{.options = static_cast<std::uint32_t>(options),
                                    .carried = list_of(realm, character.id),
                                    .worn = worn,
                                    .more_options = static_cast<std::uint32_t>(options >> 32)};
    for (std::uint32_t slot = 0; slot < character.shortcuts.size(); ++slot) {
        if (character.shortcuts.at(slot)) {
            belongings.shortcuts.push_back({slot, character.shortcuts.at(slot)});
        }
    }
    belongings.grimoire = character.grimoire;
    figures.has_spells = !character.grimoire.spells.empty();
    figures.rest = protocol::encode_belongings(belongings);
    return figures;
}

} // namespace

void add_player(Realm& realm, net::PeerId peer, Character& character) {
    ++character.logins;
    character.sheet.player.health.current = std::max(character.sheet.player.health.current, 1U);
    character.sheet.enchantments.clear(); // Here they do not outlast a log-off.
    unpack(realm, character);
    Player& player = realm.players[character.id];
    player.description = describe_body(realm.tables, character);
    player.peer = peer;
    player.character = &character;
    player.run_rate = run_rate(character.sheet.player);
    player.loading_since = player.saved_at = player.recovered_at = realm.now;

    realm.outbox->begin_events(peer, character.id);
    tell(realm, player, describe_player(realm, character));
    send_titles(realm, player);
    send_contracts(realm, player);
    tell(realm, player, protocol::YouAre{character.id});
    note_belongings(realm, player);
    update_sight(realm);
    show_contents(realm, player, character.id);
}

void save_if_due(Realm& realm, Player& player) {
    if (realm.now - player.saved_at >
        (player.has_unsaved_changes ? saves_change_within_s : saves_every_s)) {
        save(realm, player);
    }
}

void begin_log_off(Realm& realm, Player& player) {
    if (player.leaves_at) {
        return;
    }
    adopt_reported_position(realm, player);
    player.leaves_at = realm.now + realm.world->log_off_s.value_or(log_off_s);
    player.use.reset();
    player.assault.reset();
    player.casting.reset();
    save(realm, player);
    protocol::Motion motion = holding(protocol::command::ready);
    std::get<protocol::MotionCommands>(motion.body).actions = {
        {.command = protocol::shorten(protocol::command::log_out), .stamp = first_action_stamp}};
    set_state(realm, player, player.description.physics.state);
    set_motion(realm, player, motion);
}

std::vector<net::PeerId> remove_leavers(Realm& realm) {
    std::vector<net::PeerId> peers;
    for (auto entry = realm.players.begin(); entry != realm.players.end();) {
        Player& player = entry->second;
        if (player.loading_since && realm.now - *player.loading_since > max_loading_s) {
            begin_log_off(realm, player);
        }
        if (!player.leaves_at || realm.now < *player.leaves_at) {
            ++entry;
            continue;
        }
        player.known.clear();
        for (auto& [id, witness] : realm.players) {
            if (witness.known.erase(player.id()) != 0) {
                tell(realm, witness,
                     protocol::DeleteObject{player.id(), player.counters().instance});
            }
        }
        save(realm, player);
        destroy_item(realm, player.id());
        realm.outbox->end_events(player.peer);
        peers.push_back(player.peer);
        entry = realm.players.erase(entry);
    }
    return peers;
}

} // namespace acdream::server
