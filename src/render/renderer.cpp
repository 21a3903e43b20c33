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
#include "shadow_map.hpp"
#include "target.hpp"
#include "terrain_pass.hpp"
#include "veil_pass.hpp"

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

std::string_view driver_text(GLenum name) {
    return reinterpret_cast<const char*>(glGetString(name));
}

/// Mesa's takes 5 MB.
void release_compiler() {
    if (GLAD_GL_ARB_ES2_compatibility != 0) {
        glReleaseShaderCompiler();
    }
}

void clear() {
    glStencilMask(0xFF);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void set_state_for_meshes() {
    glEnable(GL_STENCIL_TEST);
    glStencilMask(0); // Or a shader that can discard is run before the depth test.
    glEnable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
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

bool is_fading(const Drawable& drawable) {
    return drawable.instance->opacity < 1 && drawable.has_solid;
}

/// Whether two translucent things can be drawn with one stencil test, and in the same passes.
bool belong_together(const Drawable& a, const Drawable& b) {
    return nearest_layer(*a.instance) == nearest_layer(*b.instance) &&
           is_fading(a) == is_fading(b) &&
           (!is_fading(a) || a.instance->distance_m == b.instance->distance_m);
}

} // namespace

struct Renderer::Passes {
    Passes() : drawables{budget}, meshes{style} { drawables.textures().restyle(style); }

    void choose(std::span<const Drawable> from, const auto& is_wanted);
    void draw_shadow_map();
    void draw_sky_objects(std::span<const Drawable> objects);
    void draw_solids(const scene::Scene& scene, std::size_t layer);
    void draw_layers(const scene::Scene& scene, Size size);
    void draw_translucent_run(Chosen run);
    void draw_translucent();
    void draw_weather(const scene::Scene& scene);
    void draw_world(const scene::Scene& scene, Size window);
    void draw_portrait(const scene::Scene& scene, Size size);
    [[nodiscard]] Culler* culler() { return style.culls ? &own_culler : nullptr; }

    Quality quality;
    Style style;
    bool is_styled = true; ///< False if the driver refused part of the style.
    UploadBudget budget;
    Drawables drawables;
    MeshPass meshes;
    std::optional<TerrainPass> terrain;
    std::optional<ShadowMap> shadow_map;
    ScreenPass screen;
    OverlayPass overlay;
    VeilPass veil;
    Target target;
    GlObject<GlKind::query> timer;
    Culler own_culler;
    FrameCounts counts;
    PooledVector<const Drawable*> chosen;
};

void Renderer::Passes::choose(std::span<const Drawable> from, const auto& is_wanted) {
    chosen.clear();
    for (const Drawable& drawable : from) {
        if (is_wanted(drawable)) {
            chosen.push_back(&drawable);
        }
    }
}

void Renderer::Passes::draw_sky_objects(std::span<const Drawable> objects) {
    choose(objects, [](const Drawable& /*any*/) { return true; });
    glEnable(GL_BLEND);
    glEnable(GL_DEPTH_CLAMP);
    glDepthMask(GL_FALSE);
    meshes.draw(chosen, Surfaces::sky, counts);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_BLEND);
}

void Renderer::Passes::draw_shadow_map() {
    choose(drawables.shadow_casters(), [](const Drawable& /*any*/) { return true; });
    if (!shadow_map || chosen.empty()) {
        return;
    }
    shadow_map->begin();
    glDisable(GL_CULL_FACE); // The sun looks in through a shell's windows at its walls' backs.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 2);
    meshes.draw(chosen, Surfaces::shading, counts);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void Renderer::Passes::draw_solids(const scene::Scene& scene, std::size_t layer) {
    choose(drawables.instances(), [layer](const Drawable& each) {
        return each.has_solid && each.instance->layers[layer] && each.instance->opacity >= 1;
    });
    std::ranges::sort(chosen, {}, [](const Drawable* each) {
        return std::pair{drawing_rank(*each->instance), each};
    });
    // What is near takes up most of the screen. A software renderer's threads can draw that while
    // the culler works on the rest.
    constexpr float near_m = 45;
    const bool is_outdoors = scene.visibility.outdoors.layers[layer];
    const bool splits = style.culls && layer == 0 && is_outdoors;
    const auto first_far = std::ranges::partition_point(chosen, [splits](const Drawable* each) {
        return !splits || drawing_rank(*each->instance) < near_m;
    });
    meshes.draw({chosen.begin(), first_far}, Surfaces::solid, counts, culler());
    if (is_outdoors) {
        terrain->draw(scene, layer, counts, culler());
    }
    if (splits) {
        glFlush();
        meshes.draw({first_far, chosen.end()}, Surfaces::solid, counts, culler());
    }
}

void Renderer::Passes::draw_layers(const scene::Scene& scene, Size size) {
    // The stencil is exact. The scissor rectangle only saves testing the rest of the screen.
    glEnable(GL_SCISSOR_TEST);
    PixelRect bounds{{0, 0}, {size.width, size.height}};
    for (std::size_t layer = 0; layer < visibility::layer_count && !bounds.is_empty(); ++layer) {
        scissor_to(bounds);
        glStencilFunc(GL_EQUAL, static_cast<GLint>(layer), 0xFF);
        draw_solids(scene, layer);
        if (scene.visibility.outdoors.layers[layer]) {
            scissor_to(style.culls ? own_culler.depths().empty_bounds() : bounds);
            screen.draw_sky(counts);
            draw_sky_objects(drawables.sky());
        }
        bounds = screen.cut_openings(layer, counts, culler());
        if (style.culls && layer == 0 && !bounds.is_empty()) {
            glFlush(); // As in `draw_solids`.
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

void Renderer::Passes::draw_translucent_run(Chosen run) {
    mask_to_layers_of(*run.front()->instance);
    if (is_fading(*run.front())) {
        // A fading figure writes its depth first, so that its far side does not show through it.
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        meshes.draw(run, Surfaces::solid, counts);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        meshes.draw(run, Surfaces::solid, counts);
    }
    glDepthMask(GL_FALSE);
    meshes.draw(run, Surfaces::blended, counts);
    glDepthMask(GL_TRUE);
}

void Renderer::Passes::draw_translucent() {
    choose(drawables.instances(),
           [](const Drawable& each) { return each.instance->opacity < 1 || each.has_blended; });
    std::ranges::sort(chosen, {}, [](const Drawable* each) {
        return std::pair{-each->instance->distance_m, each};
    });
    glEnable(GL_BLEND);
    for (auto first = chosen.begin(); first != chosen.end();) {
        const auto end =
            std::find_if(std::next(first), chosen.end(), [&first](const Drawable* each) {
                return !belong_together(**first, *each);
            });
        draw_translucent_run({first, end});
        first = end;
    }
}

void Renderer::Passes::draw_weather(const scene::Scene& scene) {
    glDisable(GL_DEPTH_TEST);
    for (std::size_t layer = 0; layer < visibility::layer_count; ++layer) {
        if (scene.visibility.outdoors.layers[layer]) {
            glStencilFunc(GL_EQUAL, static_cast<GLint>(layer), 0xFF);
            draw_sky_objects(drawables.weather());
        }
    }
}

void Renderer::Passes::draw_world(const scene::Scene& scene, Size window) {
    const Size size = Target::size_for(window, quality.scale, style.samples);
    const FrameUniforms frame{scene, quality.brightness};
    glDisable(GL_DEPTH_TEST);
    terrain.value().begin_frame(frame);
    drawables.begin_frame(scene, size);
    meshes.begin_frame(frame, drawables.instances());
    screen.begin_frame(frame, size);

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_shadow_map();
    target.begin(window, size, style.samples);
    clear();
    if (style.culls) {
        own_culler.begin_frame(scene.eye, size);
    }
    set_state_for_meshes();
    draw_layers(scene, size);
    draw_translucent();
    draw_weather(scene);
    target.end();
}

void Renderer::Passes::draw_portrait(const scene::Scene& scene, Size size) {
    drawables.turn_to(scene, size);
    meshes.begin_frame({scene, 1}, drawables.instances());
    glStencilMask(0xFF);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    set_state_for_meshes();
    glStencilFunc(GL_EQUAL, 0, 0xFF);
    choose(drawables.instances(), [](const Drawable& each) { return each.instance->opacity >= 1; });
    meshes.draw(chosen, Surfaces::solid, counts);
    draw_translucent();
}

Renderer::Renderer(FunctionLoader loader) {
    load_functions(loader);
    passes_ = std::make_unique<Passes>();
}

Renderer::~Renderer() = default;

void Renderer::use_region(const world::Region& region) {
    passes_->terrain.emplace(region, passes_->budget, passes_->style);
    passes_->meshes.use_region(region);
    release_compiler();
}

void Renderer::limit_uploads(std::size_t bytes_per_frame) {
    passes_->budget.per_frame = bytes_per_frame;
}

void Renderer::set_quality(const Quality& quality) {
    Passes& passes = *passes_;
    if (std::exchange(passes.quality, quality) == quality) {
        return;
    }
    const Style style{quality};
    if (style == passes.style && passes.is_styled) {
        return;
    }
    passes.style = style;
    passes.is_styled = false;
    passes.drawables.textures().restyle(style);
    passes.meshes.restyle(style);
    if (passes.terrain) {
        passes.terrain->restyle(style);
    }
    passes.shadow_map.reset();
    if (style.has_effects) {
        passes.shadow_map.emplace();
    }
    passes.is_styled = true;
    release_compiler();
}

FrameCounts Renderer::draw(const scene::Scene* scene, Size size) {
    Passes& passes = *passes_;
    passes.counts = {};
    passes.budget.spent = 0;
    passes.budget.deferred = 0;
    glDisable(GL_BLEND);
    if (scene != nullptr) {
        passes.draw_world(*scene, size);
    } else {
        glViewport(0, 0, size.width, size.height);
        clear();
    }
    passes.counts.deferred = passes.budget.deferred;
    passes.budget.is_arriving =
        scene == nullptr || (passes.budget.is_arriving && passes.budget.deferred > 0);
    return passes.counts;
}

void Renderer::keep_picture(Size size) {
    passes_->veil.keep_picture(size);
}

void Renderer::draw_veil(const Veil& veil) {
    passes_->veil.draw(veil);
}

void Renderer::draw_overlay(const scene::Overlay& overlay, Size size) {
    passes_->overlay.draw(overlay, size, [this](const scene::Scene& portrait, Size own) {
        passes_->draw_portrait(portrait, own);
    });
}

std::string Renderer::driver_name() {
    return fmt::format("{}, {}", driver_text(GL_RENDERER), driver_text(GL_VERSION));
}

bool Renderer::is_software() {
    const std::string_view name = driver_text(GL_RENDERER);
    return std::ranges::any_of(
        std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render", "Software Renderer"},
        [&name](const char* word) { return name.find(word) != std::string_view::npos; });
}

void Renderer::start_timer() {
    glBeginQuery(GL_TIME_ELAPSED, passes_->timer.name());
}

double Renderer::stop_timer() {
    constexpr double seconds_per_ns = 1e-9;
    glEndQuery(GL_TIME_ELAPSED);
    glFinish();
    GLuint64 ns = 0;
    glGetQueryObjectui64v(passes_->timer.name(), GL_QUERY_RESULT, &ns);
    return static_cast<double>(ns) * seconds_per_ns;
}

std::size_t Renderer::texture_bytes() const {
    return passes_->drawables.textures().bytes();
}

dat::Pixels Renderer::read_pixels(Size size) {
    const std::size_t row_size = size.width * bytes_per_pixel;
    dat::Pixels pixels{static_cast<std::uint32_t>(size.width),
                       static_cast<std::uint32_t>(size.height),
                       std::vector<std::uint8_t>(row_size * size.height)};
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.rgba.data());
    // GL gives the bottom row first.
    const auto row_at = [&](std::size_t row) {
        return std::span{pixels.rgba}.subspan(row * row_size, row_size);
    };
    for (std::size_t row = 0; row < pixels.height / 2; ++row) {
        std::ranges::swap_ranges(row_at(row), row_at(pixels.height - 1 - row));
    }
    for (std::size_t alpha = 3; alpha < pixels.rgba.size(); alpha += bytes_per_pixel) {
        pixels.rgba[alpha] = 255;
    }
    return pixels;
}

} // namespace acdream::render
