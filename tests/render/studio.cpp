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

glm::vec2 screen_point(glm::vec2 pixels) {
    return (pixels / glm::vec2{picture_size} * 2.0F - 1.0F) * glm::vec2{1, -1};
}

struct Studio::Equipment {
    explicit Equipment(const world::Region& region)
        : window{size, false}, renderer{app::Window::function_loader(), region} {}

    app::Window window;
    render::Renderer renderer;
};

Studio::Studio(const world::Region& region) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    equipment_ = std::make_unique<Equipment>(region);
}

Studio::~Studio() = default;

Picture Studio::shoot(const scene::Scene& scene) {
    equipment_->renderer.draw(&scene, size);
    return {render::Renderer::read_pixels(size)};
}

} // namespace acdream::test
