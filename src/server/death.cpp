// Lifestones, death and revival. Here a death costs nothing but the walk back.
#include "rules.hpp"

namespace acdream::server {
namespace {

constexpr double lies_dead_s = 4;

} // namespace

void use_lifestone(const Realm& realm, Player& player) {
    player.character->lifestone = player.position();
    player.has_unsaved_changes = true;
    set_motion(realm, player, holding(protocol::command::touch_lifestone, 1, stance_of(player)));
    play_sound(realm, player, dat::sound_kind::lifestone);
    tell(realm, player,
         protocol::SystemText{"If you die, you will wake by this lifestone.",
                              protocol::ChatType::magic});
}

void kill(Realm& realm, Player& player, const std::string& words) {
    abandon_walk(realm, player);
    act(realm, player, protocol::SetCombatMode{protocol::CombatMode::peace});
    change_vital(realm, player, rules::health,
                 -std::int64_t{player.character->sheet.current(rules::health)});
    if (player.use) {
        end_use(realm, player);
    }
    player.rises_at.reset();
    player.revives_at = realm.now + lies_dead_s;
    set_motion(realm, player, holding(protocol::command::dead));
    tell(realm, player, protocol::Kill{words, true});
}

void act(Realm& realm, Player& player, const protocol::GiveUpLife& /*request*/) {
    kill(realm, player, "You have given up your life.");
}

void act(Realm& realm, Player& player, const protocol::RecallToLifestone& /*recall*/) {
    abandon_walk(realm, player);
    teleport(realm, player, player.character->lifestone);
}

/// The marketplace is where new characters start.
void act(Realm& realm, Player& player, const protocol::Recall& recall) {
    if (recall.place == protocol::RecallPlace::marketplace) {
        abandon_walk(realm, player);
        teleport(realm, player, realm.world->start);
    } else {
        tell(realm, player,
             protocol::SystemText{"Houses, allegiances and arenas need a real server."});
        tell(realm, player, protocol::Notice{protocol::notice_code::action_cancelled});
    }
}

void raise_the_fallen(Realm& realm, Player& player) {
    const bool revives = player.revives_at && (realm.now >= *player.revives_at || player.leaves_at);
    if (revives) {
        player.revives_at.reset();
        teleport(realm, player, player.character->lifestone);
        const std::uint32_t most =
            rules::value_of(realm.tables, player.character->sheet, rules::health);
        change_vital(realm, player, rules::health, most - most / 4);
    }
    if (revives || (player.rises_at && realm.now >= *player.rises_at)) {
        player.rises_at.reset();
        set_motion(realm, player, holding(protocol::command::ready, 1, stance_of(player)));
    }
}

} // namespace acdream::server
