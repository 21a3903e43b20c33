// Where the mix goes: a device or a file. And the settings that it obeys.
#include "app/sound/audio_device.hpp"
#include "audio/hearing.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

#include "acdream/app/keyboard.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/profile/imports.hpp"
#include "acdream/profile/store.hpp"

#include <SDL.h>

#include <cstring>

namespace acdream::test {
namespace {

constexpr std::size_t wav_header_bytes = 44;

Mix mix_in(std::string_view bytes) {
    std::vector<std::int16_t> samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.data(), 2 * samples.size());
    Mix mix;
    mix.append(samples);
    return mix;
}

std::string record_sound(std::string_view script, std::vector<std::string> flags = {}) {
    const TempDir folder;
    const std::filesystem::path file = folder.path() / "heard.wav";
    flags.insert(flags.end(), {"--headless", "--script", "-", "--audio-file", file.string()});
    const ProgramResult result = run_program("acdream", flags, script);
    CHECK(result.errors.empty());
    REQUIRE(result.exit_status == 0);
    return read_file(file);
}

TEST_CASE("--audio-file writes simulated time as 16-bit PCM, the same on every run",
          "[audio][app]") {
    const std::string_view script = "wait 4\nhold forward 2\n";
    const std::string file = record_sound(script);
    CHECK((file == record_sound(script)));

    using namespace std::string_view_literals;
    const auto size_at = [&file](std::size_t place) {
        std::uint32_t size = 0;
        std::memcpy(&size, &file.at(place), sizeof size);
        return size;
    };
    CHECK(file.starts_with("RIFF"));
    CHECK(size_at(4) == file.size() - 8);
    CHECK(file.substr(8, 32) == "WAVEfmt \x10\0\0\0\1\0\2\0\x80\xBB\0\0\0\xEE\2\0\4\0\x10\0data"sv);
    CHECK(size_at(40) == file.size() - wav_header_bytes);

    const Mix mix = mix_in(std::string_view{file}.substr(wav_header_bytes));
    const float length_s = static_cast<float>(mix.left.size()) / audio::mix_frames_per_s;
    CHECK(length_s == Approx(6.5).margin(0.5));
    CHECK(peak_of(part_of(mix.left, 3, 4)) > 0.01); // The wind.
    CHECK(peak_of(part_of(mix.left, length_s - 2, length_s)) > 0.1);
    CHECK(peak_of(mix.left) < audio::Mixer::ceiling);
}

TEST_CASE("footsteps are heard from the camera", "[audio][app]") {
    const auto steps_from = [](const char* camera) {
        const std::string file =
            record_sound("wait 4\nhold forward 1\n", {"--camera", camera, "--set", "arm=off",
                                                      "--at", "0xFDFD0100 [8.6 -2.6 -18]"});
        return mix_in(std::string_view{file}.substr(wav_header_bytes)).left;
    };
    const Signal near = steps_from("0 10 2");
    const Signal far = steps_from("0 10 10");
    CHECK(peak_of(part_of(near, 4, 6)) > 2 * peak_of(part_of(far, 4, 6)));
}

TEST_CASE("an audio file that cannot be written is one line and a status", "[audio][app]") {
    const TempDir folder;
    const std::string lost = (folder.path() / "no/such.wav").string();
    const ProgramResult result =
        run_program("acdream", {"--headless", "--script", "-", "--audio-file", lost}, "wait 1");
    CHECK(result.exit_status == 1);
    CHECK_THAT(result.errors, has_text("cannot write the audio file " + lost));

    const std::string script = (folder.path() / "script.txt").string();
    write_file(script, "wait 1");
    CHECK(run_program("acdream", {"--headless", "--script", script, "--audio-file", script})
              .exit_status == 2);
    CHECK(read_file(script) == "wait 1");
}

/// SDL's disk driver is a device that writes to a file, and is lost when a write fails.
TEST_CASE("sound starts when a device appears, and again after it was lost", "[audio][app]") {
    const TempDir folder;
    const std::filesystem::path played = folder.path() / "played.raw";
    const auto wait_for = [](const auto& has_happened) {
        for (int tries = 0; tries < 6000 && !has_happened(); ++tries) {
            sleep_seconds(0.01);
        }
        return has_happened();
    };
    SDL_LogSetOutputFunction(nullptr, nullptr); // That driver announces itself.
    audio::Mixer mixer;
    {
        app::AudioDevice device{mixer};
        SDL_setenv("SDL_AUDIODRIVER", "absent", SDL_TRUE);
        CHECK_FALSE(device.keep_open(0));

        SDL_setenv("SDL_AUDIODRIVER", "disk", SDL_TRUE);
        SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", SDL_TRUE);
        CHECK_FALSE(device.keep_open(0.5));
        CHECK(device.keep_open(100));
        mixer.start(tone_clip(100, 30), {1, 1});
        REQUIRE(wait_for([&device] { return !device.keep_open(100); }));
        CHECK(mixer.voice_count() == 0);

        SDL_setenv("SDL_DISKAUDIOFILE", played.string().c_str(), SDL_TRUE);
        REQUIRE(device.keep_open(200));
        mixer.start(tone_clip(500, 0.2F), {1, 1});
        CHECK(wait_for([&mixer] { return mixer.voice_count() == 0; }));
    }
    SDL_setenv("SDL_AUDIODRIVER", "dummy", SDL_TRUE);
    CHECK(peak_of(mix_in(read_file(played)).left) == Approx(0.5).margin(0.01));
}

TEST_CASE("the volumes are saved, and one out of range is named", "[audio][profile]") {
    const TempDir folder;
    const profile::SoundSettings chosen{0.5F, 0.25F, 0, 0.75F, true};
    profile::Store store{folder.path(), app::spell_key};
    store.preferences.sound = chosen;
    store.save();
    CHECK(profile::Store{folder.path(), app::spell_key}.preferences.sound == chosen);

    const profile::ReadPreferences read =
        profile::parse_preferences("[sound]\nmaster = 2\neffects = 0", "settings", app::spell_key);
    CHECK(read.preferences.sound == profile::SoundSettings{.effects = 0});
    CHECK_THAT(read.problems.at(0), has_text("line 2"));
}

TEST_CASE("retail's sound preferences are imported", "[audio][profile]") {
    profile::Preferences preferences;
    profile::import_retail_preferences(preferences,
                                       "[Sound]\r\nSoundVolume=0,40\r\nAmbientSoundVolume=0."
                                       "50\r\nPlaySoundOnlyWhenActive=True\r\n",
                                       "UserPreferences.ini");
    CHECK(preferences.sound == profile::SoundSettings{.effects = 0.4F,
                                                      .ambience = 0.25F,
                                                      .is_quiet_in_background = true});
}

} // namespace
} // namespace acdream::test
