#include "ui/widgets.hpp"

#include "ui/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace acdream::ui {
namespace {

constexpr ImGuiWindowFlags undecorated =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav;
constexpr ImGuiWindowFlags stays_behind =
    ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus;

void add_title(std::string_view title, bool* is_open) {
    const glm::vec2 start = vec(ImGui::GetCursorPos());
    const float width = width_left();
    constexpr float close_side = 1.3F;
    if (is_open != nullptr) {
        ImGui::SetCursorPosX(start.x + (width - close_side) * em());
        const std::string name = "Close " + std::string{title};
        *is_open &= !button("\u00D7", {.width = close_side, .height = close_side, .name = name});
        ImGui::SetCursorPos(px(start));
    }
    centred_label(title, colour::gold, Face::heading);
    separator();
}

} // namespace

FramedWindow::FramedWindow(const char* title, const Placement& placement,
                           const WindowStyle& style) {
    // A window that was dragged goes back to its place when the screen changes size.
    const bool stays_put = style.can_be_dragged && !Canvas::current().has_changed_size();
    ImGui::SetNextWindowPos(px(whole_screen().at(placement.anchor) + placement.shift * em()),
                            stays_put ? ImGuiCond_Appearing : ImGuiCond_Always,
                            {placement.anchor.x, placement.anchor.y});
    ImGui::SetNextWindowSize(px(placement.size * em()));
    ImGui::SetNextWindowSizeConstraints({0, 0}, px(glm::max(whole_screen().size, 1.0F)));
    const bool has_title = title[0] != '#';
    ImGuiWindowFlags flags = has_title ? undecorated : undecorated | stays_behind;
    if (!style.can_be_dragged) {
        flags |= ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;
    }
    if (Canvas::current().is_keyboard_captured()) {
        flags |= ImGuiWindowFlags_NoFocusOnAppearing; // It would interrupt the typing.
    }
    const ImVec2 thin_padding = px(glm::vec2{0.45F * em()});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        style.trim == Trim::frame ? ImGui::GetStyle().WindowPadding : thin_padding);
    ImGui::Begin(title, nullptr, flags);
    ImGui::PopStyleVar();
    if (style.trim != Trim::none) {
        paint_frame(window_layer(), window_box());
    }
    if (has_title) {
        add_title(title, style.is_open);
    }
}

FramedWindow::~FramedWindow() {
    ImGui::End();
}

Popup::Popup(const char* id, bool opens, float width) {
    if (opens) {
        ImGui::OpenPopup(id);
    }
    if (ImGui::IsPopupOpen(id)) {
        ImGui::SetNextWindowSize(px({width * em(), 0}));
        is_open_ = ImGui::BeginPopup(id, ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoMove);
    }
}

Popup::~Popup() {
    if (is_open_) {
        if (Canvas::current().claim_key(EditKey::escape)) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
}

ScrollArea::ScrollArea(const char* name, float reserved_below, float width) {
    ImGui::BeginChild(name, px(glm::vec2{width, -reserved_below} * em()));
}

ScrollArea::~ScrollArea() {
    ImGui::EndChild();
}

float width_left() {
    return std::max(ImGui::GetContentRegionAvail().x, 1.0F) / em();
}

float height_left() {
    return std::max(ImGui::GetContentRegionAvail().y, 1.0F) / em();
}

float equal_width(int count) {
    const float gaps = static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x / em();
    return std::floor((width_left() - gaps) / static_cast<float>(count) * em()) / em();
}

void same_line(float from_left) {
    ImGui::SameLine(from_left * em());
}

void gap(float height) {
    reserve({0, height * em()});
}

void separator() {
    const Box box = reserve(glm::vec2{width_left(), 0.25F} * em());
    window_layer().AddLine(px(box.at({0, 0.5F})), px(box.at({1, 0.5F})),
                           faded(colour::brass, 0.6F));
    paint_diamond(window_layer(), box.middle(), 0.22F * em(), colour::brass);
}

Box reserve(glm::vec2 size_px) {
    ImGui::Dummy(px(size_px));
    return last_box();
}

Box last_box() {
    return {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectSize())};
}

Box window_box() {
    return {vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())};
}

bool is_pointer_over_window() {
    return ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow |
                                  ImGuiHoveredFlags_AllowWhenBlockedByActiveItem |
                                  ImGuiHoveredFlags_AllowWhenBlockedByPopup);
}

void name_control(std::string_view name, const Box& box) {
    Canvas::current().note_control(name, box.middle());
}

bool click_area(std::string_view name, glm::vec2 size) {
    ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(name)));
    const bool is_clicked = ImGui::InvisibleButton("##area", px(glm::max(size * em(), 1.0F)));
    ImGui::PopID();
    if (ImGui::IsItemVisible()) {
        name_control(name, last_box());
    }
    return is_clicked;
}

void label(std::string_view text, Colour colour, Face face) {
    const float width_px = width_left() * em();
    const Box box = reserve(text_size(text, face, width_px));
    paint_text(window_layer(), box.corner, text,
               {.colour = colour, .face = face, .wrap_px = width_px});
}

void centred_label(std::string_view text, Colour colour, Face face) {
    const float width_px = width_left() * em();
    const Box box = reserve({width_px, text_size(text, face, width_px).y});
    paint_text(window_layer(), box.middle(), text, {colour, face, centred, width_px});
}

void value_row(std::string_view left, std::string_view right, Colour right_colour) {
    const Box box = reserve({width_left() * em(), em()});
    paint_text(window_layer(), box.corner, left, {.colour = colour::dim});
    paint_text(window_layer(), box.at({1, 0}), right, {.colour = right_colour, .anchor = {1, 0}});
}

bool is_tooltip_due() {
    return ImGui::IsItemHovered() && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
}

void tooltip(std::string_view text) {
    if (!text.empty() && is_tooltip_due()) {
        paint_tooltip(std::array{TooltipLine{std::string{text}}});
    }
}

void paint_tooltip(std::span<const TooltipLine> lines) {
    const float max_width_px = 18 * em();
    glm::vec2 size{0};
    for (const TooltipLine& line : lines) {
        const glm::vec2 own = text_size(line.text, Face::small, max_width_px);
        size = {std::max(size.x, own.x), size.y + own.y};
    }
    const glm::vec2 pointer = vec(ImGui::GetMousePos());
    const glm::vec2 below_pointer = pointer + em() * 1.2F;
    glm::vec2 corner = glm::min(below_pointer, whole_screen().size - size - em());
    if (corner.y < below_pointer.y) {
        corner.y = std::max(pointer.y - size.y - 1.6F * em(), 0.3F * em());
    }
    ImDrawList& top = *ImGui::GetForegroundDrawList();
    const Box box = Box{corner, size}.grown(glm::vec2{0.4F, 0.25F} * em());
    paint_gradient(top, box, colour::dark_wood, colour::dark_wood);
    paint_outline(top, box, colour::brass);
    for (const TooltipLine& line : lines) {
        paint_text(top, corner, line.text,
                   {.colour = line.colour, .face = Face::small, .wrap_px = max_width_px});
        corner.y += text_size(line.text, Face::small, max_width_px).y;
    }
}

bool button(std::string_view text, const ButtonStyle& style) {
    const float width = style.width > 0 ? style.width : text_size(text, style.face).x / em() + 1.2F;
    const bool is_clicked =
        click_area(style.name.empty() ? text : style.name, {width, style.height});
    const bool is_enabled = style.look != Look::disabled;
    const Box box = last_box();

    Colour face = style.look == Look::lit ? rgb(0xA87A2C) : rgb(0x5C4426);
    if (!is_enabled) {
        face = rgb(0x2E251A);
    } else if (ImGui::IsItemHovered()) {
        face = mixed(face, ImGui::IsItemActive() ? colour::black : colour::gold, 0.25F);
    }
    paint_gradient(window_layer(), box, face, mixed(face, colour::black, 0.42F));
    paint_outline(window_layer(), box,
                  style.look == Look::lit ? colour::gold
                                          : faded(colour::brass, is_enabled ? 1 : 0.4F));
    window_layer().PushClipRect(px(box.corner), px(box.end()), true);
    paint_text(window_layer(), box.middle(), text,
               {faded(colour::ink, is_enabled ? 1 : 0.4F), style.face, centred});
    window_layer().PopClipRect();
    if (is_clicked && is_enabled) {
        Canvas::current().note_button_press();
    }
    return is_clicked && is_enabled;
}

namespace {

void paint_row(const Box& box, std::string_view text, bool is_chosen, std::string_view aside) {
    if (is_chosen || ImGui::IsItemHovered()) {
        const Colour face = faded(colour::brass, is_chosen ? 0.6F : 0.25F);
        paint_gradient(window_layer(), box, face, faded(face, 0.5F));
    }
    const Box inner = box.grown({-0.4F * em(), 0});
    paint_text(window_layer(), inner.at({1, 0.5F}), aside,
               {is_chosen ? colour::ink : colour::dim, Face::small, {1, 0.5F}});
    window_layer().PushClipRect(
        px(inner.corner),
        px(inner.end() -
           glm::vec2{text_size(aside, Face::small).x + (aside.empty() ? 0 : em() / 2), 0}),
        true);
    paint_text(window_layer(), inner.at({0, 0.5F}), text,
               {.face = is_chosen ? Face::bold : Face::plain, .anchor = {0, 0.5F}});
    window_layer().PopClipRect();
}

} // namespace

bool list_row(std::string_view text, bool is_chosen, std::string_view aside) {
    const bool is_clicked = click_area(text, {width_left(), line_height});
    paint_row(last_box(), text, is_chosen, aside);
    return is_clicked;
}

IconRow icon_row(std::string_view text, bool is_chosen, std::string_view aside) {
    const bool is_clicked = click_area(text, {width_left(), line_height});
    const Box whole = last_box();
    const glm::vec2 indent{whole.size.y + 0.2F * em(), 0};
    paint_row({whole.corner + indent, whole.size - indent}, text, is_chosen, aside);
    return {is_clicked, {whole.corner, glm::vec2{whole.size.y}}};
}

bool menu_row(std::string_view text) {
    const bool is_clicked = list_row(text, false);
    if (is_clicked) {
        ImGui::CloseCurrentPopup();
    }
    return is_clicked;
}

void tabs(std::span<const std::string_view> names, std::size_t& chosen) {
    const float width = equal_width(static_cast<int>(names.size()));
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index > 0) {
            same_line();
        }
        if (button(names[index], {width, lit_if(index == chosen)})) {
            chosen = index;
        }
    }
    gap(0.1F);
}

void bar(std::string_view left, std::string_view right, float share, Colour colour, float height) {
    const Box box = reserve(glm::vec2{width_left(), height} * em());
    paint_bar(window_layer(), box, share, colour);
    const Box inner = box.grown({-0.35F * em(), 0});
    paint_text(window_layer(), inner.at({0, 0.5F}), left,
               {.face = Face::small, .anchor = {0, 0.5F}});
    paint_text(window_layer(), inner.at({1, 0.5F}), right,
               {.face = Face::small, .anchor = {1, 0.5F}});
}

Reply confirm(const char* title, std::string_view question, std::string_view yes,
              std::string_view no, Reply on_enter) {
    constexpr std::size_t max_question_bytes = 1200;
    if (!Canvas::current().is_keyboard_captured() && !Canvas::current().was_keyboard_captured()) {
        ImGui::SetNextWindowFocus();
    }
    const FramedWindow window{title, {.anchor = {0.5F, 0.56F}, .size = {24, 0}}};
    centred_label(question.substr(0, max_question_bytes));
    gap();
    const ButtonStyle style{equal_width(2)};
    const bool is_yes = on_enter == Reply::yes ? default_button(yes, style) : button(yes, style);
    same_line();
    const bool is_no = on_enter == Reply::no ? default_button(no, style) : button(no, style);
    return is_yes ? Reply::yes : (is_no ? Reply::no : Reply::none);
}

bool default_button(std::string_view text, ButtonStyle style) {
    const bool is_enabled = style.look != Look::disabled;
    style.look = enabled_if(is_enabled, Look::lit);
    const bool is_entered = is_enabled && Canvas::current().claim_key(EditKey::enter);
    return button(text, style) || is_entered;
}

std::string as_sentence(std::string_view line) {
    std::string sentence{line};
    if (!sentence.empty()) {
        sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
        sentence += line.ends_with('.') || line.ends_with('?') || line.ends_with('!') ? "" : ".";
    }
    return sentence;
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t first = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > first + 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

} // namespace acdream::ui
