// The wrapper that makes samples a .wav file.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/dat/sound.hpp"

namespace acdream::audio {

/// All that comes before so many bytes of samples. For PCM it is the usual 44 bytes.
Bytes riff_header(const dat::WaveFormat& format, std::uint32_t data_bytes);

} // namespace acdream::audio
