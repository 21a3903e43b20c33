// The shortcuts for a software renderer, against the path that a GPU takes.
#include "render/depth_map.hpp"
#include "render/gallery.hpp"
#include "render/mask_sums.hpp"
#include "support/playtest.hpp"

#include "acdream/demogen/kit/effects.hpp"

namespace acdream::test {
namespace {

TEST_CASE("culling leaves out most triangles, and changes no picture", "[render]") {
    // Where two surfaces are equally deep, the order of the draws decides.
    constexpr int max_tied_pixels = 3;
    Studio studio{demo_assets().region()};
    for (const char* place :
         {"0x7F7F003B [168 70 20]", "0x7F7F0035 [155 94.6 20]", "0xFDFD0100 [8.6 -2.6 -18]"}) {
        Playtest playtest{place};
        Player& player = playtest.join();
        int frame = 0;
        int all_triangles = 0;
        int drawn_triangles = 0;
        playtest.watch(player, "orbit 360 1", [&](scene::Scene scene) {
            if (++frame % 20 != 0) {
                return;
            }
            // In full light, and with one mipmap, nothing but the culling differs.
            light_evenly(scene, 1, {0, 0, 255});
            scene.dungeon_ambient.reset();
            studio.renderer().set_quality({.blends_mipmaps = false, .is_software = false});
            const Picture plain = studio.shoot(scene);
            studio.renderer().set_quality({.blends_mipmaps = false, .is_software = true});
            const Picture culled = studio.shoot(scene);
            INFO(place << ", frame " << frame);
            CHECK(differing_pixels(plain, culled, 2) <= max_tied_pixels);
            all_triangles += plain.counts.drawn_triangles;
            drawn_triangles += culled.counts.drawn_triangles;
        });
        CHECK(drawn_triangles < all_triangles / 2);
    }
}

TEST_CASE("inlays look the same as the whole cells of land, in the sun", "[render]") {
    Studio studio{demo_assets().region()};
    int inlay_triangles = 0;
    // On the road, at a bend of it and on a slope.
    for (const char* place :
         {"0x807F0013 [60 70 20]", "0x7F7F000C [40 76 20]", "0x7F800023 [100 62 50]"}) {
        Playtest playtest{place};
        Player& player = playtest.join();
        int frame = 0;
        playtest.watch(player, "camera 0 40 5\norbit 360 1", [&](scene::Scene scene) {
            if (++frame % 20 != 0) {
                return;
            }
            scene.instances.clear();
            scene.sky.clear();
            studio.renderer().set_quality({.is_software = false});
            const Picture plain = studio.shoot(scene);
            studio.renderer().set_quality({.is_software = true});
            const Picture inlaid = studio.shoot(scene);
            INFO(place << ", frame " << frame);
            CHECK(differing_pixels(plain, inlaid, 4) <= 3);

            // With only a few pixels no cell is worth dividing.
            studio.renderer().set_quality({.scale = 0.2F, .is_software = true});
            inlay_triangles +=
                inlaid.counts.drawn_triangles - studio.shoot(scene).counts.drawn_triangles;
        });
    }
    CHECK(inlay_triangles > 200);
}

TEST_CASE("a mask's sums say where it is clear, solid or in between", "[render]") {
    // Of 16 columns the left 6 are solid, the next is half clear, and the rest are clear.
    dat::Pixels mask{16, 4};
    for (std::uint32_t pixel = 0; pixel < mask.width * mask.height; ++pixel) {
        const std::uint32_t column = pixel % mask.width;
        const std::uint8_t past_solid = column == 6 ? 128 : 255;
        mask.rgba.insert(mask.rgba.end(), {0, 0, 0, column < 6 ? std::uint8_t{0} : past_solid});
    }
    const render::MaskSums sums{mask};
    const auto cover_of_columns = [&sums](float first, float last) {
        return sums.cover_between({first / 16, -1}, {last / 16, 2});
    };
    CHECK(cover_of_columns(-9, 5.4F) == render::Cover::all);
    CHECK(cover_of_columns(-9, 5.6F) == render::Cover::some);
    CHECK(cover_of_columns(7.4F, 99) == render::Cover::some);
    CHECK(cover_of_columns(7.6F, 99) == render::Cover::none);
}

TEST_CASE("the depth map says how much of a triangle is hidden, or lies on another", "[render]") {
    render::DepthMap depths;
    depths.begin_frame({200, 200});
    const render::ScreenTriangle wall{{{0, 0, 0.1F}, {200, 0, 0.1F}, {0, 200, 0.1F}}};
    CHECK(depths.covered_share(wall) == 0);
    depths.draw(wall);
    CHECK(depths.hidden_share(wall) == 0);
    CHECK(depths.covered_share(wall) > 0.95F);
    depths.draw({{{0, 0, 0.2F}, {100, 0, 0.2F}, {0, 200, 0.2F}}});
    CHECK(depths.hidden_share(wall) == Approx(0.5).margin(0.1));
}

TEST_CASE("what is behind a wall is culled, but not what is behind a hole", "[render]") {
    const bool is_clipped = GENERATE(false, true);
    Gallery gallery;
    const Gallery::Stand stand = gallery.add_stand();
    const dat::Image clear{0, 1, 1, dat::PixelFormat::a8r8g8b8, std::vector<std::byte>(4)};
    const dat::Surface surface{dat::Surface::image | (is_clipped ? dat::Surface::clip_map : 0)};
    gallery.hang(stand, gallery.yard.files.add_surface(clear, surface));
    const demogen::Shape small = demogen::card(gallery.yard.paint(0xC86432), {0.4F, 0.4F});
    const glm::vec3 behind{0.6F, 1, 0};
    gallery.place(stand, gallery.yard.files.add_model(small), {behind});
    const scene::Scene scene = gallery.scene_of(stand);
    const Picture picture = gallery.shoot(scene);
    CHECK(picture.at(pixel_showing(scene.eye, stand + behind)) ==
          About{is_clipped ? orange : glm::vec3{0}});
    constexpr int in_sky = 1;
    CHECK(picture.counts.drawn_triangles == in_sky + (is_clipped ? 4 : 2));
}

TEST_CASE("ten thousand objects in many colours take a few draws, and each shows", "[render]") {
    const bool is_software = GENERATE(false, true);
    Gallery gallery;
    const Gallery::Stand stand = gallery.add_stand();
    for (std::uint32_t shade = 0; shade < 100; ++shade) {
        const demogen::Material paint = gallery.yard.paint(2 * shade << 16);
        const DataId tile = gallery.yard.files.add_model(demogen::card(paint, {0.1F, 0.1F}));
        for (int row = 0; row < 100; ++row) {
            gallery.place(stand, tile,
                          {glm::vec3{static_cast<int>(shade) - 50, 0, row - 50} / 10.0F});
        }
    }
    const scene::Scene scene = gallery.scene_of(stand, 10);
    gallery.studio().renderer().set_quality({.is_software = is_software});
    const Picture picture = gallery.shoot(scene);
    CHECK(picture.counts.draws <= 4);
    for (const int shade : {3, 50, 96}) {
        for (const float up_m : {-4.0F, 0.0F, 4.0F}) {
            const glm::vec3 point{static_cast<float>(shade - 50) / 10, 0, up_m};
            CHECK(picture.at(pixel_showing(scene.eye, stand + point)) ==
                  About{{2 * shade, 0, 0}, 3});
        }
    }
}

} // namespace
} // namespace acdream::test
