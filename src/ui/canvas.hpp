// Text and panels, made into an Overlay by Dear ImGui.
#pragma once

#include "acdream/scene/overlay.hpp"
#include "acdream/ui/pointer.hpp"

#include <glm/ext/vector_float4.hpp>

#include <string_view>

struct ImGuiContext;

namespace acdream::ui {

/// Places and sizes are in pixels from the top left. Colours are red, green, blue and opacity.
class Canvas {
public:
    Canvas();
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// Starts a frame. The text's size follows the screen's height.
    void begin(glm::vec2 screen_px, const Pointer& pointer = {});
    const scene::Overlay& finish();

    void panel(glm::vec2 top_left, glm::vec2 size, glm::vec4 colour) const;

    void line(glm::vec2 from, glm::vec2 to, glm::vec4 colour, float width) const;

    /// Lines break at `width`.
    void text(glm::vec2 top_left, std::string_view words, glm::vec4 colour, float width) const;
    [[nodiscard]] static glm::vec2 measure(std::string_view words, float width);

    [[nodiscard]] glm::vec2 screen() const { return screen_; }
    [[nodiscard]] float line_height() const { return font_px_; }

private:
    void load_font(float size_px);

    ImGuiContext* context_;
    glm::vec2 screen_{0};
    float font_px_ = 0;
    scene::Overlay overlay_;
};

} // namespace acdream::ui
