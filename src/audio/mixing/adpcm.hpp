// Microsoft's and IMA's ADPCM. Retail's files have neither, but its client plays both.
#pragma once

#include "acdream/dat/sound.hpp"

namespace acdream::audio {

bool is_adpcm(const dat::WaveFormat& format);

/// Throws DecodeError.
std::vector<std::int16_t> decode_adpcm(const dat::Wave& wave);

} // namespace acdream::audio
