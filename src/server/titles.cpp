// Here a character has only the title of its profession.
#include "protocol/titles.hpp"

#include "rules.hpp"

namespace acdream::server {

void send_titles(const Realm& realm, const Player& player) {
    const protocol::CreateCharacter& creation = player.character->creation;
    const dat::Heritage* heritage = dat::lookup(realm.tables.creation.heritages, creation.heritage);
    protocol::TitleList titles;
    if (heritage != nullptr && creation.template_index < heritage->professions.size()) {
        titles.worn = {heritage->professions[creation.template_index].title};
        titles.held = {titles.worn};
    }
    tell(realm, player, titles);
}

} // namespace acdream::server
