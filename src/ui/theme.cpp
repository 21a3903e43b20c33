#include "ui/theme.hpp"

#include "embedded_fonts.hpp"
#include "ui/imgui_version.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace acdream::ui {
namespace {

/// The characters of Windows-1252, in which servers send text, as pairs of first and last.
constexpr std::array<ImWchar, 7> all_glyphs{0x0020, 0x017F, 0x2013, 0x203A, 0x20AC, 0x20AC, 0};
constexpr std::array<ImWchar, 3> ascii_glyphs{' ', '~', 0};
constexpr std::array<ImWchar, 5> title_glyphs{' ', ' ', 'a', 'r', 0};

void add_font(std::string_view name, float size_px, const ImWchar* glyphs) {
    const std::string_view file = embedded::fonts(name);
    void* const owned_by_atlas = ImGui::MemAlloc(file.size());
    std::memcpy(owned_by_atlas, file.data(), file.size());
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    config.RasterizerMultiply = 1.15F;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(owned_by_atlas, static_cast<int>(file.size()),
                                               std::round(size_px), &config, glyphs);
}

/// In the order of Face.
void load_fonts(float em_px) {
    constexpr std::string_view regular = "AveriaSerifGWF-Regular.ttf";
    constexpr std::string_view bold = "AveriaSerifGWF-Bold.ttf";
    imgui::remove_fonts();
    add_font(regular, em_px, all_glyphs.data());
    add_font(bold, em_px, all_glyphs.data());
    add_font(regular, em_px * 0.87F, all_glyphs.data());
    add_font(bold, em_px * 1.3F, all_glyphs.data());
    add_font(bold, em_px * 6, title_glyphs.data());
    add_font(regular, em_px * 0.72F, ascii_glyphs.data());
    imgui::use_first_font();
}

void set_colours(ImGuiStyle& style) {
    const auto set = [&style](std::initializer_list<ImGuiCol> parts, Colour value) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(value);
        }
    };
    set({ImGuiCol_Text}, colour::ink);
    set({ImGuiCol_TextDisabled}, colour::dim);
    set({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TitleBg}, colour::dark_wood);
    set({ImGuiCol_Border, ImGuiCol_Separator}, faded(colour::brass, 0.7F));
    set({ImGuiCol_FrameBg, ImGuiCol_ScrollbarBg}, colour::well);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TitleBgActive}, rgb(0x45331F));
    set({ImGuiCol_Button, ImGuiCol_Header}, rgb(0x57401F));
    set({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TextSelectedBg}, rgb(0x7A5A2A));
    set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab, ImGuiCol_SliderGrab},
        colour::brass);
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_ScrollbarGrabHovered,
         ImGuiCol_ScrollbarGrabActive, ImGuiCol_PlotLines},
        colour::gold);
    imgui::complete_colours(style);
}

} // namespace

Colour faded(Colour colour, float share) {
    return mixed(colour & 0xFFFFFF, colour, share);
}

Colour mixed(Colour from, Colour to, float share) {
    Colour blend = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        const auto channel = [shift](Colour colour) {
            return static_cast<float>(colour >> shift & 0xFF);
        };
        blend |= static_cast<Colour>(
                     std::lerp(channel(from), channel(to), std::clamp(share, 0.0F, 1.0F)))
                 << shift;
    }
    return blend;
}

void apply_theme(float em_px) {
    load_fonts(em_px);
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = px(glm::vec2{0.8F, 0.7F} * em_px);
    style.FramePadding = px(glm::vec2{0.45F, 0.25F} * em_px);
    style.ItemSpacing = px(glm::vec2{0.4F, 0.35F} * em_px);
    style.ItemInnerSpacing = style.ItemSpacing;
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = std::round(0.7F * em_px);
    style.GrabMinSize = std::round(0.7F * em_px);
    style.FrameRounding = style.GrabRounding = style.PopupRounding = std::round(0.15F * em_px);
    style.FrameBorderSize = 1;
    set_colours(style);
}

ImFont* font(Face face) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)];
}

float font_height_px(Face face) {
    return imgui::height_px(*font(face));
}

float em() {
    return font_height_px(Face::plain);
}

} // namespace acdream::ui
