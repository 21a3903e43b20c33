// Pictures that stay in the DAT files until they are seen from near.
#include "render/gallery.hpp"
#include "support/cottage_reference.hpp"

#include "acdream/demogen/kit/effects.hpp"
#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"

namespace acdream::test {
namespace {

/// A card 2 m wide with a picture of 512 pixels, of which the top left is in squares of 16.
class Poster {
public:
    Poster(dat::PixelFormat format, world::Looks looks) {
        const dat::Image image = demogen::paint(512, [](glm::vec2 uv) {
            const glm::ivec2 square{uv * 32.0F};
            const bool is_green = uv.x < 0.5F && uv.y < 0.5F && (square.x + square.y) % 2 == 0;
            return (is_green ? green : orange) / 255.0F;
        });
        stand_ =
            gallery_.hang(gallery_.yard.files.add_material(demogen::stored_as(format, image), 1));
        gallery_.studio();
        assets_.emplace(gallery_.yard.assets->library(), looks);
        world_ = world_around(*assets_, gallery_.yard.site.block());
    }

    Picture shoot_from(float distance_m) {
        const glm::vec3 from = stand_ - local_forward * distance_m;
        scene::Scene scene =
            scene::build_world_scene(world_, eye_at(gallery_.yard.at(from).cell, from, stand_), {});
        light_evenly(scene, 1, Gallery::backdrop);
        return gallery_.shoot(scene);
    }

    Picture shoot_nothing() {
        world_ = {};
        return shoot_from(1);
    }

    render::Renderer& renderer() { return gallery_.studio().renderer(); }

private:
    Gallery gallery_;
    Gallery::Stand stand_{0};
    std::optional<world::Assets> assets_;
    world::World world_;
};

constexpr std::array poster_distances_m{40.0F, 6.0F, 2.0F, 0.3F};

TEST_CASE("a picture that starts as a thumbnail looks as if it had been kept whole", "[render]") {
    const auto format = GENERATE(dat::PixelFormat::r8g8b8, dat::PixelFormat::dxt1);
    std::vector<Picture> kept;
    {
        Poster poster{format, world::Looks::kept};
        for (const float distance_m : poster_distances_m) {
            kept.push_back(poster.shoot_from(distance_m));
        }
    }
    Poster poster{format, world::Looks::thumbnails};
    for (std::size_t index = 0; index < kept.size(); ++index) {
        CHECK(differing_pixels(poster.shoot_from(poster_distances_m[index]), kept[index], 2) == 0);
    }
}

TEST_CASE("a picture takes up memory only while it is near, and is there", "[render]") {
    constexpr std::size_t whole_bytes = std::size_t{512} * 512 * 4;
    Poster poster{dat::PixelFormat::r8g8b8, world::Looks::thumbnails};
    poster.shoot_from(40);
    CHECK(poster.renderer().texture_bytes() < whole_bytes / 2);
    poster.shoot_from(0.3F);
    CHECK(poster.renderer().texture_bytes() > whole_bytes);
    poster.shoot_nothing();
    CHECK(poster.renderer().texture_bytes() == 0);
}

TEST_CASE("on a GPU a DXT1 picture stays compressed, and looks the same", "[render]") {
    Picture unpacked;
    std::size_t unpacked_bytes = 0;
    {
        Poster poster{dat::PixelFormat::dxt1, world::Looks::thumbnails};
        unpacked = poster.shoot_from(0.3F);
        unpacked_bytes = poster.renderer().texture_bytes();
    }
    Poster poster{dat::PixelFormat::dxt1, world::Looks::thumbnails};
    poster.renderer().set_quality({.is_software = false});
    CHECK(differing_pixels(poster.shoot_from(0.3F), unpacked, 12) == 0);
    CHECK(poster.renderer().texture_bytes() <= unpacked_bytes / 2);
}

TEST_CASE("a thumbnail stands in while there is no time to read its picture", "[render]") {
    Poster poster{dat::PixelFormat::r8g8b8, world::Looks::thumbnails};
    poster.renderer().limit_uploads(1);
    const Picture first = poster.shoot_from(2);
    CHECK(first.counts.deferred > 0);
    CHECK(first.at(picture_size / 2 + 10) == About{orange});
    const Picture second = poster.shoot_from(2);
    CHECK(second.counts.deferred == 0);
    CHECK(differing_pixels(first, second, 24) > 100);
}

} // namespace
} // namespace acdream::test
