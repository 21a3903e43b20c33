#include "support/catch.hpp"

#include "acdream/app/quality.hpp"

#include <set>

namespace acdream::app {
namespace {

using profile::Preset;

/// The preset that is chosen if a frame of each one takes so many milliseconds, from low up.
Preset preset_chosen(std::string_view driver, bool is_software, std::array<double, 4> ms) {
    PresetTrial trial{driver, is_software};
    for (int frame = 0; !trial.is_over(); ++frame) {
        REQUIRE(frame < 100);
        const bool compiles_shaders = frame % 15 < 2;
        trial.note_frame(compiles_shaders ? 1 : ms.at(static_cast<int>(trial.preset()) - 1) / 1000);
    }
    return trial.preset();
}

TEST_CASE("the first start takes the best preset that runs smoothly", "[app]") {
    CHECK(preset_chosen("NVIDIA GeForce GTX 1060", false, {1, 1, 2, 3}) == Preset::highest);
    CHECK(preset_chosen("GeForce 8400 GS", false, {9, 15, 40, 70}) == Preset::medium);
    CHECK(preset_chosen("Mesa Intel(R) HD Graphics 620", false, {2, 3, 9, 12}) == Preset::high);
    CHECK(preset_chosen("llvmpipe", true, {5, 10, 12, 14}) == Preset::medium);
    CHECK(preset_chosen("llvmpipe", true, {30, 50, 400, 500}) == Preset::low);
}

TEST_CASE("a preset that is smooth in a dungeon is not chosen until it is outdoors", "[app]") {
    PresetTrial trial{"NVIDIA GeForce GTX 1060", false};
    const auto play = [&trial](double frame_s, bool is_outdoors) {
        for (int frame = 0; frame < 15; ++frame) {
            trial.note_frame(frame_s, is_outdoors);
        }
    };
    play(0.005, false);
    CHECK_FALSE(trial.is_over());
    play(0.03, true);
    play(0.01, true);
    CHECK(trial.is_over());
    CHECK(trial.preset() == Preset::high);
}

TEST_CASE("the render scale settles at the largest picture that keeps up", "[app]") {
    RenderScale scale;
    const auto settle = [&scale](double fixed_ms, double full_size_ms) {
        std::set<float> late_values;
        for (int frame = 0; frame < 600; ++frame) {
            scale.note_frame((fixed_ms + full_size_ms * scale.value() * scale.value()) / 1000);
            if (frame > 300) {
                late_values.insert(scale.value());
            }
        }
        CHECK(late_values.size() == 1);
        return scale.value();
    };
    CHECK(settle(6, 40) == 0.5F);
    CHECK(settle(30, 40) == RenderScale::min);
    CHECK(settle(2, 6) == 1);
}

TEST_CASE("a preset and a brightness are saved, and a bad one names its line", "[app]") {
    const profile::Preferences chosen{.display = {.quality = Preset::high, .brightness = 1.5F}};
    const auto spell = [](const std::string& name) {
        return std::optional{name};
    };
    CHECK(profile::parse_preferences(profile::to_toml(chosen), "f", spell).preferences.display ==
          chosen.display);
    CHECK(profile::parse_preferences("[display]\nquality = ' LOW'", "f", spell)
              .preferences.display.quality == Preset::low);
    const auto bad = profile::parse_preferences("[display]\nquality = 'ultra'", "f", spell);
    REQUIRE(bad.problems.size() == 1);
    CHECK_THAT(bad.problems[0], Catch::Contains("2") && Catch::Contains("quality"));
    CHECK(bad.preferences.display.quality == Preset::automatic);
}

} // namespace
} // namespace acdream::app
