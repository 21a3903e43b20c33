// acdream-tool verify: decodes every record of every type that we know.
#include "dat_folder.hpp"

#include "acdream/core/text.hpp"

#include <map>

namespace acdream::tool {
namespace {

struct Tally {
    std::map<std::string_view, std::size_t> decoded; ///< By the name of the type.
    std::size_t unknown = 0;
    std::size_t failures = 0;

    void fail(const DecodeError& error) {
        fmt::print("FAILED {}\n", printable(error.what()));
        ++failures;
    }
};

void verify_file(dat::FileKind kind, const dat::Archive& archive, Tally& tally) {
    for (const dat::DirectoryEntry& entry : archive.entries()) {
        try {
            // Even a record of an unknown type must have its blocks.
            const Bytes bytes = archive.read(entry);
            if (const dat::Codec* codec = dat::find_codec(kind, entry.id)) {
                codec->check(entry.id, bytes, archive.name());
                ++tally.decoded[codec->type.name];
            } else {
                ++tally.unknown;
            }
        } catch (const DecodeError& error) {
            tally.fail(error);
        }
    }
}

} // namespace

int verify(const Arguments& arguments) {
    const dat::Library library = open_dat_folder(arguments);
    Tally tally;
    for (const dat::FileKind kind : dat::all_file_kinds) {
        try {
            if (const dat::Archive* archive = library.archive(kind)) {
                verify_file(kind, *archive, tally);
            }
        } catch (const DecodeError& error) { // The directory itself is damaged.
            tally.fail(error);
        }
    }

    for (const auto& [type, count] : tally.decoded) {
        fmt::print("{} {}\n", type, count);
    }
    if (tally.unknown > 0) {
        fmt::print("(records of other types, not decoded: {})\n", tally.unknown);
    }
    if (tally.failures > 0) {
        throw std::runtime_error{fmt::format("damage found in {}; failures: {}",
                                             arguments.dat_dir.string(), tally.failures)};
    }
    return 0;
}

} // namespace acdream::tool
