// One server's patches to the player's DAT files, which are themselves never written.
// docs/saved-files.md has the layout of its folder.
#pragma once

#include "acdream/dat/library.hpp"

#include <mutex>
#include <set>

namespace acdream::dat {

/// Any thread may read it, and one may change it.
class Overlay {
public:
    /// What does not fit `base`, or is damaged, is passed over, and so will be sent again.
    Overlay(const Library& base, const std::filesystem::path& folder);

    /// Whether the patches have the last word on that record. It may be that it is deleted.
    [[nodiscard]] bool covers(FileKind kind, DataId id) const;
    [[nodiscard]] std::optional<Bytes> read(FileKind kind, DataId id) const;

    /// As of opening. 0 for a file that takes no patches.
    [[nodiscard]] std::uint32_t iteration(FileKind kind) const;

    /// Saves whole iterations, all or none. An empty record is a deletion. They show only in an
    /// overlay that is opened afterwards. Throws std::system_error.
    void store(FileKind kind, std::uint32_t first, std::uint32_t last,
               std::map<DataId, Bytes> records);

    /// Deletes what `store` has saved since this was opened.
    void take_back_stores();

    /// Deletes all that was saved, if anything was.
    void discard();

    /// Whether `store` or `discard` has left this behind its folder.
    [[nodiscard]] bool is_outdated() const { return is_outdated_; }

    // A server only says which of the cell file's records have changed. They are awaited until
    // they have been asked for and have come.
    [[nodiscard]] bool awaits(LandblockId block) const;
    [[nodiscard]] bool awaits(DataId record) const;
    [[nodiscard]] std::vector<DataId> awaited_in(LandblockId block) const;

    /// The record must be awaited. Throws std::system_error.
    void store_awaited(DataId record, ByteView bytes);

    /// It is then missing, until the overlay is next opened.
    void give_up_on(DataId record);
    [[nodiscard]] bool has_given_up() const { return has_given_up_; }

private:
    struct Layer {
        Archive archive;
        std::filesystem::path fetched; ///< The folder of its cell records.
    };

    struct File {
        std::filesystem::path folder;
        std::uint32_t iteration = 0;
        std::vector<Layer> layers{};
        std::map<DataId, std::size_t> newest_layer{}; ///< For each record.
    };

    static void open_layers(File& file);
    static bool add_layer(File& file, const std::filesystem::path& path);
    void list_awaited(const File& cells);
    void stop_awaiting(DataId record);

    std::map<FileKind, File> files_;
    std::vector<std::filesystem::path> stored_;
    bool has_given_up_ = false;
    bool is_outdated_ = false;
    mutable std::mutex mutex_; ///< Guards `awaited_`.
    std::map<LandblockId, std::set<DataId>> awaited_;
};

/// Whether some of that landblock has yet to come from the server, so that it cannot be loaded.
inline bool is_awaited(const Library& library, LandblockId block) {
    return library.overlay() && library.overlay()->awaits(block);
}

} // namespace acdream::dat
