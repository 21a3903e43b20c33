// Takes pictures with the real renderer, on no display.
#pragma once

#include "acdream/scene/builder.hpp"

#include <glm/ext/vector_int2.hpp>
#include <glm/ext/vector_int3.hpp>

namespace acdream::test {

inline constexpr glm::ivec2 picture_size{160, 90};

struct Picture {
    dat::Pixels pixels;

    /// Red, green and blue of a pixel, counted from the top left.
    [[nodiscard]] glm::ivec3 at(glm::ivec2 pixel) const;
    [[nodiscard]] glm::ivec3 middle() const { return at(picture_size / 2); }
};

/// The point of the screen, from -1 to 1, that is so many pixels from the top left corner.
glm::vec2 screen_point(glm::vec2 pixels);

/// Draws scenes of one set of files. There may be only one at a time.
class Studio {
public:
    explicit Studio(const world::Region& region);
    ~Studio();
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;

    Picture shoot(const scene::Scene& scene);

private:
    struct Equipment;

    std::unique_ptr<Equipment> equipment_;
};

} // namespace acdream::test
