#include "stand_in/filler.hpp"

#include "acdream/dat/sound.hpp"
#include "acdream/dat/spell.hpp"
#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"
#include "acdream/demogen/kit/rig.hpp"

namespace acdream::stand_in {
namespace {

/// Adds copies of a record until its type has `total`, and returns the last one's id.
template <class Record>
DataId fill(demogen::Assets& assets, std::size_t total, const Record& record) {
    DataId last;
    for (std::size_t count = assets.records().count(Record::type); count < total; ++count) {
        last = assets.add(record);
    }
    return last;
}

void fill_images(demogen::Assets& assets, Stock& stock) {
    using dat::PixelFormat;
    const auto add = [&assets](std::size_t count, PixelFormat format, glm::ivec2 size_px) {
        fill(assets, assets.records().count(dat::Image::type) + count,
             blotches(format, size_px, {}, 1));
    };
    add(79, PixelFormat::jpeg, {800, 600});
    add(450, PixelFormat::r8g8b8, {128, 128});
    add(984, PixelFormat::a8r8g8b8, {256, 128});
    const DataId icon = fill(assets, 20'684, blotches(PixelFormat::a8r8g8b8, {32, 32}, {}, 2));
    const DataId texture = fill(assets, 7221, dat::Texture{.images = {icon}});
    fill(assets, 6152, dat::Surface{dat::Surface::image, texture});
    fill(assets, 4521, dat::Palette{std::vector(2048, demogen::opaque(0x808080))});
    fill(assets, 2681, dat::PaletteSet{{stock.palettes.next()}});
    fill(assets, 1917, dat::ClothingTable{});
}

/// Returns a mesh.
DataId fill_models(demogen::Assets& assets, Stock& stock) {
    constexpr std::size_t setups_with_light = 600;
    const DataId mesh =
        fill(assets, 15'318, demogen::make_model(pot(stock.materials.next(), 0, 13)));
    fill(assets, 4131, dat::DetailLevels{{{mesh, 1, 25, 50, 100}}});
    dat::Setup setup{.parts = {mesh}};
    fill(assets, 5935 - setups_with_light, setup);
    setup.lights = {{0, {.colour = demogen::opaque(0xFFC080), .intensity = 50, .falloff_m = 6}}};
    fill(assets, 5935, setup);
    return mesh;
}

void fill_motions_and_effects(demogen::Assets& assets, DataId mesh) {
    constexpr int frames_per_animation = 40;
    constexpr std::uint32_t samples_per_s = 22'050;
    constexpr std::size_t bytes_per_wave = 26'000;
    fill(assets, 2066, demogen::make_loop(frames_per_animation, [](float /*phase*/) {
             return dat::Pose{.parts = std::vector<Frame>(17)};
         }));
    fill(assets, 436, dat::MotionTable{});
    fill(assets, 2051,
         dat::ParticleEmitter{.model = mesh, .birth_interval = 1, .max_particles = 1});
    fill(assets, 4248, dat::PhysicsScript{});
    fill(assets, 786,
         dat::Wave{{.samples_per_s = samples_per_s,
                    .bytes_per_s = 2 * samples_per_s,
                    .block_size = 2,
                    .bits_per_sample = 16},
                   std::vector<std::byte>(bytes_per_wave)});

    dat::SpellTable table;
    for (std::uint32_t id = 1; id <= 6266; ++id) {
        table.spells.entries.push_back({id, {.name = fmt::format("Spell {}", id), .id = id}});
    }
    assets.add(dat::spell_table_id, table);
}

void fill_language_file(demogen::Assets& assets) {
    constexpr std::uint32_t first_id =
        0x21000000; // Of the interface's layouts, which are not read.
    constexpr std::uint32_t record_count = 117;
    constexpr std::size_t bytes_each = 8000;
    for (std::uint32_t number = 0; number < record_count; ++number) {
        assets.records().add_raw(dat::FileKind::language, {first_id + number}, Bytes(bytes_each));
    }
}

} // namespace

void fill_to_retail_counts(demogen::Assets& assets, Stock& stock) {
    constexpr std::size_t portal_record_count = 79'694;
    constexpr dat::RecordType any{"", dat::FileKind::portal, 0, UINT32_MAX};
    fill_images(assets, stock);
    fill_motions_and_effects(assets, fill_models(assets, stock));
    fill_language_file(assets);
    // Script tables stand for all the types that retail has few of.
    const std::size_t missing = portal_record_count - assets.records().count(any);
    fill(assets, assets.records().count(dat::PhysicsScriptTable::type) + missing,
         dat::PhysicsScriptTable{});
}

} // namespace acdream::stand_in
