#include "demo/folk/creatures.hpp"

#include "demo/motions.hpp"
#include "demo/sounds/sounds.hpp"

#include "acdream/demogen/items.hpp"
#include "acdream/demogen/kit/painting.hpp"
#include "acdream/demogen/kit/rig.hpp"

#include <cmath>

namespace acdream::demogen {
namespace {

constexpr glm::vec3 sideways_axis{1, 0, 0};

struct Anatomy {
    Rig rig;
    std::vector<Shape> parts;
    float radius_m = 0;

    /// Each joint's turn at a phase of its cycle. `pace` is 0 standing and 1 walking.
    std::function<std::vector<glm::quat>(float phase, float pace)> turns;

    void add(std::int32_t parent, glm::vec3 offset, const Shape& shape) {
        rig.push_back({parent, offset});
        parts.push_back(shape);
    }
};

/// It rears and lunges, and dies on its back.
void add_fighting(Assets& assets, const Anatomy& anatomy, dat::MotionTable& table) {
    const auto moving = [&](int frame_count, float pace,
                            const std::function<Frame(float)>& body_at) {
        return make_loop(frame_count, [&](float phase) {
            dat::Pose pose = pose_of(anatomy.rig, anatomy.turns(phase, pace));
            for (Frame& part : pose.parts) {
                part = combine(body_at(phase), part);
            }
            return pose;
        });
    };
    const auto motion_of = [&assets](const dat::Animation& animation) {
        return dat::Motion{.clips = {{assets.add(animation)}}};
    };
    const auto rolled = [&anatomy](float share) {
        const float height_m = 1.4F * anatomy.radius_m * share + 0.35F * std::sin(pi * share);
        return Frame{world_up * height_m, rotation_about(local_forward, pi * share)};
    };
    const dat::Motion bristling =
        motion_of(moving(16, 0.3F, [](float /*phase*/) { return Frame{}; }));
    dat::Animation lunge = moving(26, 0.7F, [](float phase) {
        const float rear = std::max(0.0F, std::sin(phase));
        return Frame{{0, 0.3F * std::max(0.0F, -std::sin(phase)), 0.16F * rear},
                     rotation_about(sideways_axis, 0.5F * rear)};
    });
    motions::land_blow_at(lunge, 17);
    const dat::Motion blow = motion_of(lunge);
    dat::Animation roll = moving(22, 1, [&](float phase) { return rolled(phase / (2 * pi)); });
    add_sound_at(roll, 0, dat::sound_kind::death);
    const dat::Motion rolling = motion_of(roll);
    const dat::Motion on_its_back =
        motion_of(moving(1, 0, [&](float /*phase*/) { return rolled(1); }));

    motions::add_standing_stance(table, motions::bare_handed, bristling);
    motions::links_from(table, motions::key(motions::ready))
        .push_back({motions::bare_handed, bristling});
    motions::links_from(table, dat::motion_key(motions::bare_handed, motions::ready)) = {
        {motions::at_peace, bristling},
        {motions::strike_high, blow},
        {motions::strike_high + 1, blow},
        {motions::strike_high + 2, blow}};
    for (const dat::MotionCommand stance : {motions::at_peace, motions::bare_handed}) {
        motions::add_pose(table, stance, motions::dead, rolling, on_its_back);
    }
}

Inhabitant add_creature(Assets& assets, const char* name, const Anatomy& anatomy,
                        const std::optional<rules::Fighter>& fighter = {}) {
    constexpr glm::vec3 step_per_frame{0, 2.6F / 30, 0}; // A human's walk, which servers assume.
    const auto cycle = [&](int frame_count, float pace) {
        const auto pose_at = [&](float phase) {
            return pose_of(anatomy.rig, anatomy.turns(phase, pace));
        };
        return dat::Motion{
            .clips = {{assets.add(make_loop(frame_count, pose_at, step_per_frame * pace))}}};
    };
    const dat::Motion walk = cycle(10, 1);
    dat::Motion turn = cycle(120, 0);
    turn.angular_velocity = glm::vec3{0, 0, -1.5F};
    dat::MotionTable table = motions::table_starting_in(motions::ready);
    table.cycles = {{motions::key(motions::ready), cycle(150, 0)},
                    {motions::key(motions::walk_forward), walk},
                    {motions::key(motions::run_forward), walk},
                    {motions::key(motions::turn_right), turn}};
    table.modifiers = {
        {dat::motion_key(0, motions::turn_right), {.angular_velocity = turn.angular_velocity}}};
    if (fighter) {
        add_fighting(assets, anatomy, table);
    }

    dat::Setup setup = jointed_setup(assets, anatomy.rig, anatomy.parts,
                                     pose_of(anatomy.rig, anatomy.turns(0, 0)));
    setup.spheres = {{world_up * anatomy.radius_m, anatomy.radius_m}};
    setup.radius = anatomy.radius_m;
    setup.height = 2 * anatomy.radius_m;
    setup.step_up_m = setup.step_down_m = 0.4F;
    setup.default_motion_table = assets.add(table);
    setup.default_script_table = creature_effects_id;
    return {.kind = Inhabitant::Kind::creature,
            .name = name,
            .setup = assets.add(setup),
            .motion_table = setup.default_motion_table,
            .fighter = fighter};
}

} // namespace

Inhabitant add_sheep(Draft& draft) {
    Assets& assets = draft.assets;
    const Material& wool = draft.materials.linen;
    const Material hide = assets.add_colour(0x4A3C38);
    Shape fleece = ellipsoid(wool, glm::vec3{0}, {0.3F, 0.46F, 0.28F});
    Dice dice{4};
    for (int curl = 0; curl < 22; ++curl) {
        fleece.add(ellipsoid(wool, dice.direction() * glm::vec3{0.22F, 0.38F, 0.19F},
                             glm::vec3{0.16F}, 6));
    }
    Shape head = ellipsoid(hide, {0, 0.19F, 0}, {0.095F, 0.17F, 0.105F});
    head.add(ellipsoid(wool, {0, 0.09F, 0.07F}, {0.115F, 0.12F, 0.09F}, 6));
    for (const float side : {-1.0F, 1.0F}) {
        head.add(ellipsoid(hide, {side * 0.15F, 0.12F, 0.03F}, {0.075F, 0.035F, 0.025F}, 5));
        head.add(ellipsoid(wool, {side * 0.074F, 0.25F, 0.04F}, glm::vec3{0.017F}, 4));
    }

    Anatomy sheep{.radius_m = 0.48F};
    sheep.add(-1, {0, 0, 0.62F}, fleece);
    sheep.add(0, {0, 0.44F, 0.12F}, head);
    for (const glm::vec2 hip : {glm::vec2{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}) {
        sheep.add(0, {hip * glm::vec2{0.15F, 0.27F}, -0.16F},
                  pole(hide, {0, 0, -0.46F}, glm::vec3{0}, {0.035F, 0.06F}));
    }
    sheep.turns = [](float phase, float pace) {
        const glm::quat forth = rotation_about(sideways_axis, 0.55F * pace * std::sin(phase));
        const float grazing = (1 - pace) * glm::smoothstep(-0.4F, 0.4F, -std::cos(phase));
        const glm::quat nod = rotation_about(
            sideways_axis, -0.25F - grazing * (0.95F + 0.06F * std::sin(12 * phase)));
        return std::vector{rotation_about(sideways_axis, -0.14F * grazing),
                           nod,
                           forth,
                           glm::conjugate(forth),
                           forth,
                           glm::conjugate(forth)};
    };
    return add_creature(assets, "Sheep", sheep);
}

Inhabitant add_beetle(Draft& draft) {
    constexpr int leg_count = 6;
    Assets& assets = draft.assets;
    const Material& chitin = draft.materials.iron;
    const auto sheen = [](glm::vec2 uv) {
        return glm::mix(rgb(0x1C4058), rgb(0x5C48A0), noise(uv, {3, 3}, 95));
    };
    const Material shell = assets.add_material(paint(32, sheen), 1);
    const Material glow = assets.add_colour(0x70F0C8, 1);
    Shape body = ellipsoid(shell, {0, 0.34F, 0.02F}, {0.24F, 0.2F, 0.17F});
    Shape head = ellipsoid(chitin, {0, 0.08F, 0}, {0.15F, 0.14F, 0.11F});
    for (const float side : {-1.0F, 1.0F}) {
        body.add(ellipsoid(shell, {side * 0.1F, -0.14F, 0.06F}, {0.25F, 0.45F, 0.25F}, 10));
        for (const glm::vec3 spot :
             {glm::vec3{0.2F, 0.03F, 0.24F}, {0.14F, -0.2F, 0.29F}, {0.25F, -0.33F, 0.2F}}) {
            body.add(ellipsoid(glow, spot * glm::vec3{side, 1, 1}, {0.05F, 0.06F, 0.025F}, 6));
        }
        head.add(ellipsoid(glow, {side * 0.1F, 0.16F, 0.05F}, glm::vec3{0.035F}, 5));
        head.add(pole(draft.materials.pale_wood, {side * 0.07F, 0.17F, -0.03F},
                      {side * 0.18F, 0.36F, 0}, {0.04F, 0.03F}, 4));
        head.add(pole(draft.materials.pale_wood, {side * 0.18F, 0.35F, 0},
                      {side * 0.04F, 0.54F, 0.04F}, {0.03F, 0.004F}, 4));
    }

    Anatomy beetle{.radius_m = 0.45F};
    beetle.add(-1, {0, 0, 0.34F}, body);
    beetle.add(0, {0, 0.48F, 0}, head);
    for (int leg = 0; leg < leg_count; ++leg) {
        const float side = leg < leg_count / 2 ? -1 : 1;
        const auto row = static_cast<float>(leg % 3 - 1);
        const glm::vec3 knee{side * 0.34F, 0.16F * row, 0.14F};
        Shape limb = pole(chitin, glm::vec3{0}, knee, {0.045F, 0.035F}, 4);
        limb.add(pole(chitin, knee, {side * 0.52F, 0.3F * row, -0.29F}, {0.035F, 0.008F}, 4));
        beetle.add(0, {side * 0.18F, 0.08F + 0.22F * row, -0.05F}, limb);
    }
    // Three legs step while the other three bear the weight.
    beetle.turns = [](float phase, float pace) {
        std::vector turns{Frame{}.rotation,
                          rotation_about(world_up, 0.25F * (1 - pace) * std::sin(2 * phase))};
        for (int leg = 0; leg < leg_count; ++leg) {
            const float side = leg < leg_count / 2 ? -1 : 1;
            const float own_phase = phase + pi * static_cast<float>(leg % 2);
            turns.push_back(rotation_about(world_up, 0.4F * pace * side * std::sin(own_phase)) *
                            rotation_about(local_forward, -0.3F * pace * side *
                                                              std::max(0.0F, std::cos(own_phase))));
        }
        return turns;
    };
    Inhabitant one =
        add_creature(assets, "Barrow Beetle", beetle,
                     rules::Fighter{.level = 1, .health = 18, .damage = 3, .experience = 150});
    one.contents = {{item::coin, 3}};
    return one;
}

} // namespace acdream::demogen
