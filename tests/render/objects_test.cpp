#include "render/gallery.hpp"
#include "support/cottage_reference.hpp"
#include "support/hex.hpp"

#include "acdream/demogen/kit/effects.hpp"
#include "acdream/scene/sky.hpp"

#include <set>

namespace acdream {
namespace {

using test::About;
using test::Gallery;
using test::green;
using test::orange;

constexpr About backdrop{Gallery::backdrop};

demogen::Shape square(Gallery& gallery, std::uint32_t rgb, float side_m) {
    return demogen::card(gallery.yard.paint(rgb), glm::vec2{side_m});
}

TEST_CASE("a model is drawn as each detail level in turn, and then not at all", "[render]") {
    Gallery gallery;
    const Gallery::Stand stand = gallery.add_stand();
    const std::vector<demogen::Detail> levels{{square(gallery, 0xC86432, 10), 70},
                                              {square(gallery, 0x0ADC1E, 10), 120}};
    gallery.place(stand, gallery.yard.files.add_model(levels));
    CHECK(gallery.shoot(gallery.scene_of(stand, 69)).middle() == About{orange});
    CHECK(gallery.shoot(gallery.scene_of(stand, 71)).middle() == About{green});
    CHECK(gallery.shoot(gallery.scene_of(stand, 121)).middle() == backdrop);
}

TEST_CASE("a small picture takes a coarser level sooner, but loses nothing sooner", "[render]") {
    Gallery gallery;
    const Gallery::Stand stand = gallery.add_stand();
    const std::vector<demogen::Detail> levels{{square(gallery, 0xC86432, 10), 70},
                                              {square(gallery, 0x0ADC1E, 10), 120}};
    gallery.place(stand, gallery.yard.files.add_model(levels));
    const auto seen_from = [&](float distance_m) {
        return gallery.shoot(gallery.scene_of(stand, distance_m, {.detail_share = 0.5F})).middle();
    };
    CHECK(seen_from(34) == About{orange});
    CHECK(seen_from(36) == About{green});
    CHECK(seen_from(119) == About{green});
    CHECK(seen_from(121) == backdrop);
}

TEST_CASE("a designer's marker is never drawn, however near it is", "[render]") {
    Gallery gallery;
    const Gallery::Stand stand = gallery.add_stand();
    const std::vector<demogen::Detail> levels{{square(gallery, 0xC86432, 10), 50}};
    gallery.place(stand, gallery.yard.files.add_model(levels));
    CHECK(gallery.shoot(stand).middle() == backdrop);
}

TEST_CASE("detail holds to a level's greatest distance, and further on a tall part", "[render]") {
    Gallery gallery;
    demogen::Assets& files = gallery.yard.files;
    constexpr DataId mesh_id{0x01000001};
    dat::GfxObj mesh = demogen::make_model(square(gallery, 0xC86432, 20));
    mesh.detail_levels = files.add(dat::DetailLevels{{{mesh_id, 1, 0, 25, 50}, {}}});
    files.add(mesh_id, mesh);
    const Gallery::Stand stand = gallery.add_stand();
    gallery.place(stand, files.add(dat::Setup{.flags = dat::Setup::has_scales,
                                              .parts = {mesh_id},
                                              .scales = {{1, 1, 1.5F}}}));
    CHECK(gallery.shoot(gallery.scene_of(stand, 149)).middle() == About{orange});
    CHECK(gallery.shoot(gallery.scene_of(stand, 151)).middle() == backdrop);
}

TEST_CASE("a sprite that is placed edge-on turns to face the eye", "[render]") {
    const auto turning = GENERATE(demogen::Turning::freely, demogen::Turning::upright);
    Gallery gallery;
    const Gallery::Stand stand = gallery.add_stand();
    const std::vector<demogen::Detail> levels{{square(gallery, 0xC86432, 2), 100, turning}};
    gallery.place(stand, gallery.yard.files.add_model(levels),
                  {.rotation = rotation_from_heading(90)});
    for (const glm::ivec3 quarter : gallery.quarters_of(stand)) {
        CHECK(quarter == About{orange});
    }
}

TEST_CASE("each part of a setup is drawn at its own place and scale", "[render]") {
    Gallery gallery;
    demogen::Assets& files = gallery.yard.files;
    const dat::Pose apart{.parts = {{{-1, 0, 0}}, {{2, 0, 0}}}};
    const dat::Setup setup{.flags = dat::Setup::has_scales,
                           .parts = {files.add_model(square(gallery, 0xC86432, 1)),
                                     files.add_model(square(gallery, 0x0ADC1E, 1))},
                           .scales = {{1, 1, 1}, {1, 1, 3}},
                           .placements = {{dat::default_placement, apart}}};
    const Gallery::Stand stand = gallery.add_stand();
    gallery.place(stand, files.add(setup));
    const scene::Scene scene = gallery.scene_of(stand);
    const test::Picture picture = gallery.shoot(scene);
    const auto seen_at = [&](float east, float up) {
        return picture.at(test::pixel_showing(scene.eye, stand + glm::vec3{east, 0, up}));
    };
    CHECK(seen_at(-1, 0.4F) == About{orange});
    CHECK(seen_at(-1, 1.4F) == backdrop);
    CHECK(seen_at(2, 1.4F) == About{green});
    CHECK(seen_at(2.7F, 0) == backdrop);
}

TEST_CASE("outdoors an object takes the sun by its angle", "[render]") {
    Gallery gallery;
    scene::Scene scene = gallery.scene_of(gallery.hang(gallery.yard.paint(0xC86432)));
    scene.daylight.ambient = glm::vec3{0.2F};
    scene.daylight.sun_colour = glm::vec3{0.5F};
    scene.daylight.to_sun = {0, -0.6F, 0.8F};
    CHECK(gallery.shoot(scene).middle() == About{orange * 0.5F});
    scene.daylight.to_sun = {0, 0.6F, 0.8F};
    CHECK(gallery.shoot(scene).middle() == About{orange * 0.2F});
}

TEST_CASE("a dungeon wall has no sun, but the light of its lamps by retail's law", "[render]") {
    test::Yard yard;
    yard.stone = yard.paint(0xFFFFFF);
    const dat::Light red_lamp{.colour = demogen::opaque(0xFF0000), .intensity = 2, .falloff_m = 5};
    demogen::Room room = yard.room({0, 0, 0}, {8, 8, 4});
    room.seen_outside = false;
    room.statics.push_back({yard.files.add(dat::Setup{.lights = {{0, red_lamp}}}), {{4, 6, 2}}});
    const CellId cell = yard.site.add_interior(yard.files, {{room}}, {}).front();
    const world::World& world = yard.load();
    test::Studio studio{yard.assets->region()};
    scene::Scene scene =
        scene::build_world_scene(world, test::eye_at(cell, {4, 5, 2}, {4, 8, 2}), {});

    // 2 * (1 - 2 / 6.5) * (2 / 3) * (2 + 1) / 8 is 0.346, over an ambient 0.2.
    CHECK(studio.shoot(scene).middle() == About{{139, 51, 51}});

    // A moving light fades with distance, not its square: 1 * (1 - 2 / 8) / 2 is 0.375.
    scene.moving_lights.push_back({world.room(cell), {{0, 1, 0}, {0, 1, 0}, 1, 8}});
    CHECK(studio.shoot(scene).middle() == About{{139, 147, 51}});
}

/// The wall of a dungeon's room, from 3 m. The yard's stone is its paint.
test::Picture picture_of_wall(test::Yard& yard, const dat::Light& lamp) {
    demogen::Room room = yard.room({0, 0, 0}, {8, 8, 4});
    room.seen_outside = false;
    room.statics.push_back({yard.files.add(dat::Setup{.lights = {{0, lamp}}}), {{4, 7, 2}}});
    const CellId cell = yard.site.add_interior(yard.files, {{room}}, {}).front();
    const world::World& world = yard.load();
    return test::Studio{yard.assets->region()}.shoot(
        scene::build_world_scene(world, test::eye_at(cell, {4, 5, 2}, {4, 8, 2}), {}));
}

TEST_CASE("a lamp of retail's intensity gives no more than its own colour", "[render]") {
    test::Yard yard;
    yard.stone = yard.paint(0xC8C8C8);
    const dat::Light lamp{.colour = demogen::opaque(0xFF8000), .intensity = 100, .falloff_m = 6};
    CHECK(picture_of_wall(yard, lamp).middle() == About{{200, 140, 40}});
}

TEST_CASE("the region's detail texture gives a room's walls a grain", "[render]") {
    test::Yard yard;
    yard.stone = yard.paint(0x808080);
    const Bytes light_and_dark = test::bytes_from_hex("c0c0c0ff 404040ff");
    yard.region.terrain_textures.by_type.resize(3);
    yard.region.terrain_textures.by_type[2].value.detail_texture =
        yard.add_texture({.width = 2, .height = 1, .data = light_and_dark});
    const dat::Light lamp{.colour = demogen::opaque(0xFFFFFF), .intensity = 100, .falloff_m = 9};
    const test::Picture picture = picture_of_wall(yard, lamp);
    std::set<int> levels;
    for (int x = 60; x < 100; ++x) {
        levels.insert(picture.at({x, test::picture_size.y / 2}).r);
    }
    CHECK(*levels.begin() < 90);
    CHECK(*levels.rbegin() > 166);
}

TEST_CASE("the sun rises in the east, behind all that stands in the world", "[render]") {
    Gallery gallery;
    test::Yard& yard = gallery.yard;
    const demogen::Material glowing =
        yard.paint(0xC86432, {.flags = dat::Surface::image, .luminosity = 1});
    const Frame to_the_east{{2, 0, 0}, rotation_from_heading(90)};
    const DataId disc =
        yard.files.add_model(demogen::placed(demogen::card(glowing, {1, 1}), to_the_east));
    yard.region.flags = dat::Region::has_sky;
    yard.region.calendar = {.day_length_s = 24, .days_per_year = 1};
    const dat::SkyKey dim{.ambient_brightness = 1, .ambient_colour = demogen::opaque(0xFFFFFF)};
    yard.region.sky.days = {{.objects = {{0.25F, 0.75F, 0, 180, {}, disc}}, .keys = {dim}}};
    const Gallery::Stand stand = gallery.add_stand();
    gallery.place(stand, yard.files.add_model(square(gallery, 0x0ADC1E, 6)),
                  {{40, -4, 40}, rotation_from_heading(90)});

    const auto seen = [&](double hour, glm::vec3 direction) {
        scene::Scene scene = gallery.scene_of(stand);
        scene.eye = test::eye_at(scene.eye.arm_end.cell, scene.eye.position,
                                 scene.eye.position + direction);
        scene = scene::build_world_scene(test::world_around(*yard.assets, yard.site.block()),
                                         scene.eye, {});
        scene::add_sky(scene, yard.assets->region(), hour, 1e5F);
        return gallery.shoot(scene).middle();
    };
    CHECK(seen(8, {0.866F, 0, 0.5F}) == About{orange});
    CHECK(seen(9, {1, 0, 1}) == About{green});
    CHECK(seen(16, {0.866F, 0, 0.5F}) == About{{0, 0, 0}});
    CHECK(seen(16, {-0.866F, 0, 0.5F}) == About{orange});
}

TEST_CASE("distant uploads are spread over frames, and all arrive", "[render]") {
    Gallery gallery;
    const Gallery::Stand stand = gallery.add_stand();
    for (int i = 0; i < 3; ++i) {
        const glm::vec3 far_off{50 * i - 50, 300, 0};
        gallery.place(stand, gallery.yard.files.add_model(square(gallery, 0xC86432, 40)),
                      {far_off});
    }
    gallery.place(stand, gallery.yard.files.add_model(square(gallery, 0x0ADC1E, 1)),
                  {{0, 0, 1.5F}});
    const scene::Scene scene = gallery.scene_of(stand);
    gallery.studio().renderer().limit_uploads(1);

    const test::Picture first = gallery.shoot(scene);
    CHECK(first.counts.deferred > 0);
    CHECK(first.at(test::pixel_showing(scene.eye, stand + world_up * 1.5F)) == About{green});
    gallery.shoot(scene);
    gallery.shoot(scene);
    const test::Picture last = gallery.shoot(scene);
    CHECK(last.counts.deferred == 0);
    CHECK(last.middle() == About{orange});
}

} // namespace
} // namespace acdream
