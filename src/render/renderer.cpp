// The order of a frame. A pixel's stencil value is the number of the layer that it shows:
//
//  1. For each layer, nearest first: draw its solid objects, rooms or shells, land and sky, on its
//     own pixels. Then cut its openings, which hands pixels on to the next layer.
//  2. The depth buffer now holds what is really seen. Draw what is translucent once against it, far
//     to near, and then any weather.
#include "acdream/render/renderer.hpp"

#include "mesh_pass.hpp"
#include "overlay_pass.hpp"
#include "screen_pass.hpp"
#include "terrain_pass.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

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

int nearest_layer(const scene::Instance& instance) {
    return std::countr_zero(instance.layers.to_ulong());
}

/// Keeps an object off the pixels of layers nearer than any that it is seen in.
void mask_to_layers_of(const scene::Instance& instance) {
    glStencilFunc(GL_LEQUAL, nearest_layer(instance), 0xFF);
}

/// What is drawn first hides the rest before it is shaded. A room comes after what stands in it.
float drawing_rank(const scene::Instance& instance) {
    const bool is_room = instance.is_structure && instance.lit_by != nullptr;
    return instance.distance_m + (is_room ? instance.lit_by->bounds.radius : 0);
}

bool is_fading(const scene::Instance& instance) {
    return instance.opacity < 1 && MeshPass::has(instance, Surfaces::solid);
}

/// Calls `use` for each run of instances that belong with the first of their run.
void for_each_run(Instances instances, const auto& belong_together, const auto& use) {
    for (std::size_t first = 0, end = 0; first < instances.size(); first = end) {
        while (end < instances.size() &&
               nearest_layer(*instances[first]) == nearest_layer(*instances[end]) &&
               (end == first || belong_together(*instances[first], *instances[end]))) {
            ++end;
        }
        mask_to_layers_of(*instances[first]);
        use(instances.subspan(first, end - first));
    }
}

} // namespace

struct Renderer::Passes {
    Passes() : meshes{budget} {}

    void choose(const PooledVector<scene::Instance>& from, const auto& is_wanted);
    void gather_copies();
    void draw_sky_objects(const PooledVector<scene::Instance>& objects);
    void draw_layers(const scene::Scene& scene);
    void draw_translucent(const scene::Scene& scene);
    void draw_weather(const scene::Scene& scene);

    UploadBudget budget;
    MeshPass meshes;
    std::optional<TerrainPass> terrain;
    ScreenPass screen;
    OverlayPass overlay;
    FrameCounts counts;
    PooledVector<const scene::Instance*> chosen;

    /// Each chosen instance, after the nearest copy of its part, and their ranks.
    PooledVector<std::array<std::pair<float, const scene::Instance*>, 2>> led;
};

void Renderer::Passes::choose(const PooledVector<scene::Instance>& from, const auto& is_wanted) {
    chosen.clear();
    for (const scene::Instance& instance : from) {
        if (is_wanted(instance)) {
            chosen.push_back(&instance);
        }
    }
}

/// Puts the chosen copies of each part side by side, so that they share a draw, and the nearer
/// parts first.
void Renderer::Passes::gather_copies() {
    const auto nearness = [](const scene::Instance* copy) {
        return std::pair{drawing_rank(*copy), copy};
    };
    std::ranges::sort(chosen, {}, [](const scene::Instance* copy) { return draw_kind_of(*copy); });
    led.clear();
    for (auto first = chosen.begin(); first != chosen.end();) {
        const auto end = std::find_if(first, chosen.end(), [&first](const scene::Instance* copy) {
            return draw_kind_of(*copy) != draw_kind_of(**first);
        });
        const scene::Instance* nearest = *std::ranges::min_element(first, end, {}, nearness);
        for (; first != end; ++first) {
            led.push_back({nearness(nearest), nearness(*first)});
        }
    }
    std::ranges::sort(led);
    std::ranges::transform(led, chosen.begin(), [](const auto& entry) { return entry[1].second; });
}

void Renderer::Passes::draw_sky_objects(const PooledVector<scene::Instance>& objects) {
    choose(objects, [](const scene::Instance& /*any*/) { return true; });
    glEnable(GL_BLEND);
    glEnable(GL_DEPTH_CLAMP);
    glDepthMask(GL_FALSE);
    meshes.draw(chosen, Surfaces::sky, counts);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_BLEND);
}

void Renderer::Passes::draw_layers(const scene::Scene& scene) {
    glEnable(GL_SCISSOR_TEST);
    for (std::size_t layer = 0; layer < visibility::layer_count && screen.begin_layer(layer);
         ++layer) {
        choose(scene.instances, [layer](const scene::Instance& instance) {
            return instance.layers[layer] && instance.opacity >= 1;
        });
        gather_copies();
        meshes.draw(chosen, Surfaces::solid, counts);
        if (scene.visibility.outdoors.layers[layer]) {
            terrain->draw(scene, layer, counts);
            screen.draw_sky(counts);
            draw_sky_objects(scene.sky);
        }
        screen.cut_openings(layer, counts);
    }
    glDisable(GL_SCISSOR_TEST);
}

void Renderer::Passes::draw_translucent(const scene::Scene& scene) {
    choose(scene.instances, [](const scene::Instance& instance) {
        return instance.opacity < 1 || MeshPass::has(instance, Surfaces::blended);
    });
    std::ranges::sort(chosen, {}, [](const scene::Instance* instance) {
        return std::pair{-instance->distance_m, instance};
    });
    const auto belong_together = [](const scene::Instance& a, const scene::Instance& b) {
        return is_fading(a) == is_fading(b) && (!is_fading(a) || a.distance_m == b.distance_m);
    };
    glEnable(GL_BLEND);
    for_each_run(chosen, belong_together, [this](Instances run) {
        if (is_fading(*run.front())) {
            // A fading figure writes its depth first, so that its far side does not show through
            // it.
            glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
            meshes.draw(run, Surfaces::solid, counts);
            glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
            meshes.draw(run, Surfaces::solid, counts);
        }
        glDepthMask(GL_FALSE);
        meshes.draw(run, Surfaces::blended, counts);
        glDepthMask(GL_TRUE);
    });
}

void Renderer::Passes::draw_weather(const scene::Scene& scene) {
    glDisable(GL_DEPTH_TEST);
    for (std::size_t layer = 0; layer < visibility::layer_count; ++layer) {
        if (scene.visibility.outdoors.layers[layer]) {
            glStencilFunc(GL_EQUAL, static_cast<GLint>(layer), 0xFF);
            draw_sky_objects(scene.weather);
        }
    }
}

Renderer::Renderer(FunctionLoader loader) {
    load_functions(loader);
    passes_ = std::make_unique<Passes>();
}

Renderer::~Renderer() = default;

void Renderer::use_region(const world::Region& region) {
    passes_->terrain.emplace(region, passes_->budget);
    passes_->meshes.use_region(region);
}

void Renderer::limit_uploads(std::size_t bytes_per_frame) {
    passes_->budget.per_frame = bytes_per_frame;
}

FrameCounts Renderer::draw(const scene::Scene* scene, Size size) {
    Passes& passes = *passes_;
    passes.counts = {};
    passes.budget = {passes.budget.per_frame};
    glDisable(GL_BLEND);
    if (scene != nullptr) {
        passes.terrain.value().begin_frame(*scene);
    }
    glViewport(0, 0, size.width, size.height);
    glStencilMask(0xFF);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    if (scene == nullptr) {
        return {};
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_STENCIL_TEST);
    glStencilMask(0); // Or a shader that can discard is run before the depth test.
    glEnable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    passes.meshes.begin_frame(*scene);
    passes.screen.begin_frame(*scene, size);
    passes.draw_layers(*scene);
    passes.draw_translucent(*scene);
    passes.draw_weather(*scene);
    passes.counts.deferred = passes.budget.deferred;
    return passes.counts;
}

void Renderer::draw_overlay(const scene::Overlay& overlay, Size size) {
    passes_->overlay.draw(overlay, size);
}

std::string Renderer::driver_name() {
    const auto text = [](GLenum name) {
        return reinterpret_cast<const char*>(glGetString(name));
    };
    return fmt::format("{}, {}", text(GL_RENDERER), text(GL_VERSION));
}

dat::Pixels Renderer::read_pixels(Size size) {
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
