#include "folder.hpp"

#include "acdream/core/text.hpp"

namespace acdream::dat {

FilePaths find_files(const std::filesystem::path& folder) {
    FilePaths paths;
    try {
        for (const auto& entry : std::filesystem::directory_iterator{folder}) {
            const std::string name = entry.path().filename().string();
            for (const FileKind kind : all_file_kinds) {
                // If two names differ only in letter case, the exact match wins.
                if (name == file_name(kind)) {
                    paths.insert_or_assign(kind, entry.path());
                } else if (equal_ignoring_case(name, file_name(kind))) {
                    paths.emplace(kind, entry.path());
                }
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw OpenError{fmt::format("cannot look for {} in {}: {}", file_name(FileKind::portal),
                                    folder.string(), error.code().message())};
    }
    return paths;
}

} // namespace acdream::dat
