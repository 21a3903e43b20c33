#include "acdream/ui/hud.hpp"

#include "canvas.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr double line_shown_for_s = 15;
constexpr double line_fades_over_s = 1;

// Sizes, in lines of text.
constexpr float margin_lines = 0.8F;
constexpr float padding_lines = 0.2F;
constexpr float chat_width_lines = 30;

// Down the screen, as shares of it.
constexpr float jump_bar_height = 0.2F;
constexpr float loading_bar_height = 0.53F;

constexpr glm::vec4 panel_colour{0.08F, 0.06F, 0.04F, 0.62F};
constexpr glm::vec4 plain_colour{1, 0.97F, 0.9F, 1};
constexpr glm::vec4 gold_colour{1, 0.82F, 0.35F, 1};
constexpr glm::vec4 notice_colour{0.72F, 0.92F, 0.68F, 1};

constexpr std::string_view greeting =
    "W and X move, A and D turn, Z and C sidestep, Space jumps. R uses what is nearest. Enter "
    "chats. Drag with the right button to look, and scroll to zoom.";

glm::vec4 colour_of(protocol::ChatType type) {
    switch (type) {
    case protocol::ChatType::speech:
    case protocol::ChatType::emote:
        return plain_colour;
    case protocol::ChatType::tell:
    case protocol::ChatType::outgoing_tell:
        return gold_colour;
    default:
        return notice_colour;
    }
}

std::string_view status_of(const client::Client& client) {
    switch (client.session().state()) {
    case client::SessionState::connecting:
    case client::SessionState::checking_dats:
        return "Connecting\u2026";
    case client::SessionState::creating_character:
        return "Creating your character\u2026";
    case client::SessionState::entering:
        return "Entering the world\u2026";
    case client::SessionState::in_world:
        return client.game().phase() == game::Phase::playing ? "" : "Loading\u2026";
    default:
        return "Logging off\u2026";
    }
}

/// Draws text on a panel that stands on `bottom_left`, and returns the panel's height.
float draw_label(const Canvas& canvas, glm::vec2 bottom_left, std::string_view text,
                 glm::vec4 colour, float width) {
    const glm::vec2 padding = glm::vec2{2, 1} * (canvas.line_height() * padding_lines);
    const glm::vec2 size = Canvas::measure(text, width) + padding * 2.0F;
    const glm::vec2 top_left{bottom_left.x, bottom_left.y - size.y};
    canvas.panel(top_left, size, panel_colour * glm::vec4{1, 1, 1, colour.a});
    canvas.text(top_left + padding, text, colour, width);
    return size.y;
}

} // namespace

Hud::Hud() : canvas_{std::make_unique<Canvas>()} {}

Hud::~Hud() = default;

const scene::Overlay& Hud::update(const client::Client& client, glm::vec2 screen_px, double now) {
    for (const game::Event& event : client.events()) {
        if (const auto* line = std::get_if<game::ChatLine>(&event)) {
            chat_.add(*line, now);
        }
    }
    if (!has_greeted_ && client.is_in_world()) {
        has_greeted_ = true;
        chat_.add({std::string{greeting}, protocol::ChatType::help}, now);
    }

    canvas_->begin(screen_px);
    draw_chat(now);
    if (const std::optional<float> power = client.game().driver().jump_power()) {
        draw_bar(jump_bar_height, *power);
    }
    if (const std::string_view status = status_of(client); !status.empty()) {
        draw_status(status);
    }
    if (client.session().state() == client::SessionState::in_world &&
        client.game().phase() != game::Phase::playing) {
        draw_bar(loading_bar_height, client.loading_progress());
    }
    return canvas_->finish();
}

const scene::Overlay& Hud::progress(std::string_view task, float share, glm::vec2 screen_px) {
    canvas_->begin(screen_px);
    draw_status(std::string{task} + "\u2026");
    draw_bar(loading_bar_height, share);
    return canvas_->finish();
}

void Hud::draw_status(std::string_view status) {
    const glm::vec2 screen = canvas_->screen();
    const float width = Canvas::measure(status, screen.x).x;
    draw_label(*canvas_, {(screen.x - width) / 2, screen.y / 2}, status, plain_colour, screen.x);
}

void Hud::draw_chat(double now) {
    const float line = canvas_->line_height();
    const float margin = line * margin_lines;
    const float width = std::min(line * chat_width_lines, canvas_->screen().x - 3 * margin);
    const float gap = line * padding_lines / 2;
    glm::vec2 cursor{margin, canvas_->screen().y - margin};

    if (chat_.draft()) {
        const std::string prompt = "Say: " + *chat_.draft() + "|";
        cursor.y -= draw_label(*canvas_, cursor, prompt, plain_colour, width) + 3 * gap;
    }
    const auto& entries = chat_.entries();
    for (auto entry = entries.rbegin(); entry != entries.rend() && cursor.y > 0; ++entry) {
        const double left_s = entry->arrived_at + line_shown_for_s - now;
        glm::vec4 colour = colour_of(entry->line.type);
        if (!chat_.draft()) {
            colour.a = static_cast<float>(std::min(left_s / line_fades_over_s, 1.0));
        }
        if (colour.a > 0) {
            cursor.y -= draw_label(*canvas_, cursor, entry->line.text, colour, width) + gap;
        }
    }
}

void Hud::draw_bar(float height, float filled) {
    const float line = canvas_->line_height();
    const glm::vec2 size{10 * line, line * 0.7F};
    const glm::vec2 border{line * padding_lines / 2};
    const glm::vec2 top_left = canvas_->screen() * glm::vec2{0.5F, height} - size / 2.0F;
    canvas_->panel(top_left - border, size + border * 2.0F, panel_colour);
    canvas_->panel(top_left, {size.x * filled, size.y}, gold_colour);
}

} // namespace acdream::ui
