#include "ui/login/server_page.hpp"

#include "profile/saved_text.hpp"
#include "ui/canvas.hpp"
#include "ui/widgets.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr float list_width = 15;
constexpr float footer_button_width = 7.3F;

struct Address {
    std::string host;
    std::uint32_t port = 0; ///< 0 if it is no number.
};

Address parse_address(std::string_view text) {
    const std::size_t colon = text.find(':');
    return {std::string{trim(text.substr(0, colon))},
            colon == std::string_view::npos
                ? profile::usual_port
                : parse_unsigned(trim(text.substr(colon + 1))).value_or(0)};
}

bool is_same_server(const profile::Server& a, const profile::Server& b) {
    return a.host == b.host && a.port == b.port;
}

void explain_dat_folder(std::string_view typed) {
    const profile::DatSearch& search = Canvas::current().surroundings().dat_search;
    if (!trim(typed).empty()) {
        return;
    }
    if (search.folder) {
        label("Left empty, the files in " + search.folder->string() + " are used.", colour::dim,
              Face::small);
        return;
    }
    label(
        "No DAT files were found. Name the folder that holds client_portal.dat. These were tried:",
        colour::gold, Face::small);
    for (const std::string& place : search.places_tried) {
        label(place, colour::dim, Face::small);
    }
}

std::size_t current_step(const LoginState& login) {
    if (login.client == nullptr) {
        return 0;
    }
    switch (login.client->session().state()) {
    case client::SessionState::connecting:
        return 1;
    case client::SessionState::checking_dats:
        return 2;
    case client::SessionState::creating_character:
    case client::SessionState::entering:
        return 3;
    default:
        return 4;
    }
}

} // namespace

void ServerPage::choose(const profile::Server& server) {
    chosen_ = server;
    name_ = server.name;
    address_ = server.host.empty() ? "" : fmt::format("{}:{}", server.host, server.port);
    account_ = server.accounts.empty() ? "" : server.accounts.front();
    password_.clear(); // One server's password must never be sent to another.
    dat_folder_ = server.dat_folder;
    client_version_ = server.client_version;
}

std::string ServerPage::problem() const {
    const Address address = parse_address(address_);
    if (address.host.empty()) {
        return "Give the server's address, as HOST or HOST:PORT.";
    }
    if (address.port == 0 || address.port > profile::highest_port) {
        return fmt::format("The port must be a number from 1 to {}.", profile::highest_port);
    }
    if (trim(account_).empty() || password_.empty()) {
        return "Give an account and a password. The password is never saved.";
    }
    if (account_.find(':') != std::string::npos) {
        return "An account has no colon. The password has a field of its own.";
    }
    if (trim(dat_folder_).empty() && !Canvas::current().surroundings().dat_search.folder) {
        return "Give the folder of your DAT files.";
    }
    return "";
}

login_request::LogIn ServerPage::login() const {
    const Address address = parse_address(address_);
    profile::Server server = chosen_.value();
    server.host = address.host;
    server.port = static_cast<std::uint16_t>(address.port);
    server.name = trim(name_).empty() ? address.host : trim(name_);
    server.dat_folder = profile::pasted_path(dat_folder_);
    server.client_version = trim(client_version_);
    return {server, std::string{trim(account_)}, password_};
}

std::string_view ServerPage::note_on(const profile::Server& server) const {
    constexpr std::array<std::string_view, 4> notes{"\u2026", "answers", "no answer", "not found"};
    const auto result = check_ ? check_->result_for({server.host, server.port}) : std::nullopt;
    return result ? notes.at(static_cast<std::size_t>(*result)) : std::string_view{server.emulator};
}

void ServerPage::show_check_button(const std::vector<profile::Server>& servers) {
    const bool can_check = !servers.empty() && (!check_ || check_->is_over());
    if (button("Which are up?", {footer_button_width, enabled_if(can_check)})) {
        std::vector<client::ServerCheck::Server> addresses;
        addresses.reserve(servers.size());
        for (const profile::Server& server : servers) {
            addresses.push_back({server.host, server.port});
        }
        check_.emplace(std::move(addresses));
    }
    tooltip("Asks each server in the list whether it is there. It logs in to none.");
}

void ServerPage::show_list(profile::Preferences& preferences) {
    const ScrollArea list{"servers", 2.6F, list_width};
    paint_gradient(window_layer(), whole_screen(), colour::well, colour::well);
    for (std::size_t index = 0; index < preferences.servers.size(); ++index) {
        const profile::Server& server = preferences.servers[index];
        const IdScope scope{index};
        if (is_same_server(server, *chosen_)) {
            chosen_->accounts = server.accounts;
        }
        if (list_row(server.name, is_same_server(server, *chosen_), note_on(server))) {
            choose(server);
        }
    }
    if (list_row("+ New server", chosen_->host.empty())) {
        choose({});
    }
}

void ServerPage::show_form(profile::NetworkSettings& network) {
    const ScrollArea form{"form", 2.6F};
    text_field("Name", name_);
    text_field("Address", address_);
    text_field("Account", account_);
    if (const std::vector<std::string>& accounts = chosen_->accounts; accounts.size() > 1) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(accounts, account_) - accounts.begin());
        const std::size_t next = stepper("Saved accounts", fmt::format("{} saved", accounts.size()),
                                         index, accounts.size());
        account_ = next != index ? accounts[next] : account_;
    }
    text_field("Password", password_, FieldKind::password);
    text_field("DAT folder", dat_folder_);
    if (button("Browse for the DAT files", {width_left()})) {
        const std::filesystem::path home =
            documents_folder().value_or(environment_variable("HOME").value_or("."));
        const std::filesystem::path usual =
            Canvas::current().surroundings().dat_search.folder.value_or(home);
        browser_.emplace(trim(dat_folder_).empty() ? usual : profile::pasted_path(dat_folder_));
    }
    text_field("Client version", client_version_);
    tooltip("Leave it empty, unless the server's own page names one.");
    checkbox("Reconnect by itself", network.reconnects);
    tooltip("After a lost link, on any server.");
    label(problem(), colour::ink, Face::small);
    if (!chosen_->description.empty()) {
        label(chosen_->description, colour::dim, Face::small);
    }
    explain_dat_folder(dat_folder_);
}

ServerPage::Exit ServerPage::show(profile::Preferences& preferences, const Input& input,
                                  std::optional<LoginRequest>& request) {
    if (!chosen_) {
        choose(preferences.servers.empty() ? profile::Server{} : preferences.servers.front());
    }
    if (browser_) {
        if (!browser_->show(input, dat_folder_)) {
            browser_.reset();
        }
        return Exit::none;
    }
    const FramedWindow window{"Choose a server", {.size = {45, 30}}};
    show_list(preferences);
    same_line();
    show_form(preferences.network);
    separator();

    Exit exit = button("Back", {footer_button_width}) || input.has(EditKey::escape) ? Exit::back
                                                                                    : Exit::none;
    same_line();
    exit = button("Import a list", {footer_button_width}) ? Exit::to_imports : exit;
    same_line();
    if (button("Forget server", {footer_button_width, enabled_if(!chosen_->host.empty())})) {
        std::erase_if(preferences.servers, [this](const profile::Server& server) {
            return is_same_server(server, *chosen_);
        });
        choose({});
    }
    same_line();
    show_check_button(preferences.servers);
    same_line(34.2F);
    const bool is_ready = problem().empty();
    if (button("Log in", {width_left(), enabled_if(is_ready, Look::lit)}) ||
        (is_ready && input.has(EditKey::enter))) {
        request = login();
        chosen_ = login().server;
    }
    return exit;
}

std::optional<LoginRequest> show_login_steps(const LoginState& login) {
    constexpr std::array<std::string_view, 5> steps{"Finding the server", "Logging in",
                                                    "Checking the DAT files", "Entering the world",
                                                    "Loading your surroundings"};
    const std::size_t reached = current_step(login);
    const bool is_patching = reached == 2 && login.client->session().patch_progress();
    const FramedWindow window{login.is_reconnecting ? "Reconnecting" : "Connecting",
                              {.size = {20, 0}}};
    centred_label(login.server_name, colour::ink, Face::bold);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const Colour tint = step < reached
                                ? colour::good
                                : (step == reached ? colour::gold : faded(colour::dim, 0.6F));
        ImGui::Dummy(px(glm::vec2{em()}));
        paint_diamond(window_layer(), last_box().middle(), (step <= reached ? 0.35F : 0.18F) * em(),
                      tint);
        same_line();
        label(is_patching && step == reached ? "Fetching the server's patch" : steps.at(step),
              tint);
    }
    bar("", "", login.client != nullptr ? login.client->loading_progress() : 0, colour::stamina,
        0.5F);
    return button("Cancel", {width_left()}) ? std::optional<LoginRequest>{login_request::GoBack{}}
                                            : std::nullopt;
}

std::optional<LoginRequest> show_failure(const LoginState& login, const Input& input) {
    const Reply reply = confirm(login.was_in_world ? "Connection lost" : "Could not log in",
                                login.server_name + "\n\n" + as_sentence(login.failure),
                                login.was_in_world ? "Reconnect" : "Try again", "Back");
    if (reply == Reply::yes) {
        return login_request::TryAgain{};
    }
    return reply == Reply::no || input.has(EditKey::escape)
               ? std::optional<LoginRequest>{login_request::GoBack{}}
               : std::nullopt;
}

} // namespace acdream::ui
