// Finds a short way round what blocks a walk. It walks a copy of the body, so it knows of no
// step, slope or gap that the body itself cannot take.
#pragma once

#include "acdream/physics/body.hpp"

#include <array>
#include <queue>
#include <set>

namespace acdream::physics {

class WayFinder {
public:
    enum class Floor { goals, any };

    WayFinder(const Body& walker, const Position& goal, Floor floor = Floor::goals);

    /// Searches on from so many places. Returns whether the search has ended.
    bool search(const Space& space, int place_count);

    /// Places a square apart, without the start. With no way to the goal's height, it is a way to
    /// a floor above or below the goal. None if there is not even that.
    [[nodiscard]] std::optional<std::vector<Position>> way() const;

private:
    struct Place {
        Position position;
        glm::vec3 ground_normal{0, 0, 1};
        float walked_m = 0;
        std::size_t previous = 0;
    };

    /// A guess at the whole way's length, and a place's index.
    using Candidate = std::pair<float, std::size_t>;

    void add(const Place& place);
    void step_from(const Space& space, std::size_t index, glm::vec2 direction);

    Body walker_;
    Position goal_;
    Floor floor_;
    std::vector<Place> places_;
    std::set<std::array<int, 3>> squares_; ///< Each holds one place at most.
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates_;
    std::optional<std::size_t> end_;
    bool is_at_goal_ = false;
};

} // namespace acdream::physics
