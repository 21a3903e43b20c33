// The account's characters: choosing, creating, deleting and restoring.
#include "session_text.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::client {

using protocol::CharacterEntry;

namespace {

/// A classic world wants one more skill listed than the highest id in its table.
void fit_skills(protocol::CreateCharacter& creation, const std::vector<std::uint32_t>& ids) {
    constexpr std::size_t max_skills = 100;
    constexpr std::size_t usual = protocol::creation_skill_count;
    const std::size_t count = std::min(std::size_t{std::ranges::max(ids)} + 1, max_skills);
    creation.listed_skills = static_cast<std::uint32_t>(std::min(count, usual));
    creation.later_skills.clear();
    for (std::size_t id = usual; id < count; ++id) {
        const bool exists = std::ranges::count(ids, id) > 0;
        creation.later_skills.push_back(exists ? protocol::Training::untrained
                                               : protocol::Training::absent);
    }
}

} // namespace

void Session::on(const protocol::CharacterList& list) {
    characters_ = list;
    has_list_ = true;
    if (state_ == SessionState::checking_dats) {
        choose_character();
    } else if (state_ == SessionState::changing_list) {
        enter_state(SessionState::at_list);
    }
}

void Session::on(const protocol::CharacterCreated& created) {
    if (state_ != SessionState::creating_character && state_ != SessionState::changing_list) {
        return;
    }
    if (created.result != protocol::CreationResult::ok) {
        const char* verb = state_ == SessionState::creating_character ? "create" : "restore";
        refuse(describe(created.result, verb, character_.name));
    } else if (state_ == SessionState::creating_character) {
        characters_.characters.push_back(created.character);
        begin_entering(created.character);
    } else {
        std::ranges::replace_if(
            characters_.characters,
            [&](const CharacterEntry& entry) { return entry.id == created.character.id; },
            created.character);
        enter_state(SessionState::at_list);
    }
}

void Session::choose_character() {
    if (!dats_accepted_ || !has_list_) {
        return;
    }
    enter_state(SessionState::at_list);
    if (has_outdated_files() || (options_.stops_at_list && options_.character.empty())) {
        return;
    }
    for (const CharacterEntry& entry : characters_.characters) {
        if (is_same_name(entry.name, options_.character) ||
            (options_.character.empty() && entry.deleted_for_s == 0)) {
            enter(entry.id);
            return;
        }
    }
    if (!options_.creation) {
        refuse(describe_missing_character(options_.character, characters_));
        return;
    }
    protocol::CreateCharacter creation = *options_.creation;
    creation.name = options_.character.empty() ? creation.name : options_.character;
    create(std::move(creation));
}

void Session::enter(ObjectId character) {
    const auto entry = std::ranges::find(characters_.characters, character, &CharacterEntry::id);
    if (state_ != SessionState::at_list || entry == characters_.characters.end()) {
        return;
    }
    if (entry->deleted_for_s != 0) {
        refuse(fmt::format("{} is being deleted", entry->name));
    } else {
        begin_entering(*entry);
    }
}

void Session::begin_entering(const CharacterEntry& character) {
    character_ = character;
    refusal_.clear();
    sent_enter_world_ = false;
    enter_state(SessionState::entering);
    request_entry();
}

void Session::create(protocol::CreateCharacter creation) {
    if (state_ != SessionState::at_list) {
        return;
    }
    creation.account = characters_.account;
    creation.slot = static_cast<std::uint32_t>(characters_.characters.size());
    creation.name = std::string{trim(creation.name)};
    if (options_.client_version != net::usual_client_version && !options_.skill_ids.empty()) {
        fit_skills(creation, options_.skill_ids);
    }
    character_ = {.name = creation.name};
    if (const std::optional<std::string> problem = problem_with(creation, characters_)) {
        refuse(*problem);
        return;
    }
    refusal_.clear();
    transmit(creation);
    enter_state(SessionState::creating_character);
}

void Session::delete_character(ObjectId character) {
    const auto entry = std::ranges::find(characters_.characters, character, &CharacterEntry::id);
    if (state_ == SessionState::at_list && entry != characters_.characters.end()) {
        refusal_.clear();
        transmit(protocol::DeleteCharacter{
            characters_.account,
            static_cast<std::uint32_t>(entry - characters_.characters.begin())});
        enter_state(SessionState::changing_list);
    }
}

void Session::restore_character(ObjectId character) {
    const auto entry = std::ranges::find(characters_.characters, character, &CharacterEntry::id);
    if (state_ == SessionState::at_list && entry != characters_.characters.end()) {
        refusal_.clear();
        character_ = *entry;
        transmit(protocol::RestoreCharacter{character});
        enter_state(SessionState::changing_list);
    }
}

/// With a player at the list, who can choose again, a refusal is not the end.
void Session::refuse(std::string_view reason) {
    const bool is_near_list =
        state_ == SessionState::at_list || state_ == SessionState::changing_list ||
        state_ == SessionState::creating_character || state_ == SessionState::entering;
    if (options_.stops_at_list && is_near_list) {
        refusal_ = printable(reason);
        enter_state(SessionState::at_list);
    } else {
        fail(reason);
    }
}

} // namespace acdream::client
