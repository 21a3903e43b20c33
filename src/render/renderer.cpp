// The order of a frame. A pixel's stencil value is the number of the layer that it shows:
//
//  1. For each layer, nearest first: draw its rooms, or its shells, land and sky, on its own
//     pixels. Then cut its openings, which hands pixels on to the next layer.
//  2. The depth buffer now holds what is really seen. Draw each object once against it.
//  3. Draw what is translucent, far to near.
#include "acdream/render/renderer.hpp"

#include "mesh_pass.hpp"
#include "overlay_pass.hpp"
#include "screen_pass.hpp"
#include "terrain_pass.hpp"

#include <algorithm>
#include <bit>

namespace acdream::render {
namespace {

void load_functions(FunctionLoader loader) {
    const auto find = [](void* context, const char* name) {
        return reinterpret_cast<GLADapiproc>((*static_cast<FunctionLoader*>(context))(name));
    };
    if (gladLoadGLUserPtr(find, static_cast<void*>(&loader)) == 0 || GLAD_GL_VERSION_3_3 == 0) {
        throw GraphicsError{"the graphics driver does not offer OpenGL 3.3"};
    }
}

/// Keeps an object off the pixels of layers nearer than any that it is seen in.
void mask_to_layers_of(const scene::Instance& instance) {
    glStencilFunc(GL_LEQUAL, std::countr_zero(instance.layers.to_ulong()), 0xFF);
}

float distance_of(const scene::Instance& instance) {
    const glm::vec3 centre = instance.part->mesh->bounds.centre * instance.scale;
    return glm::length(to_parent(instance.frame, centre));
}

} // namespace

struct Renderer::Passes {
    explicit Passes(const world::Region& region) : terrain{region} {}

    void draw_layers(const scene::Scene& scene);
    void draw_solid_objects(const scene::Scene& scene);
    void draw_translucent(const scene::Scene& scene);

    MeshPass meshes;
    TerrainPass terrain;
    ScreenPass screen;
    OverlayPass overlay;
    FrameCounts counts;
    std::vector<const scene::Instance*> far_to_near;
};

void Renderer::Passes::draw_layers(const scene::Scene& scene) {
    for (std::size_t layer = 0; layer < visibility::layer_count; ++layer) {
        glStencilFunc(GL_EQUAL, static_cast<GLint>(layer), 0xFF);
        for (const scene::Instance& instance : scene.instances) {
            if (instance.is_structure && instance.layers[layer]) {
                meshes.draw(instance, Surfaces::solid, counts);
            }
        }
        if (scene.visibility.outdoors.layers[layer]) {
            terrain.draw(scene.terrain, counts);
            screen.draw_sky(counts);
        }
        screen.cut_openings(layer, counts);
    }
}

void Renderer::Passes::draw_solid_objects(const scene::Scene& scene) {
    for (const scene::Instance& instance : scene.instances) {
        if (!instance.is_structure && instance.opacity >= 1) {
            mask_to_layers_of(instance);
            meshes.draw(instance, Surfaces::solid, counts);
        }
    }
}

void Renderer::Passes::draw_translucent(const scene::Scene& scene) {
    far_to_near.clear();
    for (const scene::Instance& instance : scene.instances) {
        if (instance.opacity < 1 || MeshPass::has_blended_surfaces(instance)) {
            far_to_near.push_back(&instance);
        }
    }
    std::stable_sort(far_to_near.begin(), far_to_near.end(), [](const auto* a, const auto* b) {
        return distance_of(*a) > distance_of(*b);
    });

    const auto draw_each = [this](Surfaces surfaces) {
        for (const scene::Instance* instance : far_to_near) {
            if (surfaces == Surfaces::blended || instance->opacity < 1) {
                mask_to_layers_of(*instance);
                meshes.draw(*instance, surfaces, counts);
            }
        }
    };
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    draw_each(Surfaces::blended);

    // A fading body first lays down its depth, so that it does not show its own insides.
    glDepthMask(GL_TRUE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_each(Surfaces::solid);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    draw_each(Surfaces::solid);
}

Renderer::Renderer(FunctionLoader loader, const world::Region& region) {
    load_functions(loader);
    passes_ = std::make_unique<Passes>(region);
}

Renderer::~Renderer() = default;

FrameCounts Renderer::draw(const scene::Scene* scene, Size size) {
    glViewport(0, 0, size.width, size.height);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (scene == nullptr) {
        return {};
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_STENCIL_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);

    Passes& passes = *passes_;
    passes.counts = {};
    passes.meshes.begin_frame(*scene);
    passes.terrain.begin_frame(*scene);
    passes.screen.begin_frame(*scene, size);
    passes.draw_layers(*scene);
    passes.draw_solid_objects(*scene);
    passes.draw_translucent(*scene);
    return passes.counts;
}

void Renderer::draw_overlay(const scene::Overlay& overlay, Size size) {
    passes_->overlay.draw(overlay, size);
}

dat::Pixels Renderer::read_pixels(Size size) {
    constexpr std::size_t bytes_per_pixel = 4;
    const std::size_t row_size = size.width * bytes_per_pixel;
    std::vector<std::uint8_t> bottom_up(row_size * size.height);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, bottom_up.data());

    dat::Pixels pixels{static_cast<std::uint32_t>(size.width),
                       static_cast<std::uint32_t>(size.height)};
    for (std::size_t row = size.height; row-- > 0;) {
        const auto bytes = std::span{bottom_up}.subspan(row * row_size, row_size);
        pixels.rgba.insert(pixels.rgba.end(), bytes.begin(), bytes.end());
    }
    for (std::size_t alpha = 3; alpha < pixels.rgba.size(); alpha += bytes_per_pixel) {
        pixels.rgba[alpha] = 255;
    }
    return pixels;
}

} // namespace acdream::render
