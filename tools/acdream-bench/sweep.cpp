// The camera's sweep, against Bullet's on the same triangles.
#include "bench.hpp"

#ifdef ACDREAM_HAS_BULLET

#include "bullet_world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace acdream::bench {
namespace {

constexpr float arm_length_m = 3;
constexpr std::size_t sweeps_per_place = 2000;

/// Bullet keeps a margin, and stops short by up to about this much.
constexpr float same_within_m = 0.02F;
constexpr double min_percent_agreeing = 99;

/// Arms that start at head height, in rooms and in the streets, and point anywhere.
class Course {
public:
    explicit Course(std::string_view location)
        : outing_{location},
          block_{*outing_.client().world().landblock(landblock_of(parse_location(location)->cell))},
          bullet_{block_} {
        // NOLINTNEXTLINE(bugprone-random-generator-seed): every run must be the same.
        std::mt19937 random{1};
        std::uniform_real_distribution<float> spread{-1, 1};
        const glm::vec3 square = parse_location(location)->frame.origin;
        while (arms_.size() < sweeps_per_place) {
            const world::Room& room = block_.rooms[random() % block_.rooms.size()].value();
            const glm::vec3 street =
                square + glm::vec3{spread(random) * 18, spread(random) * 18, 1.5F};
            const bool is_outdoors = room.seen_outside && arms_.size() % 2 == 0;
            const physics::Spot start =
                is_outdoors ? physics::find_cell(space().world,
                                                 {land_cell_at(block_.id, street).value(), street})
                                  .value()
                            : physics::Spot{room.id, room.bounds.centre +
                                                         glm::vec3{spread(random), spread(random),
                                                                   spread(random)}};
            const Arm arm{start, glm::normalize(glm::vec3{spread(random), spread(random),
                                                          spread(random) / 2}) *
                                     arm_length_m};
            if (physics::is_inside_its_cell(space().world, start) && is_for_both(arm)) {
                arms_.push_back(arm);
            }
        }
    }

    void run_ours() {
        std::ranges::transform(arms_, ours_.begin(),
                               [this](const Arm& arm) { return cast(arm).fraction; });
    }

    void run_bullets() {
        std::ranges::transform(arms_, theirs_.begin(), [this](const Arm& arm) {
            return bullet_.sweep(arm.start.point, arm.move);
        });
    }

    [[nodiscard]] double percent_agreeing() const {
        double same = 0;
        for (std::size_t arm = 0; arm < sweeps_per_place; ++arm) {
            same += std::abs(ours_[arm] - theirs_[arm]) * arm_length_m < same_within_m ? 1 : 0;
        }
        return 100 * same / sweeps_per_place;
    }

private:
    struct Arm {
        physics::Spot start;
        glm::vec3 move{0};
    };

    /// Bullet is given the faces, but not the cylinders and spheres of such things as trees. It has
    /// no cells either, so in a cellar's hatch it starts in the ground.
    bool is_for_both(const Arm& arm) {
        const physics::SweepResult result = cast(arm);
        const auto is_round_and_hit = [&result](const world::StaticObject& object) {
            return result.hit && result.hit->owner.id == object.model_id.value &&
                   !object.model->collides_by_parts;
        };
        return !result.started_solid &&
               bullet_.sweep(arm.start.point, arm.move) * arm_length_m > epsilon_m &&
               std::ranges::none_of(block_.statics, is_round_and_hit);
    }

    physics::Space space() { return {outing_.client().world(), {}}; }
    physics::SweepResult cast(const Arm& arm) {
        return physics::sweep_sphere(space(), arm.start, arm.move, arm_radius_m);
    }

    Outing outing_;
    const world::Landblock& block_;
    BulletWorld bullet_;
    std::vector<Arm> arms_;
    std::vector<float> ours_ = std::vector<float>(sweeps_per_place);
    std::vector<float> theirs_ = std::vector<float>(sweeps_per_place);
};

} // namespace

std::optional<Row> sweep() {
    Course village{place::village};
    Course dungeon{place::dungeon};
    std::vector<double> us = race({[&] { village.run_ours(); }, [&] { village.run_bullets(); },
                                   [&] { dungeon.run_ours(); },
                                   [&] {
                                       dungeon.run_bullets();
                                   }},
                                  21);
    for (double& each : us) {
        each *= 1e6 / sweeps_per_place;
    }
    const std::size_t worse = us[1] / us[0] < us[3] / us[2] ? 0 : 2;
    const bool agrees =
        std::min(village.percent_agreeing(), dungeon.percent_agreeing()) >= min_percent_agreeing;
    return Row{"sweep",
               us[worse],
               us[worse + 1],
               "us",
               agrees ? us[worse + 1] / us[worse] : 0,
               Row::Goal::at_least,
               4,
               fmt::format("village {:.1f}x with {:.1f}% the same, dungeon {:.1f}x with {:.1f}%",
                           us[1] / us[0], village.percent_agreeing(), us[3] / us[2],
                           dungeon.percent_agreeing())};
}

} // namespace acdream::bench

#else

std::optional<acdream::bench::Row> acdream::bench::sweep() {
    return std::nullopt;
}

#endif
