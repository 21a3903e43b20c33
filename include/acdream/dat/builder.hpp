// Writes DAT files, in the container format that the retail client and ACEmulator read.
#pragma once

#include "acdream/dat/library.hpp"

namespace acdream::dat {

/// The header that retail's file of that kind has.
ArchiveFormat retail_format(FileKind kind);

/// Collects the records of one file.
class ArchiveBuilder {
public:
    ArchiveBuilder(const ArchiveFormat& format, std::uint32_t iteration);

    /// Replaces any record of that id.
    void add(DataId id, Bytes bytes);

    /// The same, as of an earlier iteration. A server sends a record to clients that lack that.
    void add(DataId id, Bytes bytes, std::uint32_t iteration);

    /// How many records it has of that type.
    [[nodiscard]] std::size_t count(const RecordType& type) const;

    /// The whole file. The same records always give the same bytes.
    [[nodiscard]] Bytes image() const;

private:
    ArchiveFormat format_;
    std::uint32_t iteration_;
    std::map<DataId, Bytes> records_;
    std::map<DataId, std::uint32_t> record_iterations_; ///< Where they are not the file's.
};

/// The iterations of retail's last files, which servers expect.
struct FileIterations {
    std::uint32_t portal = 2072;
    std::uint32_t cell = 982;
    std::uint32_t language = 994;
};

/// Collects the records of a portal, a cell and a language file.
class LibraryBuilder {
public:
    LibraryBuilder() : LibraryBuilder{FileIterations{}} {}
    explicit LibraryBuilder(const FileIterations& iterations);

    /// Puts a record in the file that its type belongs to. Throws EncodeError.
    template <class Record>
    void add(DataId id, const Record& record) {
        add_raw(Record::type.file, id, encode(id, record));
    }

    /// Adding to the high-res file makes one.
    void add_raw(FileKind kind, DataId id, Bytes bytes);

    /// Those in the high-res file are not counted.
    [[nodiscard]] std::size_t count(const RecordType& type) const {
        return files_.at(type.file).count(type);
    }

    [[nodiscard]] FileImages images() const;

private:
    std::map<FileKind, ArchiveBuilder> files_;
};

/// Writes the files into `folder`, which is made if need be. So that nobody's retail files can be
/// lost, it throws std::runtime_error rather than replace a DAT file.
void write_folder(const FileImages& images, const std::filesystem::path& folder);

} // namespace acdream::dat
