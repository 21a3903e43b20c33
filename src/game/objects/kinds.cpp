#include "game/objects/kinds.hpp"

#include <algorithm>
#include <string_view>

namespace acdream::game {
namespace {

// Each list is in the order of its numbers, from 1.

constexpr std::string_view species_list =
    "Olthoi,Banderling,Drudge,Mosswart,Lugian,Tumerok,Mite,Tusker,Phyntos Wasp,Rat,"
    "Auroch,Cow,Golem,Undead,Gromnie,Reedshark,Armoredillo,Fae,Virindi,Wisp,Knathtead,"
    "Shadow,Mattekar,Mumiyah,Rabbit,Sclavus,Shallows Shark,Monouga,Zefir,Skeleton,Human,"
    "Shreth,Chittick,Moarsman,Olthoi Larvae,Slithis,Deru,Fire Elemental,Snowman,Unknown,"
    "Bunny,Lightning Elemental,Rockslide,Grievver,Niffis,Ursuin,Crystal,Hollow Minion,"
    "Scarecrow,Idol,Empyrean,Hopeslayer,Doll,Marionette,Carenzi,Siraluun,Aun Tumerok,"
    "Hea Tumerok,Simulacrum,Acid Elemental,Frost Elemental,Elemental,Statue,Wall,"
    "Altered Human,Device,Harbinger,Dark Sarcophagus,Chicken,Gotrok Lugian,Margul,"
    "Bleached Rabbit,Nasty Rabbit,Grimacing Rabbit,Burun,Target,Ghost,Fiun,Eater,Penguin,"
    "Ruschk,Thrungus,Viamontian Knight,Remoran,Swarm,Moar,Enchanted Arms,Sleech,Mukkir,"
    "Merwart,Food,Paradox Olthoi,Harvest,Energy,Apparition,Aerbax,Touched,"
    "Blighted Moarsman,Gear Knight,Gurog,A'nekshay";

constexpr std::string_view heritage_list =
    "Aluvian,Gharu'ndim,Sho,Viamontian,Umbraen,Gear Knight,Tumerok,Lugian,Empyrean,"
    "Penumbraen,Undead,Olthoi,Olthoi";

std::string entry_of(std::string_view list, std::uint32_t number) {
    for (std::uint32_t place = 1; place <= number && !list.empty(); ++place) {
        const std::string_view name = list.substr(0, list.find(','));
        if (place == number) {
            return std::string{name};
        }
        list.remove_prefix(std::min(name.size() + 1, list.size()));
    }
    return {};
}

} // namespace

std::string species_name(std::uint32_t species) {
    return entry_of(species_list, species);
}

std::string heritage_name(std::uint32_t heritage) {
    return entry_of(heritage_list, heritage);
}

} // namespace acdream::game
