#include "widgets.hpp"

#include "canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace acdream::ui {
namespace {

constexpr float line_height = 1.5F;

/// Of a line, for the name of a field or a slider.
constexpr float name_share = 0.38F;

constexpr std::size_t longest_field_bytes = 1024;

std::string hidden_id(std::string_view name) {
    return "##" + std::string{name};
}

Box reserve(glm::vec2 size_px) {
    ImGui::Dummy(px(size_px));
    return last_box();
}

/// Writes a control's name, and leaves the rest of the line for the control.
void lead_with(std::string_view name) {
    const Box box = reserve(glm::vec2{room_left() * name_share, line_height} * em());
    paint_text(page(), box.at({0, 0.5F}), name, {.colour = colour::dim, .anchor = {0, 0.5F}});
    beside();
    ImGui::SetNextItemWidth(room_left() * em());
}

/// Returns how far along it the pointer is, while it is held.
std::optional<float> track(std::string_view name, std::string_view value, float share) {
    lead_with(name);
    click_area(name, {room_left(), line_height});
    const Box whole = last_box();
    const Box groove{whole.at({0, 0.5F}) + glm::vec2{0.4F, -0.2F} * em(),
                     {whole.size.x - 3.4F * em(), 0.4F * em()}};
    paint_bar(page(), groove, share, colour::stamina);
    const glm::vec2 knob = groove.at({std::clamp(share, 0.0F, 1.0F), 0.5F});
    paint_diamond(page(), knob, 0.6F * em(), colour::dark_wood);
    paint_diamond(page(), knob, 0.45F * em(), ImGui::IsItemHovered() ? colour::ink : colour::gold);
    paint_text(page(), whole.at({1, 0.5F}), value, {.anchor = {1, 0.5F}});
    if (!ImGui::IsItemActive()) {
        return std::nullopt;
    }
    return std::clamp((ImGui::GetMousePos().x - groove.corner.x) / groove.size.x, 0.0F, 1.0F);
}

void add_title(std::string_view title, bool* is_open) {
    const glm::vec2 start = vec(ImGui::GetCursorPos());
    const float width = room_left();
    constexpr float close_side = 1.3F;
    if (is_open != nullptr) {
        ImGui::SetCursorPosX(start.x + (width - close_side) * em());
        const std::string name = "Close " + std::string{title};
        *is_open &= !button("\u00D7", {.width = close_side, .height = close_side, .name = name});
        ImGui::SetCursorPos(px(start));
    }
    centred_label(title, colour::gold, Face::heading);
    rule();
}

} // namespace

Panel::Panel(const char* name, const Place& place, bool* is_open) {
    // A panel that was dragged goes back to its place when the screen changes.
    const bool stays_put = is_open != nullptr && !Canvas::current().has_changed_size();
    ImGui::SetNextWindowPos(px(whole_screen().at(place.anchor) + place.shift * em()),
                            stays_put ? ImGuiCond_Appearing : ImGuiCond_Always,
                            {place.anchor.x, place.anchor.y});
    ImGui::SetNextWindowSize(px(place.size * em()));
    ImGui::SetNextWindowSizeConstraints({0, 0}, px(glm::max(whole_screen().size, 1.0F)));
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                             ImGuiWindowFlags_NoNavInputs;
    if (is_open == nullptr) {
        flags |= ImGuiWindowFlags_NoMove;
    }
    if (name[0] == '#') {
        flags |= ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus;
    }
    ImGui::Begin(name, nullptr, flags);
    paint_frame(page(), {vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())});
    if (name[0] != '#') {
        add_title(name, is_open);
    }
}

Panel::~Panel() {
    ImGui::End();
}

Scroller::Scroller(const char* name, float reserved_below, float width) {
    ImGui::BeginChild(name, px(glm::vec2{width, -reserved_below} * em()));
}

Scroller::~Scroller() {
    ImGui::EndChild();
}

float room_left() {
    return std::max(ImGui::GetContentRegionAvail().x, 1.0F) / em();
}

float share_of_line(int count) {
    const float gaps = static_cast<float>(count - 1) * ImGui::GetStyle().ItemSpacing.x / em();
    return std::floor((room_left() - gaps) / static_cast<float>(count) * em()) / em();
}

void beside(float from_left) {
    ImGui::SameLine(from_left * em());
}

void gap(float height) {
    reserve({0, height * em()});
}

void rule() {
    const Box box = reserve(glm::vec2{room_left(), 0.25F} * em());
    page().AddLine(px(box.at({0, 0.5F})), px(box.at({1, 0.5F})), faded(colour::brass, 0.6F));
    paint_diamond(page(), box.middle(), 0.22F * em(), colour::brass);
}

Box last_box() {
    return {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectSize())};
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
    const float width_px = room_left() * em();
    const Box box = reserve(size_of(text, face, width_px));
    paint_text(page(), box.corner, text, {.colour = colour, .face = face, .wrap_px = width_px});
}

void centred_label(std::string_view text, Colour colour, Face face) {
    const float width_px = room_left() * em();
    const Box box = reserve({width_px, size_of(text, face, width_px).y});
    paint_text(page(), box.middle(), text, {colour, face, centred, width_px});
}

void entry(std::string_view left, std::string_view right, Colour right_colour) {
    const Box box = reserve({room_left() * em(), em()});
    paint_text(page(), box.corner, left, {.colour = colour::dim});
    paint_text(page(), box.at({1, 0}), right, {.colour = right_colour, .anchor = {1, 0}});
}

void tip(std::string_view text) {
    constexpr float widest = 18;
    if (text.empty() || !ImGui::IsItemHovered() || ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        return;
    }
    ImDrawList& top = *ImGui::GetForegroundDrawList();
    const glm::vec2 size = size_of(text, Face::small, widest * em());
    const glm::vec2 below_pointer = vec(ImGui::GetMousePos()) + em() * 1.2F;
    glm::vec2 corner = glm::min(below_pointer, whole_screen().size - size - em());
    if (corner.y < below_pointer.y) {
        corner.y = last_box().corner.y - size.y - em() * 0.6F;
    }
    const Box box = Box{corner, size}.grown(glm::vec2{0.4F, 0.25F} * em());
    paint_gradient(top, box, colour::dark_wood, colour::dark_wood);
    paint_outline(top, box, colour::brass);
    paint_text(top, corner, text, {.face = Face::small, .wrap_px = widest * em()});
}

bool button(std::string_view text, const ButtonStyle& style) {
    const float width = style.width > 0 ? style.width : size_of(text, Face::bold).x / em() + 1.2F;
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
    paint_gradient(page(), box, face, mixed(face, colour::black, 0.42F));
    paint_outline(page(), box,
                  style.look == Look::lit ? colour::gold
                                          : faded(colour::brass, is_enabled ? 1 : 0.4F));
    page().PushClipRect(px(box.corner), px(box.end()), true);
    paint_text(page(), box.middle(), text,
               {faded(colour::ink, is_enabled ? 1 : 0.4F), Face::bold, centred});
    page().PopClipRect();
    return is_clicked && is_enabled;
}

bool list_row(std::string_view text, bool is_chosen, std::string_view aside) {
    const bool is_clicked = click_area(text, {room_left(), line_height});
    const Box box = last_box();
    if (is_chosen || ImGui::IsItemHovered()) {
        const Colour face = faded(colour::brass, is_chosen ? 0.6F : 0.25F);
        paint_gradient(page(), box, face, faded(face, 0.5F));
    }
    const Box inner = box.grown({-0.4F * em(), 0});
    paint_text(page(), inner.at({1, 0.5F}), aside, {colour::dim, Face::small, {1, 0.5F}});
    page().PushClipRect(px(inner.corner),
                        px(inner.end() - glm::vec2{size_of(aside, Face::small).x, 0}), true);
    paint_text(page(), inner.at({0, 0.5F}), text,
               {.face = is_chosen ? Face::bold : Face::plain, .anchor = {0, 0.5F}});
    page().PopClipRect();
    return is_clicked;
}

void tabs(std::span<const std::string_view> names, std::size_t& chosen) {
    const float width = share_of_line(static_cast<int>(names.size()));
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index > 0) {
            beside();
        }
        if (button(names[index], {width, lit_if(index == chosen)})) {
            chosen = index;
        }
    }
    gap(0.1F);
}

void bar(std::string_view left, std::string_view right, float share, Colour colour, float height) {
    const Box box = reserve(glm::vec2{room_left(), height} * em());
    paint_bar(page(), box, share, colour);
    const Box inner = box.grown({-0.35F * em(), 0});
    paint_text(page(), inner.at({0, 0.5F}), left, {.face = Face::small, .anchor = {0, 0.5F}});
    paint_text(page(), inner.at({1, 0.5F}), right, {.face = Face::small, .anchor = {1, 0.5F}});
}

void text_field(std::string_view name, std::string& text, Secrecy secrecy) {
    lead_with(name);
    std::array<char, longest_field_bytes + 1> buffer{};
    text.copy(buffer.data(), longest_field_bytes);
    const ImGuiInputTextFlags flags = secrecy == Secrecy::hidden ? ImGuiInputTextFlags_Password : 0;
    if (ImGui::InputText(hidden_id(name).c_str(), buffer.data(), buffer.size(), flags)) {
        text = buffer.data();
    }
    if (ImGui::IsItemActive()) {
        paint_outline(page(), last_box(), colour::gold);
    }
    name_control(name, last_box());
}

bool tick_box(std::string_view name, bool& is_on) {
    lead_with(name);
    const bool has_changed = ImGui::Checkbox(hidden_id(name).c_str(), &is_on);
    name_control(name, last_box());
    return has_changed;
}

bool slider(std::string_view name, float& value, float least, float most) {
    constexpr float whole_numbers_from = 20;
    const std::optional<float> share =
        track(name, fmt::format("{:.{}f}", value, most > whole_numbers_from ? 0 : 2),
              (value - least) / (most - least));
    value = share ? std::lerp(least, most, *share) : value;
    return share.has_value();
}

bool slider(std::string_view name, int& value, int least, int most) {
    const auto range = static_cast<float>(std::max(most - least, 1));
    const std::optional<float> share =
        track(name, std::to_string(value), static_cast<float>(value - least) / range);
    int wanted = share ? least + static_cast<int>(std::lround(*share * range)) : value;
    if (ImGui::IsItemHovered()) {
        wanted += static_cast<int>(ImGui::GetIO().MouseWheel); // For an exact number.
    }
    const int before = std::exchange(value, std::clamp(wanted, least, most));
    return value != before;
}

std::size_t stepper(std::string_view name, std::string_view value, std::size_t index,
                    std::size_t count) {
    lead_with(name);
    const Look look = enabled_if(count > 1);
    if (button("\u2039",
               {.width = line_height, .look = look, .name = "Previous " + std::string{name}})) {
        index = (index + count - 1) % count;
    }
    beside();
    const float width_px = (room_left() - line_height) * em() - ImGui::GetStyle().ItemSpacing.x;
    const Box box = reserve({width_px, line_height * em()});
    paint_gradient(page(), box, colour::well, colour::well);
    paint_text(page(), box.middle(), value, {.anchor = centred});
    beside();
    if (button("\u203A",
               {.width = line_height, .look = look, .name = "Next " + std::string{name}})) {
        index = (index + 1) % count;
    }
    return index;
}

Reply ask(const char* title, std::string_view question, std::string_view yes, std::string_view no) {
    constexpr std::size_t longest_question_bytes = 1200;
    ImGui::SetNextWindowFocus();
    const Panel panel{title, {.anchor = {0.5F, 0.64F}, .size = {24, 0}}};
    centred_label(question.substr(0, longest_question_bytes));
    gap();
    const float width = share_of_line(2);
    const bool is_yes = button(yes, {width, Look::lit});
    beside();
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
