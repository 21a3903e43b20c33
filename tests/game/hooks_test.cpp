// What hooks and physics scripts do to an object's look, and how its particles live.
#include "support/catch.hpp"
#include "support/worlds.hpp"

#include "acdream/demogen/kit/effects.hpp"
#include "acdream/game/figure.hpp"

namespace acdream {
namespace {

using dat::HookType;

/// An object with effects. Records are added to `yard` before it first runs.
class Thing {
public:
    game::Effects& effects() {
        if (!effects_) {
            yard.load();
            effects_.emplace(loader_.emplace(*yard.assets, world::Loading::at_once), 1);
        }
        return *effects_;
    }

    void run(int eighths_of_a_second, glm::vec3 step = glm::vec3{0}) {
        for (int i = 0; i < eighths_of_a_second; ++i) {
            place.frame.origin += step;
            effects().advance(place, {}, 1, 0.125F);
        }
    }

    game::PartLook look(std::size_t part = 0) { return effects().look(part, effects().time()); }

    /// Where each living particle is.
    std::vector<glm::vec3> particles() {
        std::vector<glm::vec3> points;
        for (const game::Emitter& emitter : effects().emitters()) {
            for (const game::Particle& particle : emitter.particles()) {
                if (const auto pose =
                        pose_at(particle, emitter.kind().rules.motion, effects().time())) {
                    points.push_back(particle.birthplace.frame.origin + pose->travel);
                }
            }
        }
        return points;
    }

    dat::Hook emitting(dat::ParticleEmitter rules) {
        rules.model = yard.files.add_model(demogen::card(yard.stone, {1, 1}));
        return demogen::emitting(yard.files, rules, glm::vec3{0});
    }

    test::Yard yard;
    Position place = yard.at({10, 10, 0});

private:
    std::optional<world::Loader> loader_;
    std::optional<game::Effects> effects_;
};

TEST_CASE("a script fires each hook at its time, and a ramp takes its time", "[game]") {
    Thing thing;
    const dat::Hook fade{HookType::translucency, {}, dat::RampHook{0, 1, 2}};
    const dat::Hook glow{HookType::part_luminosity, {}, dat::PartRampHook{1, {0.7F, 0.7F, 0}}};
    const DataId script = thing.yard.files.add(dat::PhysicsScript{{{1, fade}, {0.5, glow}}});
    thing.effects().play_script(script);

    thing.run(6);
    CHECK(thing.look().opacity == 1);
    CHECK(thing.look(1).luminosity == 0.7F);
    CHECK_FALSE(thing.look(0).luminosity);
    thing.run(6);
    CHECK(thing.look().opacity == Approx(0.75));
    CHECK(thing.look(1).opacity == Approx(0.75));
    thing.run(40);
    CHECK(thing.look().opacity == 0);
    thing.effects().reveal();
    CHECK(thing.look().opacity == 1);
}

TEST_CASE("hooks spin, grow and hide an object, and slide its texture", "[game]") {
    Thing thing;
    game::Effects& effects = thing.effects();
    effects.fire({HookType::spin, {}, dat::SpinHook{{0, 0, pi / 2}}});
    effects.fire({HookType::scale, {}, dat::ScaleHook{3, 2}});
    effects.fire({HookType::texture_velocity, {}, dat::TextureVelocityHook{{0.25F, 0}}});
    effects.fire({HookType::no_draw, {}, dat::SwitchHook{1}});
    thing.run(8);
    CHECK(heading_of(effects.spin(effects.time())) == Approx(270));
    CHECK(effects.scale_factor(effects.time()) == Approx(2));
    CHECK(thing.look().uv_shift.x == Approx(0.25));
    CHECK(effects.is_hidden());
}

TEST_CASE("a static object spins by its hook's angle in each tick", "[game]") {
    Thing birds;
    birds.effects().count_spin_per_tick();
    birds.effects().fire({HookType::spin, {}, dat::SpinHook{{0, 0, -0.0268F}}});
    birds.run(16);
    CHECK(heading_of(birds.effects().spin(birds.effects().time())) == Approx(92.1).margin(0.1));
}

TEST_CASE("an emitter rests beyond the last distance at which its particles are drawn", "[game]") {
    const float distance_m = GENERATE(110.0F, 140.0F);
    Thing thing;
    demogen::Assets& files = thing.yard.files;
    const std::vector<demogen::Detail> levels{{demogen::card(thing.yard.stone, {1, 1}), 114}};
    const dat::ParticleEmitter rules{.model = files.add_model(levels),
                                     .birth_interval = 0.5,
                                     .max_particles = 9,
                                     .lifespan_s = 9};
    const dat::Hook hook = demogen::emitting(files, rules, glm::vec3{0});
    thing.effects().fire(hook);
    thing.effects().set_distance_from_eye(distance_m);
    thing.run(16);
    CHECK(thing.particles().empty() == (distance_m > 114));
}

TEST_CASE("a figure with no such placement takes the default one, and not the resting", "[game]") {
    test::Yard yard;
    dat::Setup setup = yard.files.one_part_setup(demogen::card(yard.stone, {1, 1}));
    setup.placements = {{dat::default_placement, {.parts = {{{1, 0, 0}}}}},
                        {dat::resting_placement, {.parts = {{{2, 0, 0}}}}}};
    const DataId id = yard.files.add(setup);
    yard.load();
    game::Figure figure;
    figure.placement = 7;
    game::dress(figure, yard.assets->model(id));
    CHECK(figure.current.pose.at(0).origin.x == 1);
}

TEST_CASE("a static object plays its own motion table", "[game]") {
    const dat::Library& demo_files = test::demo_assets().library();
    world::Model model = *test::demo_assets().model({0x02000001});
    model.default_motion_table = {0x09000001};
    CHECK(model.is_lively());
    game::Figure figure;
    game::dress(figure, std::make_shared<world::Model>(model));
    anim::MotionSets motions{demo_files};
    world::Loader loader{test::demo_assets(), world::Loading::at_once};
    game::bring_to_life(figure, motions, loader, 1);
    CHECK(figure.animator.has_value());
}

TEST_CASE("a table chooses an effect's script by its intensity", "[game]") {
    Thing thing;
    const auto glowing = [&](float level) {
        return demogen::add_script(thing.yard.files,
                                   {{HookType::luminosity, {}, dat::RampHook{level, level, 0}}});
    };
    const DataId table = thing.yard.files.add(
        dat::PhysicsScriptTable{{{7, {{0.5F, glowing(0.1F)}, {1, glowing(0.9F)}}}}});
    const auto [intensity, glow] = GENERATE(std::pair{0.5F, 0.1F}, std::pair{0.6F, 0.9F});
    thing.effects().play_effect(table, 7, intensity);
    thing.run(1);
    CHECK(thing.look().luminosity == glow);
}

TEST_CASE("a script that calls itself twice over stays within bounds", "[game]") {
    constexpr DataId script{0x33000001};
    Thing thing;
    const dat::Hook again{HookType::call_script, {}, dat::CallScriptHook{script, 0}};
    const dat::Hook sparks = thing.emitting({.max_particles = 1, .lifespan_s = 100});
    thing.yard.files.add(script, dat::PhysicsScript{{{0, again}, {0, again}, {0, sparks}}});
    thing.effects().play_script(script);
    thing.run(100);
    CHECK(thing.effects().emitters().size() == game::Effects::most_emitters);
}

TEST_CASE("an emitter bears at its rate, up to its total, and ends with its last particle",
          "[game]") {
    Thing thing;
    const dat::Hook hook = thing.emitting({.birth_interval = 0.5,
                                           .max_particles = 10,
                                           .initial_particles = 2,
                                           .total_particles = 5,
                                           .lifespan_s = 4});
    thing.effects().fire(hook);
    thing.run(1);
    CHECK(thing.particles().size() == 2);
    thing.run(8);
    CHECK(thing.particles().size() == 4);
    thing.run(16);
    CHECK(thing.particles().size() == 5);
    thing.run(32);
    CHECK(thing.effects().emitters().empty());
}

TEST_CASE("an emitter that counts metres bears only while it moves", "[game]") {
    Thing thing;
    const dat::Hook hook = thing.emitting({.kind = dat::EmitterKind::per_metre,
                                           .birth_interval = 0.9,
                                           .max_particles = 10,
                                           .lifespan_s = 9});
    thing.effects().fire(hook);
    thing.run(8);
    CHECK(thing.particles().empty());
    thing.run(8, {0.5F, 0, 0});
    CHECK(thing.particles().size() == 4);
}

TEST_CASE("a particle is thrown the way that its owner faces, and falls", "[game]") {
    Thing thing;
    thing.place.frame.rotation = rotation_from_heading(90);
    const dat::Hook hook =
        thing.emitting({.motion = dat::ParticleMotion::local_velocity_global_acceleration,
                        .max_particles = 1,
                        .initial_particles = 1,
                        .lifespan_s = 9,
                        .a = {local_forward, 3, 3},
                        .b = {-world_up, 10, 10}});
    thing.effects().fire(hook);
    thing.run(17);
    CHECK(glm::distance(thing.particles().at(0), glm::vec3{16, 10, -20}) < 0.001F);
}

} // namespace
} // namespace acdream
