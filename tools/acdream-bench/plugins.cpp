// What all of our plugins cost together, with each one that can be on.
#include "app/script/script_player.hpp"
#include "bench.hpp"
#include "plugins/host.hpp"

#include "acdream/core/platform.hpp"

namespace acdream::bench {
namespace {

/// The village, with its teacher of magic moved to the player's side.
Venue village_with_teacher(int creatures) {
    Venue venue = in_demo(place::village, creatures);
    const auto teacher =
        std::ranges::find(venue.world.objects, "Orrin", &server::ObjectPlacement::name);
    teacher->position = venue.world.start;
    teacher->position.frame.origin.x += 1;
    return venue;
}

/// Rebuffing cannot be turned on without a spell to keep up.
void learn_magic(Outing& outing) {
    const std::string lesson = "use Orrin\nanswer yes\nexpect Train War Magic\nraise Life Magic\n";
    app::ScriptPlayer pupil{app::script_from_text(lesson, "lesson"), outing.client(),
                            outing.controls};
    while (!pupil.has_finished()) {
        pupil.advance(outing.now());
        outing.run_server();
        outing.advance_client();
    }
}

} // namespace

std::optional<Row> all_plugins() {
    constexpr int creatures = 200;
    constexpr int frames = 3600;
    constexpr double max_megabytes = 2;

    const std::filesystem::path folder = scratch_path();
    write_atomically(folder / "loot/all.utl", "UTL\n1\n1\nAll\n\n0;1\n");
    Outing outing{village_with_teacher(creatures)};
    learn_magic(outing);
    plugins::Host host{{.folder = folder, .allows_automation = true}};
    outing.controls.context().provide(host);
    outing.controls.deliver(outing.client());

    const std::vector<std::string> lines{"looter profile all", "looter on",  "rebuff add Bark Skin",
                                         "rebuff on",          "follow Ann", "assist Ann",
                                         "route record"};
    double seconds = 0;
    std::size_t peak_bytes = 0;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        seconds += seconds_of([&] { host.advance(outing.client(), "offline", outing.now()); });
        if (frame % 10 == 0 && frame / 10 < lines.size()) {
            host.run_added_command(lines[frame / 10]);
        }
        peak_bytes = std::max(peak_bytes, host.memory_bytes());
        outing.run_server();
        outing.advance_client();
    }
    const auto acting = std::ranges::count_if(
        host.listings(), [](const auto& each) { return !each.second.activity.empty(); });
    host.leave(&outing.client());
    std::filesystem::remove_all(folder);

    const double megabytes = static_cast<double>(peak_bytes) / 1e6;
    std::optional<Row> row = lone_row("plugins", 1000 * seconds / frames, "ms", 0.2);
    row->meets_other_conditions = megabytes <= max_megabytes && acting == 4;
    row->remark =
        fmt::format("{:.2f} MB of at most {}; {} of 4 acting", megabytes, max_megabytes, acting);
    return row;
}

} // namespace acdream::bench
