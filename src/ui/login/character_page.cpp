#include "ui/login/character_page.hpp"

#include "ui/widgets.hpp"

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

std::optional<LoginRequest> CharacterPage::show(const LoginState& login, const Input& input) {
    const client::Session& session = login.client->session();
    const std::vector<protocol::CharacterEntry>& characters = session.characters().characters;
    if (!std::exchange(has_been_shown_, true) && characters.empty()) {
        begin_creation(login.client->library());
    }
    std::optional<LoginRequest> request;
    if (creation_) {
        if (!creation_->show(session.refusal(), input, request)) {
            creation_.reset();
        }
        return request;
    }
    const auto chosen = std::ranges::find(characters, chosen_, &protocol::CharacterEntry::id);
    if (chosen == characters.end()) {
        chosen_ = characters.empty() ? ObjectId{} : characters.front().id;
    } else if (is_confirming_deletion_) {
        const Reply reply =
            confirm("Delete a character",
                    fmt::format("Delete {}? It can be restored for a while, usually an "
                                "hour. After that it is gone for good.",
                                chosen->name),
                    "Delete it", "Keep it", Reply::no);
        is_confirming_deletion_ = reply == Reply::none && !input.has(EditKey::escape);
        return reply == Reply::yes ? std::optional<LoginRequest>{login_request::Delete{chosen_}}
                                   : std::nullopt;
    }
    return show_list(login, input);
}

std::optional<LoginRequest> CharacterPage::show_list(const LoginState& login, const Input& input) {
    const client::Session& session = login.client->session();
    const protocol::CharacterList& list = session.characters();
    const FramedWindow window{"Your characters", {.size = {22, 24}}};
    value_row(login.server_name, fmt::format("{} of {}", list.characters.size(), list.slots),
              colour::dim);

    bool is_deleted = false;
    bool enters = input.has(EditKey::enter);
    const std::string refusal = as_sentence(problem_.empty() ? session.refusal() : problem_);
    {
        const ScrollArea rows{"characters", refusal.empty() ? 4.3F : 7.7F};
        paint_gradient(window_layer(), whole_screen(), colour::well, colour::well);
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
        const ScrollArea message{"refusal", 4.3F};
        label(refusal, colour::warning);
    }

    std::optional<LoginRequest> request;
    const bool has_choice = static_cast<bool>(chosen_);
    if (button(is_deleted ? "Restore" : "Enter the world",
               {width_left(), enabled_if(has_choice, Look::lit), 2}) ||
        (enters && has_choice)) {
        if (is_deleted) {
            request = login_request::Restore{chosen_};
        } else {
            request = login_request::Enter{chosen_};
        }
    }
    const float width = equal_width(3);
    if (button("Back", {width}) || input.has(EditKey::escape)) {
        request = login_request::GoBack{};
    }
    same_line();
    is_confirming_deletion_ = button("Delete", {width, enabled_if(has_choice && !is_deleted)});
    same_line();
    if (button("Create", {width, enabled_if(list.characters.size() < list.slots)})) {
        begin_creation(login.client->library());
    }
    return request;
}

} // namespace acdream::ui
