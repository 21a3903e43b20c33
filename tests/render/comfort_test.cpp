// Whether the player and its foe can be seen, by the pixels.
#include "render/cast.hpp"
#include "render/studio.hpp"
#include "support/files.hpp"
#include "support/playtest.hpp"
#include "support/worlds.hpp"

#include "acdream/app/transition.hpp"

namespace acdream::test {
namespace {

/// The sum of the differences of all pixels.
double difference_between(const Picture& a, const Picture& b) {
    double sum = 0;
    for (std::size_t byte = 0; byte < a.pixels.rgba.size(); ++byte) {
        sum += std::abs(a.pixels.rgba[byte] - b.pixels.rgba[byte]);
    }
    return sum;
}

/// Drawing only what is near is much quicker, and nothing else can hide the player.
scene::Scene near_part_of(scene::Scene scene) {
    std::erase_if(scene.instances,
                  [](const scene::Instance& each) { return each.distance_m > 16; });
    scene.terrain.clear();
    scene.sky.clear();
    return scene;
}

/// How long the player shows with under half the contrast that it has with no object in the way.
double seconds_hidden_by_tree(std::string_view settings) {
    constexpr int frames_per_sample = 3;
    Studio studio{demo_assets().region()};
    Playtest playtest{"0x7F7F001E [72 129 20]"};
    Player& player = playtest.join();
    const game::Game& game = player.client.game();
    playtest.play(player, std::string{settings} + "\nface 90\ncamera 0 25 8");
    const auto contrast_in = [&](const scene::Scene& scene) {
        return difference_between(studio.shoot(scene),
                                  studio.shoot(without(scene, game, game.player_id())));
    };
    int frame = 0;
    int hidden_samples = 0;
    playtest.watch(player, "hold forward 3.6", [&](const scene::Scene& whole) {
        if (++frame % frames_per_sample != 0) {
            return;
        }
        const scene::Scene scene = near_part_of(whole);
        scene::Scene cleared = scene;
        std::erase_if(cleared.instances, [](const scene::Instance& each) {
            return each.occluder.kind != scene::Occluder::Kind::none;
        });
        hidden_samples += contrast_in(scene) < contrast_in(cleared) / 2 ? 1 : 0;
    });
    return hidden_samples * frames_per_sample * playtest.frame_s;
}

TEST_CASE("a tree fades while it hides the player, in both styles", "[render]") {
    CHECK(seconds_hidden_by_tree("set style retail") < 0.1);
    CHECK(seconds_hidden_by_tree("set style modern") < 0.1);
    CHECK(seconds_hidden_by_tree("set foliage-fade off") > 0.5);
}

/// The share of the foe's pixels that the player does not cover.
double visible_share(Studio& studio, const scene::Scene& scene, const game::Game& game,
                     ObjectId foe) {
    const scene::Scene foe_alone = without(scene, game, game.player_id());
    const Picture neither = studio.shoot(without(foe_alone, game, foe));
    const Picture with_foe = studio.shoot(foe_alone);
    const Picture with_player = studio.shoot(without(scene, game, foe));
    int foe_pixels = 0;
    int visible = 0;
    for (int index = 0; index < picture_size.x * picture_size.y; ++index) {
        const glm::ivec2 pixel{index % picture_size.x, index / picture_size.x};
        if (with_foe.at(pixel) != neither.at(pixel)) {
            ++foe_pixels;
            visible += with_player.at(pixel) == neither.at(pixel) ? 1 : 0;
        }
    }
    REQUIRE(foe_pixels > 50);
    return static_cast<double>(visible) / foe_pixels;
}

/// The mean over the quest's fight, once the two stand face to face.
double share_of_queen_seen(std::string_view style) {
    const std::string quest = read_file(ACDREAM_SOURCE_DIR "/tools/scripts/quest.txt");
    Studio studio{demo_assets().region()};
    Playtest playtest{format_location(demo().landmarks.start)};
    Player& player = playtest.join();
    playtest.play(player, quest.substr(0, quest.find("attack Barrow Queen")));
    const game::Game& game = player.client.game();
    const ObjectId queen = player.sees("Barrow Queen").id();
    int close_frames = 0;
    double sum = 0;
    int samples = 0;
    const auto sample = [&](const scene::Scene& scene) {
        const game::Object* foe = game.objects().find(queen);
        const bool is_close = foe != nullptr && !foe->is_dead() && game.distance_to(*foe) < 2;
        close_frames += is_close ? 1 : 0;
        if (is_close && close_frames % 20 == 0 && close_frames > 30) {
            sum += visible_share(studio, scene, game, queen);
            ++samples;
        }
    };
    playtest.watch(player, fmt::format("set style {}\nattack Barrow Queen", style), sample);
    REQUIRE(samples > 5);
    return sum / samples;
}

TEST_CASE("in a fight the modern style's shoulder shows the foe", "[render]") {
    CHECK(share_of_queen_seen("retail") < 0.6);
    CHECK(share_of_queen_seen("modern") > 0.75);
}

TEST_CASE("a teleport dissolves the old place into the new", "[render]") {
    Studio studio{demo_assets().region()};
    Playtest playtest{"0x7F7F003E [167 138 20]"};
    Player& player = playtest.join();
    app::Transition transition;
    std::optional<Picture> last;
    std::optional<Picture> last_bare;
    double largest_step = 0;
    double largest_bare_step = 0;
    double now = 0;
    int veiled_frames = 0;
    playtest.watch(player, "wait 0.2\nuse Barrow Portal\nwait 1", [&](const scene::Scene& scene) {
        now += playtest.frame_s;
        const Picture bare = studio.shoot(near_part_of(scene));
        transition.listen(player.client, now);
        transition.keep_picture(studio.renderer(), {picture_size.x, picture_size.y}, now);
        if (const std::optional<render::Veil> veil = transition.veil(now)) {
            studio.renderer().draw_veil(*veil);
        }
        const Picture shown{render::Renderer::read_pixels({picture_size.x, picture_size.y})};
        veiled_frames += transition.veil(now) ? 1 : 0;
        largest_step = std::max(largest_step, difference_between(shown, last.value_or(shown)));
        largest_bare_step =
            std::max(largest_bare_step, difference_between(bare, last_bare.value_or(bare)));
        last = shown;
        last_bare = bare;
    });
    CHECK(veiled_frames >= 25);
    CHECK(veiled_frames < 60);
    CHECK(largest_step < largest_bare_step / 3);
    CHECK(difference_between(last.value(), last_bare.value()) == 0);
}

} // namespace
} // namespace acdream::test
