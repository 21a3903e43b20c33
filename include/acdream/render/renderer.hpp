// Draws scenes with OpenGL 3.3 core, into the current context's framebuffer, which needs 24 bits
// of depth and 8 of stencil. It owns every GL object, and must be destroyed before the context.
#pragma once

#include "acdream/render/quality.hpp"
#include "acdream/scene/overlay.hpp"
#include "acdream/scene/scene.hpp"

namespace acdream::render {

/// OpenGL is missing, too old, or refused a shader. The message is one line.
class GraphicsError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Finds a GL function by name, as SDL_GL_GetProcAddress does.
using FunctionLoader = void* (*)(const char* name);

struct Size {
    int width = 0;
    int height = 0;
};

struct FrameCounts {
    int draws = 0;
    int triangles = 0;
    int deferred = 0; ///< Distant things, and sharper pictures, that were left for a later frame.
    int drawn_triangles = 0; ///< Those that were left after culling, and went to the driver.
};

/// What lies over the picture during a teleport: an older picture, and the colour of portals.
struct Veil {
    float opacity = 1;
    float zoom = 1;
    float glow = 0; ///< From 0 for the old picture alone to 1 for the colour alone.
};

/// For `Renderer::limit_uploads` in play.
inline constexpr std::size_t usual_upload_bytes_per_frame = 2 << 20;

class Renderer {
public:
    /// It can draw overlays at once, and scenes once it has a region. Throws GraphicsError.
    explicit Renderer(FunctionLoader loader);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// The region must outlive this. Throws GraphicsError.
    void use_region(const world::Region& region);

    /// From now on, distant things wait for a later frame once so much has been uploaded in this
    /// one. What is near never waits.
    void limit_uploads(std::size_t bytes_per_frame);

    /// Throws GraphicsError.
    void set_quality(const Quality& quality);

    /// With no scene the picture is black.
    FrameCounts draw(const scene::Scene* scene, Size size);

    /// Keeps what has just been drawn, for a later `draw_veil`.
    void keep_picture(Size size);
    void draw_veil(const Veil& veil);

    void draw_overlay(const scene::Overlay& overlay, Size size);

    /// The graphics device and its version of OpenGL. There must be a Renderer.
    [[nodiscard]] static std::string driver_name();

    [[nodiscard]] static bool is_software();

    /// Times the GPU's work between the two calls, and waits for it. Waiting for the screen's
    /// refresh does not count.
    void start_timer();
    double stop_timer();

    /// How much of the GPU's memory the pictures of objects take up.
    [[nodiscard]] std::size_t texture_bytes() const;

    /// What has been drawn since the buffers were last swapped.
    [[nodiscard]] static dat::Pixels read_pixels(Size size);

private:
    struct Passes;

    std::unique_ptr<Passes> passes_;
};

} // namespace acdream::render
