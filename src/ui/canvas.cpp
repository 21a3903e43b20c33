#include "ui/canvas.hpp"

#include "ui/theme.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace acdream::ui {
namespace {

constexpr float lines_per_screen = 54;
constexpr float min_unscaled_font_px = 16;
constexpr float min_font_px = 10;
constexpr float max_font_px = 96;

ImU32 packed(glm::vec4 colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a});
}

/// Every field holds one line. Line breaks become spaces, except at the end, where a password
/// that was copied with its line's ending must not gain one.
std::string as_one_line(std::string_view text) {
    const std::string_view lines = text.substr(0, text.find_last_not_of("\r\n") + 1);
    return printable(shortened(lines, max_paste_bytes));
}

float font_size_for(glm::vec2 screen_px, float scale) {
    const float wanted = std::max(min_unscaled_font_px, screen_px.y / lines_per_screen) * scale;
    const glm::vec2 fitting = screen_px / min_screen_em;
    return std::clamp(std::floor(std::min({wanted, fitting.x, fitting.y})), min_font_px,
                      max_font_px);
}

} // namespace

Canvas::Canvas(Surroundings surroundings)
    : context_{ImGui::CreateContext()}, surroundings_{std::move(surroundings)} {
    ImGui::SetCurrentContext(context_);
    ImGui::GetIO().UserData = this;
    imgui::configure();
    connect_clipboard();
}

Canvas::~Canvas() {
    ImGui::DestroyContext(context_);
}

Canvas& Canvas::current() {
    return *static_cast<Canvas*>(ImGui::GetIO().UserData);
}

void Canvas::connect_clipboard() {
    if (!surroundings_.read_clipboard || !surroundings_.write_clipboard) {
        return;
    }
    clipboard_.read = [this] {
        pasted_ = as_one_line(surroundings_.read_clipboard());
        return pasted_.c_str();
    };
    clipboard_.write = surroundings_.write_clipboard;
    imgui::connect(clipboard_);
}

void Canvas::load_theme(float size_px) {
    font_px_ = size_px;
    apply_theme(size_px);
    font_atlas_.rebuild();
}

void Canvas::begin(glm::vec2 screen_px, const Input& input, float scale, double now) {
    constexpr double min_frame_s = 0.001;
    ImGui::SetCurrentContext(context_);
    const float size_px = font_size_for(screen_px, scale);
    has_changed_size_ = screen_px != screen_ || size_px != font_px_;
    screen_ = screen_px;
    if (size_px != font_px_) {
        load_theme(size_px);
    }
    ImGui::GetIO().DisplaySize = px(screen_px);
    ImGui::GetIO().DeltaTime = static_cast<float>(std::max(now - now_, min_frame_s));
    now_ = now;
    imgui::send_input(input);
    ImGui::GetIO().MouseDrawCursor = input.pointer.is_drawn;
    was_keyboard_captured_ = std::exchange(is_keyboard_captured_, false);
    unclaimed_key_ = input.stroke && !was_keyboard_captured_ ? input.stroke->edit : std::nullopt;
    has_pressed_button_ = false;
    claimed_keys_.clear();
    portraits_.clear();
    controls_.clear();
    ImGui::NewFrame();
}

const scene::Overlay& Canvas::finish() {
    ImGui::Render();
    font_atlas_.update();
    overlay_.atlas = font_atlas_.picture();
    overlay_.vertices.clear();
    overlay_.runs.clear();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            if (command.UserCallback != nullptr) {
                overlay_.runs.push_back(
                    portraits_.at(std::bit_cast<std::size_t>(command.UserCallbackData)));
                continue;
            }
            for (const ImDrawIdx index :
                 std::span{list.IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
                const ImDrawVert& vertex = list.VtxBuffer.Data[command.VtxOffset + index];
                overlay_.vertices.push_back({vec(vertex.pos), vec(vertex.uv), vertex.col});
            }
            const ImVec4 clip = command.ClipRect;
            overlay_.runs.push_back({command.ElemCount,
                                     {clip.x, clip.y},
                                     {clip.z, clip.w},
                                     imgui::picture_of(command)});
        }
    }
    if (controls_ != reported_controls_) {
        reported_controls_ = controls_;
        surroundings_.report_controls(controls_);
    }
    return overlay_;
}

bool Canvas::claim_key(EditKey key) {
    claimed_keys_.push_back(key);
    return unclaimed_key_ == key && std::exchange(unclaimed_key_, std::nullopt);
}

void Canvas::add_portrait(std::shared_ptr<const scene::Scene> scene, glm::vec2 corner,
                          glm::vec2 size) {
    // A callback keeps its place in the order of drawing. It is never called.
    ImGui::GetWindowDrawList()->AddCallback([](const ImDrawList*, const ImDrawCmd*) {},
                                            std::bit_cast<void*>(portraits_.size()));
    portraits_.push_back({.top_left = vec(px(corner)),
                          .bottom_right = vec(px(corner + size)),
                          .portrait = std::move(scene)});
}

void Canvas::note_control(std::string_view name, glm::vec2 middle) {
    if (surroundings_.report_controls) {
        controls_.push_back(
            {std::string{name}, static_cast<int>(middle.x), static_cast<int>(middle.y)});
    }
}

void Canvas::line(glm::vec2 from, glm::vec2 to, glm::vec4 colour, float width) const {
    ImGui::GetBackgroundDrawList()->AddLine({from.x, from.y}, {to.x, to.y}, packed(colour), width);
}

void Canvas::text(glm::vec2 top_left, std::string_view words, glm::vec4 colour, float width) const {
    ImGui::GetBackgroundDrawList()->AddText(ImGui::GetFont(), font_px_, px(top_left),
                                            packed(colour), std::to_address(words.begin()),
                                            std::to_address(words.end()), width);
}

} // namespace acdream::ui
