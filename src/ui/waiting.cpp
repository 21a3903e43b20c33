#include "ui/waiting.hpp"

#include "ui/paint.hpp"

#include <string>

namespace acdream::ui {

namespace {

void show_box(std::string_view line, std::optional<float> share) {
    const float half_width_px = std::max(9 * em(), text_size(line, Face::heading).x / 2 + em());
    const Box box = Box{whole_screen().middle()}.grown({half_width_px, 2.2F * em()});
    paint_frame(background_layer(), box);
    paint_text(background_layer(), box.at({0.5F, share ? 0.36F : 0.5F}), line,
               {colour::gold, Face::heading, centred});
    if (share) {
        paint_bar(background_layer(),
                  Box{box.at({0.5F, 0.72F})}.grown(glm::vec2{7.5F, 0.3F} * em()), *share,
                  colour::stamina);
    }
}

} // namespace

void show_waiting(std::string_view task, std::optional<float> share) {
    show_box(std::string{task} + "\u2026", share);
}

void show_notice(std::string_view line) {
    show_box(line, std::nullopt);
}

} // namespace acdream::ui
