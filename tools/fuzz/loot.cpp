// A loot profile. One that is read must also be put in words, and judge an item.
#include "fuzz.hpp"
#include "vtank/loot_judge.hpp"

namespace acdream::fuzz {

void try_input(ByteView input) {
    allowing<vtank::FileError>([&] {
        const vtank::LootProfile profile = vtank::parse_loot_profile(as_text(input), "input");
        for (const vtank::LootRule& rule : profile.rules) {
            in_words(rule);
        }
        const vtank::ItemFacts item{.is_appraised = true,
                                    .ints = {{131, 64}},
                                    .strings = {{1, std::string(40, 'a') + "!"}},
                                    .spells = {{2598, "Thirst"}},
                                    .palettes = {1}};
        const auto skill = [](std::uint32_t id, bool /*is_buffed*/) {
            return id;
        };
        in_words(judge(profile, item, {.skill = skill}));
    });
}

} // namespace acdream::fuzz
