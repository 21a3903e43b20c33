#include "support/catch.hpp"

#include "acdream/anim/animator.hpp"
#include "acdream/dat/builder.hpp"

#include <cmath>

namespace acdream::test {
namespace {

using anim::Animator;
using anim::Played;
using dat::HookDirection;
namespace command = anim::command;

constexpr float advance_s = 1.0F / 30;
constexpr dat::MotionCommand at_peace = 0x8000003D;
constexpr dat::MotionCommand with_sword = 0x8000003E;
constexpr dat::MotionCommand with_bow = 0x8000003F;
constexpr anim::Command wave = 0x87;
constexpr anim::Command sit = 0x13;
constexpr anim::Command limp = 0x99; ///< Its animation is not in the files.
constexpr DataId table_id{0x09000001};

// Retail's run cycle, and its speeds sideways and round.
constexpr int run_frames = 24;
constexpr float run_cycle_m = 3.2F;
constexpr float run_cycle_m_s = 4;
constexpr float sidestep_m_s = 1.25F;
constexpr float turn_rad_s = 1.5F;

constexpr int one_off_frames = 15;
constexpr float one_off_s = one_off_frames * advance_s;
constexpr float setting_off_m = 0.5F;

/// The only part's X says which animation is playing, and its Z which frame.
enum Marker : std::uint32_t {
    standing = 1,
    running,
    setting_off,
    waving,
    sitting,
    rising,
    drawing,
    sheathing
};

DataId id_of(Marker marker) {
    return {dat::Animation::type.first_id + marker};
}

dat::Motion motion_of(Marker marker) {
    return {.clips = {{.animation = id_of(marker)}}};
}

dat::Animation make_animation(Marker marker, int frames, float travel_m) {
    dat::Animation animation{.flags = dat::Animation::has_root_motion, .part_count = 1};
    for (int frame = 0; frame < frames; ++frame) {
        animation.root_motion.push_back({local_forward * (travel_m / static_cast<float>(frames))});
        animation.poses.push_back({.parts = {Frame{{static_cast<float>(marker), 0, frame}}}});
    }
    return animation;
}

/// The first and the last frame have a hook for each direction, and one for both.
dat::Animation make_run() {
    dat::Animation run = make_animation(running, run_frames, run_cycle_m);
    run.poses.front().hooks = {{.direction = HookDirection::forward},
                               {.direction = HookDirection::backward},
                               {.direction = HookDirection::both}};
    run.poses.back().hooks = run.poses.front().hooks;
    return run;
}

dat::Library make_library() {
    const auto key = [](dat::MotionCommand motion) {
        return dat::motion_key(at_peace, motion);
    };
    dat::MotionTable table{.default_stance = at_peace,
                           .default_motions = {{at_peace, command::ready},
                                               {with_sword, command::ready},
                                               {with_bow, command::ready}}};
    table.cycles = {{key(command::ready), motion_of(standing)},
                    {key(command::run), motion_of(running)},
                    {key(sit), motion_of(sitting)},
                    {dat::motion_key(with_sword, command::ready), motion_of(standing)},
                    {dat::motion_key(with_bow, command::ready), motion_of(standing)},
                    {key(limp), {.clips = {{.animation = {0x03000999}}}}}};
    table.modifiers = {
        {key(command::sidestep_right), {.velocity = glm::vec3{sidestep_m_s, 0, 0}}},
        {dat::motion_key(0, command::turn_right), {.angular_velocity = -world_up * turn_rad_s}}};
    table.links = {
        {key(command::ready),
         {{command::run, motion_of(setting_off)},
          {wave, motion_of(waving)},
          {with_bow, motion_of(drawing)}}},
        {key(sit), {{command::ready, motion_of(rising)}}},
        {dat::motion_key(with_sword, command::ready), {{at_peace, motion_of(sheathing)}}}};

    dat::LibraryBuilder files;
    files.add(table_id, table);
    files.add(id_of(standing), make_animation(standing, 1, 0));
    files.add(id_of(running), make_run());
    files.add(id_of(setting_off), make_animation(setting_off, one_off_frames, setting_off_m));
    for (const Marker marker : {waving, sitting, rising, drawing, sheathing}) {
        files.add(id_of(marker), make_animation(marker, one_off_frames, 0));
    }
    return dat::Library{files.images()};
}

Animator start_in(const anim::MotionState& state) {
    return {anim::MotionSets{make_library()}.find(table_id), state};
}

glm::vec3 part_of(const Animator& animator) {
    std::vector<Frame> parts(1);
    animator.pose(parts);
    return parts.front().origin;
}

bool shows(const Animator& animator, Marker marker) {
    return part_of(animator).x == Approx(static_cast<float>(marker));
}

/// What it plays over the next one-off motions, as seen in the middle of each.
std::vector<long> next_markers(Animator& animator, int count) {
    std::vector<long> markers(count);
    for (long& marker : markers) {
        animator.advance(one_off_s / 2);
        marker = std::lround(part_of(animator).x);
        animator.advance(one_off_s / 2);
    }
    return markers;
}

TEST_CASE("every tick takes an equal stride, at any rate, forwards or backwards", "[anim]") {
    const float rate = GENERATE(0.3F, 1.0F, 1.94672F, 4.5F, -0.65F, -1.0F);
    CAPTURE(rate);
    Animator animator = start_in({.motion = command::run, .speed = rate});
    for (int tick = 0; tick < 100; ++tick) {
        REQUIRE(animator.advance(advance_s).stride.y ==
                Approx(run_cycle_m_s * rate * advance_s).epsilon(1e-4));
    }
}

TEST_CASE("a pose between two frames is a blend of them", "[anim]") {
    Animator animator = start_in({.motion = command::run});
    animator.advance(2.25F * advance_s);
    CHECK(part_of(animator).z == Approx(2.25));
}

TEST_CASE("a motion played backwards starts from its end", "[anim]") {
    Animator animator = start_in({.motion = command::run, .speed = -1});
    animator.advance(2.5F * advance_s);
    CHECK(part_of(animator).z == Approx(run_frames - 2.5));
}

TEST_CASE("a change of pace carries on from the same frame", "[anim]") {
    Animator animator = start_in({.motion = command::run});
    animator.advance(5 * advance_s);
    animator.change({.motion = command::run, .speed = 2});
    animator.advance(advance_s);
    CHECK(part_of(animator).z == Approx(5 + 2));
}

TEST_CASE("a link plays once between two motions, and moves the body", "[anim]") {
    Animator animator = start_in({});
    animator.change({.motion = command::run});
    CHECK(shows(animator, standing));
    CHECK(animator.advance(one_off_s / 2).stride.y == Approx(setting_off_m / 2));
    CHECK(shows(animator, setting_off));
    CHECK(animator.advance(one_off_s / 2 + 1).stride.y ==
          Approx(setting_off_m / 2 + run_cycle_m_s));
    CHECK(shows(animator, running));
}

TEST_CASE("an action plays once, and not at all if the table lacks it", "[anim]") {
    Animator animator = start_in({});
    animator.perform(wave, 1);
    animator.perform(wave + 1, 1);
    CHECK(next_markers(animator, 2) == std::vector<long>{waving, standing});
}

TEST_CASE("an action that hangs from standing is played by way of standing", "[anim]") {
    Animator animator = start_in({.motion = sit});
    animator.perform(wave, 1);
    CHECK(next_markers(animator, 3) == std::vector<long>{rising, waving, sitting});
}

TEST_CASE("a stance borrows a cycle that it lacks from the default stance", "[anim]") {
    CHECK(shows(start_in({.stance = with_sword & 0xFFFF, .motion = command::run}), running));
}

TEST_CASE("with no link between two motions, the way leads through standing", "[anim]") {
    Animator animator = start_in({.motion = sit});
    animator.change({.motion = command::run});
    CHECK(next_markers(animator, 3) == std::vector<long>{rising, setting_off, running});
}

TEST_CASE("with no link between two stances, the way leads through the default one", "[anim]") {
    Animator animator = start_in({.stance = with_sword & 0xFFFF});
    animator.change({.stance = with_bow & 0xFFFF});
    CHECK(next_markers(animator, 3) == std::vector<long>{sheathing, drawing, standing});
}

TEST_CASE("sidestepping and turning add to a run", "[anim]") {
    const float side = GENERATE(1.0F, -1.0F);
    Animator animator =
        start_in({.motion = command::run, .sidestep_speed = 2 * side, .turn_speed = side});
    const Played played = animator.advance(1);
    CHECK(played.stride.y == Approx(run_cycle_m_s));
    CHECK(played.stride.x == Approx(2 * side * sidestep_m_s));
    CHECK(played.turn_deg == Approx(side * to_degrees(turn_rad_s)));
}

TEST_CASE("a hook fires once each time that its frame is entered its way", "[anim]") {
    // The rates make ticks end on, and within rounding of, the edges of frames.
    const float pace = static_cast<float>(GENERATE(range(2, 50))) / 20;
    const float rate = pace * GENERATE(1.0F, -1.0F);
    CAPTURE(rate);
    constexpr int hooks_per_cycle = 4;
    constexpr int cycles = 20;
    const float frames = run_frames * (cycles + 0.5F);
    const HookDirection wrong_way = rate > 0 ? HookDirection::backward : HookDirection::forward;

    Animator animator = start_in({.motion = command::run, .speed = rate});
    int fired = 0;
    int fired_wrongly = 0;
    for (long tick = 0; tick < std::lround(frames / pace); ++tick) {
        for (const dat::Hook* hook : animator.advance(advance_s).hooks) {
            ++fired;
            fired_wrongly += hook->direction == wrong_way ? 1 : 0;
        }
    }
    CHECK(fired == hooks_per_cycle * cycles + hooks_per_cycle / 2);
    CHECK(fired_wrongly == 0);
}

TEST_CASE("an unknown stance or motion falls back to standing", "[anim]") {
    CHECK(shows(start_in({.stance = 0x77, .motion = 0x77}), standing));
}

TEST_CASE("a missing animation, or a speed that is not a number, moves nothing", "[anim]") {
    CHECK(start_in({.motion = limp}).advance(1).stride.y == 0);
    CHECK(start_in({.motion = command::run, .speed = NAN}).advance(1).stride.y == 0);
}

TEST_CASE("objects share a motion table, and a missing one is null", "[anim]") {
    anim::MotionSets sets{make_library()};
    const auto first = sets.find(table_id);
    REQUIRE(first != nullptr);
    CHECK(sets.find(table_id) == first);
    CHECK(sets.find({table_id.value + 1}) == nullptr);
}

} // namespace
} // namespace acdream::test
