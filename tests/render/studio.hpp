// Takes pictures with the real renderer, on no display.
#pragma once

#include "support/catch.hpp"

#include "acdream/render/renderer.hpp"
#include "acdream/scene/builder.hpp"

#include <glm/ext/vector_int2.hpp>
#include <glm/ext/vector_int3.hpp>

namespace acdream::test {

inline constexpr glm::ivec2 picture_size{160, 90};

struct Picture {
    dat::Pixels pixels;
    render::FrameCounts counts;

    /// Red, green and blue of a pixel, counted from the top left.
    [[nodiscard]] glm::ivec3 at(glm::ivec2 pixel) const;
    [[nodiscard]] glm::ivec3 middle() const { return at(picture_size / 2); }
};

/// How many pixels differ by more than the tolerance in some channel.
int differing_pixels(const Picture& a, const Picture& b, int tolerance);

/// The point of the screen, from -1 to 1, that is so many pixels from the top left corner.
glm::vec2 screen_point(glm::vec2 pixels);

/// The pixel that shows a point, which is measured from the eye's landblock.
glm::ivec2 pixel_showing(const camera::Eye& eye, glm::vec3 point);

/// Even light with no sun and no fog, before a sky of one colour, from 0 to 255.
void light_evenly(scene::Scene& scene, float level, glm::ivec3 sky);

/// A colour that equals any that is within rounding of it.
struct About {
    glm::vec3 colour;
    float tolerance = 2;
};

bool operator==(glm::ivec3 seen, const About& expected);
std::ostream& operator<<(std::ostream& out, const About& about);

/// Draws scenes of one set of files. There may be only one at a time.
class Studio {
public:
    explicit Studio(const world::Region& region);
    ~Studio();
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;

    Picture shoot(const scene::Scene& scene);
    [[nodiscard]] render::Renderer& renderer();

private:
    struct Equipment;

    std::unique_ptr<Equipment> equipment_;
};

} // namespace acdream::test

template <>
struct Catch::StringMaker<glm::ivec3> {
    static std::string convert(glm::ivec3 colour) {
        return fmt::format("({}, {}, {})", colour.r, colour.g, colour.b);
    }
};
