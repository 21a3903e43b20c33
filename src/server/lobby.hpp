// Everything before and after the world: accounts, the DAT check, and characters. Accounts last
// only as long as the server.
#pragma once

#include "realm.hpp"
#include "saves.hpp"

namespace acdream::server {

class Lobby {
public:
    /// All three must outlive this.
    Lobby(const WorldDescription& world, Outbox& outbox, Realm& realm);

    void on_login(net::PeerId peer, const net::LoginRequest& login);
    void on_connected(net::PeerId peer);
    void on_left_world(net::PeerId peer);
    void on_gone(net::PeerId peer);

    /// The peer's player, if it is in the world.
    Player* player_of(net::PeerId peer);

    /// Answers a peer that is not in the world. Like ACE, it ignores what is out of place.
    void handle(net::PeerId peer, const protocol::AnyMessage& message);

private:
    struct Guest {
        std::string account;
        ObjectId playing;
    };

    [[nodiscard]] std::optional<protocol::AnyMessage>
    refusal_of(const net::LoginRequest& login) const;
    void check_dats(net::PeerId peer, const protocol::DatIterations& theirs);
    void create(net::PeerId peer, const protocol::CreateCharacter& creation);
    void enter(net::PeerId peer, Guest& guest, ObjectId id);
    void delete_character(net::PeerId peer, const Guest& guest, std::uint32_t slot);
    void restore(net::PeerId peer, const Guest& guest, ObjectId id);
    Character& adopt(Character character);
    void send_characters(net::PeerId peer);
    [[nodiscard]] std::vector<protocol::CharacterEntry>
    characters_of(const std::string& account) const;

    const WorldDescription* world_;
    Outbox* outbox_;
    Realm* realm_;
    Saves saves_;
    std::map<std::string, std::string> passwords_; ///< By account, in lower case.
    std::map<ObjectId, Character> characters_;
    std::map<net::PeerId, Guest> guests_;
};

} // namespace acdream::server
