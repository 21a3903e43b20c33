#include "game/titles/titles.hpp"

#include "dat/strings.hpp"
#include "game/character/character.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// Retail has about 900.
constexpr std::size_t max_titles = 4096;

} // namespace

Titles::Titles(const world::Loader& loader, const Character& character)
    : names_{dat::names_by_number(loader.assets().library(), dat::title_keys_id,
                                  dat::title_names_id)} {
    for (const auto& heritage : character.tables.creation.heritages) {
        for (const dat::Profession& profession : heritage.value.professions) {
            names_.try_emplace(profession.title, profession.name);
        }
    }
}

void Titles::on_list(const protocol::TitleList& list) {
    held_.clear();
    for (const TitleId title : list.held) {
        add(title);
    }
    on_update({list.worn, true});
}

void Titles::on_update(const protocol::TitleUpdate& update) {
    add(update.title);
    if (update.is_worn) {
        worn_ = update.title;
    }
}

void Titles::add(TitleId title) {
    // ACE lists title 0 for a character whose profession has none.
    if (!title || held_.size() == max_titles || std::ranges::count(held_, title) != 0) {
        return;
    }
    const auto name = [this](TitleId other) {
        return name_of(other);
    };
    held_.insert(std::ranges::upper_bound(held_, name(title), {}, name), title);
}

std::string Titles::name_of(TitleId title) const {
    const auto found = names_.find(title.value);
    return found != names_.end() ? found->second : fmt::format("#{}", title.value);
}

} // namespace acdream::game
