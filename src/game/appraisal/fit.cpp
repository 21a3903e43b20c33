// Where a thing goes and what goes with it. Its description has these, and its appraisal does not.
#include "game/appraisal/detail_list.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

using NamedBits = std::pair<std::uint32_t, const char*>;

/// ACE: EquipMask. Most places have one bit for clothes and another for armour.
constexpr auto body_places = std::to_array<NamedBits>({{0x1, "head"},
                                                       {0x202, "chest"},
                                                       {0x404, "abdomen"},
                                                       {0x808, "upper arms"},
                                                       {0x1010, "lower arms"},
                                                       {0x20, "hands"},
                                                       {0x2040, "upper legs"},
                                                       {0x4080, "lower legs"},
                                                       {0x100, "feet"},
                                                       {0x8000, "neck"},
                                                       {0x30000, "wrist"},
                                                       {0xC0000, "finger"},
                                                       {0x8000000, "back"}});

/// ACE: AmmoType. A launcher takes only ammunition of its own bit.
constexpr auto ammunition_kinds = std::to_array<NamedBits>({{0x1, "arrows"},
                                                            {0x2, "bolts"},
                                                            {0x4, "darts"},
                                                            {0x8, "crystal arrows"},
                                                            {0x10, "crystal bolts"},
                                                            {0x20, "crystal darts"},
                                                            {0x40, "chorizite arrows"},
                                                            {0x80, "chorizite bolts"},
                                                            {0x100, "chorizite darts"}});

std::string names_of_bits(std::uint32_t bits, std::span<const NamedBits> known) {
    std::vector<std::string> names;
    for (const auto& [mask, name] : known) {
        if ((bits & mask) != 0) {
            names.emplace_back(name);
        }
    }
    return joined(names, ", ");
}

} // namespace

void add_fit(DetailList& list, const protocol::GameData& thing) {
    constexpr std::uint8_t no_limit = 0xFF;
    list.add_labelled("Worn on", names_of_bits(thing.valid_slots.value_or(0), body_places));
    list.add_labelled("Ammunition", names_of_bits(thing.ammo_type.value_or(0), ammunition_kinds));
    if (const std::uint8_t places = thing.item_slots.value_or(0);
        places > 0 && places != no_limit) {
        list.add(fmt::format("Room for: {} items", places));
    }
}

} // namespace acdream::game
