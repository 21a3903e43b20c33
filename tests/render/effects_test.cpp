// What the quality presets add and take away.
#include "render/gallery.hpp"
#include "support/playtest.hpp"

#include "acdream/demogen/kit/effects.hpp"
#include "acdream/scene/sky.hpp"

namespace acdream::test {
namespace {

int level_of(glm::ivec3 colour) {
    return colour.r + colour.g + colour.b;
}

/// A player in the demo world, seen from above and behind with every effect.
struct Sitting {
    Sitting(std::string_view place, float time_of_day)
        : playtest{place},
          game_time_s{scene::game_time_at(demo_assets().region().calendar, time_of_day)} {
        playtest.play(player, "wait 1");
        studio.renderer().set_quality({.has_effects = true});
    }

    scene::Scene scene(float pitch_deg, float boom_m) {
        const camera::Boom boom{.pitch_rad = to_radians(pitch_deg), .distance_m = boom_m};
        return builder
            .build(player.client.game(), player.client.world(),
                   {1, 0, boom, 16.0F / 9, game_time_s})
            .value();
    }

    /// The colour at a place that is measured from the player's feet.
    glm::ivec3 colour_at(const scene::Scene& seen, glm::vec3 from_feet) {
        const glm::vec3 feet = origin_in(landblock_of(seen.eye.arm_end.cell),
                                         player.client.game().player()->current.position);
        return studio.shoot(seen).at(pixel_showing(seen.eye, feet + from_feet));
    }

    Studio studio{demo_assets().region()};
    Playtest playtest;
    Player& player = playtest.join();
    world::Loader loader{demo_assets(), world::Loading::at_once};
    scene::Builder builder{{.has_sun_shadows = true, .has_street_lights = true}, loader};
    double game_time_s;
};

TEST_CASE("a shadow falls away from the sun, and the ground is as bright beside it", "[render]") {
    Sitting sitting{"0x7F7F003B [168 70 20]", 9.0F / 24};
    const scene::Scene scene = sitting.scene(60, 4);
    scene::Scene unshaded = scene;
    unshaded.shadow_casters.clear();
    const glm::vec3 to_sun = scene.daylight.to_sun;
    const glm::vec3 of_chest = glm::vec3{glm::vec2{to_sun} / -to_sun.z, 0} * 1.25F;
    CHECK(level_of(sitting.colour_at(scene, of_chest)) <
          0.85 * level_of(sitting.colour_at(unshaded, of_chest)));
    CHECK(sitting.colour_at(scene, -of_chest) == About{sitting.colour_at(unshaded, -of_chest)});
}

TEST_CASE("street lamps light the street at night, and are out at noon", "[render]") {
    constexpr const char* by_lamp = "0x7F7F0034 [151 73 20]";
    CHECK(Sitting{by_lamp, 0.5F}.scene(40, 5).street_lights.empty());
    Sitting sitting{by_lamp, 0};
    const scene::Scene scene = sitting.scene(40, 5);
    scene::Scene unlit = scene;
    unlit.street_lights.clear();
    CHECK(level_of(sitting.colour_at(scene, {1, 1, 0})) >
          1.5 * level_of(sitting.colour_at(unlit, {1, 1, 0})));
}

TEST_CASE("a wader's legs show through clear water, and not through plain", "[render]") {
    Sitting sitting{"0x7F7E003A [168 40 3]", 0.5F};
    const scene::Scene scene = sitting.scene(15, 2);
    const auto pixels_of_shins = [&] {
        scene::Scene without_shins = scene;
        std::erase_if(without_shins.instances, [&scene](const scene::Instance& each) {
            const glm::vec3 from_pivot = each.frame.origin + scene.eye.position - scene.eye.pivot;
            return glm::length(from_pivot) < 2 && from_pivot.z < -0.8F;
        });
        return differing_pixels(sitting.studio.shoot(scene), sitting.studio.shoot(without_shins),
                                8);
    };
    CHECK(pixels_of_shins() > 20);
    sitting.studio.renderer().set_quality({});
    CHECK(pixels_of_shins() == 0);
}

TEST_CASE("samples smooth an edge, and a smaller picture fills the window", "[render]") {
    Gallery gallery;
    const Gallery::Stand stand = gallery.add_stand();
    gallery.place(stand,
                  gallery.yard.files.add_model(demogen::card(gallery.yard.paint(0xC86432), {2, 2})),
                  {.rotation = rotation_about(local_forward, 0.3F)});
    const auto mixed_pixels = [&](const render::Quality& quality) {
        gallery.studio().renderer().set_quality(quality);
        const Picture picture = gallery.shoot(stand);
        CHECK(picture.middle() == About{orange});
        CHECK(picture.at({picture_size.x - 1, 0}) == About{Gallery::backdrop});
        int count = 0;
        for (int index = 0; index < picture_size.x * picture_size.y; ++index) {
            const int red = picture.at({index % picture_size.x, index / picture_size.x}).r;
            count += red > 30 && red < 190 ? 1 : 0;
        }
        return count;
    };
    CHECK(mixed_pixels({.samples = 4}) > 50);
    CHECK(mixed_pixels({.scale = 0.5F}) > 50);
    CHECK(mixed_pixels({}) == 0);
}

TEST_CASE("brightness multiplies the ambient light", "[render]") {
    Gallery gallery;
    scene::Scene scene = gallery.scene_of(gallery.hang(gallery.yard.paint(0xC86432)));
    light_evenly(scene, 0.25F, Gallery::backdrop);
    gallery.studio().renderer().set_quality({.brightness = 2});
    CHECK(gallery.shoot(scene).middle() == About{orange / 2.0F});
}

} // namespace
} // namespace acdream::test
