// The short transition of a teleport: the old place rushes past, and dissolves into the new.
#pragma once

#include "acdream/client/client.hpp"
#include "acdream/render/renderer.hpp"

namespace acdream::app {

class Transition {
public:
    /// Call it after each of the client's advances.
    void listen(const client::Client& client, double now);

    /// None outside a teleport.
    [[nodiscard]] std::optional<render::Veil> veil(double now) const;

    /// Call it once the world is drawn. A teleport comes without warning, so pictures are kept all
    /// the time.
    void keep_picture(render::Renderer& renderer, render::Size size, double now);

private:
    bool has_been_anywhere_ = false;
    std::optional<double> left_at_;
    std::optional<double> arrived_at_;
    std::optional<double> kept_at_;
};

} // namespace acdream::app
