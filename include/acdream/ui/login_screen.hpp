// Every screen before the world: the title, the servers, logging in, and the characters. It shows
// the state of the login and returns what the player asks for, which the app then carries out.
#pragma once

#include "acdream/client/client.hpp"
#include "acdream/profile/preferences.hpp"
#include "acdream/scene/overlay.hpp"
#include "acdream/ui/input.hpp"
#include "acdream/ui/surroundings.hpp"

namespace acdream::ui {

class Canvas;

namespace login_request {

struct PlayOffline {};

struct LogIn {
    profile::Server server;
    std::string account;
    std::string password;
};

struct TryAgain {};

/// Cancels the login, or dismisses its failure.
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

} // namespace login_request

using LoginRequest =
    std::variant<login_request::PlayOffline, login_request::LogIn, login_request::TryAgain,
                 login_request::GoBack, login_request::Enter, login_request::Create,
                 login_request::Delete, login_request::Restore, login_request::Quit>;

/// A login that has begun.
struct LoginState {
    std::string server_name;
    const client::Client* client = nullptr; ///< Null until the server's name has been looked up.
    std::string failure;
    bool was_in_world = false;
    bool is_reconnecting = false;
};

struct LoginFrame {
    std::optional<LoginState> login;
    glm::vec2 screen_px{0};
    double now = 0;
    Input input;
    float darkness = 0; ///< How much the scene behind is dimmed, from 0 to 1.
};

/// The character being created, which the scene behind shows at the right.
struct Preview {
    const dat::Gender* gender = nullptr;
    protocol::CharacterLooks looks;
    bool is_close = false; ///< The face, and not the whole body.
};

class LoginScreen {
public:
    explicit LoginScreen(Surroundings surroundings = {});
    ~LoginScreen();
    LoginScreen(const LoginScreen&) = delete;
    LoginScreen& operator=(const LoginScreen&) = delete;

    /// The servers and the settings change `preferences` in place.
    const scene::Overlay& draw(const LoginFrame& frame, profile::Preferences& preferences,
                               std::optional<LoginRequest>& request);

    /// Valid until the next `draw`.
    [[nodiscard]] std::optional<Preview> preview() const;

    /// Shows a notice until the player dismisses it.
    void tell(std::string notice);

private:
    class Pages;

    std::unique_ptr<Canvas> canvas_;
    std::unique_ptr<Pages> pages_;
};

} // namespace acdream::ui
