// The images here are written by hand, and their colours worked out from the formats' definitions.
#include "render/gallery.hpp"
#include "support/hex.hpp"

#include "acdream/demogen/kit/effects.hpp"

namespace acdream {
namespace {

using dat::PixelFormat;
using dat::Surface;
using test::About;
using test::Gallery;
using test::green;
using test::orange;
using test::over_backdrop;

using Quarters = std::array<About, 4>;

constexpr glm::vec3 blue{40, 80, 240};
constexpr glm::vec3 pale{250, 250, 250};
constexpr glm::vec3 white{255, 255, 255};
constexpr About hole{Gallery::backdrop};
constexpr Quarters four_colours{{{orange}, {green}, {blue}, {pale}}};

/// Four by four pixels, in quarters of one colour each.
dat::Image quartered(PixelFormat format, const std::array<std::string, 4>& pixels) {
    const std::string top = pixels[0] + pixels[0] + pixels[1] + pixels[1];
    const std::string bottom = pixels[2] + pixels[2] + pixels[3] + pixels[3];
    return {0, 4, 4, format, test::bytes_from_hex(top + top + bottom + bottom)};
}

dat::Image one_block(PixelFormat format, std::string_view hex) {
    return {0, 4, 4, format, test::bytes_from_hex(hex)};
}

/// Orange, with alphas of 255, 210, 150 and 51.
dat::Image fading_orange() {
    return quartered(PixelFormat::a8r8g8b8, {"3264C8FF", "3264C8D2", "3264C896", "3264C833"});
}

/// The four colours, as ImageMagick wrote them.
dat::Image jpeg() {
    std::string ones;
    for (int i = 0; i < 64; ++i) {
        ones += "01";
    }
    const std::string hex =
        "ffd8ffe000104a46494600010100000100010000ffdb004300" + ones + "ffdb004301" + ones +
        "ffc00011080010001003011100021101031101ffc4001700000301000000000000000000000000000607"
        "090bffc40014100100000000000000000000000000000000ffc400170101010101000000000000000000"
        "000000090b080affc40014110100000000000000000000000000000000ffda000c03010002110311003f"
        "001f15e6c0e066f4dfd1bd498390d481ca39087fffd9";
    return {.format = PixelFormat::jpeg, .data = test::bytes_from_hex(hex)};
}

/// Black but for entries 7, 8, 255 and 2047.
dat::Image with_palette(dat::Image image, Gallery& gallery) {
    dat::Palette palette{std::vector(2048, demogen::opaque(0))};
    palette.colours[7] = demogen::opaque(0xC86432);
    palette.colours[8] = demogen::opaque(0x0ADC1E);
    palette.colours[255] = demogen::opaque(0x2850F0);
    palette.colours[2047] = demogen::opaque(0xFAFAFA);
    image.palette = gallery.yard.files.add(palette);
    return image;
}

struct Exhibit {
    std::string name;
    dat::Image image;
    Quarters expected;
    Surface surface{Surface::image | Surface::alpha};
};

void check_each(Gallery& gallery, const std::vector<Exhibit>& exhibits) {
    std::vector<Gallery::Stand> stands;
    for (const Exhibit& exhibit : exhibits) {
        Surface surface = exhibit.surface;
        surface.texture = gallery.yard.add_texture(exhibit.image);
        stands.push_back(gallery.hang({gallery.yard.files.add(surface)}));
    }
    for (std::size_t i = 0; i < exhibits.size(); ++i) {
        const std::array<glm::ivec3, 4> seen = gallery.quarters_of(stands[i]);
        for (std::size_t quarter = 0; quarter < seen.size(); ++quarter) {
            CAPTURE(exhibits[i].name, quarter);
            CHECK(seen[quarter] == exhibits[i].expected[quarter]);
        }
    }
}

TEST_CASE("each plain pixel format shows its colours, the right way up", "[render]") {
    const Quarters shades_of_white{
        {{white}, over_backdrop(white, 0.6F), over_backdrop(white, 0.2F), hole}};
    Gallery gallery;
    check_each(
        gallery,
        {{"R8G8B8", quartered(PixelFormat::r8g8b8, {"3264C8", "1EDC0A", "F05028", "FAFAFA"}),
          four_colours},
         {"landscape RGB",
          quartered(PixelFormat::landscape_rgb, {"C86432", "0ADC1E", "2850F0", "FAFAFA"}),
          four_colours},
         {"A8R8G8B8",
          quartered(PixelFormat::a8r8g8b8, {"3264C8FF", "1EDC0AFF", "F05028FF", "FAFAFA33"}),
          {{{orange}, {green}, {blue}, over_backdrop(pale, 0.2F)}}},
         {"R5G6B5",
          quartered(PixelFormat::r5g6b5, {"00F8", "E007", "1F00", "1084"}),
          {{{{255, 0, 0}}, {{0, 255, 0}}, {{0, 0, 255}}, {{132, 130, 132}}}}},
         {"A4R4G4B4",
          quartered(PixelFormat::a4r4g4b4, {"63FC", "F0F0", "0FF0", "FF6F"}),
          {{{{204, 102, 51}}, {{0, 255, 0}}, {{0, 0, 255}}, over_backdrop(white, 0.4F)}}},
         {"A8", quartered(PixelFormat::a8, {"FF", "99", "33", "00"}), shades_of_white},
         {"landscape alpha", quartered(PixelFormat::landscape_alpha, {"FF", "99", "33", "00"}),
          shades_of_white},
         {"P8",
          with_palette(quartered(PixelFormat::index8, {"07", "08", "FF", "00"}), gallery),
          {{{orange}, {green}, {blue}, {{0, 0, 0}}}}},
         {"INDEX16",
          with_palette(quartered(PixelFormat::index16, {"0700", "0800", "FF00", "FF07"}), gallery),
          four_colours}});
}

TEST_CASE("each compressed pixel format shows its colours, the right way up", "[render]") {
    // From pure red to pure blue, with the quarters numbered 0 to 3.
    const std::string red_to_blue = "00F8 1F00 5050FAFA";
    constexpr glm::vec3 first{255, 0, 0};
    constexpr glm::vec3 last{0, 0, 255};
    constexpr glm::vec3 a_third{170, 0, 85};
    constexpr glm::vec3 two_thirds{85, 0, 170};
    Gallery gallery;
    check_each(
        gallery,
        {{"DXT1",
          one_block(PixelFormat::dxt1, red_to_blue),
          {{{first}, {last}, {a_third}, {two_thirds}}}},
         {"DXT1 with a hole",
          one_block(PixelFormat::dxt1, "1F00 00F8 5050FAFA"),
          {{{last}, {first}, {{127, 0, 127}}, hole}}},
         {"DXT3",
          one_block(PixelFormat::dxt3, "FF66 FF66 00FF 00FF" + red_to_blue),
          {{{first}, over_backdrop(last, 0.4F), hole, {two_thirds}}}},
         {"DXT5",
          one_block(PixelFormat::dxt5, "FF00 800448 C99FFC" + red_to_blue),
          {{{first}, over_backdrop(last, 6.0F / 7), hole, over_backdrop(two_thirds, 1.0F / 7)}}},
         {"JPEG", jpeg(), four_colours}});
}

TEST_CASE("each kind of surface covers what is behind it by its own rule", "[render]") {
    const auto covering = [](float a, float b, float c, float d) {
        return Quarters{over_backdrop(orange, a / 255), over_backdrop(orange, b / 255),
                        over_backdrop(orange, c / 255), over_backdrop(orange, d / 255)};
    };
    const auto added = [](float share) {
        return About{Gallery::backdrop + orange * share};
    };
    const dat::Image image = fading_orange();
    Gallery gallery;
    check_each(
        gallery,
        {{"an image", image, covering(255, 255, 255, 255), {Surface::image}},
         {"alpha", image, covering(255, 210, 150, 51)},
         {"inverse alpha",
          image,
          covering(0, 45, 105, 204),
          {Surface::image | Surface::inverse_alpha}},
         {"translucent",
          image,
          covering(170, 140, 100, 34),
          {.flags = Surface::image | Surface::translucent, .translucency = 1.0F / 3}},
         {"translucent without its flag",
          image,
          covering(170, 140, 100, 34),
          {.flags = Surface::image, .translucency = 1.0F / 3}},
         {"invisible", image, covering(0, 0, 0, 0), {.flags = Surface::image, .translucency = 1}},
         {"additive",
          image,
          {added(1), added(1), added(1), added(1)},
          {Surface::image | Surface::additive}},
         {"additive with alpha",
          image,
          {added(1), added(210.0F / 255), added(150.0F / 255), added(0.2F)},
          {Surface::image | Surface::additive | Surface::alpha}},
         {"a clip map, cut at 200", image, covering(255, 255, 0, 0), {Surface::clip_map}},
         {"a paletted clip map, with holes at 0 to 7",
          with_palette(quartered(PixelFormat::index16, {"0700", "0800", "FF00", "0000"}), gallery),
          {{hole, {green}, {blue}, hole}},
          {Surface::clip_map}}});
}

TEST_CASE("a surface gives back its share of the light, and adds its own", "[render]") {
    Gallery gallery;
    test::Yard& yard = gallery.yard;
    const auto plain = gallery.hang(yard.paint(0xC86432));
    const auto coloured = gallery.hang(yard.files.add_colour(0xC86432));
    const auto dull =
        gallery.hang(yard.paint(0xC86432, {.flags = Surface::image, .diffuse = 0.5F}));
    const auto glowing =
        gallery.hang(yard.paint(0xC86432, {.flags = Surface::image, .luminosity = 0.3F}));
    const auto seen_in = [&](Gallery::Stand stand, float light) {
        scene::Scene scene = gallery.scene_of(stand);
        test::light_evenly(scene, light, Gallery::backdrop);
        return gallery.shoot(scene).middle();
    };
    CHECK(seen_in(plain, 0.4F) == About{orange * 0.4F});
    CHECK(seen_in(coloured, 0.4F) == About{orange * 0.4F});
    CHECK(seen_in(dull, 0.4F) == About{orange * 0.2F});
    CHECK(seen_in(glowing, 0.4F) == About{orange * 0.7F});
    CHECK(seen_in(glowing, 0) == About{orange * 0.3F});
    CHECK(seen_in(glowing, 1) == About{orange});
}

TEST_CASE("from behind a polygon shows nothing, its front, or a back of its own", "[render]") {
    Gallery gallery;
    const auto hang_backwards = [&](dat::Sides sides) {
        dat::GfxObj model =
            demogen::make_model(demogen::card(gallery.yard.paint(0xC86432), {2, 2}));
        model.surfaces.push_back(gallery.yard.paint(0x0ADC1E).surface);
        dat::Polygon& polygon = model.mesh.polygons.front();
        polygon.sides = sides;
        if (sides == dat::Sides::separate) {
            polygon.back_surface = 1;
            polygon.back_uvs = polygon.front_uvs;
        }
        const Gallery::Stand stand = gallery.add_stand();
        gallery.place(stand, gallery.yard.files.add(model),
                      {.rotation = rotation_from_heading(180)});
        return stand;
    };
    const auto one_sided = hang_backwards(dat::Sides::front);
    const auto two_sided = hang_backwards(dat::Sides::both);
    const auto lined = hang_backwards(dat::Sides::separate);
    CHECK(gallery.shoot(one_sided).middle() == hole);
    CHECK(gallery.shoot(two_sided).middle() == About{orange});
    CHECK(gallery.shoot(lined).middle() == About{green});
}

TEST_CASE("translucent things blend from far to near, in whatever order they are stored",
          "[render]") {
    const Surface half_clear{.flags = Surface::image, .translucency = 0.5F};
    Gallery gallery;
    const demogen::Material near = gallery.yard.paint(0xC86432, half_clear);
    const demogen::Material far = gallery.yard.paint(0x0ADC1E, half_clear);
    const auto near_first = gallery.hang(near);
    gallery.hang(near_first, far, 1);
    const auto far_first = gallery.hang(far);
    gallery.hang(far_first, near, -1);
    const auto behind_a_wall = gallery.hang(far);
    gallery.hang(behind_a_wall, gallery.yard.paint(0x2850F0), -1);

    const About blended{orange * 0.5F + green * 0.25F + Gallery::backdrop * 0.25F};
    CHECK(gallery.shoot(near_first).middle() == blended);
    CHECK(gallery.shoot(far_first).middle() == blended);
    CHECK(gallery.shoot(behind_a_wall).middle() == About{blue});
}

TEST_CASE("a fine pattern far off is its mean colour, not noise", "[render]") {
    constexpr std::uint32_t side = 256;
    dat::Image stripes{0, side, side, PixelFormat::r8g8b8};
    for (std::uint32_t pixel = 0; pixel < side * side; ++pixel) {
        stripes.data.insert(stripes.data.end(), 3, static_cast<std::byte>(pixel % 2 * 200));
    }
    Gallery gallery;
    const Surface surface{Surface::image, gallery.yard.add_texture(stripes)};
    const test::Picture picture = gallery.shoot(gallery.hang({gallery.yard.files.add(surface)}));
    for (int across = -10; across < 10; ++across) {
        CHECK(picture.at(test::picture_size / 2 + across) == About{{100, 100, 100}});
    }
}

TEST_CASE("a texture repeats or clamps as its polygon says", "[render]") {
    Gallery gallery;
    const DataId texture = gallery.yard.add_texture(
        quartered(PixelFormat::r8g8b8, {"3264C8", "1EDC0A", "F05028", "FAFAFA"}));
    const auto hang_one_texture_along = [&](std::uint8_t flags) {
        demogen::Shape card =
            demogen::card({gallery.yard.files.add(Surface{Surface::image, texture})}, {2, 2});
        for (demogen::Corner& corner : card.faces.front().corners) {
            corner.uv.x += 1;
        }
        dat::GfxObj model = demogen::make_model(card);
        model.mesh.polygons.front().flags = flags;
        const Gallery::Stand stand = gallery.add_stand();
        gallery.place(stand, gallery.yard.files.add(model));
        return stand;
    };
    const auto repeating = hang_one_texture_along(dat::Polygon::wraps_front);
    const auto clamped = hang_one_texture_along(0);
    CHECK(gallery.quarters_of(repeating)[0] == About{orange});
    CHECK(gallery.quarters_of(clamped)[0] == About{green});
}

TEST_CASE("a surface that is missing is drawn as a magenta chequer", "[render]") {
    Gallery gallery;
    const std::array<glm::ivec3, 4> seen = gallery.quarters_of(gallery.hang({DataId{0x08000042}}));
    CHECK(seen[0] == About{{255, 0, 255}, 12});
    CHECK(seen[1] == About{{40, 40, 40}, 12});
}

} // namespace
} // namespace acdream
