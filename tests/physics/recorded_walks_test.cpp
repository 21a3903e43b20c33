// Compares our walking with 200 walks that ACEmulator's physics computed in the cottage.
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/playtest.hpp"
#include "support/worlds.hpp"

#include "acdream/core/text.hpp"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace acdream {
namespace {

/// The first 2.5 s, at ten samples a second.
constexpr std::size_t samples_compared = 26;
constexpr float agrees_within_m = 0.1F;

Position sample_of(const nlohmann::json& sample) {
    return {CellId{parse_hex(sample[0].get<std::string>()).value()},
            {{sample[1].get<float>(), sample[2].get<float>(), sample[3].get<float>()}}};
}

std::vector<Position> our_path(Position start, float heading_deg) {
    start.frame.rotation = rotation_from_heading(heading_deg);
    test::Playtest game{test::cottage_assets(), start};
    test::Player& player = game.join();
    std::vector<Position> path{player.body().position};
    game.play(player, "press walk\nhold forward 3", [&] {
        const client::Client& client = player.client;
        path.push_back(
            scene::drawn_position(client.world(), *client.game().player(), client.tick_fraction()));
    });
    return path;
}

float distance_to_path(const Position& sample, const std::vector<Position>& path) {
    float least = HUGE_VALF;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const glm::vec3 start = offset(sample, path[i - 1]);
        const glm::vec3 along = offset(sample, path[i]) - start;
        const float share = -glm::dot(start, along) / std::max(glm::dot(along, along), 1e-12F);
        least = std::min(least, glm::length(start + along * std::clamp(share, 0.0F, 1.0F)));
    }
    return least;
}

/// How the walk differs from ours, if it does.
std::optional<std::string> disagreement(const nlohmann::json& walk) {
    const std::vector<Position> path = our_path(sample_of(walk["path"][0]), walk["heading"]);
    std::set<CellId> cells;
    for (const Position& position : path) {
        cells.insert(position.cell);
    }
    for (std::size_t i = 0; i < samples_compared; ++i) {
        const Position sample = sample_of(walk["path"][i]);
        const float distance = distance_to_path(sample, path);
        if (distance > agrees_within_m || !cells.contains(sample.cell)) {
            return fmt::format("sample {} at {} is {:.3f} m from our path{}", i,
                               format_location(sample), distance,
                               cells.contains(sample.cell) ? "" : ", in a cell that we miss");
        }
    }
    return std::nullopt;
}

TEST_CASE("our walks agree with those that ACEmulator's physics computed", "[physics][walks]") {
    NEEDS_TEST_DATA();
    std::istringstream lines{test::read_file(test::test_data("holtburg-cottage/walks.jsonl"))};
    int count = 0;
    std::vector<int> differing;
    for (std::string line; std::getline(lines, line);) {
        ++count;
        if (const auto difference = disagreement(nlohmann::json::parse(line))) {
            UNSCOPED_INFO("line " << count << ": " << *difference);
            differing.push_back(count);
        }
    }
    // Here ACE creeps away from a doorway whose frame we slide round. See docs/movement.md.
    constexpr int grazes_a_door_frame = 41;
    CHECK(differing == std::vector<int>{grazes_a_door_frame});
    CHECK(count == 200);
}

} // namespace
} // namespace acdream
