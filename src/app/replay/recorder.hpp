// Saves a session's datagrams, so that a player can send us a fault to replay.
#pragma once

#include "acdream/net/transport.hpp"

#include <filesystem>

namespace acdream::app {

/// Makes the file an empty recording, to which each login of the run then adds. Throws Failure if
/// it cannot, or if the file holds anything but an earlier recording.
void begin_recording(const std::filesystem::path& file);

/// A transport that also adds what it carries to that file, with no password in it. If the file
/// cannot be written, it says so once in the log and plays on.
std::unique_ptr<net::Transport> recorded(std::unique_ptr<net::Transport> transport,
                                         const std::filesystem::path& file);

} // namespace acdream::app
