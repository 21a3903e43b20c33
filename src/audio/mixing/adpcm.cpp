#include "audio/mixing/adpcm.hpp"

#include "audio/mixing/riff.hpp"

#include <SDL_audio.h>

#include <cstring>

namespace acdream::audio {

bool is_adpcm(const dat::WaveFormat& format) {
    constexpr std::uint16_t microsoft = 0x02;
    constexpr std::uint16_t ima = 0x11;
    return format.encoding == microsoft || format.encoding == ima;
}

std::vector<std::int16_t> decode_adpcm(const dat::Wave& wave) {
    Bytes file = riff_header(wave.format, static_cast<std::uint32_t>(wave.data.size()));
    file.insert(file.end(), wave.data.begin(), wave.data.end());

    SDL_RWops* source = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
    SDL_AudioSpec spec{};
    Uint8* buffer = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(source, SDL_TRUE, &spec, &buffer, &size) == nullptr) {
        throw DecodeError{SDL_GetError()};
    }
    const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> decoded{buffer, SDL_FreeWAV};
    std::vector<std::int16_t> samples(size / sizeof(std::int16_t));
    if (!samples.empty()) {
        std::memcpy(samples.data(), decoded.get(), samples.size() * sizeof(std::int16_t));
    }
    return samples;
}

} // namespace acdream::audio
