#include "audio/hearing.hpp"
#include "support/catch.hpp"

namespace acdream::test {
namespace {

Bytes repeated(std::initializer_list<int> pattern, int times) {
    Bytes bytes;
    for (int time = 0; time < times; ++time) {
        for (const int value : pattern) {
            bytes.push_back(static_cast<std::byte>(value));
        }
    }
    return bytes;
}

TEST_CASE("a wave keeps its pitch, level and length at any rate", "[audio]") {
    const std::uint32_t rate = GENERATE(5512U, 11'025U, 22'254U, 48'000U, 96'000U);
    const Signal signal = channel_of(audio::make_clip(tone(1000, 0.5F, rate)).samples);
    CHECK(signal.size() == Approx(24'000).margin(5));
    CHECK(level_at(1000, part_of(signal, 0.1F, 0.4F)) == Approx(0.5).margin(0.005));
}

TEST_CASE("a change of rate adds no pitch of its own", "[audio]") {
    const Signal raised = channel_of(audio::make_clip(tone(3000, 0.5F)).samples);
    CHECK(level_at(11'025 - 3000, part_of(raised, 0.1F, 0.4F)) < 0.001);
    const Signal lowered = channel_of(audio::make_clip(tone(40'000, 0.5F, 96'000)).samples);
    CHECK(peak_of(part_of(lowered, 0.1F, 0.4F)) < 0.001);
}

TEST_CASE("8-bit samples are unsigned, stereo keeps its sides, and half a frame is dropped",
          "[audio]") {
    dat::Wave wave{{.channels = 2, .samples_per_s = 48'000, .bits_per_sample = 8},
                   repeated({192, 96}, 1000)};
    wave.data.push_back(std::byte{255});
    const audio::Clip clip = audio::make_clip(wave);
    REQUIRE(clip.samples.size() == 2000);
    CHECK(channel_of(clip.samples, 0, 2)[500] == 0.5F);
    CHECK(channel_of(clip.samples, 1, 2)[500] == -0.25F);
}

TEST_CASE("a wave that is cut off at both ends does not click", "[audio]") {
    const Signal signal = channel_of(audio::make_clip(tone(100, 0.1F)).samples);
    CHECK(signal.front() == 0);
    CHECK(signal.back() == 0);
    CHECK(largest_step_in(signal) < 0.02);
}

TEST_CASE("ADPCM is decoded", "[audio]") {
    // Each block of IMA's holds a first sample, 0x2000, and then eight changes of nothing.
    const dat::Wave wave{{.encoding = 0x11,
                          .samples_per_s = 48'000,
                          .block_size = 8,
                          .bits_per_sample = 4,
                          .extra_size = 2,
                          .extra = repeated({9, 0}, 1)},
                         repeated({0x00, 0x20, 0, 0, 0, 0, 0, 0}, 100)};
    const Signal signal = channel_of(audio::make_clip(wave).samples);
    REQUIRE(signal.size() == 900);
    CHECK(signal[450] == 0.25F);
}

TEST_CASE("an MP3 is silence, and a wave that makes no sense is refused", "[audio]") {
    const auto changed = [](auto member, int value) {
        dat::Wave wave = tone(100, 0.1F);
        using Field = std::remove_reference_t<decltype(wave.format.*member)>;
        wave.format.*member = static_cast<Field>(value);
        return audio::make_clip(wave);
    };
    using Format = dat::WaveFormat;
    CHECK(changed(&Format::encoding, Format::mp3).samples.empty());
    CHECK_THROWS_WITH(changed(&Format::encoding, 7), has_text("0x7"));
    CHECK_THROWS_AS(changed(&Format::encoding, 2), DecodeError);
    CHECK_THROWS_WITH(changed(&Format::channels, 0), has_text("0 channels"));
    CHECK_THROWS_WITH(changed(&Format::bits_per_sample, 0), has_text("0 bits"));
    CHECK_THROWS_WITH(changed(&Format::samples_per_s, 0), has_text("0 Hz"));
    CHECK_THROWS_WITH(changed(&Format::samples_per_s, 1), has_text("over 60 s"));
}

} // namespace
} // namespace acdream::test
