// Choosing a server, the login's progress, and its failure.
#pragma once

#include "client/server_check.hpp"
#include "ui/login/folder_page.hpp"

#include "acdream/ui/login_screen.hpp"

namespace acdream::ui {

class ServerPage {
public:
    enum class Exit { none, back, to_imports };

    Exit show(profile::Preferences& preferences, const Input& input,
              std::optional<LoginRequest>& request);

private:
    void choose(const profile::Server& server);
    void show_list(profile::Preferences& preferences);
    void show_form(profile::NetworkSettings& network);
    void show_check_button(const std::vector<profile::Server>& servers);
    [[nodiscard]] std::string_view note_on(const profile::Server& server) const;
    [[nodiscard]] std::string problem() const;
    [[nodiscard]] login_request::LogIn login() const;

    std::optional<profile::Server> chosen_; ///< As it is saved. Empty for a new one.
    std::string name_;
    std::string address_;
    std::string account_;
    std::string password_;
    std::string dat_folder_;
    std::string client_version_;
    std::optional<client::ServerCheck> check_;
    std::optional<FolderPage> browser_;
};

/// Lists the steps of a login, and marks those that are done.
std::optional<LoginRequest> show_login_steps(const LoginState& login);

std::optional<LoginRequest> show_failure(const LoginState& login, const Input& input);

} // namespace acdream::ui
