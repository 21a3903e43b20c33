// An appraisal in words, leading with what a player decides by.
#pragma once

#include "acdream/protocol/inventory.hpp"
#include "acdream/protocol/objects.hpp"
#include "acdream/rules/sheet.hpp"

namespace acdream::game {

struct Detail {
    enum class Tone {
        plain,
        unmet, ///< A requirement that the player does not meet.
        aside, ///< Prose, and other things that decide little.
    };

    std::string text;
    Tone tone = Tone::plain;
};

using SpellNames = std::map<std::uint32_t, std::string>;

/// Without a sheet, no requirement is marked as unmet. Without names, spells are left out.
/// `thing` is what the object's description says of it, if there is one.
std::vector<Detail> details_of(const protocol::Appraisal& appraisal, const rules::Tables& tables,
                               const rules::Sheet* sheet, const SpellNames* spell_names,
                               const protocol::GameData* thing = nullptr);

/// Who wrote its inscription. Empty if nobody did.
std::string scribe_of(const protocol::Appraisal& appraisal);

} // namespace acdream::game
