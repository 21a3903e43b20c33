// Another player's invitation. It is small and takes no key, since anybody can send one at any
// time.
#include "game/prompts/prompts.hpp"
#include "ui/panel.hpp"

#include "acdream/core/text.hpp"

namespace acdream::ui {
namespace {

bool is_invited(const View& view) {
    return !view.game.prompts().empty() && game::is_invitation(view.game.prompts().front());
}

void show_invitation(const View& view) {
    constexpr std::size_t max_shown_bytes = 100;
    const std::span<const protocol::Prompt> waiting = view.game.prompts();
    label(shortened(waiting.front().text, max_shown_bytes));
    if (waiting.size() > 1) {
        label(fmt::format("{} more waiting", waiting.size() - 1), colour::dim, Face::small);
    }
    const float width = equal_width(2);
    if (button("Accept", {.width = width, .look = Look::lit, .name = "Accept the invitation"})) {
        view.run("answer", true);
    }
    same_line();
    if (button("Decline", {.width = width, .name = "Decline the invitation"})) {
        view.run("answer", false);
    }
}

} // namespace

Panel make_invitation_panel() {
    return {.name = "requests",
            .title = "Requests",
            .kind = Panel::Kind::fixture,
            .place = layout::invitation,
            .is_needed = is_invited,
            .show = show_invitation};
}

} // namespace acdream::ui
