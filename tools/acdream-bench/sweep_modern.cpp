// All that the modern camera does in a frame, against one sweep of its arm in Bullet.
#include "bench.hpp"

#ifdef ACDREAM_HAS_BULLET

#include "bullet_world.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::bench {
namespace {

constexpr float camera_frame_s = 1.0F / 60;
constexpr std::array walked_booms_m{camera::Boom{}.distance_m, 6.0F};

/// Along the high street, up to the cottage's door and back, and to the inn's.
constexpr auto village_route = std::to_array<glm::vec2>(
    {{167, 73}, {86, 73}, {86, 86.5F}, {86, 73}, {166, 73}, {166, 88}, {155, 89.5F}});
constexpr auto dungeon_route = std::to_array<glm::vec2>(
    {{10, -6}, {10, -20}, {50, -20}, {30, -20}, {30, -33}, {30, -20}, {10, -20}, {10, -6}});

/// A walk is recorded once, and then played to the camera alone.
class Walk {
public:
    Walk(std::string_view location, std::span<const glm::vec2> route)
        : outing_{location}, bullet_{*outing_.client().world().landblock(
                                 landblock_of(parse_location(location)->cell))} {
        for (const glm::vec2 point : route) {
            record_walk_to(point);
        }
        play([this](const camera::Eye& eye, const camera::Boom& boom) {
            arms_.push_back({eye.pivot, eye.forward * -boom.distance_m});
        });
    }

    void run_ours() {
        play([this](const camera::Eye& eye, const camera::Boom& /*boom*/) {
            sum_ += eye.position.z;
        });
    }

    void run_bullets() {
        for (const auto& [pivot, move] : arms_) {
            sum_ += bullet_.sweep(pivot, move);
        }
    }

    [[nodiscard]] double frame_count() const { return static_cast<double>(arms_.size()); }

private:
    void record_walk_to(glm::vec2 point) {
        client::Client& client = outing_.client();
        outing_.controls.run({"goto", {point.x, point.y}});
        do {
            outing_.run_server();
            outing_.run_client();
            subjects_.push_back(
                scene::subject_of(client.game(), client.world(), client.tick_fraction()));
        } while (client.game().is_busy());
        if (glm::distance(glm::vec2{subjects_.back().feet}, point) > 1) {
            throw std::runtime_error{
                fmt::format("the walk stopped short of {} {}", point.x, point.y)};
        }
    }

    void play(const auto& use) {
        const physics::Space space{outing_.client().world(), {}};
        for (const float boom_m : walked_booms_m) {
            camera::ChaseCamera camera{{.is_modern = true}};
            const camera::Boom boom{.distance_m = boom_m};
            for (const camera::Subject& subject : subjects_) {
                use(camera.update(space, subject, boom, 16.0F / 9, camera_frame_s), boom);
            }
        }
    }

    Outing outing_;
    BulletWorld bullet_;
    std::vector<camera::Subject> subjects_;
    std::vector<std::pair<glm::vec3, glm::vec3>> arms_;
    float sum_ = 0; ///< So that the work is not optimised away.
};

} // namespace

std::optional<Row> sweep_modern() {
    Walk village{place::village, village_route};
    Walk dungeon{place::dungeon, dungeon_route};
    std::vector<double> us = race({[&] { village.run_ours(); }, [&] { village.run_bullets(); },
                                   [&] { dungeon.run_ours(); },
                                   [&] {
                                       dungeon.run_bullets();
                                   }},
                                  41);
    for (std::size_t runner = 0; runner < us.size(); ++runner) {
        us[runner] *= 1e6 / (runner < 2 ? village : dungeon).frame_count();
    }
    const std::size_t worse = us[1] / us[0] < us[3] / us[2] ? 0 : 2;
    return Row{"sweep-modern",
               us[worse],
               us[worse + 1],
               "us",
               us[worse + 1] / us[worse],
               Row::Goal::at_least,
               1,
               fmt::format("village {:.2f} us against {:.2f}, dungeon {:.2f} against {:.2f}", us[0],
                           us[1], us[2], us[3])};
}

} // namespace acdream::bench

#else

std::optional<acdream::bench::Row> acdream::bench::sweep_modern() {
    return std::nullopt;
}

#endif
