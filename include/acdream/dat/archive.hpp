// One DAT file: a B-tree from ids to chains of blocks. It knows nothing of what records hold.
#pragma once

#include "acdream/core/bytes.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace acdream {
class MappedFile;
}

namespace acdream::dat {

/// A DAT file or folder that is missing or cannot be used. The message is one line that names it.
class OpenError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The part of a file's header that says what it is.
struct ArchiveFormat {
    std::uint32_t block_size = 1024; ///< With the four bytes that link a block to the next.
    std::uint32_t data_set = 1;      ///< 1 portal and high-res, 2 cell, 3 language.
    std::uint32_t data_subset = 0;   ///< The region or the language.
    std::uint32_t engine_version = 110;
    std::uint32_t game_version = 0;
};

/// What the directory says of a record, laid out as in the file.
struct DirectoryEntry {
    static constexpr std::uint16_t compressed = 1;

    std::uint16_t flags = 0;
    std::uint16_t pack_version = 2;
    DataId id;
    std::uint32_t first_block = 0; ///< An offset in the file.
    std::uint32_t size = 0;
    std::uint32_t unix_time = 0;
    std::uint32_t iteration = 0;
};

/// The largest record that is read: twice the size of the largest image that can be decoded.
inline constexpr std::uint32_t max_record_size = 128 << 20;

struct DirectoryNode;

/// Opening reads only the header and the iteration record, so damage elsewhere shows later, as a
/// DecodeError. An archive never changes: threads may share it, and copies share its bytes.
class Archive {
public:
    /// Maps a file, read-only. Throws OpenError.
    explicit Archive(const std::filesystem::path& path);

    /// Takes a file's image. `name` stands for it in errors. Throws OpenError.
    Archive(std::string name, Bytes image);

    [[nodiscard]] std::optional<DirectoryEntry> find(DataId id) const;

    /// The record's bytes, if there is such a record.
    [[nodiscard]] std::optional<Bytes> read(DataId id) const;
    [[nodiscard]] Bytes read(const DirectoryEntry& entry) const;

    /// Every record, in order of id. This walks the whole directory.
    [[nodiscard]] std::vector<DirectoryEntry> entries() const;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const ArchiveFormat& format() const { return format_; }

    /// How many patches the file has had.
    [[nodiscard]] std::uint32_t iteration() const { return iteration_; }

    /// A hash of the header and the directory's root, which tells one file from another.
    [[nodiscard]] std::uint64_t fingerprint() const;

    /// Whether another program has written to the file, so that it can no longer be trusted.
    [[nodiscard]] bool has_changed() const;

private:
    void open(std::string_view description);
    void read_header();
    [[nodiscard]] DirectoryNode read_node(std::uint32_t offset, int depth) const;
    void list_node(std::uint32_t offset, int depth, std::vector<DirectoryEntry>& found) const;
    void read_chain(std::uint32_t first_block, std::span<std::byte> destination,
                    std::optional<DataId> record) const;
    [[nodiscard]] std::uint32_t link_at(std::uint32_t block) const;
    [[noreturn]] void fail(std::optional<DataId> record, std::string_view problem) const;

    std::string name_;
    std::shared_ptr<const void> storage_; ///< Keeps `bytes_` alive.
    const MappedFile* file_ = nullptr;    ///< In that storage, unless it is an image.
    ByteView bytes_;
    ArchiveFormat format_;
    std::uint32_t root_ = 0;
    std::uint32_t iteration_ = 0;
};

} // namespace acdream::dat
