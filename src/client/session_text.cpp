#include "session_text.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::client {
namespace {

constexpr std::size_t max_account_size = 50; ///< ACE's limit.
constexpr std::size_t max_name_size = 32;    ///< What retail's creation screen allows.
constexpr std::size_t max_version_size = 32;

bool is_printable_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

/// A server's reason, made ready to follow our own words. ACE's begin " because" or " - ".
std::string continuation(const std::optional<std::string>& reason) {
    std::string_view text = reason ? trim(*reason) : "";
    if (text.starts_with('-')) {
        text = trim(text.substr(1));
    }
    if (text.empty()) {
        return "";
    }
    return fmt::format("{}{}", text.starts_with("because") ? " " : ": ", text);
}

std::string time_left(std::uint32_t seconds) {
    const double minutes = std::ceil(seconds / 60.0);
    const double hours = seconds / 3600.0;
    if (minutes < 60) {
        return minutes <= 1 ? "1 more minute" : fmt::format("{} more minutes", minutes);
    }
    return hours < 48 ? fmt::format("{:.1f} more hours", hours)
                      : fmt::format("{:.0f} more days", hours / 24);
}

} // namespace

std::optional<std::string> problem_with(const LoginOptions& options) {
    if (options.account.empty() || options.account.size() > max_account_size ||
        !is_printable_ascii(options.account)) {
        return fmt::format("an account name must be 1 to {} ASCII characters", max_account_size);
    }
    if (options.client_version.empty() || options.client_version.size() > max_version_size ||
        !is_printable_ascii(options.client_version)) {
        return fmt::format("a client version must be 1 to {} ASCII characters", max_version_size);
    }
    if (options.password.size() > net::max_password_size) {
        return fmt::format("a password can be at most {} bytes long", net::max_password_size);
    }
    return std::nullopt;
}

std::optional<std::string> problem_with(const protocol::CreateCharacter& creation,
                                        const protocol::CharacterList& list) {
    if (trim(creation.name).empty() || creation.name.size() > max_name_size ||
        !is_printable_ascii(creation.name)) {
        return fmt::format("a character's name must be 1 to {} ASCII characters", max_name_size);
    }
    if (list.characters.size() >= list.slots) {
        return fmt::format("cannot create {}: all {} of the account's character slots are in use",
                           creation.name, list.slots);
    }
    return std::nullopt;
}

std::string describe(protocol::CreationResult result, std::string_view verb,
                     std::string_view name) {
    using Result = protocol::CreationResult;
    const auto because = [&](std::string_view cause) {
        return fmt::format("cannot {} {}: {}", verb, name, cause);
    };
    switch (result) {
    case Result::name_taken:
        return because("that name is taken");
    case Result::name_banned:
        return because("the server does not allow that name");
    case Result::invalid:
        return because("the server does not allow those attributes or skills");
    case Result::database_down:
        return because("the server cannot save it");
    default:
        return because(fmt::format("the server refused, with code {}", static_cast<int>(result)));
    }
}

std::string describe(protocol::LoginErrorCode code, bool was_in_world) {
    using Code = protocol::LoginErrorCode;
    switch (code) {
    case Code::account_in_use:
        return was_in_world ? "the account has logged in from somewhere else"
                            : "the account is already logged in";
    case Code::shutting_down:
        return "the server is shutting down";
    case Code::account_invalid:
        return "the server does not accept that account name";
    case Code::account_unknown:
        return "the server has no such account";
    case Code::character_in_world:
    case Code::character_in_world_elsewhere:
        return "the character is still in the world; try again in a minute";
    case Code::character_not_owned:
        return "the character is being deleted, or belongs to another account";
    case Code::cannot_place_character:
        return "the server cannot place the character in the world";
    case Code::delete_failed:
        return "the server could not delete the character";
    case Code::character_locked:
        return "the character is locked; another game may be playing it";
    case Code::server_full:
        return "the server is full or closed";
    default:
        return fmt::format("the server refused, with error {}", static_cast<std::uint32_t>(code));
    }
}

std::string describe(const protocol::Booted& booted, bool was_logged_in) {
    return fmt::format("the server {}{}", was_logged_in ? "ended the session" : "refused the login",
                       continuation(booted.reason));
}

std::string describe(const protocol::Banned& banned) {
    return fmt::format("the account is banned for {}{}", time_left(banned.remaining_s),
                       continuation(banned.reason));
}

std::string describe_dat_refusal(const protocol::DatIterations& ours,
                                 const protocol::Booted& booted) {
    return fmt::format("the server refused our DAT files (portal {}, cell {}, language {}){}",
                       ours.portal, ours.cell, ours.language, continuation(booted.reason));
}

std::string describe_missing_character(std::string_view name, const protocol::CharacterList& list) {
    std::string names;
    for (const protocol::CharacterEntry& entry : list.characters) {
        if (entry.deleted_for_s == 0) {
            names += names.empty() ? entry.name : ", " + entry.name;
        }
    }
    if (name.empty()) {
        return "the account has no characters";
    }
    return fmt::format("the account has no character named {}; it has {}", name,
                       names.empty() ? "none" : names);
}

std::string describe_timeout(SessionState state, double waited_s) {
    const auto unanswered = [&](std::string_view what, std::string_view hint = "") {
        return fmt::format("the server did not answer {} in {} s{}", what, waited_s, hint);
    };
    switch (state) {
    case SessionState::checking_dats:
        return unanswered("the DAT check");
    case SessionState::creating_character:
        return unanswered("the new character", "; a choice may be missing from its DAT files");
    case SessionState::entering:
        return unanswered("the request to enter the world");
    case SessionState::changing_list:
        return unanswered("with its list of characters");
    case SessionState::logging_off:
        return unanswered("the log-off");
    default:
        return unanswered("the login");
    }
}

} // namespace acdream::client
