#include "canvas.hpp"

#include "embedded_fonts.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <span>

namespace acdream::ui {
namespace {

constexpr float lines_per_screen = 40;
constexpr float least_font_px = 14;

/// All that Windows-1252 can say: Latin letters, and typographic marks.
constexpr std::array<ImWchar, 7> glyph_ranges{0x0020, 0x017F, 0x2013, 0x203A, 0x20AC, 0x20AC, 0};

ImVec2 to_imgui(glm::vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

ImU32 packed(glm::vec4 colour) {
    return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a});
}

} // namespace

Canvas::Canvas() : context_{ImGui::CreateContext()} {
    ImGui::SetCurrentContext(context_);
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

Canvas::~Canvas() {
    ImGui::DestroyContext(context_);
}

void Canvas::load_font(float size_px) {
    font_px_ = size_px;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    const std::string_view file = embedded::fonts("DejaVuSans.ttf");
    void* const owned_by_atlas = ImGui::MemAlloc(file.size());
    std::memcpy(owned_by_atlas, file.data(), file.size());
    atlas.AddFontFromMemoryTTF(owned_by_atlas, static_cast<int>(file.size()), size_px, nullptr,
                               glyph_ranges.data());

    unsigned char* rgba = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&rgba, &width, &height);
    const std::size_t size = std::size_t{4} * width * height;
    overlay_.atlas = std::make_shared<dat::Pixels>(dat::Pixels{static_cast<std::uint32_t>(width),
                                                               static_cast<std::uint32_t>(height),
                                                               {rgba, rgba + size}});
}

void Canvas::begin(glm::vec2 screen_px, const Pointer& pointer) {
    screen_ = screen_px;
    ImGui::SetCurrentContext(context_);
    const float size_px = std::max(least_font_px, std::round(screen_px.y / lines_per_screen));
    if (size_px != font_px_) {
        load_font(size_px);
    }
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(screen_px);
    io.MousePos = to_imgui(pointer.position);
    io.MouseDown[0] = pointer.is_down;
    io.MouseWheel = pointer.wheel_notches;
    ImGui::NewFrame();
}

const scene::Overlay& Canvas::finish() {
    ImGui::Render();
    overlay_.vertices.clear();
    overlay_.runs.clear();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            for (const ImDrawIdx index :
                 std::span{list.IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
                const ImDrawVert& vertex = list.VtxBuffer.Data[command.VtxOffset + index];
                overlay_.vertices.push_back(
                    {{vertex.pos.x, vertex.pos.y}, {vertex.uv.x, vertex.uv.y}, vertex.col});
            }
            const ImVec4 clip = command.ClipRect;
            overlay_.runs.push_back({command.ElemCount, {clip.x, clip.y}, {clip.z, clip.w}});
        }
    }
    return overlay_;
}

void Canvas::panel(glm::vec2 top_left, glm::vec2 size, glm::vec4 colour) const {
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(top_left), to_imgui(top_left + size),
                                                  packed(colour), font_px_ / 4);
}

void Canvas::line(glm::vec2 from, glm::vec2 to, glm::vec4 colour, float width) const {
    ImGui::GetBackgroundDrawList()->AddLine({from.x, from.y}, {to.x, to.y}, packed(colour), width);
}

void Canvas::text(glm::vec2 top_left, std::string_view words, glm::vec4 colour, float width) const {
    ImGui::GetBackgroundDrawList()->AddText(ImGui::GetFont(), font_px_, to_imgui(top_left),
                                            packed(colour), std::to_address(words.begin()),
                                            std::to_address(words.end()), width);
}

glm::vec2 Canvas::measure(std::string_view words, float width) {
    const ImVec2 size = ImGui::CalcTextSize(std::to_address(words.begin()),
                                            std::to_address(words.end()), false, width);
    return {size.x, size.y};
}

} // namespace acdream::ui
