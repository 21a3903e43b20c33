// The village's level ground: its paving, the shade under what stands on it, and the flowers that
// fill what is left. Points are those of plan.hpp.
#pragma once

#include "demo/draft.hpp"
#include "demo/island/scenery.hpp"

namespace acdream::demogen {

class Green {
public:
    explicit Green(const Materials& materials) : materials_{materials} {}

    /// A strip of cobbles with uneven edges.
    void pave(glm::vec2 from, glm::vec2 to, float width_m);

    /// A building stands there. The ground darkens towards its walls.
    void build_on(const Frame& frame, glm::vec2 half_size);

    void shade(glm::vec2 centre, float radius_m);

    /// No flowers grow within that rectangle.
    void keep_clear(const Frame& frame, glm::vec2 half_size);

    void finish(Draft& draft, const Scenery& scenery) const;

private:
    struct Plot {
        Frame frame;
        glm::vec2 half_size{0};
    };

    [[nodiscard]] float clearance_m(glm::vec2 point) const;

    const Materials& materials_;
    Shape paving_;
    Shape shadows_;
    std::vector<Plot> plots_;
};

} // namespace acdream::demogen
