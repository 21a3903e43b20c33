#include "overlay.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/dat/builder.hpp"
#include "acdream/dat/iteration.hpp"

#include <utility>

namespace acdream::dat {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view overlay_format = "v1";

LandblockId block_of(DataId cell_record) {
    return landblock_of(CellId{cell_record.value});
}

/// None if the folder is missing.
std::vector<fs::path> paths_in(const fs::path& folder) {
    std::error_code missing;
    return {fs::directory_iterator{folder, missing}, fs::directory_iterator{}};
}

/// A client that was killed leaves one. A recent one may be that of a client that is running.
void remove_if_old_draft(const fs::path& path) {
    std::error_code ignored;
    const auto stale_before = fs::file_time_type::clock::now() - std::chrono::minutes{10};
    if (path.extension().string().starts_with(".new-") &&
        fs::last_write_time(path, ignored) < stale_before) {
        fs::remove(path, ignored);
    }
}

void write_bytes(const fs::path& path, ByteView bytes) {
    write_atomically(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

} // namespace

Overlay::Overlay(const Library& base, const fs::path& folder) {
    for (const FileKind kind : {FileKind::portal, FileKind::cell, FileKind::language}) {
        if (const Archive* archive = base.archive(kind)) {
            const std::string name = fmt::format(
                "{}-{:016x}", fs::path{file_name(kind)}.stem().string(), archive->fingerprint());
            files_[kind] = {folder / overlay_format / name, archive->iteration()};
            open_layers(files_[kind]);
        }
    }
    if (files_.contains(FileKind::cell)) {
        list_awaited(files_[FileKind::cell]);
    }
}

/// Each is named "FIRST-LAST.dat", and lies on the one that ends before its first iteration.
void Overlay::open_layers(File& file) {
    std::multimap<std::uint32_t, fs::path> by_first;
    for (const fs::path& path : paths_in(file.folder)) {
        remove_if_old_draft(path);
        const std::string name = path.stem().string();
        const std::optional<std::uint32_t> first = parse_unsigned(name.substr(0, name.find('-')));
        if (first && path.extension() == ".dat") {
            by_first.emplace(*first, path);
        }
    }
    for (const auto& [first, path] : by_first) {
        if (first == file.iteration + 1 && !add_layer(file, path)) {
            std::error_code ignored;
            fs::remove(path, ignored);
        }
    }
}

bool Overlay::add_layer(File& file, const fs::path& path) {
    try {
        const Archive archive{path};
        for (const DirectoryEntry& entry : archive.entries()) {
            file.newest_layer[entry.id] = file.layers.size();
        }
        file.newest_layer.erase(iteration_id);
        file.layers.push_back({archive, path.parent_path() / path.stem()});
        file.iteration = archive.iteration();
        return true;
    } catch (const std::runtime_error& error) {
        log::warn("a saved patch will be fetched again: {}", error.what());
        return false;
    }
}

void Overlay::list_awaited(const File& cells) {
    std::set<fs::path> fetched;
    for (const Layer& layer : cells.layers) {
        for (const fs::path& path : paths_in(layer.fetched)) {
            remove_if_old_draft(path);
            fetched.insert(path);
        }
    }
    for (const auto& [id, layer] : cells.newest_layer) {
        if (!fetched.contains(cells.layers[layer].fetched / to_string(id))) {
            awaited_[block_of(id)].insert(id);
        }
    }
}

bool Overlay::covers(FileKind kind, DataId id) const {
    const auto file = files_.find(kind);
    return file != files_.end() && file->second.newest_layer.contains(id);
}

std::optional<Bytes> Overlay::read(FileKind kind, DataId id) const {
    const File& file = files_.at(kind);
    const Layer& layer = file.layers.at(file.newest_layer.at(id));
    if (kind != FileKind::cell) {
        std::optional<Bytes> bytes = layer.archive.read(id);
        return bytes && !bytes->empty() ? bytes : std::nullopt;
    }
    try {
        const MappedFile fetched{layer.fetched / to_string(id)};
        return Bytes{fetched.bytes().begin(), fetched.bytes().end()};
    } catch (const std::system_error&) {
        return std::nullopt; // It has not come.
    }
}

std::uint32_t Overlay::iteration(FileKind kind) const {
    const auto file = files_.find(kind);
    return file != files_.end() ? file->second.iteration : 0;
}

void Overlay::store(FileKind kind, std::uint32_t first, std::uint32_t last,
                    std::map<DataId, Bytes> records) {
    constexpr std::uint32_t small_block_size = 256;
    constexpr std::uint32_t tiny_block_size = 16; // The cell file's layers hold only deletions.
    ArchiveBuilder layer{
        {.block_size = kind == FileKind::cell ? tiny_block_size : small_block_size}, last};
    for (auto& [id, bytes] : records) {
        layer.add(id, std::move(bytes));
    }
    const fs::path path = files_.at(kind).folder / fmt::format("{}-{}.dat", first, last);
    if (!fs::exists(path)) { // Another client may have been quicker, and be using it.
        write_bytes(path, layer.image());
        stored_.push_back(path);
    }
    is_outdated_ = true;
}

void Overlay::take_back_stores() {
    for (const fs::path& path : std::exchange(stored_, {})) {
        std::error_code ignored;
        fs::remove(path, ignored);
    }
    is_outdated_ = false;
}

void Overlay::discard() {
    for (const auto& [kind, file] : files_) {
        std::error_code ignored;
        // Windows deletes no file that is mapped, but renames it. It then passes for an old draft.
        for (const fs::path& path : paths_in(file.folder)) {
            fs::rename(path, path.string() + ".new-dropped", ignored);
        }
        fs::remove_all(file.folder, ignored);
        is_outdated_ |= !file.layers.empty();
    }
}

bool Overlay::awaits(LandblockId block) const {
    const std::scoped_lock lock{mutex_};
    return awaited_.contains(block);
}

bool Overlay::awaits(DataId record) const {
    const std::scoped_lock lock{mutex_};
    const auto block = awaited_.find(block_of(record));
    return block != awaited_.end() && block->second.contains(record);
}

std::vector<DataId> Overlay::awaited_in(LandblockId block) const {
    const std::scoped_lock lock{mutex_};
    const auto found = awaited_.find(block);
    return found != awaited_.end() ? std::vector<DataId>{found->second.begin(), found->second.end()}
                                   : std::vector<DataId>{};
}

void Overlay::store_awaited(DataId record, ByteView bytes) {
    const File& cells = files_.at(FileKind::cell);
    write_bytes(cells.layers.at(cells.newest_layer.at(record)).fetched / to_string(record), bytes);
    stop_awaiting(record);
}

void Overlay::give_up_on(DataId record) {
    has_given_up_ = true;
    stop_awaiting(record);
}

void Overlay::stop_awaiting(DataId record) {
    const std::scoped_lock lock{mutex_};
    const auto block = awaited_.find(block_of(record));
    if (block != awaited_.end() && block->second.erase(record) != 0 && block->second.empty()) {
        awaited_.erase(block);
    }
}

} // namespace acdream::dat
