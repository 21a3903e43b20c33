// Keeps the saved settings, the window and the controls in step.
#pragma once

#include "acdream/app/display.hpp"
#include "acdream/app/play_session.hpp"
#include "acdream/profile/store.hpp"

namespace acdream::app {

/// A launcher names only the address. The DAT folder and version are then the saved server's.
void complete_from_saved_server(Options& options, const std::vector<profile::Server>& servers);

class LiveSettings {
public:
    explicit LiveSettings(const Options& options);

    /// The options, with the saved settings wherever they say nothing themselves.
    [[nodiscard]] Options complete(Options options) const;

    /// Puts into effect what has changed since the last call, and saves it once it has settled.
    /// `play` may be null.
    void apply(Window& window, Controls& controls, PlaySession* playing, double now);

    void save() { store_.save(); }
    std::vector<std::string> take_notices();

    [[nodiscard]] profile::Preferences& preferences() { return store_.preferences; }

private:
    void note_window_size(const Window& window);
    void note_boom(const camera::Boom& boom);

    profile::Store store_;
    std::vector<std::string> notices_;
    std::optional<profile::Preferences> applied_;
    std::optional<double> changed_at_;
    std::optional<camera::Boom> last_boom_;
    bool keeps_window_size_;
};

} // namespace acdream::app
