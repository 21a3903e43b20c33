#include "lobby.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/rules/creation.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

using protocol::Booted;
using protocol::LoginError;
using Code = protocol::LoginErrorCode;

constexpr std::size_t max_account_size = 50;
constexpr std::uint32_t max_guests = 128;
constexpr std::uint32_t character_slots = 11;
constexpr std::uint32_t first_player_id = 0x50000001;

/// A deleted character can be restored for this long. It goes when the server next starts.
constexpr std::int64_t restorable_for_s = 3600;

/// Ours. It bounds the memory that logins can take.
constexpr std::size_t max_accounts = 4096;

/// As on ACE, a possession keeps its id from one login to the next.
void reserve_item_ids(Realm& realm, const Character& character) {
    constexpr std::uint32_t max_reserved = 0x40000000;
    const auto reserve = [&realm](ObjectId id) {
        if (const std::uint32_t number = id.value - first_item_id; number < max_reserved) {
            realm.ids_given = std::max(realm.ids_given, number);
        }
    };
    std::ranges::for_each(character.possessions, reserve, &Possession::id);
    std::ranges::for_each(character.shortcuts, reserve);
}

} // namespace

Lobby::Lobby(const WorldDescription& world, Outbox& outbox, Realm& realm)
    : world_{&world}, outbox_{&outbox}, realm_{&realm}, saves_{world.save_folder} {
    for (Character& character : saves_.load()) {
        if (character.deleted_at_unix_s != 0 &&
            character.deleted_at_unix_s < unix_seconds() - restorable_for_s) {
            saves_.erase(character);
        } else {
            reserve_item_ids(realm, character);
            adopt(std::move(character));
        }
    }
}

Character& Lobby::adopt(Character character) {
    const ObjectId id{first_player_id + static_cast<std::uint32_t>(characters_.size())};
    character.id = id;
    return characters_[id] = std::move(character);
}

void Lobby::on_login(net::PeerId peer, const net::LoginRequest& login) {
    if (const std::optional<protocol::AnyMessage> refusal = refusal_of(login)) {
        outbox_->refuse(peer, *refusal, realm_->now);
        return;
    }
    const std::string account = lower_case(login.account);
    passwords_.try_emplace(account, login.password);
    for (const auto& [other, guest] : guests_) {
        if (guest.account == account) {
            outbox_->refuse(other, LoginError{Code::account_in_use}, realm_->now);
            outbox_->refuse(peer, LoginError{Code::account_in_use}, realm_->now);
            return;
        }
    }
    guests_[peer] = {.account = account};
}

void Lobby::on_connected(net::PeerId peer) {
    if (guests_.contains(peer)) {
        outbox_->send(peer, protocol::DatQuery{});
        send_characters(peer);
    }
}

void Lobby::on_left_world(net::PeerId peer) {
    if (const auto guest = guests_.find(peer); guest != guests_.end()) {
        guest->second.playing = {};
        outbox_->send(peer, protocol::LoggedOff{});
        send_characters(peer);
    }
}

void Lobby::on_gone(net::PeerId peer) {
    if (Player* player = player_of(peer)) {
        begin_log_off(*realm_, *player);
    }
    guests_.erase(peer);
}

Player* Lobby::player_of(net::PeerId peer) {
    const auto guest = guests_.find(peer);
    if (guest == guests_.end() || !guest->second.playing) {
        return nullptr;
    }
    return &realm_->players.at(guest->second.playing);
}

void Lobby::handle(net::PeerId peer, const protocol::AnyMessage& message) {
    const auto found = guests_.find(peer);
    if (found == guests_.end()) {
        return;
    }
    Guest& guest = found->second;
    if (const auto* versions = message.as<protocol::DatVersions>()) {
        check_dats(peer, versions->iterations);
    } else if (const auto* creation = message.as<protocol::CreateCharacter>()) {
        if (creation->account == guest.account) {
            create(peer, *creation);
        }
    } else if (const auto* deletion = message.as<protocol::DeleteCharacter>()) {
        delete_character(peer, guest, deletion->slot);
    } else if (const auto* restoration = message.as<protocol::RestoreCharacter>()) {
        restore(peer, guest, restoration->character);
    } else if (message.is<protocol::RequestEntry>()) {
        outbox_->send(peer, protocol::ReadyToEnter{});
    } else if (const auto* request = message.as<protocol::EnterWorld>()) {
        enter(peer, guest, request->account == guest.account ? request->character : ObjectId{});
    }
}

std::optional<protocol::AnyMessage> Lobby::refusal_of(const net::LoginRequest& login) const {
    if (login.version != net::LoginRequest{}.version) {
        return Booted{" because this server needs another version of the client"};
    }
    if (login.method != net::password_login || login.account.empty() ||
        login.account.size() > max_account_size) {
        return LoginError{Code::account_invalid};
    }
    if (guests_.size() >= max_guests) {
        return LoginError{Code::server_full};
    }
    const auto known = passwords_.find(lower_case(login.account));
    if (known == passwords_.end() && passwords_.size() >= max_accounts) {
        return LoginError{Code::account_unknown};
    }
    if (known != passwords_.end() && known->second != login.password) {
        return Booted{" because the password is wrong"};
    }
    return std::nullopt;
}

void Lobby::check_dats(net::PeerId peer, const protocol::DatIterations& theirs) {
    using protocol::DatIterations;
    const DatIterations& ours = world_->dat_iterations;
    for (const auto file :
         {&DatIterations::portal, &DatIterations::cell, &DatIterations::language}) {
        if (theirs.*file != 0 && theirs.*file != ours.*file) {
            const std::string reason = fmt::format(
                " because your DAT files are {} than this server's (portal {}, cell {}, "
                "language {})",
                theirs.*file > ours.*file ? "newer" : "older", ours.portal, ours.cell,
                ours.language);
            outbox_->refuse(peer, Booted{reason}, realm_->now);
            return;
        }
    }
    outbox_->send(peer, protocol::DatCheckDone{});
}

void Lobby::create(net::PeerId peer, const protocol::CreateCharacter& creation) {
    const auto has_the_name = [&](const auto& entry) {
        return equal_ignoring_case(entry.second.creation.name, creation.name);
    };
    protocol::CharacterCreated answer;
    const bool breaks_rules =
        world_->library && rules::problem_with_choices(realm_->tables, creation);
    if (!is_allowed(creation) || breaks_rules ||
        characters_of(creation.account).size() >= character_slots) {
        answer.result = protocol::CreationResult::invalid;
    } else if (std::any_of(characters_.begin(), characters_.end(), has_the_name) ||
               saves_.holds(creation.name)) {
        answer.result = protocol::CreationResult::name_taken;
    } else {
        const auto other = world_->other_starts.find(creation.start_area);
        const Character character =
            make_character(realm_->tables, creation,
                           other != world_->other_starts.end() ? other->second : world_->start);
        answer.character = {.id = adopt(character).id, .name = creation.name};
    }
    outbox_->send(peer, answer);
}

void Lobby::delete_character(net::PeerId peer, const Guest& guest, std::uint32_t slot) {
    const std::vector<protocol::CharacterEntry> listed = characters_of(guest.account);
    if (slot >= listed.size() || listed[slot].deleted_for_s != 0 ||
        realm_->players.contains(listed[slot].id) ||
        !saves_.claim(characters_.at(listed[slot].id))) {
        outbox_->send(peer, LoginError{Code::delete_failed});
        return;
    }
    Character& character = characters_.at(listed[slot].id);
    character.deleted_at_unix_s = unix_seconds();
    if (saves_.save(character)) {
        character.deleted_at_unix_s = 0;
        outbox_->send(peer, LoginError{Code::delete_failed});
        return;
    }
    outbox_->send(peer, protocol::CharacterDeleted{});
    send_characters(peer);
}

void Lobby::restore(net::PeerId peer, const Guest& guest, ObjectId id) {
    const auto found = characters_.find(id);
    if (found == characters_.end() || found->second.creation.account != guest.account) {
        return;
    }
    if (!saves_.claim(found->second)) {
        outbox_->send(peer, LoginError{Code::character_locked});
        return;
    }
    found->second.deleted_at_unix_s = 0;
    const bool has_failed = saves_.save(found->second).has_value();
    outbox_->send(peer,
                  protocol::CharacterCreated{has_failed ? protocol::CreationResult::database_down
                                                        : protocol::CreationResult::ok,
                                             {id, found->second.creation.name}});
}

void Lobby::enter(net::PeerId peer, Guest& guest, ObjectId id) {
    const auto character = characters_.find(id);
    if (character == characters_.end() || character->second.creation.account != guest.account ||
        character->second.deleted_at_unix_s != 0) {
        outbox_->send(peer, LoginError{Code::character_not_owned});
    } else if (realm_->players.contains(id)) {
        outbox_->send(peer, LoginError{Code::character_in_world});
    } else if (!saves_.claim(character->second)) {
        outbox_->send(peer, LoginError{Code::character_locked});
    } else {
        guest.playing = id;
        // A saved place may be gone from a later version of the world.
        for (Position* place : {&character->second.position, &character->second.lifestone}) {
            *place = world_->has_cell && !world_->has_cell(place->cell) ? world_->start : *place;
        }
        if (world_->always_enters_at_start) {
            character->second.position = world_->start;
        }
        add_player(*realm_, peer, character->second);
    }
}

void Lobby::send_characters(net::PeerId peer) {
    const std::string& account = guests_.at(peer).account;
    outbox_->send(peer, protocol::CharacterList{.characters = characters_of(account),
                                                .slots = character_slots,
                                                .account = account,
                                                .has_global_chat = false});
    outbox_->send(peer,
                  protocol::WorldInfo{.players = static_cast<std::uint32_t>(realm_->players.size()),
                                      .max_players = max_guests,
                                      .name = world_->name});
}

std::vector<protocol::CharacterEntry> Lobby::characters_of(const std::string& account) const {
    std::vector<protocol::CharacterEntry> entries;
    for (const auto& [id, character] : characters_) {
        if (character.creation.account == account) {
            entries.push_back(
                {id, character.creation.name, character.deleted_at_unix_s != 0 ? 1U : 0U});
        }
    }
    return entries;
}

} // namespace acdream::server
