// The words in which a session explains why it cannot go on.
#pragma once

#include "acdream/client/session.hpp"

namespace acdream::client {

/// What would make a server refuse or misread the request, if anything.
std::optional<std::string> problem_with(const LoginOptions& options);
std::optional<std::string> problem_with(const protocol::CreateCharacter& creation,
                                        const protocol::CharacterList& list);

/// `verb` is "create" or "restore", which get the same results.
std::string describe(protocol::CreationResult result, std::string_view verb, std::string_view name);
std::string describe(protocol::LoginErrorCode code, bool was_in_world);
std::string describe(const protocol::Booted& booted, bool was_logged_in);
std::string describe(const protocol::Banned& banned);
std::string describe_dat_refusal(const protocol::DatIterations& ours,
                                 const protocol::Booted& booted);
std::string describe_missing_character(std::string_view name, const protocol::CharacterList& list);
std::string describe_timeout(SessionState state, double waited_s);

} // namespace acdream::client
