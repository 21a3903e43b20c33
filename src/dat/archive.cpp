#include "acdream/dat/archive.hpp"

#include "container.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/dat/codec.hpp"
#include "acdream/dat/iteration.hpp"

#include <zlib.h>

#include <algorithm>
#include <system_error>

namespace acdream::dat {
namespace {

/// Seven half-full levels hold every possible id, so only a loop gets this deep.
constexpr int max_directory_depth = 32;

// Retail's blocks are 256 or 1024 bytes.
constexpr std::uint32_t min_block_size = 16;
constexpr std::uint32_t max_block_size = 1 << 20;

} // namespace

Archive::Archive(const std::filesystem::path& path) : name_{path.filename().string()} {
    try {
        const auto file = std::make_shared<const MappedFile>(path);
        bytes_ = file->bytes();
        storage_ = file;
        file_ = file.get();
    } catch (const std::system_error& error) {
        throw OpenError{fmt::format("cannot read {}: {}", path.string(), error.code().message())};
    }
    open(path.string());
}

Archive::Archive(std::string name, Bytes image) : name_{std::move(name)} {
    const auto owned = std::make_shared<const Bytes>(std::move(image));
    bytes_ = *owned;
    storage_ = owned;
    open(name_);
}

void Archive::open(std::string_view description) {
    try {
        read_header();
        const std::optional<Bytes> record = read(iteration_id);
        if (!record) {
            throw DecodeError{"it has no iteration record"};
        }
        iteration_ = decode<Iterations>(iteration_id, *record, name_).total;
    } catch (const DecodeError& error) {
        throw OpenError{fmt::format("cannot use {}: {}", description, error.what())};
    }
}

void Archive::read_header() {
    if (bytes_.size() < first_block_offset) {
        throw DecodeError{fmt::format("it is truncated: {} bytes hold no header", bytes_.size())};
    }
    const auto header = Reader{bytes_.subspan(header_offset)}.read<Header>();
    if (header.magic != header_magic) {
        throw DecodeError{"it is not a DAT file, or is from before June 2005"};
    }
    if (bytes_.size() < header.file_size) {
        throw DecodeError{fmt::format("it is truncated: it has {} of its {} bytes", bytes_.size(),
                                      header.file_size)};
    }
    if (header.format.block_size < min_block_size || header.format.block_size > max_block_size) {
        throw DecodeError{fmt::format("its block size is {}", header.format.block_size)};
    }
    format_ = header.format;
    root_ = header.root;
}

std::uint64_t Archive::fingerprint() const {
    const auto checksum_of = [](ByteView bytes) -> std::uint64_t {
        return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    };
    const DirectoryNode root = read_node(root_, 0);
    return checksum_of(bytes_.first(first_block_offset)) << 32 |
           checksum_of(std::as_bytes(std::span{&root, 1}));
}

bool Archive::has_changed() const {
    return file_ != nullptr && file_->has_changed();
}

std::optional<DirectoryEntry> Archive::find(DataId id) const {
    std::uint32_t offset = root_;
    for (int depth = 0;; ++depth) { // read_node ends it if the directory loops.
        const DirectoryNode node = read_node(offset, depth);
        const std::span used{node.entries.data(), node.count};
        const auto next = std::ranges::lower_bound(used, id, {}, &DirectoryEntry::id);
        if (next != used.end() && next->id == id) {
            return *next;
        }
        if (node.is_leaf()) {
            return std::nullopt;
        }
        offset = node.children[next - used.begin()];
    }
}

std::optional<Bytes> Archive::read(DataId id) const {
    const std::optional<DirectoryEntry> entry = find(id);
    if (!entry) {
        return std::nullopt;
    }
    return read(*entry);
}

Bytes Archive::read(const DirectoryEntry& entry) const {
    if ((entry.flags & DirectoryEntry::compressed) != 0) {
        fail(entry.id, "it is compressed, which no retail record is");
    }
    if (entry.size > max_record_size || entry.size > bytes_.size()) {
        fail(entry.id, fmt::format("its size, {} bytes, is too large", entry.size));
    }
    Bytes record(entry.size);
    read_chain(entry.first_block, record, entry.id);
    return record;
}

std::vector<DirectoryEntry> Archive::entries() const {
    std::vector<DirectoryEntry> found;
    list_node(root_, 0, found);
    return found;
}

DirectoryNode Archive::read_node(std::uint32_t offset, int depth) const {
    if (depth > max_directory_depth) {
        fail(std::nullopt, fmt::format("the node at {:#x} is part of a loop", offset));
    }
    DirectoryNode node;
    read_chain(offset, std::as_writable_bytes(std::span{&node, 1}), std::nullopt);
    if (node.count > max_node_entries) {
        fail(std::nullopt, fmt::format("the node at {:#x} claims {} entries", offset, node.count));
    }
    return node;
}

void Archive::list_node(std::uint32_t offset, int depth, std::vector<DirectoryEntry>& found) const {
    const DirectoryNode node = read_node(offset, depth);
    for (std::size_t i = 0; i <= node.count; ++i) {
        if (!node.is_leaf()) {
            list_node(node.children[i], depth + 1, found);
        }
        if (i == node.count) {
            break;
        }
        // This also stops the walk if two nodes share a child.
        const DirectoryEntry& entry = node.entries[i];
        if (!found.empty() && entry.id <= found.back().id) {
            fail(std::nullopt, fmt::format("{} is out of order", entry.id));
        }
        found.push_back(entry);
    }
}

void Archive::read_chain(std::uint32_t first_block, std::span<std::byte> destination,
                         std::optional<DataId> record) const {
    std::uint32_t block = first_block;
    std::size_t block_count = 0;
    for (; !destination.empty(); ++block_count) {
        if (block == 0) {
            fail(record, fmt::format("its blocks end {} bytes early", destination.size()));
        }
        const std::size_t count =
            std::min<std::size_t>(destination.size(), format_.block_size - link_size);
        if (block < first_block_offset || (block - first_block_offset) % format_.block_size != 0 ||
            std::size_t{block} + link_size + count > bytes_.size()) {
            fail(record, fmt::format("there is no block at {:#x}", block));
        }
        const std::uint32_t next = link_at(block);
        if ((next & free_block_bit) != 0) {
            fail(record, fmt::format("the block at {:#x} is marked free", block));
        }
        std::memcpy(destination.data(), &bytes_[block + link_size], count);
        destination = destination.subspan(count);
        block = next;
    }

    // A chain may have blocks to spare. It has looped only if it goes on to one that it has used.
    std::uint32_t used = first_block;
    for (std::size_t i = 0; block != 0 && i < block_count; ++i, used = link_at(used)) {
        if (used == block) {
            fail(record, fmt::format("its blocks loop back to {:#x}", block));
        }
    }
}

std::uint32_t Archive::link_at(std::uint32_t block) const {
    std::uint32_t link = 0;
    std::memcpy(&link, &bytes_[block], link_size);
    return link;
}

void Archive::fail(std::optional<DataId> record, std::string_view problem) const {
    const std::string place = record ? to_string(*record) : "directory";
    throw DecodeError{fmt::format("{} {}: {}", name_, place, problem)};
}

} // namespace acdream::dat
