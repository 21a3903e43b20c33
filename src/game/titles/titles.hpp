// The titles that the character holds, and the one that it wears.
#pragma once

#include "protocol/titles.hpp"

#include "acdream/world/loader.hpp"

#include <map>

namespace acdream::game {

using protocol::TitleId;

struct Character;

class Titles {
public:
    Titles(const world::Loader& loader, const Character& character);

    void on_list(const protocol::TitleList& list);
    void on_update(const protocol::TitleUpdate& update);

    /// In the order of their names.
    [[nodiscard]] const std::vector<TitleId>& held() const { return held_; }
    [[nodiscard]] TitleId worn() const { return worn_; }

    /// From the language file, or else that of the profession that starts with it, or else the
    /// number: "#12".
    [[nodiscard]] std::string name_of(TitleId title) const;

private:
    void add(TitleId title);

    std::map<std::uint32_t, std::string> names_;
    std::vector<TitleId> held_;
    TitleId worn_;
};

} // namespace acdream::game
