#include "acdream/dat/builder.hpp"

#include "container.hpp"
#include "folder.hpp"

#include "acdream/dat/iteration.hpp"

#include <algorithm>
#include <fstream>

namespace acdream::dat {
namespace {

/// The retail client replays a journal when it opens a file. This one says "nothing to do".
constexpr std::size_t journal_offset = 0x100;
constexpr std::array<std::uint8_t, 5> empty_journal{0, 0x50, 0x4C, 0, 0};

constexpr std::uint32_t high_res_subset = 0x69466948; // "HiFi"
constexpr std::uint16_t iteration_pack_version = 1;

/// A file that grows by one chain of blocks at a time.
class BlockFile {
public:
    explicit BlockFile(std::uint32_t block_size)
        : block_size_{block_size}, image_(first_block_offset) {}

    /// Returns the offset of the chain's first block.
    std::uint32_t append(ByteView content) {
        const std::uint32_t first = size();
        do {
            const std::uint32_t block = size();
            if (block_size_ >= free_block_bit - block) {
                throw EncodeError{"a DAT file cannot reach 2 GiB"};
            }
            const std::size_t count =
                std::min<std::size_t>(content.size(), block_size_ - link_size);
            image_.resize(block + block_size_);
            put(block + link_size, content.first(count));
            content = content.subspan(count);
            const std::uint32_t next = content.empty() ? 0 : size();
            put(block, std::as_bytes(std::span{&next, 1}));
        } while (!content.empty());
        return first;
    }

    void put(std::size_t offset, ByteView bytes) { std::ranges::copy(bytes, &image_[offset]); }

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(image_.size()); }
    [[nodiscard]] Bytes finish() && { return std::move(image_); }

private:
    std::uint32_t block_size_;
    Bytes image_;
};

/// One level of the directory, not yet cut into nodes. The leaves' level has no children.
struct Level {
    std::vector<DirectoryEntry> entries;
    std::vector<std::uint32_t> children;
};

/// Writes a level as evenly filled nodes. Those, and the entries between them, are the next level.
Level write_level(BlockFile& file, const Level& level) {
    // A node takes up one more slot than it has entries.
    const std::size_t slots = level.entries.size() + 1;
    const std::size_t node_count = (slots + max_node_entries) / (max_node_entries + 1);
    Level above;
    for (std::size_t i = 0; i < node_count; ++i) {
        const std::size_t first = slots * i / node_count;
        const std::size_t last = slots * (i + 1) / node_count - 1;
        DirectoryNode node{.count = static_cast<std::uint32_t>(last - first)};
        std::copy_n(level.entries.data() + first, node.count, node.entries.begin());
        if (!level.children.empty()) {
            std::copy_n(level.children.data() + first, node.count + 1, node.children.begin());
        }
        above.children.push_back(file.append(std::as_bytes(std::span{&node, 1})));
        if (last < level.entries.size()) {
            above.entries.push_back(level.entries[last]);
        }
    }
    return above;
}

void write_file(const std::filesystem::path& path, ByteView bytes) {
    std::ofstream file{path, std::ios::binary};
    file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    file.close();
    if (!file) {
        throw std::runtime_error{fmt::format("cannot write {}", path.string())};
    }
}

} // namespace

ArchiveFormat retail_format(FileKind kind) {
    switch (kind) {
    case FileKind::cell:
        return {.block_size = 256, .data_set = 2, .data_subset = 1, .engine_version = 22};
    case FileKind::language:
        return {.data_set = 3, .data_subset = 1};
    case FileKind::high_res:
        return {.data_subset = high_res_subset};
    case FileKind::portal:
        break;
    }
    return {};
}

ArchiveBuilder::ArchiveBuilder(const ArchiveFormat& format, std::uint32_t iteration)
    : format_{format}, iteration_{iteration} {
    if (format.block_size <= link_size) {
        throw EncodeError{fmt::format("blocks of {} bytes hold nothing", format.block_size)};
    }
    add(iteration_id, encode(iteration_id, Iterations{iteration, {{1, iteration}}}));
}

void ArchiveBuilder::add(DataId id, Bytes bytes) {
    records_.insert_or_assign(id, std::move(bytes));
    record_iterations_.erase(id);
}

void ArchiveBuilder::add(DataId id, Bytes bytes, std::uint32_t iteration) {
    add(id, std::move(bytes));
    record_iterations_[id] = iteration;
}

std::size_t ArchiveBuilder::count(const RecordType& type) const {
    return std::ranges::count_if(records_,
                                 [&type](const auto& record) { return type.holds(record.first); });
}

Bytes ArchiveBuilder::image() const {
    BlockFile file{format_.block_size};
    Level level;
    for (const auto& [id, bytes] : records_) {
        DirectoryEntry entry{.id = id,
                             .first_block = file.append(bytes),
                             .size = static_cast<std::uint32_t>(bytes.size()),
                             .iteration = iteration_};
        if (const auto own = record_iterations_.find(id); own != record_iterations_.end()) {
            entry.iteration = own->second;
        }
        if (id == iteration_id) {
            entry.pack_version = iteration_pack_version;
        }
        level.entries.push_back(entry);
    }
    do {
        level = write_level(file, level);
    } while (level.children.size() > 1);

    Writer header;
    header(Header{.format = format_, .file_size = file.size(), .root = level.children.front()});
    file.put(header_offset, header.bytes());
    file.put(journal_offset, std::as_bytes(std::span{empty_journal}));
    return std::move(file).finish();
}

LibraryBuilder::LibraryBuilder(const FileIterations& iterations) {
    files_.try_emplace(FileKind::portal, retail_format(FileKind::portal), iterations.portal);
    files_.try_emplace(FileKind::cell, retail_format(FileKind::cell), iterations.cell);
    files_.try_emplace(FileKind::language, retail_format(FileKind::language), iterations.language);
}

void LibraryBuilder::add_raw(FileKind kind, DataId id, Bytes bytes) {
    // Retail's last. ACEmulator cannot read a list of iterations that holds only one.
    constexpr std::uint32_t high_res_iteration = 497;
    ArchiveBuilder& file =
        files_.try_emplace(kind, retail_format(kind), high_res_iteration).first->second;
    file.add(id, std::move(bytes));
}

FileImages LibraryBuilder::images() const {
    FileImages images;
    for (const auto& [kind, file] : files_) {
        images.emplace(kind, file.image());
    }
    return images;
}

void write_folder(const FileImages& images, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    const FilePaths existing = find_files(folder);
    if (!existing.empty()) {
        throw std::runtime_error{fmt::format("{} is in the way: DAT files are never replaced",
                                             existing.begin()->second.string())};
    }
    for (const auto& [kind, image] : images) {
        write_file(folder / file_name(kind), image);
    }
}

} // namespace acdream::dat
