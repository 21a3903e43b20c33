#include "game/movement/movement.hpp"
#include "physics/way_finder.hpp"
#include "plugins/api/api.hpp"
#include "plugins/api/records.hpp"

namespace acdream::plugins {
namespace {

constexpr double max_way_m = 300;
constexpr int places_per_frame = 16;

/// Searches a little in each frame, once the plugin's earlier searches have ended.
class WaySearch {
public:
    WaySearch(Plugin& plugin, double x, double y, std::optional<double> z)
        : plugin_{&plugin}, x_{x}, y_{y}, z_{z} {}

    std::optional<Results> operator()() {
        const game::Game& game = plugin_->stay.game;
        if (game.player() == nullptr || game.is_dead() || game.is_teleporting()) {
            return Results{};
        }
        if (!finder_ && !plugin_->way_search.expired()) {
            return std::nullopt;
        }
        if (!finder_ && !begin(game.player()->body)) {
            return Results{};
        }
        return search_on(game) ? std::optional{places_found()} : std::nullopt;
    }

private:
    bool begin(const physics::Body& walker) {
        using Floor = physics::WayFinder::Floor;
        const glm::dvec3 here = world_point(walker.position);
        const glm::dvec3 way = glm::dvec3{x_, y_, z_.value_or(here.z)} - here;
        if (glm::length(way) > max_way_m) {
            return false;
        }
        Position goal = walker.position;
        goal.frame.origin += glm::vec3{way};
        finder_ =
            std::make_shared<physics::WayFinder>(walker, goal, z_ ? Floor::goals : Floor::any);
        plugin_->way_search = finder_;
        return true;
    }

    bool search_on(const game::Game& game) {
        std::vector<physics::Obstacle> obstacles;
        std::ranges::remove_copy_if(game.obstacles(), std::back_inserter(obstacles),
                                    &physics::Obstacle::is_door);
        physics::ObstacleIndex index;
        index.rebuild(obstacles);
        const physics::Space space{plugin_->stay.client.world(), obstacles, &index,
                                   game.feature<game::Movement>().closed_houses()};
        return finder_->search(space, places_per_frame);
    }

    [[nodiscard]] Results places_found() const {
        const std::optional<std::vector<Position>> way = finder_->way();
        if (!way) {
            return {};
        }
        Json places = Json::array();
        std::ranges::transform(*way, std::back_inserter(places), place_record);
        return results(std::move(places));
    }

    Plugin* plugin_;
    double x_;
    double y_;
    std::optional<double> z_;
    std::shared_ptr<physics::WayFinder> finder_;
};

Results find_way(Invocation& call) {
    const std::optional<double> z = call.has(2) ? std::optional{call.number(2)} : std::nullopt;
    return call.wait_for(WaySearch{call.plugin, call.number(0), call.number(1), z});
}

} // namespace

Section ways_section() {
    return {
        "Finding a way",
        {{"way",
          {{"x", "number"}, {"y", "number"}, {"z", "number?"}},
          {{"places", "Place[]?"}},
          "Looks for a walk to a point within 300 m, as if all doors were open, and waits. It "
          "tries some 1,000 square metres, and no jump or drop. If it cannot reach that height, "
          "it gives a way to a floor above or below.",
          find_way}},
        {{"Place",
          "A step of a way, in an object's coordinates.",
          {{"x", "number"}, {"y", "number"}, {"z", "number"}}}}};
}

} // namespace acdream::plugins
