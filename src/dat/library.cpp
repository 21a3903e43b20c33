#include "acdream/dat/library.hpp"

#include "folder.hpp"
#include "overlay.hpp"

#include "acdream/dat/builder.hpp"

#include <algorithm>

namespace acdream::dat {

std::string_view file_name(FileKind kind) {
    switch (kind) {
    case FileKind::portal:
        return "client_portal.dat";
    case FileKind::cell:
        return "client_cell_1.dat";
    case FileKind::language:
        return "client_local_English.dat";
    case FileKind::high_res:
        return "client_highres.dat";
    }
    return "";
}

Library Library::open(const std::filesystem::path& folder) {
    const FilePaths paths = find_files(folder);
    for (const FileKind kind : all_file_kinds) {
        if (kind != FileKind::high_res && !paths.contains(kind)) {
            throw OpenError{fmt::format("there is no {} in {}", file_name(kind), folder.string())};
        }
    }
    return open_any(folder);
}

Library Library::open_any(const std::filesystem::path& folder) {
    Library library;
    for (const auto& [kind, path] : find_files(folder)) {
        library.add(kind, Archive{path}, path.string());
    }
    if (library.archives_.empty()) {
        throw OpenError{fmt::format("there is no {}, nor any other DAT file, in {}",
                                    file_name(FileKind::portal), folder.string())};
    }
    return library;
}

Library::Library(FileImages images) {
    for (auto& [kind, image] : images) {
        add(kind, Archive{std::string{file_name(kind)}, std::move(image)}, file_name(kind));
    }
}

void Library::add(FileKind kind, Archive archive, std::string_view description) {
    if (archive.format().data_set != retail_format(kind).data_set) {
        throw OpenError{
            fmt::format("cannot use {}: it is another kind of DAT file, renamed", description)};
    }
    archives_.emplace(kind, std::move(archive));
}

Library Library::with_patches_in(const std::filesystem::path& folder) const {
    Library patched = *this;
    patched.overlay_ = std::make_shared<Overlay>(*this, folder);
    return patched;
}

void Library::insist_on_unchanged_files() const {
    for (const auto& [kind, file] : archives_) {
        if (file.has_changed()) {
            throw OpenError{fmt::format(
                "another program changed {} while it was in use; start again", file.name())};
        }
    }
}

std::optional<Library::RawRecord> Library::find_raw(FileKind kind, DataId id) const {
    if (overlay_ && overlay_->covers(kind, id)) {
        std::optional<Bytes> bytes = overlay_->read(kind, id);
        return bytes ? std::optional{RawRecord{std::move(*bytes), "the server's patch"}}
                     : std::nullopt;
    }
    if (const Archive* file = archive(kind)) {
        if (std::optional<Bytes> bytes = file->read(id)) {
            return RawRecord{std::move(*bytes), file->name()};
        }
    }
    // The two files share no id but that of the iteration record, so their order does not matter.
    return kind == FileKind::portal ? find_raw(FileKind::high_res, id) : std::nullopt;
}

const Archive* Library::archive(FileKind kind) const {
    const auto found = archives_.find(kind);
    return found == archives_.end() ? nullptr : &found->second;
}

std::uint32_t Library::iteration(FileKind kind) const {
    const Archive* file = archive(kind);
    return std::max(file != nullptr ? file->iteration() : 0,
                    overlay_ ? overlay_->iteration(kind) : 0);
}

} // namespace acdream::dat
