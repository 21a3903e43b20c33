// What the parts of details_of share.
#pragma once

#include "game/appraisal/details.hpp"
#include "game/appraisal/keys.hpp"

namespace acdream::game {

/// Reads an appraisal's properties, and collects the lines about them.
struct DetailList {
    const protocol::Appraisal& appraisal;
    const rules::Tables& tables;
    std::vector<Detail> lines;

    /// Each is 0, false or empty for a property that the appraisal lacks.
    [[nodiscard]] std::int32_t number(std::uint32_t key) const;
    [[nodiscard]] double real(std::uint32_t key) const;
    [[nodiscard]] bool flag(std::uint32_t key) const;
    [[nodiscard]] std::string text(std::uint32_t key) const;

    [[nodiscard]] bool has_number(std::uint32_t key) const;

    // None of these adds a line for nothing: an empty text, a missing number, a factor of 1.
    void add(std::string line, Detail::Tone tone = Detail::Tone::plain);
    void add_labelled(std::string_view label, std::string_view value);
    void add_number(std::string_view label, std::uint32_t key);

    /// As in "Attack: +12%".
    void add_factor(std::string_view label, double factor);
};

void add_requirements(DetailList& list, const rules::Sheet* sheet);
void add_weapon_details(DetailList& list);
void add_armour_details(DetailList& list);
void add_ratings(DetailList& list);
void add_fit(DetailList& list, const protocol::GameData& thing);

/// The skill that stands for one that the game has retired. Null `sheet` keeps a melee one as it
/// is.
std::uint32_t present_skill(std::uint32_t skill, const rules::Tables& tables,
                            const rules::Sheet* sheet);

} // namespace acdream::game
