// How a character looks, from its choices and its clothes. A server works this out for the world;
// the client does so only for the preview of a new character.
#pragma once

#include "acdream/protocol/login.hpp"
#include "acdream/protocol/objects.hpp"
#include "acdream/rules/tables.hpp"

namespace acdream::rules {

struct Clothing {
    std::uint32_t class_id = 0;
    DataId table;
    std::uint32_t dye = 0;
    double shade = 0;

    bool operator==(const Clothing&) const = default;
};

/// What a new character wears, from the innermost.
std::vector<Clothing> starting_clothes(const dat::Gender& gender,
                                       const protocol::CharacterLooks& looks);

/// The setup that the choices make.
DataId setup_of(const dat::Gender& gender, const protocol::CharacterLooks& looks);

/// Later clothes go over earlier ones. A choice that the gender does not offer is left out.
dat::Appearance appearance_of(const dat::Library& library, const dat::Gender& gender,
                              const protocol::CharacterLooks& looks,
                              std::span<const Clothing> clothes);

/// The same changes, as a message carries them.
protocol::Appearance as_sent(const dat::Appearance& appearance);

} // namespace acdream::rules
