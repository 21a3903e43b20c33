// What a game in the demo world sounds like.
#include "audio/hearing.hpp"
#include "audio/soundscape.hpp"
#include "demo/sounds/sounds.hpp"
#include "protocol/sound.hpp"
#include "support/table.hpp"

namespace acdream::test {
namespace {

/// It is heard from where the player stands, facing north, with the ambience off.
struct HeardTable : Table {
    HeardTable() {
        hear(2); // The sound of the arrival.
    }

    Mix hear(float seconds) {
        Mix mix;
        for (long tick = 0; tick < std::lround(seconds / game::tick_s); ++tick) {
            game.tick(world);
            soundscape.listen(game.take_all_events(), {listener, settings, game::tick_s});
            mix.render(mixer, game::tick_s);
        }
        return mix;
    }

    float loudness_of(const protocol::AnyMessage& message, float seconds = 1) {
        game.handle(message);
        return peak_of(hear(seconds).left);
    }

    /// High in the air, so that no hearth is heard.
    void listen_from_the_sky() { listener.place.frame.origin.z += 200; }

    audio::Listener listener{start()};
    profile::SoundSettings settings{.master = 1, .ambience = 0};
    audio::Mixer mixer;
    audio::Soundscape soundscape{game, world, loader, mixer};
};

/// The cottage's hearth is faintly heard at its gate.
constexpr float faint = 0.02F;

TEST_CASE("the server's sound comes from its object's table, at the server's volume", "[audio]") {
    HeardTable table;
    constexpr std::uint32_t kind = dat::sound_kind::close;
    const float full = table.loudness_of(protocol::PlaySound{other_id, kind, 1});
    CHECK(full > 0.3);
    CHECK(table.loudness_of(protocol::PlaySound{other_id, kind, 0.5F}) ==
          Approx(full / 2).margin(faint));
    CHECK(table.loudness_of(protocol::PlaySound{ObjectId{0x1234}, kind, 1}) < faint);

    protocol::CreateObject with_own_table = Table::creation_of(ObjectId{0x50000003});
    protocol::ObjectDescription& description = with_own_table.object;
    description.physics.sound_table = dat::interface_sounds_id;
    table.game.handle(with_own_table);
    CHECK(table.loudness_of(protocol::PlaySound{description.id, kind, 1}) < faint);
    CHECK(table.loudness_of(protocol::PlaySound{description.id, dat::sound_kind::bell, 1}) > 0.2);
}

TEST_CASE("an object's hook is heard once, whether the object stands or is held", "[audio]") {
    HeardTable table;
    constexpr ObjectId sword{0x80000001};
    table.game.handle(protocol::CreateObject{
        {.id = sword,
         .physics = {.setup = DataId{0x02000001}, .parent = protocol::Attachment{other_id, 1}}}});
    table.hear(0.1F);
    const bool is_held = GENERATE(false, true);
    const ObjectId id = is_held ? sword : other_id;
    // The game offers its objects only to read, and the demo has no script that only sounds.
    const_cast<game::Object*>(table.game.objects().find(id))
        ->effects()
        ->fire(demogen::sound_hook(dat::sound_kind::close));
    const Mix mix = table.hear(1);
    CHECK(peak_of(part_of(mix.left, 0, 0.3F)) == Approx(0.36).margin(0.03));
    CHECK(peak_of(part_of(mix.left, 0.5F, 1)) < faint);
}

TEST_CASE("a runner's footsteps are heard, and end when it stops", "[audio]") {
    HeardTable table;
    table.game.press(game::Control::forward);
    CHECK(peak_of(table.hear(1).left) > 0.1);
    table.game.release(game::Control::forward);
    table.hear(0.5F);
    CHECK(peak_of(table.hear(1).left) < faint);
}

TEST_CASE("a sound for everyone is heard anywhere, and a fog is not heard", "[audio]") {
    HeardTable table;
    table.listen_from_the_sky();
    table.hear(1);
    for (const std::uint32_t silent : {0U, 1U, 100U, 115U, 124U}) {
        CHECK(table.loudness_of(protocol::EnvironmentChange{silent}, 0.2F) == 0);
    }
    constexpr std::uint32_t bell = 102;
    constexpr std::uint32_t last_thunder = 123;
    CHECK(table.loudness_of(protocol::EnvironmentChange{bell}, 3) == Approx(0.3).margin(0.02));
    CHECK(table.loudness_of(protocol::EnvironmentChange{last_thunder}, 4) ==
          Approx(0.5).margin(0.02));
}

TEST_CASE("a question, a refusal, a new target and a teleport are each heard once", "[audio]") {
    HeardTable table;
    table.listen_from_the_sky();
    table.hear(1);
    SECTION("a question") {
        table.game.handle(protocol::Prompt{{1, 1}, "Will you?"});
    }
    SECTION("a refusal") {
        table.game.handle(protocol::UseDone{protocol::notice_code::too_busy});
    }
    SECTION("a new target") {
        table.game.run({"select", {other_id}});
    }
    SECTION("a teleport") {
        protocol::PositionUpdate move = Table::move_of(player_id);
        move.teleport = newer;
        table.game.handle(move);
    }
    CHECK(peak_of(table.hear(2.5F).left) > 0.05);
    CHECK(peak_of(table.hear(1).left) == 0);
}

TEST_CASE("the land is heard in a house, and fades away in a dungeon", "[audio]") {
    HeardTable table;
    audio::Mixer mixer;
    audio::SoundPlayer player{mixer, table.loader, table.game.objects()};
    audio::Ambience ambience{demo_assets().region()};
    const auto loudness_in = [&](CellId cell) {
        const world::World world = world_around(demo_assets(), landblock_of(cell));
        REQUIRE(world.room(cell) != nullptr);
        const Position here{cell, world.room(cell)->frame};
        ambience.advance(world, here, 1, player);
        player.update({.listener = {here}});
        Mix mix;
        mix.render(mixer, 2);
        return peak_of(part_of(mix.left, 1, 2));
    };
    CHECK(loudness_in(demo_cottage::main_room) > 0.01);
    CHECK(loudness_in(CellId{0xFDFD0100}) == 0);
}

TEST_CASE("the listener faces as the camera does, even when that looks straight down", "[audio]") {
    constexpr glm::vec3 east{1, 0, 0};
    CHECK(audio::listener_at({.forward = east}).heading_deg == Approx(90));
    CHECK(audio::listener_at({.forward = -world_up, .up = east}).heading_deg == Approx(90));
}

TEST_CASE("each of the demo's waves is heard, has room to spare, and is not shrill",
          "[audio][demo]") {
    const dat::Library& library = demo_assets().library();
    const DataId table_id = GENERATE(demogen::common_sounds_id, dat::interface_sounds_id,
                                     demo_assets().region().ambiences.at(0).sound_table);
    const auto table = library.find<dat::SoundTable>(table_id).value();
    REQUIRE_FALSE(table.sounds.empty());
    for (const auto& [kind, rows] : table.sounds) {
        CAPTURE(kind);
        dat::Wave wave = library.find<dat::Wave>(rows.at(0).wave).value();
        CHECK(std::to_integer<int>(wave.data.at(0)) == 0);
        CHECK(std::to_integer<int>(wave.data.back()) == 0);
        wave.format.samples_per_s =
            audio::mix_frames_per_s; // So that the samples stay as they are.
        const Signal signal = channel_of(audio::make_clip(wave).samples);
        CHECK(peak_of(signal) > 0.02);
        CHECK(peak_of(signal) < 0.61);
        CHECK(largest_step_in(signal) < 0.2);
    }
}

} // namespace
} // namespace acdream::test
