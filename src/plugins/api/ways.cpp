#include "physics/way_finder.hpp"
#include "plugins/api/api.hpp"
#include "plugins/api/records.hpp"

namespace acdream::plugins {
namespace {

constexpr double max_way_m = 300;
constexpr int places_per_frame = 16;

/// Searches a little in each frame.
class WaySearch {
public:
    WaySearch(const Stay& stay, const physics::Body& walker, const Position& goal)
        : stay_{&stay}, finder_{walker, goal} {}

    std::optional<Results> operator()() {
        std::vector<physics::Obstacle> obstacles;
        std::ranges::remove_copy_if(stay_->game.obstacles(), std::back_inserter(obstacles),
                                    &physics::Obstacle::is_door);
        physics::ObstacleIndex index;
        index.rebuild(obstacles);
        if (!finder_.search({stay_->client.world(), obstacles, &index}, places_per_frame)) {
            return std::nullopt;
        }
        const std::optional<std::vector<Position>> way = finder_.way();
        if (!way) {
            return Results{};
        }
        Json places = Json::array();
        std::ranges::transform(*way, std::back_inserter(places), place_record);
        return results(std::move(places));
    }

private:
    const Stay* stay_;
    physics::WayFinder finder_;
};

Results find_way(Invocation& call) {
    const game::Figure* player = call.game.player();
    if (player == nullptr) {
        return {};
    }
    Position goal = player->body.position;
    const Json here = place_record(goal);
    const auto distance_along = [&](int argument, const char* axis) {
        return call.has(argument) ? call.number(argument) - here[axis].get<double>() : 0;
    };
    const glm::dvec3 way{distance_along(0, "x"), distance_along(1, "y"), distance_along(2, "z")};
    if (glm::length(way) > max_way_m) {
        return {};
    }
    goal.frame.origin += glm::vec3{way};
    return call.wait_for(WaySearch{call.stay, player->body, goal});
}

} // namespace

Section ways_section() {
    return {"Finding a way",
            {{"way",
              {{"x", "number"}, {"y", "number"}, {"z", "number?"}},
              {{"places", "Place[]?"}},
              "Looks for a walk to a point nearby, as if all doors were open, and waits. It tries "
              "some 1,000 square metres, and no jump or drop.",
              find_way}},
            {{"Place",
              "A step of a way, in an object's coordinates.",
              {{"x", "number"}, {"y", "number"}, {"z", "number"}}}}};
}

} // namespace acdream::plugins
