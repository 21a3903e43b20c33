#include "audio/mixing/riff.hpp"

namespace acdream::audio {
namespace {

void write_tag(Writer& writer, std::string_view tag) {
    writer.append(std::as_bytes(std::span{tag}));
}

Bytes format_chunk(const dat::WaveFormat& format) {
    Writer writer;
    writer(format.encoding, format.channels, format.samples_per_s, format.bytes_per_s,
           format.block_size, format.bits_per_sample);
    if (format.encoding != dat::WaveFormat::pcm) {
        writer(format.extra_size);
        writer.append(format.extra);
    }
    Bytes chunk = std::move(writer).finish();
    chunk.resize(chunk.size() + chunk.size() % 2); // Chunks start at even places.
    return chunk;
}

} // namespace

Bytes riff_header(const dat::WaveFormat& format, std::uint32_t data_bytes) {
    constexpr std::uint32_t tags_and_sizes_bytes = 20;
    const Bytes chunk = format_chunk(format);
    const auto chunk_bytes = static_cast<std::uint32_t>(chunk.size());
    Writer writer;
    write_tag(writer, "RIFF");
    writer(tags_and_sizes_bytes + chunk_bytes + data_bytes);
    write_tag(writer, "WAVEfmt ");
    writer(chunk_bytes);
    writer.append(chunk);
    write_tag(writer, "data");
    writer(data_bytes);
    return std::move(writer).finish();
}

} // namespace acdream::audio
