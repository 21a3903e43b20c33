#include "rules/materials.hpp"

#include "dat/mappers.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::rules {
namespace {

/// In the order of their numbers, from 1.
constexpr std::string_view materials_in_order =
    "Ceramic Porcelain Cloth Linen Satin Silk Velvet Wool Gem Agate Amber Amethyst Aquamarine "
    "Azurite Black_Garnet Black_Opal Bloodstone Carnelian Citrine Diamond Emerald Fire_Opal "
    "Green_Garnet Green_Jade Hematite Imperial_Topaz Jet Lapis_Lazuli Lavender_Jade Malachite "
    "Moonstone Onyx Opal Peridot Red_Garnet Red_Jade Rose_Quartz Ruby Sapphire Smokey_Quartz "
    "Sunstone Tiger_Eye Tourmaline Turquoise White_Jade White_Quartz White_Sapphire "
    "Yellow_Garnet Yellow_Topaz Zircon Ivory Leather Armoredillo_Hide Gromnie_Hide "
    "Reed_Shark_Hide Metal Brass Bronze Copper Gold Iron Pyreal Silver Steel Stone Alabaster "
    "Granite Marble Obsidian Sandstone Serpentine Wood Ebony Mahogany Oak Pine Teak";

} // namespace

MaterialNames usual_material_names() {
    MaterialNames names;
    std::uint32_t number = 0;
    for (const std::string_view word : split_words(materials_in_order)) {
        std::string& name = names[++number];
        name = word;
        std::ranges::replace(name, '_', ' ');
    }
    return names;
}

MaterialNames read_material_names(const dat::Library& library) {
    MaterialNames names = dat::material_names(library);
    names.merge(usual_material_names());
    names.erase(0); // Retail's files call it "Invalid".
    return names;
}

} // namespace acdream::rules
