// Whole frames, drawn by the real renderer.
#include "easel.hpp"
#include "stand_in/stand_in.hpp"

#include <fmt/format.h>
#include <glad/gl.h>

#include <algorithm>
#include <numeric>

namespace acdream::bench {
namespace {

constexpr int village_crowd = 200;
constexpr double max_draws = 200;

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

Venue in_town() {
    return in_stand_in(stand_in::town_square(), town_players, town_players);
}

Row frame_at(std::string name, Venue venue, double max_ratio,
             Interface interface = Interface::hidden) {
    Outing outing{std::move(venue)};
    Easel easel{outing, interface};
    const render::FrameCounts counts = easel.warm_up(outing);
    const TexturedPass floor;
    const std::vector<double> seconds =
        race({[&] { outing.run_server(); }, [&] { easel.play_frame(outing); },
              [&] {
                  floor.draw();
              }},
             timed_frames);
    Row row =
        ratio_row(std::move(name), seconds[1] * ms_per_s, seconds[2] * ms_per_s, "ms", max_ratio);
    row.remark = fmt::format("{} draws, {} of {} triangles", counts.draws, counts.drawn_triangles,
                             counts.triangles);
    return row;
}

Row triangles_at(std::string name, const Venue& venue, double min_ratio) {
    Outing culled{venue};
    Outing whole{venue};
    Easel easel{culled};
    whole.controls.view_settings.culls_by_portals = false;
    const double ours = easel.warm_up(culled).triangles;
    const double baseline = easel.warm_up(whole).triangles;
    const std::vector<double> seconds = race({[&] { easel.play_frame(culled); },
                                              [&] {
                                                  easel.play_frame(whole);
                                              }},
                                             timed_frames / 4);
    return Row{
        std::move(name),
        ours,
        baseline,
        "triangles",
        baseline / ours,
        Row::Goal::at_least,
        min_ratio,
        fmt::format("{:.1f} ms against {:.1f} ms", seconds[0] * ms_per_s, seconds[1] * ms_per_s)};
}

Row draws_at(std::string name, Venue venue) {
    Outing outing{std::move(venue)};
    const double draws = Easel{outing, Interface::shown}.warm_up(outing).draws;
    return Row{std::move(name), draws, std::nullopt, "draws", draws, Row::Goal::at_most, max_draws};
}

void GLAD_API_PTR skip_elements(GLenum /*mode*/, GLsizei /*count*/, GLenum /*type*/,
                                const void* /*indices*/) {}
void GLAD_API_PTR skip_based_elements(GLenum /*mode*/, GLsizei /*count*/, GLenum /*type*/,
                                      const void* /*indices*/, GLint /*base*/) {}
void GLAD_API_PTR skip_arrays(GLenum /*mode*/, GLint /*first*/, GLsizei /*count*/,
                              GLsizei /*copies*/) {}

/// A driver that draws nothing, so that all the time that is left is ours.
void* find_all_but_draws(const char* name) {
    if (std::string_view{name} == "glDrawElements") {
        return reinterpret_cast<void*>(skip_elements);
    }
    if (std::string_view{name} == "glDrawElementsBaseVertex") {
        return reinterpret_cast<void*>(skip_based_elements);
    }
    if (std::string_view{name} == "glDrawArraysInstanced") {
        return reinterpret_cast<void*>(skip_arrays);
    }
    return app::Window::function_loader()(name);
}

} // namespace

std::optional<Row> frame_village() {
    return frame_at("frame-village", in_demo(place::village), 4);
}

std::optional<Row> frame_inn() {
    return frame_at("frame-inn", in_demo(place::inn), 4);
}

std::optional<Row> frame_dungeon() {
    return frame_at("frame-dungeon", in_demo(place::dungeon), 2.5);
}

std::optional<Row> frame_town() {
    return frame_at("frame-town", in_town(), 4, Interface::shown);
}

std::optional<Row> dungeon_triangles() {
    return triangles_at("dungeon-triangles", in_demo(place::dungeon), 5);
}

std::optional<Row> triangles_maze() {
    return triangles_at("triangles-maze", in_stand_in(stand_in::maze_middle()), 10);
}

std::optional<Row> draw_calls() {
    return draws_at("draw-calls", in_demo(place::village, village_crowd));
}

std::optional<Row> draw_calls_town() {
    return draws_at("draw-calls-town", in_town());
}

std::optional<Row> crowd() {
    constexpr int players = 500;
    Outing varied{in_stand_in(stand_in::town_square(), players, players)};
    Outing alike{in_stand_in(stand_in::town_square(), players, 1)};
    Easel easel{varied, Interface::hidden, find_all_but_draws};
    easel.warm_up(varied);
    easel.warm_up(alike);
    // Of each two frames, one has a tick.
    std::vector<std::function<void()>> runners;
    for (Outing* outing : {&varied, &varied, &alike, &alike}) {
        runners.emplace_back([outing] { outing->run_server(); });
        runners.emplace_back([outing, &easel] { easel.play_frame(*outing); });
    }
    const std::vector<double> seconds = race(runners, timed_frames);
    return ratio_row("crowd", (seconds[1] + seconds[3]) * ms_per_s / 2,
                     (seconds[5] + seconds[7]) * ms_per_s / 2, "ms", 2);
}

std::optional<Row> allocations() {
    constexpr double settling_s = 8;
    constexpr int counted_frames = 240;
    Outing outing{place::village, village_crowd};
    Easel easel{outing, Interface::shown};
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
