// The fellowship, the allegiance, friends and the house.
#include "ui/panel_set.hpp"
#include "ui/people/tabs.hpp"

namespace acdream::ui {
namespace {

struct PeopleTab {
    std::string_view name;
    void (*show)(const View& view, std::string& typed);
    const char* refresh; ///< The command that asks the server for what it does not send unasked.
};

constexpr auto people_tabs = std::to_array<PeopleTab>({
    {"Fellowship", show_fellowship_tab, nullptr},
    {"Allegiance", show_allegiance_tab, "allegiance refresh"},
    {"Friends", show_friends_tab, nullptr},
    {"House", show_house_tab, "house refresh"},
});

class PeopleView {
public:
    void operator()(const View& view) {
        std::size_t& tab = view.panels.tab("people");
        show_tabs(tab);
        const PeopleTab& shown = people_tabs.at(tab);
        const bool is_newly_shown =
            std::exchange(last_tab_, tab) != tab || ImGui::IsWindowAppearing();
        if (is_newly_shown && shown.refresh != nullptr) {
            view.run(shown.refresh);
        }
        shown.show(view, typed_.at(tab));
    }

private:
    /// Each is as wide as its name needs, or the four would not fit a small screen.
    static void show_tabs(std::size_t& chosen) {
        float spare = width_left() - 3 * ImGui::GetStyle().ItemSpacing.x / em();
        for (const PeopleTab& tab : people_tabs) {
            spare -= text_size(tab.name, Face::small).x / em();
        }
        for (std::size_t index = 0; index < people_tabs.size(); ++index) {
            const std::string_view name = people_tabs.at(index).name;
            const float width = text_size(name, Face::small).x / em() + spare / people_tabs.size();
            if (index > 0) {
                same_line();
            }
            if (button(name,
                       {.width = width, .look = lit_if(index == chosen), .face = Face::small})) {
                chosen = index;
            }
        }
    }

    std::size_t last_tab_ = 0;
    std::array<std::string, people_tabs.size()> typed_;
};

} // namespace

Panel make_people_panel() {
    return {.name = "people",
            .title = "People",
            .place =
                [](const View& view) {
                    return layout::left_column(view, "people", {layout::list_width(), 22});
                },
            .min_size = {17, 10},
            .show = PeopleView{}};
}

} // namespace acdream::ui
