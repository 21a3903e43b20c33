#include "game/movement/movement.hpp"

namespace acdream::game {
namespace {

constexpr float max_goal_distance_m = 10'000;
constexpr float goto_tolerance_m = 0.3F;
constexpr float min_progress_m = 0.05F;
constexpr double max_stall_s = 3;

/// Follows a `goto`, and fails if the player stops short.
class WalkWatcher {
public:
    WalkWatcher(Movement& movement, glm::vec2 point) : movement_{&movement}, point_{point} {}

    bool operator()(cmd::Elapsed elapsed) {
        const Position& here = movement_->player()->body.position;
        if (elapsed.is_first_poll) {
            goal_ = {here.cell, {{point_, 0}}};
        }
        const float distance_m = glm::length(glm::vec2{offset(here, goal_)});
        if (elapsed.is_first_poll || distance_m < nearest_m_ - min_progress_m) {
            nearest_m_ = distance_m;
            gained_at_s_ = elapsed.seconds;
        }

        const bool has_stopped = !movement_->is_busy();
        const bool has_stalled = elapsed.seconds - gained_at_s_ > max_stall_s;
        if ((has_stopped || has_stalled) && distance_m > goto_tolerance_m) {
            cmd::fail(fmt::format("goto {:g} {:g} got no further than {}", point_.x, point_.y,
                                  format_location(here)));
        }
        if (has_stalled) {
            // Near enough, with the point itself just inside a wall.
            movement_->press(Control::stop);
            movement_->release(Control::stop);
        }
        return has_stopped || has_stalled;
    }

private:
    Movement* movement_;
    glm::vec2 point_;
    Position goal_;
    float nearest_m_ = 0;
    double gained_at_s_ = 0;
};

cmd::Argument coordinate(std::string name) {
    cmd::Argument argument = cmd::number(std::move(name));
    argument.read = [read_number = argument.read](std::string_view text) {
        cmd::Value value = read_number(text);
        if (std::abs(value.number) > max_goal_distance_m) {
            cmd::fail(fmt::format("{} is over {} m from the landblock", text, max_goal_distance_m));
        }
        return value;
    };
    return argument;
}

cmd::Task face_heading(Movement& movement, float heading_deg) {
    movement.face(heading_deg);
    return movement.until_turned();
}

cmd::Task steer_to_heading(Movement& movement, float heading_deg) {
    movement.steer(heading_deg);
    return movement.until_turned();
}

cmd::Task go_to_point(Movement& movement, float x, float y) {
    movement.go_to({x, y});
    return cmd::Task::without_timeout(WalkWatcher{movement, {x, y}});
}

cmd::Task go_to_world_point(Movement& movement, float x, float y) {
    const std::optional<Position> here = movement.whereabouts();
    const glm::vec3 corner = here ? offset({}, landblock_of(here->cell)) : glm::vec3{0};
    if (glm::length(glm::vec2{x - corner.x, y - corner.y}) > max_goal_distance_m) {
        cmd::fail(fmt::format("that is over {} m away", max_goal_distance_m));
    }
    return go_to_point(movement, x - corner.x, y - corner.y);
}

} // namespace

void add_movement_feature(Features& features) {
    features.keep<Movement, Objects, Outbox, TickQueue>();
    Movement::add_handlers(features.handlers);

    cmd::Table& table = features.commands;
    table.begin_topic("Movement");
    table.add({.name = "face",
               .help = "Turns to exactly that heading, clockwise from north.",
               .arguments = {cmd::number("DEGREES")}},
              face_heading);
    table.add({.name = "steer",
               .help = "The same, as quickly as the modern controls turn the character.",
               .arguments = {cmd::number("DEGREES")}},
              steer_to_heading);
    table.add({.name = "goto",
               .help = "Turns and runs straight to that point of the current landblock, stopping "
                       "within 0.3 m. It finds no way round obstacles, and fails after 3 s without "
                       "progress.",
               .arguments = {coordinate("X"), coordinate("Y")}},
              go_to_point);
    table.add({.name = "goto-world",
               .help = "The same for a point in metres from the world's south-west corner, as "
                       "plugins have them.",
               .arguments = {cmd::number("X"), cmd::number("Y")}},
              go_to_world_point);
}

} // namespace acdream::game
