// Lines of text that say how a scene came about. See docs/diagnostics.md.
#pragma once

#include "acdream/scene/scene.hpp"

#include <string>

namespace acdream::scene {

struct Probes {
    bool portals = false;
    bool env_cells = false;
    bool visibility = false;
    bool camera = false;

    bool operator==(const Probes&) const = default;
};

class Prober {
public:
    /// What the probes that are on say of this frame. Only the camera's repeats itself.
    std::string report(const Probes& probes, const Scene& scene, const world::World& world,
                       CellId player_cell);

private:
    CellId dumped_cell_;
    std::string last_env_cells_;
    std::string last_visibility_;
};

} // namespace acdream::scene
