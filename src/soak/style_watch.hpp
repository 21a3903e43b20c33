// Follows a game with the camera of one style, and measures its comfort.
#pragma once

#include "acdream/app/controls.hpp"
#include "acdream/client/client.hpp"
#include "acdream/soak/comfort.hpp"

namespace acdream::soak {

class StyleWatch {
public:
    /// The loader and the meter must outlive this.
    StyleWatch(bool is_modern, world::Loader& loader, ComfortMeter& meter);

    /// Call it after each of the client's advances. None while there is nothing to see.
    std::optional<camera::Eye> look(const client::Client& client, const app::Controls& controls,
                                    float seconds, float aspect);

private:
    bool is_modern_;
    scene::Builder builder_;
    ComfortMeter& meter_;
    unsigned placings_ = 0;
    bool was_damped_ = true;
};

} // namespace acdream::soak
