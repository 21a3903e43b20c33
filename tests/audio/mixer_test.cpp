#include "audio/hearing.hpp"
#include "support/catch.hpp"

namespace acdream::test {
namespace {

using audio::Mixer;

audio::EarGains gains_from(glm::vec3 way, float heading_deg = 0) {
    constexpr CellId cell{0x7F7F0001};
    return audio::placed_gains({{cell, {}}, heading_deg}, {cell, {way}}, 1, 1);
}

float decibels(float gain) {
    return 20 * std::log10(gain);
}

TEST_CASE("a sound is whole within 5 m, and then loses 12 dB for each doubling", "[audio]") {
    CHECK(gains_from({0, 0, 0}).left == 1);
    CHECK(gains_from({4.9F, 0, 0}).left == 1);
    CHECK(decibels(gains_from({0, 10, 0}).left) == Approx(-12));
    CHECK(decibels(gains_from({0, 0, 20}).right) == Approx(-24));
    CHECK(decibels(gains_from({0, 94, 0}).left) == Approx(-50));
    CHECK(gains_from({0, audio::max_audible_m, 0}).loudest() == 0);
}

TEST_CASE("the far ear loses up to 15 dB, by the listener's heading", "[audio]") {
    const auto right_over_left_db = [](audio::EarGains gains) {
        return decibels(gains.right / gains.left);
    };
    CHECK(right_over_left_db(gains_from({10, 0, 0})) == Approx(15));
    CHECK(right_over_left_db(gains_from({10, 0, 0}, 180)) == Approx(-15));
    CHECK(right_over_left_db(gains_from({10, 0, 0}, 60)) == Approx(7.5));
    CHECK(right_over_left_db(gains_from({10, 0, 0}, 90)) == Approx(0).margin(0.001));
}

TEST_CASE("no volume is louder than full, and one that is no number is silent", "[audio]") {
    CHECK(audio::centred_gains(INFINITY, 1).left == 1);
    CHECK(audio::centred_gains(NAN, 1).left == 0);
    CHECK(audio::centred_gains(-1, 1).left == 0);
}

TEST_CASE("a voice plays to its end at its gain in each ear", "[audio]") {
    Mixer mixer;
    mixer.start(tone_clip(500, 0.2F), {1, 0.25F});
    Mix mix;
    mix.render(mixer, 0.3F);
    CHECK(level_at(500, part_of(mix.left, 0.05F, 0.15F)) == Approx(0.5).margin(0.005));
    CHECK(level_at(500, part_of(mix.right, 0.05F, 0.15F)) == Approx(0.125).margin(0.005));
    CHECK(peak_of(part_of(mix.left, 0.21F, 0.3F)) == 0);
    CHECK(mixer.voice_count() == 0);
}

TEST_CASE("with every voice in use, only a louder sound is heard, in place of the quietest",
          "[audio]") {
    Mixer mixer;
    mixer.start(tone_clip(100, 0.3F), {0.01F, 0.01F});
    for (std::size_t voice = 1; voice < Mixer::max_voices; ++voice) {
        mixer.start(tone_clip(200 + 20 * static_cast<float>(voice), 0.3F), {0.04F, 0.04F});
    }
    CHECK_FALSE(mixer.start(tone_clip(1000, 0.3F), {0.01F, 0.01F}));
    CHECK(mixer.start(tone_clip(1100, 0.3F), {0.2F, 0.2F}));
    Mix mix;
    mix.render(mixer, 0.3F);
    const auto heard = part_of(mix.left, 0.15F, 0.25F);
    CHECK(level_at(100, heard) < 0.0005);
    CHECK(level_at(1000, heard) < 0.0005);
    CHECK(level_at(1100, heard) == Approx(0.1).margin(0.002));
    for (std::size_t voice = 1; voice < Mixer::max_voices; ++voice) {
        CHECK(level_at(200 + 20 * static_cast<float>(voice), heard) == Approx(0.02).margin(0.001));
    }
}

TEST_CASE("many loud voices are turned down and not clipped, and the level comes back", "[audio]") {
    Mixer mixer;
    const auto loud = tone_clip(1000, 0.3F);
    for (int voice = 0; voice < 16; ++voice) {
        mixer.start(loud, {1, 1});
    }
    mixer.start(tone_clip(1000, 1.5F), {1, 1});
    Mix mix;
    mix.render(mixer, 1.5F);
    CHECK(peak_of(mix.left) <= Mixer::ceiling);
    CHECK(level_at(1000, part_of(mix.left, 0.1F, 0.2F)) > 0.85);
    CHECK(level_at(3000, part_of(mix.left, 0.1F, 0.2F)) < 0.002); // Clipping would add this.
    CHECK(level_at(1000, part_of(mix.left, 1.3F, 1.4F)) == Approx(0.5).margin(0.01));
}

TEST_CASE("steering, muting and stopping a voice make no click", "[audio]") {
    Mixer mixer;
    const std::size_t slot = mixer.start(tone_clip(100, 2), {1, 1}).value();
    Mix mix;
    mix.render(mixer, 0.1F);
    mixer.set_gains(slot, {0.5F, 1});
    mix.render(mixer, 0.5F);
    mixer.set_muted(true);
    mix.render(mixer, 0.5F);
    mixer.set_muted(false);
    mix.render(mixer, 0.5F);
    mixer.stop(slot);
    mix.render(mixer, 0.3F);
    CHECK(peak_of(part_of(mix.left, 0.5F, 0.6F)) == Approx(0.25).margin(0.005));
    CHECK(peak_of(part_of(mix.left, 1, 1.1F)) == 0);
    CHECK(peak_of(part_of(mix.left, 1.5F, 1.6F)) == Approx(0.25).margin(0.005));
    CHECK(peak_of(part_of(mix.left, 1.8F, 1.9F)) == 0);
    CHECK(largest_step_in(part_of(mix.left, 0.05F, 1.9F)) < 0.008); // The tone's own is 0.0065.
}

} // namespace
} // namespace acdream::test
