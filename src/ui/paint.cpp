#include "ui/paint.hpp"

#include "ui/imgui_version.hpp"

#include <algorithm>
#include <cfloat>
#include <memory>

namespace acdream::ui {
namespace {

float hairline_px() {
    return std::max(1.0F, std::floor(em() / 16));
}

} // namespace

bool Box::holds(glm::vec2 point) const {
    return point.x >= corner.x && point.y >= corner.y && point.x < end().x && point.y < end().y;
}

bool Box::overlaps(const Box& other) const {
    return corner.x < other.end().x && other.corner.x < end().x && corner.y < other.end().y &&
           other.corner.y < end().y;
}

Box whole_screen() {
    return {{0, 0}, vec(ImGui::GetIO().DisplaySize)};
}

ImDrawList& background_layer() {
    return *ImGui::GetBackgroundDrawList();
}

ImDrawList& window_layer() {
    return *ImGui::GetWindowDrawList();
}

glm::vec2 text_size(std::string_view text, Face face, float wrap_px) {
    if (text.empty()) {
        return {0, font_height_px(face)};
    }
    return vec(font(face)->CalcTextSizeA(font_height_px(face), FLT_MAX, wrap_px,
                                         std::to_address(text.begin()),
                                         std::to_address(text.end())));
}

void paint_text(ImDrawList& list, glm::vec2 place, std::string_view text, const TextStyle& style) {
    const glm::vec2 corner = place - style.anchor * text_size(text, style.face, style.wrap_px);
    const float height_px = font_height_px(style.face);
    const auto put = [&](glm::vec2 at, Colour colour) {
        list.AddText(font(style.face), height_px, px(at), colour, std::to_address(text.begin()),
                     std::to_address(text.end()), style.wrap_px);
    };
    if (!text.empty()) {
        put(corner + std::max(1.0F, std::floor(height_px / 24)),
            faded(style.colour & colour::black, 0.85F));
        put(corner, style.colour);
    }
}

Box paint_caption(ImDrawList& list, glm::vec2 place, std::string_view text,
                  const TextStyle& style) {
    const glm::vec2 size = text_size(text, style.face, style.wrap_px);
    const Box patch = Box{place - style.anchor * size, size}.grown(glm::vec2{0.35F, 0.1F} * em());
    const float opacity = ImGui::ColorConvertU32ToFloat4(style.colour).w;
    list.AddRectFilled(px(patch.corner), px(patch.end()), faded(colour::shade, opacity), em() / 4);
    paint_text(list, place, text, style);
    return patch;
}

void paint_gradient(ImDrawList& list, const Box& box, Colour top, Colour bottom) {
    list.AddRectFilledMultiColor(px(box.corner), px(box.end()), top, top, bottom, bottom);
}

void paint_outline(ImDrawList& list, const Box& box, Colour colour) {
    imgui::add_rectangle(list, px(box.corner), px(box.end()), colour, hairline_px());
}

void paint_diamond(ImDrawList& list, glm::vec2 middle, float radius_px, Colour colour) {
    constexpr int sides = 4;
    list.AddNgonFilled({middle.x, middle.y}, radius_px, colour, sides);
}

void paint_arrow(ImDrawList& list, glm::vec2 middle, glm::vec2 way, float radius_px,
                 Colour colour) {
    const glm::vec2 side{-way.y, way.x};
    for (const auto& [radius, tint] :
         {std::pair{radius_px + 2 * hairline_px(), colour & colour::black}, {radius_px, colour}}) {
        const auto corner = [&, reach = radius](float ahead, float across) {
            const glm::vec2 point = middle + (way * ahead + side * across) * reach;
            return ImVec2{point.x, point.y};
        };
        list.AddTriangleFilled(corner(1, 0), corner(-0.7F, 0.65F), corner(-0.7F, -0.65F), tint);
    }
}

void paint_frame(ImDrawList& list, const Box& box) {
    list.PushClipRectFullScreen();
    paint_gradient(list, box, colour::wood, colour::dark_wood);
    paint_outline(list, box.grown(glm::vec2{hairline_px()}), faded(colour::black, 0.8F));
    paint_outline(list, box, colour::brass);
    paint_outline(list, box.grown(glm::vec2{-3 * hairline_px()}), faded(colour::brass, 0.35F));
    for (const glm::vec2 corner : {glm::vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
        const glm::vec2 stud = box.grown(glm::vec2{-hairline_px()}).at(corner);
        paint_diamond(list, stud, 0.36F * em(), colour::dark_wood);
        paint_diamond(list, stud, 0.26F * em(), colour::gold);
    }
    list.PopClipRect();
}

void paint_bar(ImDrawList& list, const Box& box, float share, Colour colour) {
    paint_gradient(list, box, colour::well, colour::well);
    const Box full{box.corner, {box.size.x * std::clamp(share, 0.0F, 1.0F), box.size.y}};
    paint_gradient(list, full, mixed(colour, colour::white, 0.12F),
                   mixed(colour, colour::black, 0.4F));
    paint_outline(list, box, colour::brass);
}

} // namespace acdream::ui
