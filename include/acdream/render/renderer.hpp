// Draws scenes with OpenGL 3.3 core, into the current context's framebuffer, which needs 24 bits
// of depth and 8 of stencil. It owns every GL object, and must be destroyed before the context.
#pragma once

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
    int deferred = 0; ///< Distant things that were left for a later frame to upload.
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

    /// With no scene the picture is black.
    FrameCounts draw(const scene::Scene* scene, Size size);

    void draw_overlay(const scene::Overlay& overlay, Size size);

    /// The graphics device and its version of OpenGL. There must be a Renderer.
    [[nodiscard]] static std::string driver_name();

    /// What has been drawn since the buffers were last swapped.
    [[nodiscard]] static dat::Pixels read_pixels(Size size);

private:
    struct Passes;

    std::unique_ptr<Passes> passes_;
};

} // namespace acdream::render
