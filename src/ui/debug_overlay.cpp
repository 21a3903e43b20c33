#include "acdream/ui/debug_overlay.hpp"

#include "ui/debug_lines.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <numeric>

namespace acdream::ui {
namespace {

template <class... Args>
void show(fmt::format_string<Args...> format, Args&&... args) {
    ImGui::TextUnformatted(fmt::format(format, std::forward<Args>(args)...).c_str());
}

constexpr std::size_t plotted_frames = 180;

void add_sample(std::vector<float>& samples, float sample) {
    samples.push_back(sample);
    if (samples.size() > plotted_frames) {
        samples.erase(samples.begin());
    }
}

void plot(const char* id, const std::vector<float>& samples, const std::string& caption,
          float top) {
    ImGui::PlotLines(id, samples.data(), static_cast<int>(samples.size()), 0, caption.c_str(), 0,
                     top, {ImGui::GetContentRegionAvail().x, 3 * Canvas::current().line_height()});
}

void edit_camera(camera::Settings& settings) {
    for (const camera::Setting& setting : camera::all_settings()) {
        const std::string name = setting.has_words()
                                     ? fmt::format("{} {}", setting.words[1], setting.name)
                                     : std::string{setting.name};
        if (const auto* number = std::get_if<float camera::Settings::*>(&setting.member)) {
            ImGui::SliderFloat(name.c_str(), &(settings.**number), setting.least, setting.most,
                               "%.2f", ImGuiSliderFlags_AlwaysClamp);
        } else {
            ImGui::Checkbox(name.c_str(),
                            &(settings.*std::get<bool camera::Settings::*>(setting.member)));
        }
    }
}

void edit_diagnostics(scene::Settings& settings) {
    ImGui::Checkbox("Cull and mask by portals", &settings.culls_by_portals);
    ImGui::TextDisabled("On standard error:");
    ImGui::Checkbox("[pv-dump]", &settings.probes.portals);
    ImGui::Checkbox("[opaque]", &settings.probes.env_cells);
    ImGui::Checkbox("[buildings] to [envcells]", &settings.probes.visibility);
    ImGui::Checkbox("[camera]", &settings.probes.camera);
}

} // namespace

DebugOverlay::DebugOverlay() : canvas_{std::make_unique<Canvas>()} {}

DebugOverlay::~DebugOverlay() = default;

void DebugOverlay::show_figures(const DebugFrame& frame) {
    add_sample(frame_ms_, frame.seconds * 1000);
    const float worst_ms = std::ranges::max(frame_ms_);
    const float mean_ms = std::accumulate(frame_ms_.begin(), frame_ms_.end(), 0.0F) /
                          static_cast<float>(frame_ms_.size());
    const std::string caption = fmt::format("{:.1f} ms, at worst {:.1f}", mean_ms, worst_ms);
    plot("##frames", frame_ms_, caption, 2 * worst_ms);

    const camera::Eye& eye = frame.scene.eye;
    const visibility::Visibility& seen = frame.scene.visibility;
    show("Player {}", frame.client.game().player()->body.position.cell);
    show("Eye {}, {}", eye.arm_end.cell, name_of(eye.mode));
    add_sample(arm_m_, glm::distance(eye.pivot, eye.arm_end.point));
    show("Arm {:.2f} m, {}", arm_m_.back(), eye.arm_hit ? to_string(eye.arm_hit->owner) : "free");
    const auto [shortest_m, longest_m] = std::ranges::minmax(arm_m_);
    plot("##arm", arm_m_, fmt::format("{:.1f} to {:.1f} m", shortest_m, longest_m),
         2 * std::max(longest_m, 1.0F));
    show("{} cells, {} outside regions", seen.rooms.size(), seen.outdoors.each.size());
    show("{} draws, {} triangles", frame.draws, frame.triangles);
}

void DebugOverlay::show_panel(const DebugFrame& frame, scene::Settings& settings,
                              DebugRequests& requests) {
    constexpr float width_lines = 16;
    const float line = canvas_->line_height();
    ImGui::SetNextWindowPos({frame.screen_px.x - line / 2, line / 2}, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({width_lines * line, 0},
                                        {width_lines * line, frame.screen_px.y - line});
    if (ImGui::Begin("Debug (F3)", nullptr,
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove)) {
        ImGui::PushItemWidth(width_lines * line / 2.2F);
        show_figures(frame);
        ImGui::Separator();
        ImGui::Checkbox("Regions and outside view", &shows_regions_);
        ImGui::Checkbox("The arm", &shows_arm_);
        ImGui::Checkbox("Collision polygons", &shows_collision_);
        bool is_frozen = frame.scene.frozen_eye.has_value();
        requests.toggles_freeze =
            frame.may_fly && ImGui::Checkbox("Freeze and fly (F6)", &is_frozen);
        requests.copies_view = ImGui::Button("Copy this view's command (F4)");
        if (ImGui::CollapsingHeader("Camera")) {
            edit_camera(settings.camera);
        }
        if (ImGui::CollapsingHeader("Diagnostics")) {
            edit_diagnostics(settings);
        }
        ImGui::PopItemWidth();
    }
    ImGui::End();
    has_pointer_ = ImGui::GetIO().WantCaptureMouse;
}

const scene::Overlay& DebugOverlay::update(const DebugFrame& frame, scene::Settings& settings,
                                           DebugRequests& requests) {
    // ImGui hides a panel for the frame that measures it, and a script may draw only one.
    if (frame_ms_.empty()) {
        canvas_->begin(frame.screen_px, {frame.pointer});
        show_panel(frame, settings, requests);
        canvas_->finish();
    }
    canvas_->begin(frame.screen_px, {frame.pointer});
    show_panel(frame, settings, requests);
    if (shows_collision_) {
        draw_collision(*canvas_, frame.scene, frame.client.space(),
                       frame.client.game().player()->body.position);
    }
    if (shows_regions_) {
        draw_regions(*canvas_, frame.scene);
    }
    if (shows_arm_) {
        draw_arm(*canvas_, frame.scene, settings.camera.arm_radius_m);
    }
    return canvas_->finish();
}

} // namespace acdream::ui
