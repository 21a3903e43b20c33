// Tables, the cache, the land's ambience and static objects, on files that each test writes.
#include "audio/ambience.hpp"
#include "audio/hearing.hpp"
#include "audio/static_sounds.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

#include "acdream/core/log.hpp"
#include "acdream/demogen/kit/effects.hpp"

namespace acdream::test {
namespace {

/// A listener in a yard, facing north. Records are added to `yard` before `open`.
struct SoundYard {
    static constexpr float frame_s = 0.05F;
    static constexpr std::uint32_t kind = 7;

    DataId add_table(const std::vector<dat::SoundChoice>& rows) {
        return yard.files.add(dat::SoundTable{.sounds = {{kind, rows}}});
    }

    void open(world::Loading loading = world::Loading::at_once) {
        world = &yard.load();
        loader.emplace(*yard.assets, loading);
        player.emplace(mixer, *loader, objects.emplace(*loader));
        ambience.emplace(yard.assets->region());
        statics.emplace(*loader);
    }

    Mix hear(float seconds) {
        Mix mix;
        for (long frame = 0; frame < std::lround(seconds / frame_s); ++frame) {
            ambience->advance(*world, here, frame_s, *player);
            statics->advance(*world, here, frame_s, *player);
            player->update({{here}, settings, frame_s});
            mix.render(mixer, frame_s);
        }
        return mix;
    }

    Yard yard;
    Position here = yard.at({96, 96, 0});
    profile::SoundSettings settings{.master = 1};
    audio::Mixer mixer;
    const world::World* world = nullptr;
    std::optional<world::Loader> loader;
    std::optional<game::Objects> objects;
    std::optional<audio::SoundPlayer> player;
    std::optional<audio::Ambience> ambience;
    std::optional<audio::StaticSounds> statics;
};

TEST_CASE("any row of a table is picked, and plays with its probability and volume", "[audio]") {
    SoundYard place;
    const auto row = [&place](float hz, float probability, float volume) {
        return dat::SoundChoice{place.yard.files.add(tone(hz, 0.04F)), 0, probability, volume};
    };
    const DataId table = place.add_table({row(500, 1, 1), row(1000, 0, 1), row(1500, 1, 0.1F)});
    place.open();
    std::map<float, float> loudest;
    for (int time = 0; time < 30; ++time) {
        place.player->play({{{.kind = SoundYard::kind}, table}});
        const Mix mix = place.hear(SoundYard::frame_s);
        for (const float hz : {500.0F, 1000.0F, 1500.0F}) {
            loudest[hz] = std::max(loudest[hz], level_at(hz, part_of(mix.left, 0.01F, 0.03F)));
        }
    }
    CHECK(loudest[500] == Approx(0.5).margin(0.005));
    CHECK(loudest[1000] < 0.001);
    CHECK(loudest[1500] == Approx(0.05).margin(0.001));
}

TEST_CASE("what is missing is silent, and what is damaged is also named once in the log",
          "[audio]") {
    SoundYard place;
    const DataId cut_short{0x0A000011};
    const DataId senseless{0x0A000012};
    const DataId bad_table{0x20000013};
    place.yard.files.records().add_raw(dat::FileKind::portal, cut_short, Bytes(6));
    place.yard.files.records().add_raw(dat::FileKind::portal, bad_table, Bytes(6));
    place.yard.files.add(senseless, dat::Wave{{.channels = 9}, Bytes(100)});
    const DataId table = place.add_table({{DataId{0x0A000014}}});
    place.open();
    std::vector<std::string> lines;
    log::divert_warnings([&lines](const std::string& line) { lines.push_back(line); });
    for (int time = 0; time < 2; ++time) {
        place.player->play({{{.wave = cut_short}}});
        place.player->play({{{.wave = senseless}}});
        for (const DataId id : {bad_table, table, DataId{0x20000015}, DataId{}}) {
            place.player->play({{{.kind = SoundYard::kind}, id}});
            place.player->play({{{.kind = SoundYard::kind + 1}, id}});
        }
    }
    const Mix mix = place.hear(0.2F);
    log::divert_warnings({});
    CHECK(peak_of(mix.left) == 0);
    REQUIRE(lines.size() == 3);
    CHECK_THAT(lines[0], has_text("0x0A000011"));
    CHECK_THAT(lines[1], has_text("0x0A000012"));
    CHECK_THAT(lines[2], has_text("0x20000013"));
}

TEST_CASE("a sound waits a moment for its wave, and is dropped if that is late", "[audio]") {
    const float delay_s = GENERATE(0.2F, 1.0F);
    SoundYard place;
    const DataId wave = place.yard.files.add(tone(500, 0.1F));
    place.open(world::Loading::on_cue);
    place.player->play({{{.wave = wave}}});
    CHECK(peak_of(place.hear(delay_s).left) == 0);
    place.loader->finish_one(0);
    CHECK((peak_of(place.hear(0.2F).left) > 0.4F) == (delay_s < audio::SoundPlayer::max_wait_s));
}

TEST_CASE("the bank keeps within its size, by forgetting what was used longest ago", "[audio]") {
    SoundYard place;
    std::vector<DataId> waves(8);
    std::ranges::generate(waves, [&place] { return place.yard.files.add(tone(500, 0.5F)); });
    place.open();
    constexpr std::size_t max_bytes = 200'000;
    audio::SoundBank bank{*place.loader, max_bytes};
    const std::weak_ptr favourite = bank.clip(waves[0]);
    const std::weak_ptr forgotten = bank.clip(waves[1]);
    for (const DataId wave : waves) {
        CHECK(bank.clip(wave)->frame_count() > 20'000);
        bank.clip(waves[0]);
        bank.trim();
        CHECK(bank.bytes() <= max_bytes);
    }
    CHECK_FALSE(favourite.expired());
    CHECK(forgotten.expired());
}

TEST_CASE("each setting turns down its own sounds, even those that are playing", "[audio]") {
    SoundYard place;
    const std::array waves{place.yard.files.add(tone(500, 1)), place.yard.files.add(tone(700, 1)),
                           place.yard.files.add(tone(900, 1))};
    place.open();
    place.player->play({{{.wave = waves[0]}}, audio::Category::effect});
    place.player->play({{{.wave = waves[1]}}, audio::Category::interface_sound});
    place.player->play({{{.wave = waves[2]}}, audio::Category::ambience});
    const auto update_and_render = [&place](Mix& mix, float seconds) {
        place.player->update({{place.here}, place.settings, seconds});
        mix.render(place.mixer, seconds);
    };
    Mix mix;
    update_and_render(mix, 0.1F);
    place.settings = {.master = 0.1F, .effects = 1, .ambience = 0.1F, .interface_volume = 0};
    update_and_render(mix, 0.8F);
    CHECK(level_at(700, part_of(mix.left, 0.04F, 0.09F)) > 0.2);
    CHECK(level_at(500, part_of(mix.left, 0.7F, 0.9F)) == Approx(0.05).margin(0.001));
    CHECK(level_at(700, part_of(mix.left, 0.7F, 0.9F)) < 0.0002);
    CHECK(level_at(900, part_of(mix.left, 0.7F, 0.9F)) == Approx(0.005).margin(0.0005));
}

/// The land from 120 m east of the block's edge has the ambience, and the rest has none.
void give_east_an_ambience(SoundYard& place, const dat::AmbientSound& sound) {
    dat::Region& region = place.yard.region;
    region.flags |= dat::Region::has_ambiences | dat::Region::has_scene_types;
    region.ambiences = {{place.add_table({{place.yard.files.add(tone(500, 0.5F))}}), {sound}}};
    region.scene_types = {{.ambience = 0xFFFFFFFF}, {.ambience = 0}};
    region.terrain_types = {{.scene_types = {0, 1}}};
    for (std::size_t at = dat::terrain_index(5, 0); at < dat::terrain_vertex_count; ++at) {
        place.yard.terrain.terrain.at(at) = dat::make_terrain(0, 0, 1);
    }
}

TEST_CASE("a constant ambience repeats, centred, as loud as its share of the land", "[audio]") {
    SoundYard place;
    give_east_an_ambience(place, {SoundYard::kind, 1, 0, 1, 1});
    place.open();
    place.here = place.yard.at({108, 96, 0});
    const Mix border = place.hear(2);
    CHECK(border.left == border.right);
    CHECK(peak_of(part_of(border.left, 0.1F, 0.4F)) == Approx(0.25).margin(0.04));
    CHECK(peak_of(part_of(border.left, 0.6F, 0.9F)) == 0);
    CHECK(peak_of(part_of(border.left, 1.1F, 1.4F)) == Approx(0.25).margin(0.04));

    place.here = place.yard.at({5, 96, 0});
    place.hear(1.5F);
    CHECK(peak_of(place.hear(2).left) == 0);
}

TEST_CASE("an occasional ambience comes from the land that has it", "[audio]") {
    SoundYard place;
    give_east_an_ambience(place, {SoundYard::kind, 1, 1, 0.5F, 1});
    place.open();
    const Mix mix = place.hear(15);
    CHECK(peak_of(mix.right) > 0.005);
    CHECK(peak_of(mix.right) > 2 * peak_of(mix.left));
}

TEST_CASE("a static object's hooks are heard from where it stands", "[audio]") {
    SoundYard place;
    demogen::Assets& files = place.yard.files;
    const auto wave = [&files](float hz) {
        return files.add(tone(hz, 0.5F));
    };
    using dat::HookType;
    dat::Setup setup = files.one_part_setup(demogen::card(place.yard.stone, {1, 1}));
    setup.default_sound_table = place.add_table({{wave(700)}});
    setup.default_script = demogen::add_script(
        files, {{HookType::sound, {}, dat::SoundHook{wave(500)}},
                {HookType::table_sound, {}, dat::TableSoundHook{SoundYard::kind}},
                {HookType::tweaked_sound, {}, dat::TweakedSoundHook{wave(900), 1, 0, 0.1F}},
                {HookType::tweaked_sound, {}, dat::TweakedSoundHook{wave(1100), 0, 0, 1}}});
    place.yard.site.add_static(files.add(setup), {{86, 96, 0}});
    place.open();
    const Mix mix = place.hear(0.5F);
    const auto left = part_of(mix.left, 0.2F, 0.4F);
    CHECK(level_at(500, left) == Approx(0.125).margin(0.003));
    CHECK(level_at(700, left) == Approx(0.125).margin(0.003));
    CHECK(level_at(900, left) == Approx(0.0125).margin(0.001));
    CHECK(level_at(1100, left) < 0.001);
    CHECK(peak_of(mix.right) < peak_of(mix.left) / 5);
}

} // namespace
} // namespace acdream::test
