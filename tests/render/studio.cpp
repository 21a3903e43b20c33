#include "render/studio.hpp"

#include "acdream/app/window.hpp"

#include <SDL_hints.h>

namespace acdream::test {
namespace {

constexpr render::Size size{picture_size.x, picture_size.y};

} // namespace

glm::ivec3 Picture::at(glm::ivec2 pixel) const {
    const std::size_t first = (std::size_t{pixels.width} * pixel.y + pixel.x) * 4;
    return {pixels.rgba.at(first), pixels.rgba.at(first + 1), pixels.rgba.at(first + 2)};
}

int differing_pixels(const Picture& a, const Picture& b, int tolerance) {
    int count = 0;
    for (int index = 0; index < picture_size.x * picture_size.y; ++index) {
        const glm::ivec2 pixel{index % picture_size.x, index / picture_size.x};
        const glm::ivec3 error = glm::abs(a.at(pixel) - b.at(pixel));
        count += std::max({error.r, error.g, error.b}) > tolerance ? 1 : 0;
    }
    return count;
}

glm::vec2 screen_point(glm::vec2 pixels) {
    return (pixels / glm::vec2{picture_size} * 2.0F - 1.0F) * glm::vec2{1, -1};
}

glm::ivec2 pixel_showing(const camera::Eye& eye, glm::vec3 point) {
    const glm::vec3 seen = point - eye.position;
    const glm::vec2 across{glm::dot(seen, glm::cross(eye.forward, eye.up)),
                           -glm::dot(seen, eye.up)};
    const float picture_height_m =
        2 * glm::dot(seen, eye.forward) * std::tan(eye.lens.fov_y_rad / 2);
    return glm::vec2{picture_size} / 2.0F + across * (picture_size.y / picture_height_m);
}

void light_evenly(scene::Scene& scene, float level, glm::ivec3 sky) {
    constexpr float far_away_m = 1e5F;
    scene.daylight = {.sun_colour = glm::vec3{0},
                      .land_ambient = glm::vec3{level},
                      .ambient = glm::vec3{level},
                      .zenith_colour = glm::vec3{sky} / 255.0F,
                      .fog_colour = glm::vec3{sky} / 255.0F,
                      .fog_start_m = far_away_m,
                      .fog_end_m = 2 * far_away_m};
    scene.indoor_ambient = glm::vec3{level};
}

bool operator==(glm::ivec3 seen, const About& expected) {
    const glm::vec3 error = glm::abs(glm::vec3{seen} - expected.colour);
    return std::max({error.r, error.g, error.b}) <= expected.tolerance;
}

std::ostream& operator<<(std::ostream& out, const About& about) {
    return out << fmt::format("about ({}, {}, {})", about.colour.r, about.colour.g, about.colour.b);
}

struct Studio::Equipment {
    explicit Equipment(const world::Region& region)
        : window{size, false}, renderer{app::Window::function_loader()} {
        renderer.use_region(region);
    }

    app::Window window;
    render::Renderer renderer;
};

Studio::Studio(const world::Region& region) {
#ifndef _WIN32 // There, SDL has OpenGL only in a window.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
    equipment_ = std::make_unique<Equipment>(region);
}

Studio::~Studio() = default;

Picture Studio::shoot(const scene::Scene& scene) {
    const render::FrameCounts counts = renderer().draw(&scene, size);
    return {render::Renderer::read_pixels(size), counts};
}

render::Renderer& Studio::renderer() {
    return equipment_->renderer;
}

} // namespace acdream::test
