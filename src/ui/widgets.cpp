#include "ui/widgets.hpp"

#include "ui/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace acdream::ui {
namespace {

constexpr float line_height = 1.5F;

/// The share of a line that the name of a field or a slider takes.
constexpr float name_share = 0.38F;

constexpr std::size_t max_field_bytes = 1024;

constexpr ImGuiWindowFlags undecorated =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav;
constexpr ImGuiWindowFlags stays_behind =
    ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus;

std::string hidden_id(std::string_view name) {
    return "##" + std::string{name};
}

Box reserve(glm::vec2 size_px) {
    ImGui::Dummy(px(size_px));
    return last_box();
}

/// Writes a control's name, and leaves the rest of the line for the control.
void begin_named_control(std::string_view name) {
    const Box box = reserve(glm::vec2{width_left() * name_share, line_height} * em());
    paint_text(window_layer(), box.at({0, 0.5F}), name,
               {.colour = colour::dim, .anchor = {0, 0.5F}});
    same_line();
    ImGui::SetNextItemWidth(width_left() * em());
}

void finish_text_input(std::string_view name) {
    if (ImGui::IsItemActive()) {
        Canvas::current().capture_keyboard();
        paint_outline(window_layer(), last_box(), colour::gold);
    }
    name_control(name, last_box());
}

/// A slider's groove and knob. While it is held, returns how far along the pointer is, from 0 to 1.
std::optional<float> slider_track(std::string_view name, std::string_view value, float share) {
    begin_named_control(name);
    click_area(name, {width_left(), line_height});
    const Box whole = last_box();
    const Box groove{whole.at({0, 0.5F}) + glm::vec2{0.4F, -0.2F} * em(),
                     {whole.size.x - 3.4F * em(), 0.4F * em()}};
    paint_bar(window_layer(), groove, share, colour::stamina);
    const glm::vec2 knob = groove.at({std::clamp(share, 0.0F, 1.0F), 0.5F});
    paint_diamond(window_layer(), knob, 0.6F * em(), colour::dark_wood);
    paint_diamond(window_layer(), knob, 0.45F * em(),
                  ImGui::IsItemHovered() ? colour::ink : colour::gold);
    paint_text(window_layer(), whole.at({1, 0.5F}), value, {.anchor = {1, 0.5F}});
    if (!ImGui::IsItemActive()) {
        return std::nullopt;
    }
    return std::clamp((ImGui::GetMousePos().x - groove.corner.x) / groove.size.x, 0.0F, 1.0F);
}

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

FramedWindow::FramedWindow(const char* title, const Placement& placement, bool* is_open) {
    // A window that was dragged goes back to its place when the screen changes size.
    const bool stays_put =
        is_open != nullptr && !placement.has_changed && !Canvas::current().has_changed_size();
    ImGui::SetNextWindowPos(px(whole_screen().at(placement.anchor) + placement.shift * em()),
                            stays_put ? ImGuiCond_Appearing : ImGuiCond_Always,
                            {placement.anchor.x, placement.anchor.y});
    ImGui::SetNextWindowSize(px(placement.size * em()));
    ImGui::SetNextWindowSizeConstraints({0, 0}, px(glm::max(whole_screen().size, 1.0F)));
    const bool has_title = title[0] != '#';
    ImGuiWindowFlags flags = has_title ? undecorated : undecorated | stays_behind;
    if (is_open == nullptr) {
        flags |= ImGuiWindowFlags_NoMove;
    }
    if (Canvas::current().is_keyboard_captured()) {
        flags |= ImGuiWindowFlags_NoFocusOnAppearing; // It would interrupt the typing.
    }
    ImGui::Begin(title, nullptr, flags);
    paint_frame(window_layer(), window_box());
    if (has_title) {
        add_title(title, is_open);
    }
}

FramedWindow::~FramedWindow() {
    ImGui::End();
}

BareWindow::BareWindow(const char* id, const Box& box) {
    ImGui::SetNextWindowPos(px(box.corner));
    ImGui::SetNextWindowSize(px(box.size + 1.0F));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(id, nullptr,
                 undecorated | stays_behind | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(2);
}

BareWindow::~BareWindow() {
    ImGui::End();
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
    const bool is_clicked =
        ImGui::InvisibleButton(hidden_id(name).c_str(), px(glm::max(size * em(), 1.0F)));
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
    constexpr float max_width = 18;
    if (text.empty() || !is_tooltip_due()) {
        return;
    }
    ImDrawList& top = *ImGui::GetForegroundDrawList();
    const glm::vec2 size = text_size(text, Face::small, max_width * em());
    const glm::vec2 below_pointer = vec(ImGui::GetMousePos()) + em() * 1.2F;
    glm::vec2 corner = glm::min(below_pointer, whole_screen().size - size - em());
    if (corner.y < below_pointer.y) {
        corner.y = last_box().corner.y - size.y - em() * 0.6F;
    }
    const Box box = Box{corner, size}.grown(glm::vec2{0.4F, 0.25F} * em());
    paint_gradient(top, box, colour::dark_wood, colour::dark_wood);
    paint_outline(top, box, colour::brass);
    paint_text(top, corner, text, {.face = Face::small, .wrap_px = max_width * em()});
}

bool button(std::string_view text, const ButtonStyle& style) {
    const float width = style.width > 0 ? style.width : text_size(text, Face::bold).x / em() + 1.2F;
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
               {faded(colour::ink, is_enabled ? 1 : 0.4F), Face::bold, centred});
    window_layer().PopClipRect();
    return is_clicked && is_enabled;
}

bool list_row(std::string_view text, bool is_chosen, std::string_view aside) {
    const bool is_clicked = click_area(text, {width_left(), line_height});
    const Box box = last_box();
    if (is_chosen || ImGui::IsItemHovered()) {
        const Colour face = faded(colour::brass, is_chosen ? 0.6F : 0.25F);
        paint_gradient(window_layer(), box, face, faded(face, 0.5F));
    }
    const Box inner = box.grown({-0.4F * em(), 0});
    paint_text(window_layer(), inner.at({1, 0.5F}), aside, {colour::dim, Face::small, {1, 0.5F}});
    window_layer().PushClipRect(
        px(inner.corner), px(inner.end() - glm::vec2{text_size(aside, Face::small).x, 0}), true);
    paint_text(window_layer(), inner.at({0, 0.5F}), text,
               {.face = is_chosen ? Face::bold : Face::plain, .anchor = {0, 0.5F}});
    window_layer().PopClipRect();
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

void text_field(std::string_view name, std::string& text, FieldKind kind) {
    begin_named_control(name);
    std::array<char, max_field_bytes + 1> buffer{};
    text.copy(buffer.data(), max_field_bytes);
    const ImGuiInputTextFlags flags =
        kind == FieldKind::password ? ImGuiInputTextFlags_Password : 0;
    if (ImGui::InputText(hidden_id(name).c_str(), buffer.data(), buffer.size(), flags)) {
        text = buffer.data();
    }
    finish_text_input(name);
}

void text_area(std::string_view name, std::string& text, float reserved_below) {
    constexpr std::size_t usual_room_bytes = 8192;
    std::string buffer = text;
    buffer.resize(std::max(text.size(), usual_room_bytes) + 1);
    if (ImGui::InputTextMultiline(hidden_id(name).c_str(), buffer.data(), buffer.size(),
                                  px(glm::vec2{width_left(), -reserved_below} * em()))) {
        text = buffer.substr(0, buffer.find('\0'));
    }
    finish_text_input(name);
}

bool checkbox(std::string_view name, bool& is_on) {
    begin_named_control(name);
    const bool has_changed = ImGui::Checkbox(hidden_id(name).c_str(), &is_on);
    name_control(name, last_box());
    return has_changed;
}

bool slider(std::string_view name, float& value, float min, float max) {
    constexpr float whole_numbers_from = 20;
    const std::optional<float> share =
        slider_track(name, fmt::format("{:.{}f}", value, max > whole_numbers_from ? 0 : 2),
                     (value - min) / (max - min));
    value = share ? std::lerp(min, max, *share) : value;
    return share.has_value();
}

bool slider(std::string_view name, int& value, int min, int max) {
    const auto range = static_cast<float>(std::max(max - min, 1));
    const std::optional<float> share =
        slider_track(name, std::to_string(value), static_cast<float>(value - min) / range);
    int wanted = share ? min + static_cast<int>(std::lround(*share * range)) : value;
    if (ImGui::IsItemHovered()) {
        wanted += static_cast<int>(ImGui::GetIO().MouseWheel); // The wheel steps by one.
    }
    const int before = std::exchange(value, std::clamp(wanted, min, max));
    return value != before;
}

std::size_t stepper(std::string_view name, std::string_view value, std::size_t index,
                    std::size_t count) {
    begin_named_control(name);
    const Look look = enabled_if(count > 1);
    if (button("\u2039",
               {.width = line_height, .look = look, .name = "Previous " + std::string{name}})) {
        index = (index + count - 1) % count;
    }
    same_line();
    const float width_px = (width_left() - line_height) * em() - ImGui::GetStyle().ItemSpacing.x;
    const Box box = reserve({width_px, line_height * em()});
    paint_gradient(window_layer(), box, colour::well, colour::well);
    paint_text(window_layer(), box.middle(), value, {.anchor = centred});
    same_line();
    if (button("\u203A",
               {.width = line_height, .look = look, .name = "Next " + std::string{name}})) {
        index = (index + 1) % count;
    }
    return index;
}

Reply confirm(const char* title, std::string_view question, std::string_view yes,
              std::string_view no) {
    constexpr std::size_t max_question_bytes = 1200;
    if (!Canvas::current().is_keyboard_captured()) {
        ImGui::SetNextWindowFocus();
    }
    const FramedWindow window{title, {.anchor = {0.5F, 0.64F}, .size = {24, 0}}};
    centred_label(question.substr(0, max_question_bytes));
    gap();
    const float width = equal_width(2);
    const bool is_yes = button(yes, {width, Look::lit});
    same_line();
    const bool is_no = button(no, {width});
    return is_yes ? Reply::yes : (is_no ? Reply::no : Reply::none);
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
