// The barber's mirror, and the choices.
#include "game/barber/barber.hpp"

#include "scene/portrait.hpp"
#include "ui/canvas.hpp"
#include "ui/panel.hpp"

namespace acdream::ui {
namespace {

class BarberView {
public:
    void operator()(const View& view) {
        const auto& barber = view.game.feature<game::Barber>();
        show_mirror(view);
        {
            const ScrollArea list{"traits", 1.9F};
            for (std::size_t number = 0; number < game::Barber::trait_names.size(); ++number) {
                show_trait(view, barber, static_cast<game::Barber::Trait>(number));
            }
        }
        const float width = equal_width(2);
        if (button("Keep this look", {width, Look::lit})) {
            view.run("barber done");
        }
        same_line();
        if (button("Cancel", {width})) {
            view.run("barber cancel");
        }
    }

private:
    static void show_trait(const View& view, const game::Barber& barber,
                           game::Barber::Trait trait) {
        const std::size_t count = barber.count_of(trait);
        const std::size_t chosen = barber.choice_of(trait);
        if (count < 2) {
            return;
        }
        const char* title = game::Barber::trait_names.at(static_cast<std::size_t>(trait)).title;
        const std::size_t wanted =
            stepper(title, fmt::format("{} of {}", chosen + 1, count), chosen, count);
        if (wanted != chosen) {
            view.run("barber try", trait, wanted + 1);
        }
    }

    void show_mirror(const View& view) {
        constexpr float turn_deg_per_em = 25;
        const glm::vec2 size{width_left(), std::max(0.42F * height_left(), 1.0F)};
        click_area("Mirror", size);
        const Box box = last_box();
        if (ImGui::IsItemActive()) {
            turn_deg_ -= ImGui::GetIO().MouseDelta.x / em() * turn_deg_per_em;
        }
        tooltip("Drag to turn round.");
        paint_gradient(window_layer(), box, rgb(0x241B12), rgb(0x5A452A));
        if (view.frame.scene != nullptr) {
            Canvas::current().add_portrait(std::make_shared<scene::Scene>(scene::portrait_of_player(
                                               view.game, view.frame.client.tick_fraction(),
                                               turn_deg_, size.x / size.y, scene::Framing::head)),
                                           box.corner, box.size);
        }
    }

    float turn_deg_ = 15;
};

} // namespace

Panel make_barber_panel() {
    return {.name = "barber",
            .title = "Barber",
            .place = [](const View& view) { return layout::beside_right_column(view, {20, 25}); },
            .min_size = {layout::narrow_column_width, 16},
            .is_open_in_game =
                [](const View& view) { return view.game.feature<game::Barber>().is_open(); },
            .close_in_game = [](const View& view) { view.run("barber cancel"); },
            .show = BarberView{}};
}

} // namespace acdream::ui
