// The appraisal of the object that the player is examining.
#include "game/appraisal/appraiser.hpp"
#include "ui/panel.hpp"
#include "ui/panels/shop.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr float examine_width = 17;

const game::Object* examined_object(const View& view) {
    if (!view.game.appraisal()) {
        return nullptr;
    }
    const ObjectId id = view.game.appraisal()->id;
    return view.find(id) != nullptr ? view.find(id) : find_ware(view, id);
}

std::vector<game::Detail> appraisal_lines(const View& view) {
    return view.game.feature<game::Appraiser>().details(examined_object(view));
}

Colour colour_of_tone(game::Detail::Tone tone) {
    if (tone == game::Detail::Tone::unmet) {
        return colour::warning;
    }
    return tone == game::Detail::Tone::aside ? colour::dim : colour::ink;
}

/// The panel fits its text, and scrolls only if that is very long.
float examine_height(const View& view) {
    constexpr float height_without_text = 5.6F;
    constexpr float max_text_height = 24;
    constexpr float text_width = examine_width - 1.7F;
    float text_px = 0;
    for (const game::Detail& line : appraisal_lines(view)) {
        text_px += text_size(line.text, Face::plain, text_width * em()).y;
        text_px += ImGui::GetStyle().ItemSpacing.y;
    }
    return height_without_text + std::min(text_px / em(), max_text_height);
}

void show_appraisal(const View& view) {
    const game::Object& object = *examined_object(view);
    centred_label(title_of(object), colour_of(object), Face::bold);
    const ScrollArea text{"lines", 0};
    for (const game::Detail& line : appraisal_lines(view)) {
        label(line.text, colour_of_tone(line.tone));
    }
}

} // namespace

Panel make_examine_panel() {
    return {.name = "examine",
            .title = "Examine",
            .place =
                [](const View& view) {
                    return layout::examine(view, {examine_width, examine_height(view)});
                },
            .is_open_in_game = [](const View& view) { return examined_object(view) != nullptr; },
            .close_in_game = [](const View& view) { view.run("appraise"); },
            .show = show_appraisal};
}

} // namespace acdream::ui
