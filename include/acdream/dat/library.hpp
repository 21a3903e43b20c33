// The DAT files of one folder, behind one look-up:
//
//     const Library library = Library::open(folder);
//     const std::optional<Setup> human = library.find<Setup>(DataId{0x02000001});
#pragma once

#include "acdream/dat/archive.hpp"
#include "acdream/dat/codec.hpp"

#include <array>
#include <map>

namespace acdream::dat {

inline constexpr std::array all_file_kinds{FileKind::portal, FileKind::cell, FileKind::language,
                                           FileKind::high_res};

/// Such as "client_portal.dat".
std::string_view file_name(FileKind kind);

/// Whole DAT files, in memory.
using FileImages = std::map<FileKind, Bytes>;

class Overlay;

/// It caches nothing, and no record that it has given ever changes. Threads may share it, and
/// copies share its files.
class Library {
public:
    /// For the game, which needs all files but the high-res one. Names may be in any letter case.
    /// Throws OpenError.
    static Library open(const std::filesystem::path& folder);

    /// For tools: whichever files are there. Throws OpenError if none is, or if one is unusable.
    static Library open_any(const std::filesystem::path& folder);

    /// Throws OpenError.
    explicit Library(FileImages images);

    /// The same files under the patches that a server has sent, which are kept in that folder.
    [[nodiscard]] Library with_patches_in(const std::filesystem::path& folder) const;

    /// Null unless it has those.
    [[nodiscard]] const std::shared_ptr<Overlay>& overlay() const { return overlay_; }

    /// Throws OpenError if another program has written to one of the files.
    void insist_on_unchanged_files() const;

    /// The record, or nothing if it is absent or `id` is not of its type. Throws DecodeError.
    template <class Record>
    [[nodiscard]] std::optional<Record> find(DataId id) const {
        if (!Record::type.holds(id)) {
            return std::nullopt;
        }
        const std::optional<RawRecord> raw = find_raw(Record::type.file, id);
        if (!raw) {
            return std::nullopt;
        }
        return decode<Record>(id, raw->bytes, raw->file_name);
    }

    struct RawRecord {
        Bytes bytes;
        std::string_view file_name;
    };

    /// The high-res file counts as part of the portal file. Throws DecodeError.
    [[nodiscard]] std::optional<RawRecord> find_raw(FileKind kind, DataId id) const;

    /// That file, or null if it is not there.
    [[nodiscard]] const Archive* archive(FileKind kind) const;

    /// Zero if the file is not there.
    [[nodiscard]] std::uint32_t iteration(FileKind kind) const;

private:
    Library() = default;
    void add(FileKind kind, Archive archive, std::string_view description);

    std::map<FileKind, Archive> archives_;
    std::shared_ptr<Overlay> overlay_;
};

} // namespace acdream::dat
