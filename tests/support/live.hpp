// Logins to the real server that ACDREAM_TEST_HOST names.
#pragma once

#include "acdream/net/transport.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace acdream::test {

/// Throws if the variables name none.
net::Address live_address();

/// A new file in the folder that ACDREAM_TEST_RECORDINGS names, if that is set. tools/live-test
/// counts the kinds of message in those.
std::optional<std::filesystem::path> new_live_recording();

/// A name that the real server has not met, for an ordinary account and its character.
std::string fresh_name(std::string name);

/// The flags that log acdream in as that character. The first login creates it.
std::vector<std::string> first_live_login(const std::string& name);
std::vector<std::string> live_login(const std::string& name);

} // namespace acdream::test
