// Those of the widgets that edit a value.
#include "ui/canvas.hpp"
#include "ui/widgets.hpp"

#include "acdream/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace acdream::ui {
namespace {

/// The share of a line that the name of a field or a slider takes.
constexpr float name_share = 0.38F;

constexpr std::size_t max_field_bytes = 1024;

std::string hidden_id(std::string_view name) {
    return "##" + std::string{name};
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

/// Returns whether the text was changed.
bool edit_line(std::string_view name, const char* hint, std::string& text,
               ImGuiInputTextFlags flags) {
    std::array<char, max_field_bytes + 1> buffer{};
    text.copy(buffer.data(), max_field_bytes);
    const bool has_changed = ImGui::InputTextWithHint(hidden_id(name).c_str(), hint, buffer.data(),
                                                      buffer.size(), flags);
    if (has_changed) {
        text = buffer.data();
    }
    finish_text_input(name);
    return has_changed;
}

} // namespace

bool tick_box(std::string_view text, bool& is_on) {
    const float indent_px = 1.45F * em();
    const float wrap_px = width_left() * em() - indent_px;
    const bool is_clicked =
        click_area(text, {width_left(), text_size(text, Face::plain, wrap_px).y / em()});
    is_on = is_on != is_clicked;
    const Box square{last_box().corner, glm::vec2{em()}};
    paint_gradient(window_layer(), square, colour::well, colour::well);
    paint_outline(window_layer(), square, ImGui::IsItemHovered() ? colour::gold : colour::brass);
    if (is_on) {
        const std::array tick{px(square.at({0.2F, 0.5F})), px(square.at({0.42F, 0.75F})),
                              px(square.at({0.8F, 0.22F}))};
        window_layer().AddLine(tick[0], tick[1], colour::gold, 0.14F * em());
        window_layer().AddLine(tick[1], tick[2], colour::gold, 0.14F * em());
    }
    paint_text(window_layer(), square.corner + glm::vec2{indent_px, 0}, text, {.wrap_px = wrap_px});
    return is_clicked;
}

void search_field(std::string_view name, const char* hint, std::string& text, float width) {
    ImGui::SetNextItemWidth(width * em());
    edit_line(name, hint, text, 0);
}

bool number_field(std::string_view name, int& value, int min, int max, float width) {
    ImGui::SetNextItemWidth(width * em());
    std::string text = std::to_string(value);
    if (!edit_line(name, "", text, ImGuiInputTextFlags_AutoSelectAll)) {
        return false;
    }
    std::erase(text, ','); // As in "1,000".
    const std::int64_t typed = parse_unsigned(trim(text)).value_or(0);
    const auto wanted = static_cast<int>(std::clamp<std::int64_t>(typed, min, std::max(min, max)));
    return std::exchange(value, wanted) != wanted;
}

void text_field(std::string_view name, std::string& text, FieldKind kind) {
    begin_named_control(name);
    edit_line(name, "", text, kind == FieldKind::password ? ImGuiInputTextFlags_Password : 0);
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

} // namespace acdream::ui
