// A whole DAT file, or else one record, which starts with its own id.
#include "dat/strings.hpp"
#include "fuzz.hpp"

#include "acdream/dat/library.hpp"
#include "acdream/dat/pixels.hpp"

namespace acdream::fuzz {
namespace {

void try_record(dat::FileKind file, DataId id, ByteView bytes) {
    allowing<DecodeError>([&] {
        if (file == dat::FileKind::portal && dat::Image::type.holds(id)) {
            const std::array<dat::Colour, 256> palette{};
            dat::decode_pixels(id, dat::decode<dat::Image>(id, bytes), {palette});
        } else if (dat::EnumMapper::type.holds(id)) {
            dat::decode<dat::EnumMapper>(id, bytes);
        } else if (dat::StringTable::type.holds(id)) {
            dat::decode<dat::StringTable>(id, bytes);
        } else if (const dat::Codec* codec = dat::find_codec(file, id)) {
            codec->check(id, bytes, "input");
        }
    });
}

void try_file(ByteView input) {
    const dat::Archive archive{"input", {input.begin(), input.end()}};
    for (const dat::DirectoryEntry& entry : archive.entries()) {
        try_record(dat::FileKind::portal, entry.id, archive.read(entry.id).value_or(Bytes{}));
    }
}

} // namespace

void try_input(ByteView input) {
    allowing<dat::OpenError>([&] { allowing<DecodeError>([&] { try_file(input); }); });
    if (input.size() >= sizeof(std::uint32_t)) {
        for (const dat::FileKind file : dat::all_file_kinds) {
            try_record(file, DataId{Reader{input}.read<std::uint32_t>()}, input);
        }
    }
}

} // namespace acdream::fuzz
