// The container's layout, which Archive reads and ArchiveBuilder writes.
//
// After a header, a file is an array of blocks. Each starts with the offset of the next block of
// its chain. A chain holds a record or a node of the directory, which is a B-tree.
#pragma once

#include "acdream/dat/archive.hpp"

namespace acdream::dat {

inline constexpr std::size_t header_offset = 0x140;
inline constexpr std::uint32_t header_magic = 0x5442;
inline constexpr std::uint32_t first_block_offset = 0x400;

inline constexpr std::uint32_t link_size = 4;
inline constexpr std::uint32_t free_block_bit = 0x80000000;

struct Header {
    std::uint32_t magic = header_magic;
    ArchiveFormat format;
    std::uint32_t file_size = 0;
    std::uint32_t root = 0;
    // Only a program that changes a file in place needs these.
    std::array<std::uint32_t, 3> free_list{};
    std::array<std::uint32_t, 3> eviction_list{};
    std::uint32_t master_map = 0;
};

void fields(auto& io, RecordOf<Header> auto& header) {
    auto& format = header.format;
    io(header.magic, format.block_size, header.file_size, format.data_set, format.data_subset);
    io(header.free_list, header.root, header.eviction_list, header.master_map);
    io(format.engine_version, format.game_version);
}

inline constexpr std::size_t max_node_entries = 61;

/// It lies in memory as it does in the file. Child i holds the ids below entry i.
struct DirectoryNode {
    std::array<std::uint32_t, max_node_entries + 1> children{};
    std::uint32_t count = 0;
    std::array<DirectoryEntry, max_node_entries> entries{};

    /// A leaf's other children are junk.
    [[nodiscard]] bool is_leaf() const { return children[0] == 0; }
};

static_assert(sizeof(DirectoryNode) == 1716 && std::is_trivially_copyable_v<DirectoryNode>);

} // namespace acdream::dat
