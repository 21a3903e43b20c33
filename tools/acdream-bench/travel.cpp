// The frames in which new places load.
#include "app/script/script_player.hpp"
#include "easel.hpp"
#include "stand_in/stand_in.hpp"

#include "acdream/core/platform.hpp"

#include <algorithm>

namespace acdream::bench {
namespace {

/// Teleports, and plays on in real time. Adds each frame's seconds to the list, and returns how
/// long it was until the player could move, with all that is in view drawn.
double travel_to(const Position& place, Outing& outing, Easel& easel, std::vector<double>& frames) {
    constexpr int frames_to_stay = 100;
    constexpr double min_frame_s = 1.0 / 60;
    constexpr double gives_up_after_s = 60;
    const game::Game& game = outing.client().game();
    const std::string line = "say @teleloc " + format_location(place);
    outing.controls.run(app::script_from_text(line, "teleport").at(0).call);
    const double left_at = monotonic_seconds();
    std::optional<double> wait_s;
    for (int frames_left = frames_to_stay; frames_left > 0; frames_left -= wait_s ? 1 : 0) {
        outing.run_server();
        render::FrameCounts counts;
        frames.push_back(seconds_of([&] { counts = easel.play_frame(outing); }));
        sleep_seconds(min_frame_s - frames.back());
        outing.frame_s = static_cast<float>(std::max(min_frame_s, frames.back()));
        const bool is_there =
            game.is_settled() && game.player()->current.position.cell == place.cell;
        if (!wait_s && is_there && counts.deferred == 0) {
            wait_s = monotonic_seconds() - left_at;
        }
        if (monotonic_seconds() - left_at > gives_up_after_s) {
            throw std::runtime_error{"the teleport did not arrive"};
        }
    }
    return wait_s.value();
}

} // namespace

std::optional<Row> streaming() {
    Outing outing{in_demo("0x7F7F003C [180 72 20] 0.707 0 0 -0.707"),
                  world::Loading::in_background};
    Easel easel{outing};
    easel.warm_up(outing);
    easel.renderer.limit_uploads(render::usual_upload_bytes_per_frame);

    // East along the road, over two borders. Each picture is a fifth of a second on from the last.
    constexpr int frames_per_picture = 12;
    app::ScriptPlayer runner{app::script_from_text("goto 400 72", "streaming"), outing.client(),
                             outing.controls};
    std::vector<double> seconds;
    while (!runner.has_finished()) {
        double slowest_step_s = 0;
        for (int frame = 1; frame < frames_per_picture; ++frame) {
            runner.advance(outing.now());
            outing.run_server();
            slowest_step_s = std::max(slowest_step_s, seconds_of([&] { outing.run_client(); }));
        }
        seconds.push_back(slowest_step_s + seconds_of([&] { easel.play_frame(outing); }));
    }
    Row row = ratio_row("streaming", std::ranges::max(seconds) * ms_per_s,
                        median(seconds) * ms_per_s, "ms", 2);
    row.remark = fmt::format("{} frames", seconds.size());
    return row;
}

std::optional<Row> teleport() {
    constexpr double playable_within_s = 3;
    constexpr int frames_before = 100;
    Outing outing{in_stand_in(stand_in::town_square(), town_players, town_players),
                  world::Loading::in_background};
    Easel easel{outing, Interface::shown};
    easel.warm_up(outing);
    easel.renderer.limit_uploads(render::usual_upload_bytes_per_frame);
    std::vector<double> frames;
    frames.reserve(frames_before);
    for (int frame = 0; frame < frames_before; ++frame) {
        outing.run_server();
        frames.push_back(seconds_of([&] { easel.play_frame(outing); }));
    }
    const double there_s = travel_to(stand_in::maze_middle(), outing, easel, frames);
    const double back_s = travel_to(stand_in::town_square(), outing, easel, frames);
    Row row = ratio_row("teleport", std::ranges::max(frames) * ms_per_s, median(frames) * ms_per_s,
                        "ms", 2);
    row.meets_other_conditions = std::max(there_s, back_s) <= playable_within_s;
    row.remark = fmt::format("playable after {:.1f} s and {:.1f} s", there_s, back_s);
    return row;
}

} // namespace acdream::bench
