// Whole frames, drawn by the real renderer.
#include "app/script/script_player.hpp"
#include "bench.hpp"

#include "acdream/app/window.hpp"
#include "acdream/core/platform.hpp"

#include <fmt/format.h>
#include <glad/gl.h>

#include <algorithm>
#include <numeric>

namespace acdream::bench {
namespace {

constexpr render::Size screen{1280, 720};
constexpr int warm_up_frames = 20;
constexpr int timed_frames = 61;
constexpr int crowd = 200;
constexpr double ms_per_s = 1000;

class Easel {
public:
    Easel() { renderer.use_region(demo_files().assets.region()); }

    /// Everything that the client does for a frame, until the last pixel is done.
    render::FrameCounts play_frame(Outing& outing) {
        const scene::Scene scene = outing.run_client();
        const render::FrameCounts counts = renderer.draw(&scene, screen);
        glFinish();
        return counts;
    }

    render::FrameCounts warm_up(Outing& outing) {
        for (int frame = 0; frame < warm_up_frames; ++frame) {
            outing.run_server();
            play_frame(outing);
        }
        return play_frame(outing);
    }

    app::Window window{screen, false};
    render::Renderer renderer{app::Window::function_loader()};
};

/// A cleared screen, covered by one triangle whose texture lies between two of its mip levels. Its
/// GL objects go with the context.
class TexturedPass {
public:
    TexturedPass() {
        attach(GL_VERTEX_SHADER, R"(#version 330 core
            out vec2 uv;
            void main() {
                vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
                uv = corner * vec2(1280.0, 720.0) * 1.5 / 256.0;
                gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
            })");
        attach(GL_FRAGMENT_SHADER, R"(#version 330 core
            in vec2 uv;
            uniform sampler2D image;
            out vec4 colour;
            void main() { colour = texture(image, uv); })");
        glLinkProgram(program_);
        glGenVertexArrays(1, &layout_);

        constexpr GLsizei side = 256;
        std::vector<std::uint32_t> texels(std::size_t{side} * side);
        std::iota(texels.begin(), texels.end(), 0);
        glGenTextures(1, &texture_);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texels.data());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }

    void draw() const {
        for (const GLenum feature : {GL_DEPTH_TEST, GL_STENCIL_TEST, GL_BLEND, GL_CULL_FACE}) {
            glDisable(feature);
        }
        glStencilMask(0xFF); // A masked clear is slower.
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glUseProgram(program_);
        glBindVertexArray(layout_);
        glBindSampler(0, 0);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glFinish();
    }

private:
    void attach(GLenum stage, const char* source) const {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
    }

    GLuint program_ = glCreateProgram();
    GLuint layout_ = 0;
    GLuint texture_ = 0;
};

Row frame_at(std::string name, std::string_view location) {
    Easel easel;
    Outing outing{location};
    const render::FrameCounts counts = easel.warm_up(outing);
    const TexturedPass floor;
    const std::vector<double> seconds =
        race({[&] { outing.run_server(); }, [&] { easel.play_frame(outing); },
              [&] {
                  floor.draw();
              }},
             timed_frames);
    Row row = ratio_row(std::move(name), seconds[1] * ms_per_s, seconds[2] * ms_per_s, "ms", 4);
    row.remark = fmt::format("{} draws, {} triangles", counts.draws, counts.triangles);
    return row;
}

} // namespace

std::optional<Row> frame_village() {
    return frame_at("frame-village", place::village);
}

std::optional<Row> frame_inn() {
    return frame_at("frame-inn", place::inn);
}

std::optional<Row> frame_dungeon() {
    return frame_at("frame-dungeon", place::dungeon);
}

std::optional<Row> dungeon_triangles() {
    Easel easel;
    Outing culled{place::dungeon};
    Outing whole{place::dungeon};
    whole.controls.view_settings.culls_by_portals = false;
    const double ours = easel.warm_up(culled).triangles;
    const double baseline = easel.warm_up(whole).triangles;
    const std::vector<double> seconds = race({[&] { easel.play_frame(culled); },
                                              [&] {
                                                  easel.play_frame(whole);
                                              }},
                                             timed_frames / 4);
    return Row{
        "dungeon-triangles",
        ours,
        baseline,
        "triangles",
        baseline / ours,
        Row::Goal::at_least,
        10,
        fmt::format("{:.1f} ms against {:.1f} ms", seconds[0] * ms_per_s, seconds[1] * ms_per_s)};
}

std::optional<Row> streaming() {
    Easel easel;
    Outing outing{"0x7F7F003C [180 72 20] 0.707 0 0 -0.707", 0, world::Loading::in_background};
    easel.warm_up(outing);
    easel.renderer.limit_uploads(render::usual_upload_bytes_per_frame);

    // East along the road, over two borders. Each picture is a fifth of a second on from the last.
    constexpr int frames_per_picture = 12;
    app::ScriptPlayer runner{app::script_from_text("goto 400 72", "streaming"), outing.client(),
                             outing.controls};
    std::vector<double> seconds;
    while (!runner.has_finished()) {
        double slowest_step_s = 0;
        for (int frame = 1; frame < frames_per_picture; ++frame) {
            runner.advance(outing.now());
            outing.run_server();
            slowest_step_s = std::max(slowest_step_s, seconds_of([&] { outing.run_client(); }));
        }
        seconds.push_back(slowest_step_s + seconds_of([&] { easel.play_frame(outing); }));
    }
    Row row = ratio_row("streaming", std::ranges::max(seconds) * ms_per_s,
                        median(seconds) * ms_per_s, "ms", 2);
    row.remark = fmt::format("{} frames", seconds.size());
    return row;
}

std::optional<Row> draw_calls() {
    Easel easel;
    Outing outing{place::village, crowd};
    const double draws = easel.warm_up(outing).draws;
    return Row{"draw-calls", draws, std::nullopt, "draws", draws, Row::Goal::at_most, 200};
}

std::optional<Row> allocations() {
    constexpr double settling_s = 8;
    constexpr int counted_frames = 240;
    Easel easel;
    Outing outing{place::village, crowd};
    // Until the crowd has walked and rested, and so has loaded its animations.
    for (const double until = outing.now() + settling_s; outing.now() < until;) {
        easel.warm_up(outing);
    }
    const auto packets_sent = [&outing] {
        return outing.client().session().link_counts().packets_sent;
    };
    std::vector<double> steady;
    double max_when_sending = 0;
    for (int frame = 0; frame < counted_frames; ++frame) {
        outing.run_server();
        const std::uint64_t sent_before = packets_sent();
        const std::uint64_t before = allocations_so_far();
        easel.play_frame(outing);
        const auto count = static_cast<double>(allocations_so_far() - before);
        if (packets_sent() == sent_before) {
            steady.push_back(count);
        } else {
            max_when_sending = std::max(max_when_sending, count);
        }
    }
    const double worst = std::ranges::max(steady);
    return Row{"allocations",
               worst,
               std::nullopt,
               "a frame",
               worst,
               Row::Goal::at_most,
               0,
               fmt::format("the most in {} frames; {} more sent a packet, with up to {}",
                           steady.size(), counted_frames - steady.size(), max_when_sending)};
}

} // namespace acdream::bench
