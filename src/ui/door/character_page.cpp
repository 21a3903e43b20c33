#include "character_page.hpp"

#include "widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace acdream::ui {

std::optional<Preview> CharacterPage::preview() const {
    return creation_ ? std::optional{creation_->preview()} : std::nullopt;
}

void CharacterPage::begin_creation(const dat::Library& library) {
    try {
        creation_.emplace(library);
    } catch (const dat::OpenError& error) {
        problem_ = error.what();
    }
}

std::optional<Wish> CharacterPage::show(const LoginState& login, const Input& input) {
    const client::Session& session = login.client->session();
    const std::vector<protocol::CharacterEntry>& characters = session.characters().characters;
    if (!std::exchange(has_been_shown_, true) && characters.empty()) {
        begin_creation(login.client->library());
    }
    std::optional<Wish> wish;
    if (creation_) {
        if (!creation_->show(session.refusal(), input, wish)) {
            creation_.reset();
        }
        return wish;
    }
    const auto chosen = std::ranges::find(characters, chosen_, &protocol::CharacterEntry::id);
    if (chosen == characters.end()) {
        chosen_ = characters.empty() ? ObjectId{} : characters.front().id;
    } else if (is_confirming_deletion_) {
        const Reply reply = ask("Delete a character",
                                fmt::format("Delete {}? It can be restored for a while, usually an "
                                            "hour. After that it is gone for good.",
                                            chosen->name),
                                "Delete it", "Keep it");
        is_confirming_deletion_ = reply == Reply::none && !input.has(EditKey::escape);
        return reply == Reply::yes ? std::optional<Wish>{wish::Delete{chosen_}} : std::nullopt;
    }
    return show_list(login, input);
}

std::optional<Wish> CharacterPage::show_list(const LoginState& login, const Input& input) {
    const client::Session& session = login.client->session();
    const protocol::CharacterList& list = session.characters();
    const Panel panel{"Your characters", {.size = {22, 24}}};
    entry(login.server_name, fmt::format("{} of {}", list.characters.size(), list.slots),
          colour::dim);

    bool is_deleted = false;
    bool enters = input.has(EditKey::enter);
    const std::string refusal = as_sentence(problem_.empty() ? session.refusal() : problem_);
    {
        const Scroller rows{"characters", refusal.empty() ? 4.3F : 7.7F};
        paint_gradient(page(), whole_screen(), colour::well, colour::well);
        for (const protocol::CharacterEntry& character : list.characters) {
            list_row(character.name, character.id == chosen_,
                     character.deleted_for_s != 0 ? "being deleted" : "");
            if (ImGui::IsItemClicked()) {
                chosen_ = character.id;
                enters = input.is_double_click;
            }
            is_deleted |= character.id == chosen_ && character.deleted_for_s != 0;
        }
    }
    if (!refusal.empty()) {
        const Scroller message{"refusal", 4.3F};
        label(refusal, colour::warning);
    }

    std::optional<Wish> wish;
    const bool has_choice = static_cast<bool>(chosen_);
    if (button(is_deleted ? "Restore" : "Enter the world",
               {room_left(), enabled_if(has_choice, Look::lit), 2}) ||
        (enters && has_choice)) {
        wish = is_deleted ? Wish{wish::Restore{chosen_}} : Wish{wish::Enter{chosen_}};
    }
    const float width = share_of_line(3);
    if (button("Back", {width}) || input.has(EditKey::escape)) {
        wish = wish::GoBack{};
    }
    beside();
    is_confirming_deletion_ = button("Delete", {width, enabled_if(has_choice && !is_deleted)});
    beside();
    if (button("Create", {width, enabled_if(list.characters.size() < list.slots)})) {
        begin_creation(login.client->library());
    }
    return wish;
}

} // namespace acdream::ui
