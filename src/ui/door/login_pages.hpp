// Choosing a server, and what comes of logging in to it.
#pragma once

#include "acdream/ui/front_door.hpp"

namespace acdream::ui {

class ServerPage {
public:
    enum class Exit { none, back, to_imports };

    Exit show(profile::Preferences& preferences, const Input& input, std::optional<Wish>& wish);

private:
    void choose(const profile::Server& server);
    void show_list(profile::Preferences& preferences);
    void show_form();
    [[nodiscard]] std::string problem() const;
    [[nodiscard]] wish::LogIn login() const;

    std::optional<profile::Server> chosen_; ///< As it is saved. Empty for a new one.
    std::string name_;
    std::string address_;
    std::string account_;
    std::string password_;
    std::string dat_folder_;
};

/// Each stage of a login, with those that are done ticked.
std::optional<Wish> show_stages(const LoginState& login);

std::optional<Wish> show_failure(const LoginState& login, const Input& input);

} // namespace acdream::ui
