// Makes up where the soak starts and what it does. What it does is script lines, so that a failure
// can be played again.
#pragma once

#include "acdream/client/client.hpp"
#include "acdream/reference/reference.hpp"

#include <random>

namespace acdream::soak {

class Rambler {
public:
    /// Throws std::runtime_error if the files have no landblock, or not the only one wanted.
    Rambler(world::Assets& assets, std::uint32_t seed, std::optional<LandblockId> only);

    /// Somewhere to stand. Rooms are taken in turn, so that each is started in before any is again.
    Position choose_start(reference::Reference& reference);

    /// A few lines to play next. Those of a walk leave the camera alone.
    std::string choose_lines(const client::Client& client);
    std::string choose_walk(const client::Client& client);

    /// The player has gone from one cell to the other. None is the outdoors.
    void note_crossing(CellId from, CellId to) { ++crossings_[std::minmax(from, to)]; }
    [[nodiscard]] std::size_t crossing_count() const { return crossings_.size(); }

    [[nodiscard]] std::size_t room_count() const { return built_.size(); }

    template <class List>
    const auto& one_of(const List& list) {
        return list[random_() % std::size(list)];
    }

private:
    float between(float min, float max);
    bool happens(float chance);

    std::optional<Position> try_room(const world::Landblock& block);
    Position try_outdoors(const world::Landblock& block);

    std::string camera_lines();
    std::string run_to(const Position& here, std::span<const glm::vec3> points);
    std::vector<glm::vec3> way_through_portal(const world::Landblock& block, const Position& here);
    std::vector<glm::vec3> way_along_stairs(const world::Landblock& block, const Position& here);
    std::vector<glm::vec3> way_into_corner(const world::Landblock& block, const Position& here);

    world::Assets& assets_;
    std::minstd_rand random_;
    std::vector<LandblockId> land_;
    std::vector<LandblockId> built_; ///< Once for each of its rooms.
    std::map<LandblockId, std::size_t> next_room_;
    std::map<std::pair<CellId, CellId>, int> crossings_;
};

} // namespace acdream::soak
