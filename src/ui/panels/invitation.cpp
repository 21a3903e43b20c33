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

class InvitationView {
public:
    void operator()(const View& view) {
        constexpr std::size_t max_shown_bytes = 100;
        const std::span<const protocol::Prompt> waiting = view.game.prompts();
        label(shortened(waiting.front().text, max_shown_bytes));
        if (waiting.size() > 1) {
            label(fmt::format("{} more waiting", waiting.size() - 1), colour::dim, Face::small);
        }
        const float width = equal_width(2);
        const Look look = enabled_if(has_been_read(view, waiting.front().id), Look::lit);
        if (button("Accept", {.width = width, .look = look, .name = "Accept the invitation"})) {
            view.run("answer", true);
        }
        same_line();
        if (button("Decline", {.width = width, .name = "Decline the invitation"})) {
            view.run("answer", false);
        }
    }

private:
    /// A click that was meant for the last invitation must not accept the next.
    bool has_been_read(const View& view, protocol::PromptId id) {
        constexpr double reading_s = 0.4;
        if (std::exchange(shown_, id) != id) {
            shown_at_ = view.frame.now;
        }
        return view.frame.now - shown_at_ >= reading_s;
    }

    protocol::PromptId shown_;
    double shown_at_ = 0;
};

} // namespace

Panel make_invitation_panel() {
    return {.name = "requests",
            .title = "Requests",
            .kind = Panel::Kind::fixture,
            .place = layout::invitation,
            .is_needed = is_invited,
            .show = InvitationView{}};
}

} // namespace acdream::ui
