#include "acdream/dat/codec.hpp"

#include "dat/catalogues.hpp"
#include "dat/mappers.hpp"
#include "dat/strings.hpp"

#include "acdream/dat/character.hpp"
#include "acdream/dat/effect.hpp"
#include "acdream/dat/iteration.hpp"
#include "acdream/dat/landblock.hpp"
#include "acdream/dat/region.hpp"
#include "acdream/dat/sound.hpp"
#include "acdream/dat/spell.hpp"
#include "acdream/dat/surface.hpp"

namespace acdream::dat {
namespace {

template <class Record>
void check(DataId id, ByteView bytes, std::string_view source) {
    decode<Record>(id, bytes, source);
}

template <class... Record>
constexpr std::array<Codec, sizeof...(Record)> codecs_of() {
    return {Codec{Record::type, check<Record>}...};
}

constexpr std::array codecs =
    codecs_of<Iterations, GfxObj, Setup, Animation, Palette, Texture, Image, Surface, MotionTable,
              Wave, Environment, CharacterCreation, SkillTable, CombatTable, VitalTable,
              ExperienceTable, SpellTable, PaletteSet, ClothingTable, DetailLevels, Scene, Region,
              SoundTable, ParticleEmitter, PhysicsScript, PhysicsScriptTable, Landblock,
              LandblockInfo, EnvCell, EnumMapper, StringTable, DidMapper, DualDidMapper,
              SpellComponentTable, ChatPoseTable, ContractTable>();

} // namespace

const Codec* find_codec(FileKind file, DataId id) {
    const bool as_in_portal_file = file == FileKind::high_res || id == iteration_id;
    const FileKind home = as_in_portal_file ? FileKind::portal : file;
    for (const Codec& codec : codecs) {
        if (codec.type.file == home && codec.type.holds(id)) {
            return &codec;
        }
    }
    return nullptr;
}

} // namespace acdream::dat
