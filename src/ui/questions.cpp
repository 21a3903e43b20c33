#include "ui/questions.hpp"

#include "game/inventory/item_locks.hpp"
#include "game/prompts/prompts.hpp"

#include <fmt/format.h>

namespace acdream::ui {
namespace {

/// With what is in it, if it is a pack.
std::string all_of_item(const View& view, const game::Object& item) {
    const std::size_t inside = view.game.inventory().contents_of(item.id()).size();
    return inside == 0 ? title_of(item)
                       : fmt::format("{} and the {} in it", title_of(item),
                                     inside == 1 ? "thing" : fmt::format("{} things", inside));
}

std::string part_of_item(const View& view, const game::Object& item, std::optional<int> amount) {
    return amount ? fmt::format("{} ({})", item.full_name(), grouped(*amount))
                  : all_of_item(view, item);
}

/// A hook, or a chest for storage.
bool is_part_of_house(const game::Object& container) {
    return static_cast<bool>(container.description.game.house_owner.value_or(ObjectId{}));
}

/// For a locked item there is nothing to ask: the command says why not.
void ask_unless_locked(const View& view, const game::Object& item, Question question) {
    if (view.game.feature<game::ItemLocks>().locked_part_of(item.id()) != nullptr) {
        view.run(question.call);
    } else {
        view.questions.ask(std::move(question));
    }
}

} // namespace

void Questions::show_own(const View& view, const Question& question) {
    const Reply reply = confirm(question.title, question.text, question.yes, question.no);
    if (reply == Reply::yes) {
        view.run(question.call);
    }
    // A click elsewhere could change what was asked about, such as a basket. No other panel has
    // been shown yet, so only this one's buttons can be held.
    const bool is_left = ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsAnyItemActive();
    if (reply != Reply::none || is_left) {
        own_.reset();
    }
}

void Questions::show_prompt(const View& view) {
    // It comes unasked, perhaps just as the player presses Enter to chat.
    constexpr double takes_enter_after_s = 0.4;
    const bool is_new = view.frame.now - no_prompt_at_ < takes_enter_after_s;
    // Other kinds destroy or change something for good.
    constexpr std::uint32_t asked_by_npc = 7; // ACE: ConfirmationType.Yes_No.
    const protocol::Prompt& prompt = view.game.prompts().front();
    const Reply usual = prompt.id.kind == asked_by_npc ? Reply::yes : Reply::no;
    const Reply reply =
        confirm("A question", prompt.text, "Yes", "No", is_new ? Reply::none : usual);
    if (reply != Reply::none) {
        view.run("answer", reply == Reply::yes);
        no_prompt_at_ = view.frame.now;
    }
}

void Questions::show(const View& view) {
    // Anybody can send an invitation, so those have a panel that is in nobody's way.
    const bool is_asked =
        !view.game.prompts().empty() && !game::is_invitation(view.game.prompts().front());
    if (own_ || !is_asked) {
        no_prompt_at_ = view.frame.now;
    }
    if (own_) {
        show_own(view, *own_);
    } else if (is_asked) {
        show_prompt(view);
    }
}

void ask_to_drop(const View& view, const game::Object& item, std::optional<int> amount) {
    const cmd::Call call =
        amount ? cmd::Call{"drop-some", {item.id(), *amount}} : cmd::Call{"drop", {item.id()}};
    ask_unless_locked(view, item,
                      {"Drop",
                       fmt::format("Leave {} on the ground? It will not lie there for ever.",
                                   part_of_item(view, item, amount)),
                       "Drop it", "Keep it", call});
}

void move_or_ask(const View& view, const game::Object& item, ObjectId to, std::uint32_t place) {
    const game::Inventory& inventory = view.game.inventory();
    const cmd::Call call = cmd::Call{"move", {item.id(), to, place}};
    const game::Object* target = view.find(to);
    if (!inventory.owns(item) || to == view.game.player_id() ||
        (target != nullptr && (inventory.owns(*target) || is_part_of_house(*target)))) {
        view.run(call);
        return;
    }
    ask_unless_locked(view, item,
                      {"Leave it",
                       fmt::format("Leave {} in there? Only a house's storage keeps things.",
                                   all_of_item(view, item)),
                       "Leave it there", "Keep it", call});
}

void ask_to_give(const View& view, const game::Object& item, const game::Object& recipient,
                 std::optional<int> amount) {
    cmd::Call call = cmd::Call{"give", {item.id(), recipient.id()}};
    const std::string what = part_of_item(view, item, amount);
    if (amount) {
        call.arguments.emplace_back(*amount);
    }
    ask_unless_locked(view, item,
                      {"Give", fmt::format("Give {} to {}?", what, recipient.name()), "Give it",
                       "Keep it", std::move(call)});
}

} // namespace acdream::ui
