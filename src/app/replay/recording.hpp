// What a capture holds of one player's time in the world.
#pragma once

#include "acdream/net/capture.hpp"

namespace acdream::app {

/// From entering the world to leaving it.
struct RecordedStay {
    ObjectId player;
    double game_time_s = 0; ///< The server's clock at its start.
    bool ends_in_log_off = false;

    /// Both ends', in the order of playing. Their times count from the first.
    std::vector<net::CapturedMessage> messages;
};

/// The stays, one after another. Of several clients at once it takes the first to enter. Throws
/// Failure, naming the file, if it is damaged or has no stay.
std::vector<RecordedStay> read_recording(const std::filesystem::path& file);

} // namespace acdream::app
