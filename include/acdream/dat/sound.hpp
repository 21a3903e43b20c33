// Sounds, and the tables that say which one an object makes when.
#pragma once

#include "acdream/dat/common.hpp"

#include <cstddef>

namespace acdream::dat {

/// Windows' WAVEFORMATEX.
struct WaveFormat {
    static constexpr std::uint16_t pcm = 1;
    static constexpr std::uint16_t mp3 = 0x55;

    std::uint16_t encoding = pcm;
    std::uint16_t channels = 1;
    std::uint32_t samples_per_s = 0;
    std::uint32_t bytes_per_s = 0;
    std::uint16_t block_size = 0;
    std::uint16_t bits_per_sample = 0;
    std::uint16_t extra_size = 0;
    std::vector<std::byte> extra; ///< The rest of the header, whatever extra_size says.
};

struct Wave {
    static constexpr RecordType type = portal_type("Wave", 0x0A);

    WaveFormat format;
    std::vector<std::byte> data;
};

struct SoundChoice {
    DataId wave;
    float priority = 0;
    float probability = 1;
    float volume = 1;
};

/// The file holds a tree, of which the game uses only the root's children.
struct SoundTable {
    static constexpr RecordType type = portal_type("SoundTable", 0x20);

    std::uint32_t root_key = 0;
    std::vector<SoundChoice> root_choices;
    Table<std::uint32_t, std::vector<SoundChoice>> sounds; ///< By kind of sound.
};

} // namespace acdream::dat
