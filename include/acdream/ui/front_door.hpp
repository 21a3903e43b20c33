// Every screen before the world: the title, the servers, logging in, and the characters. It shows
// how things stand and gives back the player's wish. The program does the rest.
#pragma once

#include "acdream/client/client.hpp"
#include "acdream/profile/preferences.hpp"
#include "acdream/scene/overlay.hpp"
#include "acdream/ui/input.hpp"
#include "acdream/ui/surroundings.hpp"

namespace acdream::ui {

class Canvas;

namespace wish {

struct PlayOffline {};

struct LogIn {
    profile::Server server;
    std::string account;
    std::string password;
};

struct TryAgain {};

/// Ends the login, or puts its failure away.
struct GoBack {};

struct Enter {
    ObjectId character;
};

struct Create {
    protocol::CreateCharacter creation;
};

struct Delete {
    ObjectId character;
};

struct Restore {
    ObjectId character;
};

struct Quit {};

} // namespace wish

using Wish = std::variant<wish::PlayOffline, wish::LogIn, wish::TryAgain, wish::GoBack, wish::Enter,
                          wish::Create, wish::Delete, wish::Restore, wish::Quit>;

/// A login that has begun.
struct LoginState {
    std::string server_name;
    const client::Client* client = nullptr; ///< Null until the server's name has been looked up.
    std::string failure;
    bool was_in_world = false;
};

struct DoorFrame {
    std::optional<LoginState> login;
    glm::vec2 screen_px{0};
    double now = 0;
    Input input;
    float darkness = 0; ///< Of the picture behind, from 0 to 1.
};

/// The character being made, for the picture behind to show on its right.
struct Preview {
    const dat::Gender* gender = nullptr;
    protocol::CharacterLooks looks;
    bool is_close = false;
};

class FrontDoor {
public:
    explicit FrontDoor(Surroundings surroundings = {});
    ~FrontDoor();
    FrontDoor(const FrontDoor&) = delete;
    FrontDoor& operator=(const FrontDoor&) = delete;

    /// The servers and the settings change `preferences` in place.
    const scene::Overlay& draw(const DoorFrame& frame, profile::Preferences& preferences,
                               std::optional<Wish>& wish);

    /// It lasts until the next `draw`.
    [[nodiscard]] std::optional<Preview> preview() const;

    /// Shows a line until the player has read it.
    void tell(std::string notice);

private:
    class Pages;

    std::unique_ptr<Canvas> canvas_;
    std::unique_ptr<Pages> pages_;
};

} // namespace acdream::ui
